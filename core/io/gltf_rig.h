// All that moves in a glTF file, as one skeleton, so that any of its clips fits any of its meshes.
//
// The skeleton has the joints of its skins, the nodes that a clip moves, and those between them. Each root's pose is in
// the space of its anchor: the still node that it hangs from. The weights of morphs are the skeleton's curves.
#pragma once

#include "core/assets/assets.h"
#include "core/io/gltf_accessors.h"
#include "core/io/gltf_nodes.h"

namespace fl {

inline constexpr std::size_t maxGltfJoints = 16384; ///< And as many curves.

struct GltfRig {
    Skeleton skeleton;
    std::vector<Clip> clips;
    std::vector<float> durations; ///< As the file has them. A clip lasts at least a frame.

    // By node, and noIndex for one that has none.
    std::vector<std::uint32_t> joints;
    std::vector<std::uint32_t> anchors;
    std::vector<std::uint32_t> firstCurves; ///< Only where a clip drives its morphs.

    struct Skin {
        std::vector<std::uint16_t> joints;
        std::uint32_t anchor = noIndex;
    };
    std::map<std::uint32_t, Skin> skins;
    std::uint16_t stillJoint = 0; ///< It never moves, for meshes that have morphs and no skin.

    [[nodiscard]] bool isEmpty() const { return skeleton.parents.empty(); }
};

[[nodiscard]] GltfRig readGltfRig(GltfFile& file, GltfAccessors& accessors, const GltfTree& tree,
                                  const std::string& prefix);

/// One for each of its mesh's morphs, before any clip.
[[nodiscard]] std::vector<float> morphWeightsOf(GltfFile& file, const GltfTree& tree, std::uint32_t node);

} // namespace fl
