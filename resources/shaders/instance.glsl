// Shared by the vertex shaders that draw meshes. SKINNED is defined for meshes with joints, EIGHT_JOINTS for those
// with more than four for a vertex, PAINTED for those with texture coordinates or vertex colours, WAVY for those with
// waves, and PLACED for vertices that are already in world space.
uniform mat4 worldToClip;
// With a w of 0, it is the direction towards an orthographic camera.
uniform vec4 eye;

vec3 towardsEye(vec3 position) {
    return eye.xyz - position * eye.w;
}

invariant gl_Position;

in vec3 vertexPosition;
in vec3 meshNormal;
#ifndef PLACED
in vec4 worldRow0;
in vec4 worldRow1;
in vec4 worldRow2;
#endif
in vec4 instanceColor;
// x: the first texel of its pose; y: gloss; z: its depth bias in metres; w: 1 if it is a lattice.
in vec4 instanceData;

out vec2 lattice;
#ifdef PAINTED
in vec2 paintUv;
in vec4 paintColor;
in vec4 instanceSurface;
out vec2 uv;
out vec4 paint;
flat out vec4 surface;
#endif

#if defined(SKINNED) || defined(WAVY)
uniform sampler2D poses;

vec4 poseTexel(int index) {
    return texelFetch(poses, ivec2(index % POSE_TEXTURE_WIDTH, index / POSE_TEXTURE_WIDTH), 0);
}
#endif

#ifdef SKINNED
in vec4 jointIndices;
in vec4 jointWeights;
#ifdef EIGHT_JOINTS
in vec4 moreJointIndices;
in vec4 moreJointWeights;
#endif

mat3x4 joint(float index) {
    int first = int(instanceData.x) + 3 * int(index);
    ivec2 texel = ivec2(first % POSE_TEXTURE_WIDTH, first / POSE_TEXTURE_WIDTH);
    return mat3x4(texelFetch(poses, texel, 0), texelFetch(poses, texel + ivec2(1, 0), 0),
                  texelFetch(poses, texel + ivec2(2, 0), 0));
}
#endif

void placeVertex(out vec3 position, out vec3 normal) {
    position = vertexPosition;
    normal = meshNormal;
#ifdef SKINNED
    int firstOffset = int(poseTexel(int(instanceData.x) - 3).x);
    if (firstOffset >= 0) {
        position += poseTexel(firstOffset + 2 * gl_VertexID).xyz;
        normal += poseTexel(firstOffset + 2 * gl_VertexID + 1).xyz;
    }
    mat3x4 skin = joint(jointIndices.x) * jointWeights.x + joint(jointIndices.y) * jointWeights.y;
    if (jointWeights.z + jointWeights.w > 0.0) {
        skin += joint(jointIndices.z) * jointWeights.z + joint(jointIndices.w) * jointWeights.w;
    }
#ifdef EIGHT_JOINTS
    for (int i = 0; i < 4; ++i) {
        skin += joint(moreJointIndices[i]) * moreJointWeights[i];
    }
#endif
    position = vec4(position, 1.0) * skin;
    normal = vec4(normal, 0.0) * skin;
#endif
#ifdef WAVY
    // As waved() in core/assets/waves.cpp.
    vec2 place = vec2(dot(worldRow0, vec4(position, 1.0)), dot(worldRow2, vec4(position, 1.0)));
    vec3 slope = vec3(0.0);
    for (int i = 0; i < 3; ++i) {
        vec4 term = poseTexel(int(instanceData.x) + i);
        float angle = dot(term.xy, place) + term.z;
        position.y += term.w * sin(angle);
        slope += (worldRow0.xyz * term.x + worldRow2.xyz * term.y) * (term.w * cos(angle));
    }
    normal -= slope * normal.y;
#endif
#ifndef PLACED
    position = vec4(position, 1.0) * mat3x4(worldRow0, worldRow1, worldRow2);
    // The cofactors keep a normal upright under any scale or shear; a mirror turns them inside out.
    mat3 cofactors = mat3(cross(worldRow1.xyz, worldRow2.xyz), cross(worldRow2.xyz, worldRow0.xyz),
                          cross(worldRow0.xyz, worldRow1.xyz));
    normal = normalize(normal * cofactors) * sign(dot(worldRow0.xyz, cofactors[0]));
#endif
}

// A depth bias moves a point along its line of sight, and so keeps it on its pixel.
vec4 clipPosition(vec3 position) {
    vec3 toEye = towardsEye(position);
    return worldToClip * vec4(position + toEye * min(instanceData.z / max(length(toEye), 0.001), 0.5), 1.0);
}

// For surface.glsl.
void passSurface(vec3 position) {
    lattice = (position.x + position.z + vec2(position.y, -position.y)) * 2.5 * instanceData.w;
#ifdef PAINTED
    uv = paintUv;
    paint = paintColor;
    // The cutoff is for the texture and the vertices alone, so the material's own alpha is taken out of it.
    surface = vec4(instanceSurface.x, instanceSurface.y / max(instanceColor.a, 1e-6), instanceSurface.zw);
#endif
}
