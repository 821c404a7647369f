#version 120
uniform sampler2D p3d_Texture0;
uniform sampler2DShadow shadow_map;
uniform float shadow_blur;
uniform vec3 to_lamp;
uniform vec3 eye;
varying vec3 place;
varying vec3 normal;
varying vec3 in_shadow_map;
varying vec4 tint;
varying vec2 uv;

float lit_at(float across, float up) {
    vec3 at = vec3(in_shadow_map.xy + vec2(across, up) * shadow_blur, min(in_shadow_map.z - 0.0004, 1.0));
    return shadow2D(shadow_map, at).r;
}

void main() {
    vec4 surface = texture2D(p3d_Texture0, uv);
    vec3 n = normalize(normal);
    vec3 to_eye = normalize(eye - place);
#ifdef UNSHADOWED
    float lit = 1.0;
#else
    float lit = (lit_at(1.0, 0.4) + lit_at(-0.4, 1.0) + lit_at(-1.0, -0.4) + lit_at(0.4, -1.0)) / 4.0;
#endif

    vec3 room = mix(vec3(0.50, 0.43, 0.40), vec3(0.57, 0.57, 0.64), n.y * 0.5 + 0.5);
    room += 0.16 * max(dot(n, to_eye), 0.0);
    vec3 lamp = vec3(0.58, 0.50, 0.37) * max(dot(n, to_lamp), 0.0) * lit;

    float glint = max(dot(n, normalize(to_lamp + to_eye)), 0.0);
    glint = glint / (90.0 - 89.0 * glint);  // close to a high power, and much cheaper
    float rim = 1.0 - max(dot(n, to_eye), 0.0);
    float sheen = surface.a * (0.6 * glint * glint * lit + 0.12 * rim * rim * rim);
    gl_FragColor = vec4(surface.rgb * tint.rgb * (room + lamp) + sheen * vec3(1.0, 0.94, 0.82), tint.a);
}
