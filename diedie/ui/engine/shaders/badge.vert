#version 120
// A flat shape that faces the camera. Its vertices all lie at its middle, and each normal says how far out to go.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
varying vec4 tint;

void main() {
    gl_Position = p3d_ProjectionMatrix * (p3d_ModelViewMatrix * p3d_Vertex + vec4(p3d_Normal.xy, 0.0, 0.0));
    tint = p3d_Color * p3d_ColorScale;
}
