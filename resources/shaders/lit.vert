// Lighting is per vertex, which a software renderer can afford; only the shadow and the haze are per pixel.
uniform mat4 worldToShadow;
uniform vec3 toSun;
uniform float shadowLift;

out vec4 shaded;
out vec3 sunlit;
out vec3 shadowCoord;
#ifdef TWO_SIDED
out vec4 shadedBehind;
out vec3 sunlitBehind;
#endif

void shine(vec3 position, vec3 normal, out vec4 inShade, out vec3 inSun) {
    vec3 albedo = instanceColor.rgb * instanceColor.rgb;
    vec3 ambient = mix(vec3(0.30, 0.28, 0.27), vec3(0.42, 0.48, 0.60), normal.y * 0.5 + 0.5);
    float facing = max(dot(normal, toSun), 0.0);
    float glint = pow(max(dot(normal, normalize(toSun + normalize(towardsEye(position)))), 0.0), 24.0) * instanceData.y;
    inShade = vec4(sqrt(albedo * ambient), instanceColor.a);
    inSun = sqrt(albedo * (ambient + vec3(0.86, 0.76, 0.58) * facing) + 0.4 * glint);
}

void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    gl_Position = clipPosition(position);
    passSurface(position);
    shine(position, normal, shaded, sunlit);
#ifdef TWO_SIDED
    shine(position, -normal, shadedBehind, sunlitBehind);
    normal *= dot(normal, toSun) < 0.0 ? -1.0 : 1.0;
#endif
    shadowCoord = (worldToShadow * vec4(position + normal * shadowLift, 1.0)).xyz * 0.5 + 0.5;
}
