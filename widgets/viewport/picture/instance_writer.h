// Puts pieces into a picture, with their colours and poses.
#pragma once

#include "core/analysis/picture/drawn_view.h"
#include "widgets/viewport/picture/placer.h"
#include "widgets/viewport/picture/texture_layers.h"

#include <unordered_map>

namespace fl {

class InstanceWriter {
public:
    InstanceWriter(Picture& picture, const FrameState& state)
        : picture_(picture), state_(state), textureNumbers_(textureNumbersOf(state.assets())) {}

    /// With no tint it has its material's colour.
    void add(const Piece& piece, Role role, const std::optional<QColor>& tint);

private:
    /// Its first joint in the picture, or noIndex.
    std::uint32_t poseOf(const Piece& piece);

    /// The same for its waves.
    std::uint32_t wavesOf(const Piece& piece);

    Picture& picture_;
    const FrameState& state_;
    std::vector<int> textureNumbers_;
    std::unordered_map<std::uint32_t, std::uint32_t> firstJoints_;
    std::map<MeshId, std::uint32_t> waves_;
    Placer placer_{picture_.placed};
};

} // namespace fl
