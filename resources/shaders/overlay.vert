uniform mat4 worldToClip;

in vec3 overlayPosition;
in vec4 overlayColor;
out vec4 tint;

void main() {
    tint = overlayColor;
    gl_Position = worldToClip * vec4(overlayPosition, 1.0);
}
