#version 120
uniform vec3 to_lamp;
uniform vec3 eye;
varying vec3 place;
varying vec3 normal;
varying vec4 tint;
varying float opacity;

void main() {
    vec3 n = normalize(normal);
    vec3 to_eye = normalize(eye - place);
    float rim = 1.0 - abs(dot(n, to_eye));
    rim = rim * rim * rim;
    // Slanting bands stand for the room's windows, and slide as the eye or the face turns.
    float band = sin(dot(place, vec3(1.3, 1.7, 0.9)) + 5.0 * dot(reflect(to_eye, n), vec3(1.0, 0.3, 0.6)));
    float glint = max(dot(n, normalize(to_lamp + to_eye)), 0.0);
    glint = glint / (40.0 - 39.0 * glint);
    float shine = 0.2 * smoothstep(0.75, 0.95, band) + 0.45 * rim + 0.7 * glint * glint;
    vec3 body = tint.rgb * (0.78 + 0.3 * dot(n, to_lamp));
    gl_FragColor = vec4(mix(body, vec3(1.0), min(shine * 1.2, 1.0)), min(tint.a + shine, 1.0) * opacity);
}
