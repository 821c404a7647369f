#version 120
uniform vec2 panorama;  // where the view begins in the picture, and how much of its width it takes
attribute vec4 p3d_Vertex;
varying vec2 uv;

void main() {
    gl_Position = vec4(p3d_Vertex.xy, 0.99999, 1.0);
    uv = vec2(panorama.x + p3d_Vertex.x * panorama.y / 2.0, p3d_Vertex.y * 0.49 + 0.5);
}
