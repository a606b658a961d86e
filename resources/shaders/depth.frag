out vec4 color;

void main() {
#ifdef MASKED
    surfaceColor();
#endif
    color = vec4(0.0);
}
