#version 120
// MATT, UNSHADOWED and SOFTEST choose how much a pixel may cost.
uniform sampler2D p3d_Texture0;
uniform sampler2D reflection;  // the place in a mirror ball, seen from above
uniform sampler2DShadow shadow_map;
uniform float shadow_blur;
uniform vec3 to_lamp;
uniform vec3 lamp;
uniform vec3 eye;
varying vec3 place;
varying vec3 normal;
varying vec3 in_shadow_map;
varying vec3 ambient;
varying vec4 tint;
varying vec2 uv;

float lit_at(vec2 step) {
    return shadow2D(shadow_map, vec3(in_shadow_map.xy + step * shadow_blur, min(in_shadow_map.z, 1.0))).r;
}

float lit_round(vec2 step) {
    vec2 aside = vec2(-step.y, step.x);
    return (lit_at(step) + lit_at(aside) + lit_at(-step) + lit_at(-aside)) / 4.0;
}

void main() {
    vec4 surface = texture2D(p3d_Texture0, uv);
#if defined(UNSHADOWED)
    float lit = 1.0;
#elif defined(SOFTEST)
    float lit = (lit_round(vec2(1.1, 0.4)) + lit_round(vec2(1.6, 1.9)) + lit_round(vec2(3.3, -0.5))) / 3.0;
#else
    float lit = lit_round(vec2(1.3, 0.55));
#endif

#ifdef MATT
    gl_FragColor = vec4(surface.rgb * tint.rgb * (ambient + lamp * max(dot(normal, to_lamp), 0.0) * lit), tint.a);
#else
    vec3 n = normalize(normal);
    vec3 to_eye = normalize(eye - place);
    float facing = max(dot(n, to_eye), 0.0);
    vec3 body = surface.rgb * tint.rgb * (ambient + lamp * max(dot(n, to_lamp), 0.0) * lit);

    vec3 bounce = 2.0 * facing * n - to_eye;
    vec3 room = texture2D(reflection, 0.5 + vec2(0.5, 0.5) * bounce.xz * inversesqrt(2.001 + 2.0 * bounce.y)).rgb;
    float rim = 1.0 - facing;
    float glint = max(dot(bounce, to_lamp), 0.0);
    glint = glint / (22.0 - 21.0 * glint);  // close to a high power, and much cheaper
    vec3 sheen = room * (0.17 + 0.85 * rim * rim * rim) + 1.25 * lamp * glint * glint * lit;
    // Where the tint darkens a crevice, the room cannot be seen either.
    gl_FragColor = vec4(body + sheen * surface.a * max(tint.g, tint.r), tint.a);
#endif
}
