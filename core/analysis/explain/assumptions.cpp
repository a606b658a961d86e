#include "core/analysis/explain/assumptions.h"

#include "core/analysis/picture/occlusion_replay.h"
#include "core/analysis/wording/wording.h"
#include "core/model/scene/scene_query.h"

#include <algorithm>

namespace fl {

std::vector<Message> explainAssumptions(const Scene& scene, const FrameState& state, std::uint32_t primitive,
                                        std::size_t view) {
    const auto isAssumed = [&](std::uint32_t component, const char* property) {
        return provenanceOf(scene, state.game.components[component].id, property) == Provenance::Assumed;
    };
    std::vector<Message> assumptions;
    const MeshId id = state.game.components[primitive].mesh;
    const Mesh* mesh = id != MeshId::None ? &state.assets()[id] : nullptr;
    if (mesh != nullptr && mesh->isPlaceholder) {
        assumptions.push_back(say("Its mesh, %1, is missing, so all of this is about a placeholder box.", mesh->name));
    }
    const ViewVisibility* seen = state.view(view);
    const Verdict verdict = seen != nullptr ? verdictOf(seen->cullOf(primitive)) : Verdict::Hidden;
    if (seen == nullptr || verdict == Verdict::Hidden) {
        return assumptions;
    }
    const std::uint32_t camera = seen->view.camera;
    if (isAssumed(camera, "rotation") && isAssumed(camera, "near")) {
        assumptions.push_back(
            say("The model file has no camera, so the view from %1 is assumed.", nameLink(state, camera)));
    } else if (verdict == Verdict::Frustum && isAssumed(camera, "width")) {
        assumptions.push_back(
            say("The model file gives %1 no aspect ratio, so 16:9 is assumed.", nameLink(state, camera)));
    }
    if (verdict != Verdict::Distance && isAssumed(primitive, "maxDrawDistance")) {
        assumptions.push_back(
            say("Its file gives it no cull distance, so none is assumed. In the game it may have one."));
    }
    const std::vector<std::uint32_t> occluders = occludersOf(state, *seen, primitive);
    if (const auto assumed =
            std::ranges::find_if(occluders, [&](std::uint32_t each) { return isAssumed(each, "useAsOccluder"); });
        assumed != occluders.end()) {
        assumptions.push_back(say("%1 is assumed to be an occluder, since it is opaque.", nameLink(state, *assumed)));
    }
    if (verdict == Verdict::Visible && mesh != nullptr && mesh->hasAssumedLods && !mesh->coarser.empty()) {
        assumptions.push_back(say("Its LODs and their screen sizes are FrameLens's own, since glTF carries none."));
    }
    return assumptions;
}

} // namespace fl
