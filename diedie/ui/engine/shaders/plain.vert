#version 120
// Light by the vertex and no shadows: for the low graphics setting, and for marks laid over the scene.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform vec3 to_lamp;
uniform vec3 lamp;
uniform vec3 from_above;
uniform float glow;  // 1 to ignore the light
uniform vec4 win_light;  // a point, and how far from it the light has spread
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec4 tint;
varying vec2 uv;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 n = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    vec3 light = from_above + 0.07 + 0.88 * lamp * max(dot(n, to_lamp), 0.0);
    tint = p3d_Color * p3d_ColorScale * vec4(mix(light, vec3(1.0), glow), 1.0);
    vec3 place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    // Behind its front the light stays on, more gently.
    float behind = win_light.w - distance(place, win_light.xyz);
    float flare = step(0.001, win_light.w) * smoothstep(0.0, 1.2, behind) * (1.0 - 0.7 * smoothstep(1.5, 4.5, behind));
    tint.rgb *= 1.0 + flare * vec3(0.95, 0.8, 0.5);
    uv = p3d_MultiTexCoord0;
}
