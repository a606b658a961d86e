// Meshes, materials, skeletons and clips. They never change once built, so every thread and record shares them.
#pragma once

#include "core/assets/pose.h"
#include "core/base/ids.h"

#include <algorithm>
#include <span>
#include <string>

namespace fl {

enum class MeshId : std::uint32_t { None = noIndex };
enum class MaterialId : std::uint32_t { None = noIndex };
enum class SkeletonId : std::uint32_t { None = noIndex };
enum class ClipId : std::uint32_t { None = noIndex };

struct Material {
    std::string name;
    Vec3 color{0.8F}; ///< sRGB, 0 to 1.
    float opacity = 1;
    float gloss = 0;
    bool masked = false;   ///< It has holes cut out, as a lattice has.
    std::string glowCurve; ///< The animation curve, if any, that lights it up on a skinned mesh.

    [[nodiscard]] bool isTranslucent() const { return opacity < 1; }
    [[nodiscard]] bool isOpaque() const { return !masked && !isTranslucent(); }
};

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0};
};

struct SkinWeights {
    std::array<std::uint16_t, 4> joints{};
    Vec4 weights{1, 0, 0, 0};
};

struct Section {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    MaterialId material = MaterialId::None;
};

/// A level of detail. It has triangles of its own, over the mesh's vertices.
struct MeshLod {
    float screenSize = 0; ///< It is drawn where the mesh's screen size is under this.
    std::vector<Section> sections;
};
inline constexpr std::size_t maxLods = 4;

/// A shape that one of the skeleton's curves blends in.
struct Morph {
    std::uint32_t curve = 0;
    std::vector<Vec3> offsets; ///< One per vertex.
};

/// A sphere in a joint's own space that holds every vertex which the joint moves.
struct JointShape {
    std::uint32_t joint = 0;
    Vec3 center{0};
    float radius = 0;
};

/// Triangles are anticlockwise seen from outside.
struct Mesh {
    std::string name;
    std::vector<Vertex> vertices;
    std::vector<SkinWeights> skin; ///< One per vertex, or none.
    std::vector<std::uint32_t> indices;
    std::vector<Section> sections; ///< Of LOD 0.
    Box bounds;                    ///< Of a skinned mesh: wide enough for all of its clips.
    SkeletonId skeleton = SkeletonId::None;
    std::vector<MeshLod> coarser; ///< LOD 1 and on.
    std::vector<Morph> morphs;
    std::vector<JointShape> jointShapes;

    [[nodiscard]] std::span<const Section> sectionsOf(std::size_t lod) const {
        return lod == 0 || coarser.empty() ? sections : coarser[std::min(lod, coarser.size()) - 1].sections;
    }
    [[nodiscard]] std::size_t trianglesOf(std::size_t lod) const {
        std::size_t count = 0;
        for (const Section& section : sectionsOf(lod)) {
            count += section.indexCount;
        }
        return count / 3;
    }
    /// A component's own material stands in for that of the first section, wherever it is used.
    [[nodiscard]] MaterialId materialOf(const Section& section, MaterialId replacement) const {
        return replacement != MaterialId::None && section.material == sections.front().material ? replacement
                                                                                                : section.material;
    }
};

/// Parents come before their children.
struct Skeleton {
    std::vector<std::string> jointNames;
    std::vector<std::uint32_t> parents;
    std::vector<Affine> inverseBind;
    std::vector<std::string> curveNames;
    Pose rest;
    std::vector<std::uint8_t>
        lastLods; ///< By joint: the coarsest LOD that requires it. Empty, if all LODs require all.

    /// noIndex if it has none of that name.
    [[nodiscard]] std::uint32_t jointNamed(std::string_view name) const {
        const auto found = std::ranges::find(jointNames, name);
        return found != jointNames.end() ? static_cast<std::uint32_t>(found - jointNames.begin()) : noIndex;
    }
};

/// A named moment of a clip, from 0 up to but not at its end.
struct ClipMark {
    std::string name;
    float time = 0;
};

/// Evenly spaced keys, the first at 0 and the last at `duration`.
struct Clip {
    std::string name;
    SkeletonId skeleton = SkeletonId::None;
    float duration = 0;
    std::vector<Pose> keys;
    Vec3 rootVelocity{0}; ///< The travel that was taken out of the root, in metres a second.
    std::vector<ClipMark> notifies;
    std::vector<ClipMark> markers; ///< For sync groups, in order of time.
};

struct MontageSection {
    std::string name;
    float start = 0;              ///< It ends where the one after it starts.
    std::uint32_t next = noIndex; ///< The one that plays after it. With none, the montage ends.
};

/// A clip that game code plays over a graph, through the graph's slot nodes of that name.
struct Montage {
    std::string name;
    std::string clipName;
    std::string slot;
    std::string syncGroup;
    float blendIn = 0.2F;
    float blendOut = 0.2F;
    bool networked = false;               ///< Its root motion must be taken every frame.
    std::vector<MontageSection> sections; ///< At least one, in order of time.
    ClipId clip = ClipId::None;
};

struct Assets {
    std::vector<Material> materials;
    std::vector<Mesh> meshes;
    std::vector<Skeleton> skeletons;
    std::vector<Clip> clips;
    std::vector<Montage> montages;

    const Material& operator[](MaterialId id) const { return materials[raw(id)]; }
    const Mesh& operator[](MeshId id) const { return meshes[raw(id)]; }
    const Skeleton& operator[](SkeletonId id) const { return skeletons[raw(id)]; }
    const Clip& operator[](ClipId id) const { return clips[raw(id)]; }
};

} // namespace fl
