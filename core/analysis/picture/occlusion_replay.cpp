#include "core/analysis/picture/occlusion_replay.h"

namespace fl {

std::shared_ptr<const OcclusionReplay> replayOcclusion(const FrameState& state, const ViewVisibility& view) {
    if (!view.occlusion) {
        return nullptr;
    }
    if (!state.lastReplay || state.lastReplay->results != view.occlusion) {
        const auto replay = std::make_shared<OcclusionReplay>(OcclusionReplay{view.occlusion});
        replay->depth.begin(view.occlusion->lens, true);
        for (const auto& [primitive, mesh, material, world, lod] : view.occlusion->occluders) {
            replay->depth.drawMesh(state.assets(), mesh, material, world, primitive, lod);
        }
        replay->depth.finish();
        state.lastReplay = replay;
    }
    return state.lastReplay;
}

const OcclusionResults::Hidden* findHidden(const OcclusionResults& results, std::uint32_t primitive) {
    const auto found = std::ranges::lower_bound(results.hidden, primitive, {}, &OcclusionResults::Hidden::primitive);
    return found != results.hidden.end() && found->primitive == primitive ? &*found : nullptr;
}

Cover coverOf(const DepthBuffer& depth, const Box& box) {
    Cover cover{depth.footprintOf(box)};
    const Footprint& footprint = cover.footprint;
    std::map<std::uint32_t, std::size_t> pixelsByOccluder;
    float farthest = std::numeric_limits<float>::max();
    for (int y = footprint.top; y <= footprint.bottom; ++y) {
        for (int x = footprint.left; x <= footprint.right; ++x) {
            ++cover.pixels;
            if (const float nearest = depth.levels()[0].at(x, y);
                nearest > footprint.depth * depth.projection().margin()) {
                ++pixelsByOccluder[depth.idAt(x, y)];
                farthest = std::min(farthest, nearest);
            } else {
                ++cover.openPixels;
            }
        }
    }
    if (pixelsByOccluder.empty()) {
        cover.leastGap = 0;
    } else {
        cover.leastGap = depth.projection().distanceAt(footprint.depth) - depth.projection().distanceAt(farthest);
    }
    cover.occluders.assign(pixelsByOccluder.begin(), pixelsByOccluder.end());
    std::ranges::stable_sort(cover.occluders, std::greater(), [](const auto& entry) { return entry.second; });
    return cover;
}

std::vector<std::uint32_t> occludersOf(const FrameState& state, const ViewVisibility& view, std::uint32_t primitive) {
    std::vector<std::uint32_t> occluders;
    if (view.cullOf(primitive) == Cull::Occluded) {
        for (const auto& [occluder, pixels] :
             coverOf(replayOcclusion(state, view)->depth, findHidden(*view.occlusion, primitive)->bounds).occluders) {
            occluders.push_back(occluder);
        }
    }
    return occluders;
}

} // namespace fl
