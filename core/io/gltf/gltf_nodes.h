// A glTF file's tree of nodes.
#pragma once

#include "core/base/math.h"
#include "core/io/gltf/gltf_file.h"

namespace fl {

inline constexpr std::size_t maxGltfDepth = 1000;

struct GltfNode {
    std::string name; ///< No other node has it.
    Transform local;
    Affine world;
    std::uint32_t parent = noIndex;
    std::uint32_t mesh = noIndex;
    std::uint32_t skin = noIndex; ///< Only if its mesh has joints.
    std::uint32_t camera = noIndex;
    std::uint32_t light = noIndex;
    bool inScene = false;  ///< In the file's default scene.
    bool isHidden = false; ///< By KHR_node_visibility, on itself or above it.
    bool hidesItself = false;

    [[nodiscard]] bool hasContent() const {
        return inScene && (mesh != noIndex || camera != noIndex || light != noIndex);
    }
};

struct GltfTree {
    std::vector<GltfNode> nodes;
    std::vector<std::uint32_t> order; ///< Depth first, beginning with the default scene.
};

[[nodiscard]] GltfTree readGltfTree(GltfFile& file);

/// One for each of its mesh's morphs, before any clip.
[[nodiscard]] std::vector<float> morphWeightsOf(GltfFile& file, const GltfTree& tree, std::uint32_t node);

/// Where there is no rotation to be had from it, none.
[[nodiscard]] Quat unitQuaternion(Vec4 xyzw);
/// From 16 numbers, column by column.
[[nodiscard]] Affine affineOfColumns(std::span<const float> numbers);

} // namespace fl
