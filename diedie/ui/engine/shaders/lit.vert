#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform mat4 to_shadow_map;
uniform float shadow_texel;  // its width in the world
uniform vec3 from_above;
uniform vec3 from_below;
uniform vec3 eye;
uniform vec4 win_light;  // a point, and how far from it the light has spread
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec3 place;
varying vec3 normal;
varying vec3 in_shadow_map;
varying vec3 ambient;
varying vec4 tint;
varying vec2 uv;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    normal = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    // Lifted off the surface, so that a face does not shadow itself.
    in_shadow_map = (to_shadow_map * vec4(place + normal * shadow_texel * 2.5, 1.0)).xyz * 0.5 + 0.5;
    in_shadow_map.z -= 0.0004;
    ambient = mix(from_below, from_above, normal.y * 0.5 + 0.5) + 0.16 * max(dot(normal, normalize(eye - place)), 0.0);
    tint = p3d_Color * p3d_ColorScale;
    // Behind its front the light stays on, more gently.
    float behind = win_light.w - distance(place, win_light.xyz);
    float flare = step(0.001, win_light.w) * smoothstep(0.0, 1.2, behind) * (1.0 - 0.7 * smoothstep(1.5, 4.5, behind));
    tint.rgb *= 1.0 + flare * vec3(0.95, 0.8, 0.5);
    uv = p3d_MultiTexCoord0;
}
