uniform sampler2DShadow shadowMap;
uniform vec3 hazeColor;
uniform float hazePerMetre;

in vec4 shaded;
in vec3 sunlit;
in vec3 shadowCoord;
in vec2 lattice;
out vec4 color;

void main() {
    vec2 fromMiddle = abs(shadowCoord.xy - 0.5);
    float light = max(texture(shadowMap, shadowCoord), smoothstep(0.46, 0.5, max(fromMiddle.x, fromMiddle.y)));
    float haze = min(hazePerMetre / gl_FragCoord.w, 1.0);
    float solid = step(min(fract(lattice.x), fract(lattice.y)), 0.25);
    color = vec4(mix(mix(shaded.rgb, sunlit, light), hazeColor, haze * haze), shaded.a * solid);
}
