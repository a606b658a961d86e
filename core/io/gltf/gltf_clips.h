// A glTF file's animations, as clips for its rigs.
#pragma once

#include "core/io/gltf/gltf_rigs.h"

namespace fl {

/// By animation.
[[nodiscard]] std::vector<std::vector<GltfChannel>> readGltfChannels(GltfFile& file, const GltfTree& tree);

/// Adds a clip for each animation to `assets`, tells each rig which of them move it, and finds its root bone. Gives
/// the durations as the file has them; a clip lasts at least a frame.
[[nodiscard]] std::vector<float> readGltfClips(GltfFile& file, GltfAccessors& accessors,
                                               std::span<const std::vector<GltfChannel>> animations,
                                               const ImportDesc& import, GltfRigs& rigs, Assets& assets);

} // namespace fl
