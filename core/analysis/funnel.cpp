#include "core/analysis/funnel.h"

#include "core/analysis/wording.h"

#include <set>

namespace fl {
namespace {

/// Those on the virtualised path that the view or its light wants.
Bitmap virtualizedIn(const ViewVisibility& view) {
    Bitmap wanted = view.virtualized;
    for (std::size_t word = 0; word < wanted.size(); ++word) {
        wanted[word] &= view.visible[word] | (view.shadowCasters.empty() ? 0 : view.shadowCasters[word]);
    }
    return wanted;
}

void countClusterPath(const Assets& assets, const DrawnView& drawn, StageCounts& counts) {
    if (!drawn.visibility->virtualized.empty()) {
        counts[raw(Stage::Virtualized)] = countBits(virtualizedIn(*drawn.visibility));
    }
    if (drawn.clusters != nullptr) {
        const Cut& cut = drawn.clusters->cut;
        counts[raw(Stage::CutInstances)] = cut.instances.size();
        counts[raw(Stage::CutClusters)] = cut.clusters.size();
        counts[raw(Stage::DrawnClusters)] = CutTotals::of(assets, cut, cut.clusters).drawn();
    }
}

void addClustered(const DrawnView& drawn, Stage stage, Bitmap& members) {
    if (stage == Stage::Virtualized) {
        std::ranges::copy(virtualizedIn(*drawn.visibility), members.begin());
    } else if (drawn.clusters != nullptr) {
        for (const CutCluster& each : drawn.clusters->cut.clusters) {
            if (stage != Stage::DrawnClusters || each.isDrawn()) {
                setBit(members, drawn.clusters->cut.instances[each.instance].primitive, true);
            }
        }
    }
}

void countDrawing(const DrawnView& drawn, StageCounts& counts) {
    std::size_t shadowOnly = 0;
    for (std::size_t word = 0; word < drawn.visibility->shadowCasters.size(); ++word) {
        shadowOnly += std::popcount(drawn.visibility->shadowCasters[word] & ~drawn.visibility->visible[word]);
    }
    counts[raw(Stage::ShadowOnly)] = shadowOnly;
    counts[raw(Stage::Collected)] =
        shadowOnly + drawn.visibility->counts[raw(Verdict::Visible)] - countBits(virtualizedIn(*drawn.visibility));
    std::size_t batches = 0;
    for (const CollectedRow& row : drawn.collected->rows) {
        batches += row.batchCount;
    }
    std::size_t commands = 0;
    std::size_t draws = 0;
    for (const Pass pass : allPasses) {
        commands += drawn.commands(pass).size();
        draws += drawn.draws(pass).size();
    }
    counts[raw(Stage::Batches)] = batches;
    counts[raw(Stage::Commands)] = drawn.passes != nullptr ? std::optional(commands) : std::nullopt;
    counts[raw(Stage::Draws)] = drawn.list != nullptr ? std::optional(draws) : std::nullopt;
}

void addDrawn(const DrawnView& drawn, Stage stage, Bitmap& members) {
    if (stage == Stage::Commands || stage == Stage::Draws) {
        for (const Pass pass : allPasses) {
            for (const DrawCommand& command : drawn.commands(pass)) {
                setBit(members, drawn.primitiveOf(command), true);
            }
        }
        return;
    }
    if (stage == Stage::ShadowOnly) {
        forEachBit(drawn.visibility->shadowCasters, [&](std::uint32_t primitive) {
            setBit(members, primitive, !testBit(drawn.visibility->visible, primitive));
        });
        return;
    }
    for (const CollectedRow& row : drawn.collected->rows) {
        if (stage == Stage::Collected || row.batchCount > 0) {
            setBit(members, row.primitive, true);
        }
    }
}

} // namespace

StageCounts countStages(const FrameState& state, std::size_t view, const PixelCounts* pixels) {
    StageCounts counts;
    std::size_t left = 0;
    for (std::size_t verdict = verdictCount; state.view(view) != nullptr && verdict-- > 0;) {
        left += state.view(view)->counts[verdict];
        counts[verdict] = left;
        if (verdict < raw(Verdict::Visible)) {
            counts[raw(Stage::Hidden) + verdict] = state.view(view)->counts[verdict];
        }
    }
    if (const std::optional<DrawnView> drawn = currentViewOf(state, view)) {
        countDrawing(*drawn, counts);
        countClusterPath(state.assets(), *drawn, counts);
    }
    if (pixels != nullptr) {
        counts[raw(Stage::Wasted)] = countBits(pixels->wasted);
        counts[raw(Stage::OnScreen)] = pixels->pixels.size() - countBits(pixels->wasted);
    }
    return counts;
}

Bitmap membersOf(const FrameState& state, std::size_t view, Stage stage, const PixelCounts* pixels) {
    const ViewVisibility* verdicts = state.view(view);
    Bitmap members(std::max<std::size_t>(state.game.components.size() / 64 + 1,
                                         verdicts != nullptr ? verdicts->visible.size() : 0));
    if (needsPixels(stage)) {
        for (const auto& [primitive, count] : pixels != nullptr ? pixels->pixels : decltype(pixels->pixels)()) {
            if (primitive / 64 < members.size()) {
                setBit(members, primitive, (count == 0) == (stage == Stage::Wasted));
            }
        }
    } else if (stage <= Stage::Visible || (stage >= Stage::Hidden && stage <= Stage::Occluded)) {
        for (std::uint32_t component = 0; verdicts != nullptr && component < state.game.components.size();
             ++component) {
            const auto verdict = raw(verdictOf(verdicts->cullOf(component)));
            setBit(members, component,
                   (stage <= Stage::Visible ? verdict >= raw(stage) : verdict == raw(stage) - raw(Stage::Hidden)) &&
                       (verdict != raw(Verdict::Hidden) ||
                        state.game.components[component].flags.has(ComponentFlag::Primitive)));
        }
    } else if (const std::optional<DrawnView> drawn = currentViewOf(state, view)) {
        (stage >= Stage::Virtualized ? addClustered : addDrawn)(*drawn, stage, members);
    }
    return members;
}

Message wordsFor(Stage stage) {
    return say(std::array{
        phrase("All primitives"), phrase("Shown"),     phrase("In range"),     phrase("In the frustum"),
        phrase("Visible"),        phrase("Collected"), phrase("Batches"),      phrase("Commands"),
        phrase("Draws"),          phrase("On screen"), phrase("Hidden"),       phrase("Distance culled"),
        phrase("Frustum culled"), phrase("Occluded"),  phrase("Shadow only"),  phrase("Wasted"),
        phrase("Virtualised"),    phrase("Instances"), phrase("Clusters cut"), phrase("Clusters drawn")}[raw(stage)]);
}

Message meaningOf(Stage stage) {
    switch (stage) {
    case Stage::All: return say("Every component that draws something.");
    case Stage::Shown: return say("Those that have a proxy and are not hidden.");
    case Stage::InRange: return say("Those within their draw distances.");
    case Stage::InFrustum: return say("Those whose bounds reach into the frustum.");
    case Stage::Visible: return say("Those that passed every test.");
    case Stage::Collected:
        return say("The visible, and those that cast a shadow into the view, unless they are virtualised.");
    case Stage::Batches: return say("Each collected primitive gives a mesh batch for each of its materials.");
    case Stage::Commands: return say("Each pass that accepts a batch makes a command of each of its elements.");
    case Stage::Draws: return say("Draw calls, after like neighbours among the sorted commands are merged.");
    case Stage::OnScreen: return say("The visible primitives that reached at least one pixel.");
    case Stage::Virtualized:
        return say("They are drawn as clusters, and so pass by mesh batches, commands and draws altogether.");
    case Stage::CutInstances:
        return say("The instances of virtualised primitives that passed the view's instance culling.");
    case Stage::CutClusters: return say("The clusters that were chosen for those instances, by their error on screen.");
    case Stage::DrawnClusters:
        return say("The clusters that passed the frustum and one of the two occlusion passes, and were rasterised.");
    case Stage::ShadowOnly: return say("The view culled them, but the light collected them for their shadows.");
    case Stage::Wasted: return say("They passed every test and were drawn, but reached no pixel.");
    default: return meaningOf(static_cast<Verdict>(raw(stage) - raw(Stage::Hidden)));
    }
}

OcclusionYield yieldOfOcclusion(const FrameState& state, const DrawnView& drawn) {
    const ViewVisibility& view = *drawn.visibility;
    if (!view.occlusion) {
        return {};
    }
    OcclusionYield yield{view.occlusion->occluders.size(), countBits(view.occlusion->tested),
                         view.counts[raw(Verdict::Occluded)]};
    std::set<std::tuple<MeshId, std::uint32_t, MaterialId, bool, float>> draws;
    for (const Pass pass : {Pass::Depth, Pass::Base}) {
        for (const Draw& draw : drawn.draws(pass)) {
            const DrawCommand& command = drawn.commands(pass)[draw.firstCommand];
            const DrawState& first = drawn.stateOf(command);
            draws.emplace(drawn.batchOf(command).mesh, drawn.elementOf(command).firstIndex, first.material,
                          first.pipeline.mirrored, first.depthBias);
        }
    }
    const bool merges = state.game.cvars.isOn(CVar::DynamicInstancing);
    for (const auto& [primitive, id, bounds] : view.occlusion->hidden) {
        const ProxyRow& proxy = state.render.proxies[primitive];
        if (view.cullOf(primitive) != Cull::Occluded || proxy.mesh == MeshId::None) {
            continue;
        }
        const InstanceSet* set = state.instancesOf(primitive);
        const bool isAlone = !merges || set != nullptr || proxy.flags.has(ProxyFlag::DynamicPath);
        for (const Piece& piece :
             piecesOf(state, primitive, noIndex, view.lods.lodOf(state.assets()[proxy.mesh], proxy.sphere()))) {
            const auto save = [&](MaterialId material) {
                const bool isNew = draws
                                       .emplace(piece.mesh, piece.range.firstIndex, material,
                                                piece.world.determinant() < 0, piece.depthBias)
                                       .second;
                ++yield.commandsSaved;
                yield.drawsSaved += isAlone || isNew ? 1 : 0;
                yield.trianglesSaved += piece.range.indexCount / 3 * (set != nullptr ? set->transforms.size() : 1);
            };
            save(piece.range.material);
            if (proxy.occludes() && state.assets()[piece.range.material].isOpaque()) {
                save(MaterialId::None);
            }
        }
    }
    return yield;
}

} // namespace fl
