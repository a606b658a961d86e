#include "core/analysis/state/mesh_usage.h"

#include "core/analysis/picture/drawn_view.h"
#include "core/base/text.h"

namespace fl {

std::vector<MeshUsage> meshUsageOf(const FrameState& state, std::size_t view) {
    std::vector<MeshUsage> usage(state.assets().meshes.size());
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        const ComponentRow& row = state.game.components[component];
        if (row.flags.has(ComponentFlag::Primitive) && !row.flags.has(ComponentFlag::PendingKill) &&
            row.mesh != MeshId::None) {
            const InstanceSet* set = state.instancesOf(component);
            usage[raw(row.mesh)].copies += set != nullptr ? set->transforms.size() : 1;
            ++usage[raw(row.mesh)].primitives;
        }
    }
    if (const std::optional<DrawnView> drawn = viewOf(state.render.submitted, view)) {
        for (const Pass pass : allOf<Pass>) {
            std::uint32_t last = noIndex;
            forEachPiece(state, *drawn, pass, drawn->draws(pass).size(), [&](const Piece& piece) {
                usage[raw(piece.mesh)].draws += std::exchange(last, piece.draw) != piece.draw ? 1 : 0;
            });
        }
    }
    return usage;
}

std::string meshUsageCsv(const Assets& assets, std::span<const MeshUsage> usage) {
    std::string text = "mesh,copies,triangles,primitives,draws\r\n";
    for (std::size_t mesh = 0; mesh < usage.size(); ++mesh) {
        if (assets.meshes[mesh].name.ends_with(supersededSuffix) && usage[mesh].primitives == 0) {
            continue;
        }
        text += csvField(assets.meshes[mesh].name);
        for (const std::size_t count :
             {usage[mesh].copies, assets.meshes[mesh].trianglesOf(0), usage[mesh].primitives, usage[mesh].draws}) {
            text += ',' + std::to_string(count);
        }
        text += "\r\n";
    }
    return text;
}

} // namespace fl
