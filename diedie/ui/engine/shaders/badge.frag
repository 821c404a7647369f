#version 120
uniform sampler2D p3d_Texture0;
varying vec4 tint;
varying vec2 uv;

void main() {
    gl_FragColor = vec4(texture2D(p3d_Texture0, uv).rgb, 1.0) * tint;
}
