#version 120
// Polished metal, lit by the vertex. It is bright in any place, so that the finish is seen at once.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform vec3 to_lamp;
uniform vec3 eye;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
varying vec3 bounce;
varying vec4 tint;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 n = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    bounce = reflect(normalize((p3d_ModelMatrix * p3d_Vertex).xyz - eye), n);
    tint = p3d_Color * p3d_ColorScale * vec4(vec3(0.84, 0.78, 0.72) + vec3(0.2, 0.26, 0.3) * dot(n, to_lamp), 1.0);
}
