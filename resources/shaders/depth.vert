// Depth alone: the camera's, or with FOR_LIGHT, the shadow map's.
uniform mat4 worldToShadow;

void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    passSurface(position);
#ifdef FOR_LIGHT
    gl_Position = worldToShadow * vec4(position, 1.0);
#else
    gl_Position = clipPosition(position);
#endif
}
