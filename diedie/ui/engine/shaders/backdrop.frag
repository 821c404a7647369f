#version 120
uniform sampler2D p3d_Texture0;
uniform vec4 dusk;
uniform vec4 lamplight;
varying vec2 uv;

void main() {
    gl_FragColor = mix(dusk, lamplight, texture2D(p3d_Texture0, uv).r);
}
