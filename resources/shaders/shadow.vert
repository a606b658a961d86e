uniform mat4 worldToShadow;

void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    gl_Position = instanceData.z > 0.0 ? worldToShadow * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
