// Shared by the fragment shaders that draw meshes.
in vec2 lattice;
#ifdef PAINTED
uniform sampler2DArray textures;
// A layer is a grid of this many textures a side.
uniform float textureCells;
in vec2 uv;
in vec4 paint;
// x: its texture's number, or -1; y: the alpha under which it has a hole; z: how it wraps, and its shape; w: 0 to
// drop its colours.
flat in vec4 surface;

// For each axis, a mode of 0 repeats, 1 clamps, and 2 mirrors. The array itself can only repeat a whole layer, so the
// rest is done here. That needs the mip level, to keep half of one of its texels away from the edges.
// The texture is 2 to the power of `aspectSteps` times as wide as high, and is repeated to fill its square cell.
vec4 sampleTexture(vec2 mode, float aspectSteps) {
    vec2 shareOfCell = exp2(min(vec2(aspectSteps, -aspectSteps), 0.0));
    vec2 size = max(shareOfCell * float(textureSize(textures, 0).x) / textureCells, 1.0);
    bvec2 clamps = equal(mode, vec2(1.0));
    bvec2 mirrors = equal(mode, vec2(2.0));
    vec2 place = mix(uv, clamp(uv, 0.0, 1.0), clamps);
    vec2 alongX = dFdx(place) * size;
    vec2 alongY = dFdy(place) * size;
    float level = min(floor(0.5 * log2(max(max(dot(alongX, alongX), dot(alongY, alongY)), 1.0)) + 0.5),
                      log2(min(size.x, size.y)));

    place = mix(mix(fract(uv), place, clamps), 1.0 - abs(mod(uv, 2.0) - 1.0), mirrors);
    vec2 edge = 0.5 * exp2(level) / size * min(mode + (textureCells - 1.0), 1.0);
    float row = floor(surface.x / textureCells);
    vec2 cell = vec2(surface.x - row * textureCells, mod(row, textureCells));
    vec2 inLayer = (cell + clamp(place, edge, 1.0 - edge) * shareOfCell) / textureCells;
    return textureLod(textures, vec3(inLayer, floor(row / textureCells)), level);
}
#endif

// What multiplies the material's colour and opacity here. In a hole it discards the pixel.
vec4 surfaceColor() {
    vec4 result = vec4(1.0);
#ifdef PAINTED
    ivec3 digits = ivec3(surface.z + 0.5) / ivec3(1, 3, 9);
    vec4 texel = sampleTexture(vec2(digits.xy % 3), float(digits.z - MOST_ASPECT_STEPS));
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
