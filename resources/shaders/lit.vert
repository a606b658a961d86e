// Lighting is per vertex, which a software renderer can afford; only the shadow and the haze are per pixel.
uniform mat4 worldToShadow;
uniform vec3 toSun;

out vec4 shaded;
out vec3 sunlit;
out vec3 shadowCoord;
out vec2 lattice;

void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    gl_Position = clipPosition(position);
    shadowCoord = (worldToShadow * vec4(position + normal * 0.08, 1.0)).xyz * 0.5 + 0.5;

    lattice = latticeAt(position);

    vec3 albedo = instanceColor.rgb * instanceColor.rgb;
    vec3 ambient = mix(vec3(0.30, 0.28, 0.27), vec3(0.42, 0.48, 0.60), normal.y * 0.5 + 0.5);
    float facing = max(dot(normal, toSun), 0.0);
    float glint = pow(max(dot(normal, normalize(toSun + normalize(eye - position))), 0.0), 24.0) * instanceData.y;
    shaded = vec4(sqrt(albedo * ambient), instanceColor.a);
    sunlit = sqrt(albedo * (ambient + vec3(0.86, 0.76, 0.58) * facing) + 0.4 * glint);
}
