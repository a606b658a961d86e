uniform mat4 worldToClip;

in vec3 vertexPosition;
in vec4 overlayColor;
out vec4 tint;

void main() {
    tint = overlayColor;
    gl_Position = worldToClip * vec4(vertexPosition, 1.0);
}
