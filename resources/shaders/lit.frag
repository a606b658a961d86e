uniform sampler2DShadow shadowMap;
uniform vec3 hazeColor;
uniform float hazePerMetre;

in vec4 shaded;
in vec3 sunlit;
in vec3 shadowCoord;
in vec2 lattice;
out vec4 color;

void main() {
#ifdef MASKED
    if (min(fract(lattice.x), fract(lattice.y)) > 0.25) {
        discard;
    }
#endif
    vec3 fromMiddle = abs(shadowCoord - 0.5);
    float beyond = max(smoothstep(0.48, 0.5, max(fromMiddle.x, fromMiddle.y)), step(0.5, fromMiddle.z));
    float light = max(texture(shadowMap, shadowCoord), beyond);
    float haze = min(hazePerMetre / gl_FragCoord.w, 1.0);
    color = vec4(mix(mix(shaded.rgb, sunlit, light), hazeColor, haze * haze), shaded.a);
}
