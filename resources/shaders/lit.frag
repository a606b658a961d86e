uniform sampler2DShadow shadowMap;
uniform vec3 hazeColor;
uniform float hazePerMetre;

in vec4 shaded;
in vec3 sunlit;
in vec3 shadowCoord;
#ifdef TWO_SIDED
in vec4 shadedBehind;
in vec3 sunlitBehind;
#endif
out vec4 color;

void main() {
    vec4 own = surfaceColor();
    vec3 fromMiddle = abs(shadowCoord - 0.5);
    float beyond = max(smoothstep(0.48, 0.5, max(fromMiddle.x, fromMiddle.y)), step(0.5, fromMiddle.z));
    float light = max(texture(shadowMap, shadowCoord), beyond);
    vec3 lit = mix(shaded.rgb, sunlit, light);
#ifdef TWO_SIDED
#ifdef MIRRORED
    bool isBehind = gl_FrontFacing;
#else
    bool isBehind = !gl_FrontFacing;
#endif
    lit = isBehind ? mix(shadedBehind.rgb, sunlitBehind, light) : lit;
#endif
    float haze = min(hazePerMetre / gl_FragCoord.w, 1.0);
    color = vec4(mix(lit * own.rgb, hazeColor, haze * haze), shaded.a * own.a);
}
