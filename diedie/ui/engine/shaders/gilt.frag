#version 120
uniform vec3 to_lamp;
varying vec3 bounce;
varying vec4 tint;

void main() {
    float glint = max(dot(normalize(bounce), to_lamp), 0.0);
    vec3 body = tint.rgb * mix(vec3(0.86, 0.76, 0.66), vec3(1.08), smoothstep(-0.7, 0.2, bounce.y));
    gl_FragColor = vec4(body + 0.55 * glint / (9.0 - 8.0 * glint), tint.a);
}
