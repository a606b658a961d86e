in vec2 lattice;
out vec4 color;

void main() {
#ifdef MASKED
    if (min(fract(lattice.x), fract(lattice.y)) > 0.25) {
        discard;
    }
#endif
    color = vec4(0.0);
}
