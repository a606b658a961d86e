// Meshes, materials, skeletons and clips. They never change once built, so every thread and record shares them. An edit
// makes another set, which shares the geometry and the keys.
#pragma once

#include "core/assets/pose.h"
#include "core/assets/poses/track_set.h"
#include "core/assets/waves.h"
#include "core/base/ids.h"
#include "core/base/name_index.h"
#include "core/base/shared_vector.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace fl {

enum class MeshId : std::uint32_t { None = noIndex };
enum class MaterialId : std::uint32_t { None = noIndex };
enum class SkeletonId : std::uint32_t { None = noIndex };
enum class ClipId : std::uint32_t { None = noIndex };

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// sRGB with straight alpha, four bytes a texel, the top row first.
struct Texture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> texels;
};

struct Material {
    std::string name;
    Vec3 color{0.8F}; ///< sRGB, 0 to 1.
    float opacity = 1;
    float gloss = 0;
    bool masked = false;   ///< It has holes cut out, as a lattice has.
    std::string glowCurve; ///< The animation curve, if any, that lights it up on a skinned mesh.

    // Only model files give these.
    std::shared_ptr<const Texture> texture; ///< Multiplies the colour and the opacity.
    std::array<Wrap, 2> wrap{};
    bool sharpTexels = false;
    bool blended = false; ///< Translucent even at an opacity of 1.
    bool twoSided = false;
    std::optional<float> alphaCutoff; ///< A masked material's holes are where its alpha is under this.
    bool isPlaceholder = false;

    [[nodiscard]] bool isTranslucent() const { return blended || (opacity < 1 && !alphaCutoff); }
    [[nodiscard]] bool isOpaque() const { return !masked && !isTranslucent(); }

    bool operator==(const Material&) const = default;
};

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0};

    bool operator==(const Vertex&) const = default;
};

/// What only the viewport reads of a vertex.
struct Paint {
    glm::vec2 uv{0};
    Vec4 color{1}; ///< sRGB.

    bool operator==(const Paint&) const = default;
};

struct SkinWeights {
    std::array<std::uint16_t, 4> joints{};
    Vec4 weights{1, 0, 0, 0};

    bool operator==(const SkinWeights&) const = default;
};

struct Section {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    MaterialId material = MaterialId::None;

    bool operator==(const Section&) const = default;
};

/// A level of detail. It has triangles of its own, over the mesh's vertices.
struct MeshLod {
    float screenSize = 0; ///< It is drawn where the mesh's screen size is under this.
    std::vector<Section> sections;

    bool operator==(const MeshLod&) const = default;
};
inline constexpr std::size_t maxLods = 4;

/// A shape that one of the skeleton's curves blends in.
struct Morph {
    std::uint32_t curve = 0;
    std::vector<Vec3> offsets; ///< One per vertex.
    std::vector<Vec3> normals; ///< What it adds to each vertex's, or none.
    Box reach;                 ///< Holds the offsets.

    bool operator==(const Morph&) const = default;
};

/// A sphere and a box, in a joint's own space. Each holds every vertex which the joint moves, before any morph.
struct JointShape {
    std::uint32_t joint = 0;
    Vec3 center{0};
    float radius = 0;
    Vec3 extent{radius};

    bool operator==(const JointShape&) const = default;
};

struct ClusterTree;

/// Triangles are anticlockwise seen from outside.
struct Mesh {
    std::string name;
    SharedVector<Vertex> vertices;
    SharedVector<SkinWeights> skin; ///< One per vertex, or none.
    SharedVector<std::uint32_t> indices;
    std::vector<Section> sections; ///< Of LOD 0.
    Box bounds;                    ///< Of a skinned mesh: wide enough for all of its clips.
    SkeletonId skeleton = SkeletonId::None;
    std::vector<MeshLod> coarser; ///< LOD 1 and on.
    SharedVector<Morph> morphs;
    std::vector<JointShape> jointShapes;
    SharedVector<Paint> paint;   ///< One per vertex, or none.
    bool hasAssumedLods = false; ///< It is from a file that gives no screen sizes.
    bool isPlaceholder = false;  ///< It stands in for one that a model file does not have.
    std::optional<Waves> waves;
    std::shared_ptr<const ClusterTree> clusters; ///< Of a virtualised one, in a scene that is ready to run.
    SharedVector<SkinWeights> moreSkin;          ///< Each vertex's fifth to eighth joints, or none.
    bool isDraft = false;                        ///< It stands in for a large generated one, until finishDrafts().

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
        if (replacement != MaterialId::None && section.material == sections.front().material) {
            return replacement;
        }
        return section.material;
    }

    bool operator==(const Mesh&) const = default;
};

