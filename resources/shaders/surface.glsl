// Shared by the fragment shaders that draw meshes.
in vec2 lattice;
#ifdef PAINTED
uniform sampler2DArray textures;
in vec2 uv;
in vec4 paint;
// x: its texture's layer, or -1; y: the alpha under which it has a hole; z: how it wraps; w: 0 to drop its colours.
flat in vec4 surface;

// The array repeats. 1 clamps, and 2 mirrors.
float wrapped(float coordinate, float mode) {
    float edge = 0.5 / float(textureSize(textures, 0).x);
    return mode < 0.5 ? coordinate : clamp(mode < 1.5 ? coordinate : 1.0 - abs(mod(coordinate, 2.0) - 1.0), edge, 1.0 - edge);
}
#endif

// What multiplies the material's colour and opacity here. In a hole it discards the pixel.
vec4 surfaceColor() {
    vec4 result = vec4(1.0);
#ifdef PAINTED
    float alongV = floor(surface.z / 3.0 + 0.01);
    vec4 texel = texture(textures, vec3(wrapped(uv.x, surface.z - 3.0 * alongV), wrapped(uv.y, alongV), surface.x));
    result = surface.x < 0.0 ? paint : paint * texel;
    result.rgb = mix(vec3(1.0), result.rgb, surface.w);
#endif
#ifdef MASKED
    // A lattice is solid where either coordinate is in the first quarter of its cell.
    if (min(fract(lattice.x), fract(lattice.y)) > 0.25) {
        discard;
    }
#ifdef PAINTED
    if (result.a < surface.y) {
        discard;
    }
#endif
#endif
    return result;
}