/// Parents come before their children.
struct Skeleton {
    std::vector<std::string> jointNames;
    std::vector<std::uint32_t> parents;
    std::vector<Affine> inverseBind;
    std::vector<std::string> curveNames;
    Pose rest;
    /// By joint: the coarsest LOD that requires it. Empty, if all LODs require all.
    std::vector<std::uint8_t> lastLods;

    // For taking root motion out of its clips.
    std::uint32_t rootJoint = noIndex; ///< Unless a component chooses another.
    Vec3 up = axisY;
    float size = 1; ///< Of its rest pose.
    NameIndex jointIndex;

    /// How many of the first joints a LOD needs. Those that it does not need come last, and keep their rest pose.
    [[nodiscard]] std::size_t jointsRequiredAt(std::size_t lod) const {
        std::size_t count = parents.size();
        while (!lastLods.empty() && count > 1 && lastLods[count - 1] < lod) {
            --count;
        }
        return count;
    }

    /// Gives the joints from `first` on their rest pose under their parents, in component space.
    void putAtRest(std::size_t first, std::span<Affine> joints) const {
        for (std::size_t joint = first; joint < joints.size(); ++joint) {
            joints[joint] =
                (parents[joint] != noIndex ? joints[parents[joint]] : Affine()) * toAffine(rest.joint(joint));
        }
    }

    /// noIndex if it has none of that name.
    [[nodiscard]] std::uint32_t jointNamed(std::string_view name) const {
        return jointIndex.find(jointNames, name, std::identity());
    }

    bool operator==(const Skeleton&) const = default;
};

/// A named moment of a clip, from 0 up to but not at its end.
struct ClipMark {
    std::string name;
    float time = 0;

    bool operator==(const ClipMark&) const = default;
};

/// What a clip does to one skeleton. Its tracks are laid over its keys, or with no keys, over the rest pose.
struct ClipPart {
    SkeletonId skeleton = SkeletonId::None;
    SharedVector<Pose> keys; ///< Evenly spaced, the first at 0 and the last at the clip's end.
    TrackSet tracks;

    bool operator==(const ClipPart&) const = default;
};

struct Clip {
    std::string name;
    float duration = 0;
    std::vector<ClipPart> parts; ///< By skeleton. A model file's clip may move several characters.
    Vec3 rootVelocity{0};        ///< Travel that is not in its poses, in metres a second.
    std::vector<ClipMark> notifies;
    std::vector<ClipMark> markers; ///< For sync groups, in order of time.

    /// Null if it does not move that skeleton.
    [[nodiscard]] const ClipPart* partFor(SkeletonId skeleton) const {
        const auto found = std::ranges::lower_bound(parts, skeleton, {}, &ClipPart::skeleton);
        return found != parts.end() && found->skeleton == skeleton ? &*found : nullptr;
    }

    /// One that stands for a missing clip moves nothing, and is long enough for any montage.
    static constexpr float placeholderSeconds = 2e6F;
    [[nodiscard]] bool isPlaceholder() const { return parts.empty() && duration == placeholderSeconds; }

    bool operator==(const Clip&) const = default;
};

struct MontageSection {
    std::string name;
    float start = 0;              ///< It ends where the one after it starts.
    std::uint32_t next = noIndex; ///< The one that plays after it. With none, the montage ends.

    bool operator==(const MontageSection&) const = default;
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

    bool operator==(const Montage&) const = default;
};

/// Ends the name of an asset that a running engine keeps only for its earlier frames. See mergeAssets().
inline constexpr std::string_view supersededSuffix = " / earlier";

struct Assets {
    std::vector<Material> materials;
    std::vector<Mesh> meshes;
    std::vector<Skeleton> skeletons;
    std::vector<Clip> clips;
    std::vector<Montage> montages;
    NameIndex materialIndex;
    NameIndex meshIndex;
    NameIndex clipIndex;

    /// Each gives None if there is none of that name.
    [[nodiscard]] MaterialId materialNamed(std::string_view name) const {
        return MaterialId{materialIndex.find(materials, name, &Material::name)};
    }
    [[nodiscard]] MeshId meshNamed(std::string_view name) const {
        return MeshId{meshIndex.find(meshes, name, &Mesh::name)};
    }
    [[nodiscard]] ClipId clipNamed(std::string_view name) const {
        return ClipId{clipIndex.find(clips, name, &Clip::name)};
    }

    const Material& operator[](MaterialId id) const { return materials[raw(id)]; }
    const Mesh& operator[](MeshId id) const { return meshes[raw(id)]; }
    const Skeleton& operator[](SkeletonId id) const { return skeletons[raw(id)]; }
    const Clip& operator[](ClipId id) const { return clips[raw(id)]; }

    bool operator==(const Assets&) const = default;
};

} // namespace fl
