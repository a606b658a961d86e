#include "core/analysis/explain.h"

#include "core/analysis/wording.h"

namespace fl {
namespace {

std::string metres(float distance) {
    return decimal(distance, distance < 1 ? 2 : 1);
}

Message whyNotShown(const FrameState& state, const ComponentRow& row) {
    if (row.flags.has(ComponentFlag::NotVisible)) {
        return say("its visible property is off");
    }
    if (!row.flags.has(ComponentFlag::ParentNotVisible)) {
        return row.flags.has(ComponentFlag::HiddenInGame) ? say("its hiddenInGame property is on")
                                                          : say("it was not shown when its proxy was last sent");
    }
    std::uint32_t parent = row.parent;
    while (parent != noIndex && !state.game.components[parent].flags.has(ComponentFlag::NotVisible)) {
        parent = state.game.components[parent].parent;
    }
    return say("it is attached to %1, whose visible property is off", nameLink(state, parent));
}

Message whyNoProxy(const FrameState& state, const ComponentRow& row, int detailMode) {
    if (!row.flags.has(ComponentFlag::Exists) || row.flags.has(ComponentFlag::PendingKill)) {
        return say("it has been destroyed");
    }
    if (!row.flags.has(ComponentFlag::Registered)) {
        return say("it is not registered");
    }
    if (row.flags.has(ComponentFlag::Template)) {
        return say("it is a template");
    }
    if (row.mesh == MeshId::None) {
        return say("it has no mesh");
    }
    if (row.detailMode > detailMode) {
        return say("its detail mode, %1, is above r.DetailMode, which is %2", row.detailMode, detailMode);
    }
    return whyNotShown(state, row);
}

Message distanceLimit(float limit, float scale) {
    return scale == 1 ? say("%1 m", metres(limit))
                      : say("%1 m (%2 m times r.ViewDistanceScale %3)", metres(limit * scale), metres(limit), scale);
}

Message explainFrustum(const ViewVisibility& view, const Box& bounds, Message camera, bool visible) {
    const FrustumPlanes planes = view.view.lens.planes();
    const auto reach = [&](const Vec4& plane) {
        return view.sphereOnly ? reachInside(plane, {bounds.center, Vec3(0)}) + bounds.radius()
                               : reachInside(plane, bounds);
    };
    const auto* worst = std::ranges::min_element(planes, {}, reach);
    const Message side = wordsFor(static_cast<FrustumSide>(worst - planes.begin()));
    const std::string away = metres(glm::distance(bounds.center, view.view.lens.world.position()));
    if (!visible) {
        return view.sphereOnly ? say("Culled by the frustum: its bounding sphere is %1 m outside the %2 of %3.",
                                     metres(-reach(*worst)), side, camera)
                               : say("Culled by the frustum: its bounds are %1 m outside the %2 of %3.",
                                     metres(-reach(*worst)), side, camera);
    }
    if (std::ranges::any_of(planes, [&](const Vec4& plane) { return reachInside(plane, bounds) < 0; })) {
        return say(
            "Visible only because fl.FrustumCull.SphereOnly is 1, which is not Unreal's behaviour: its box is outside "
            "the frustum of %1, but its sphere is not.",
            camera);
    }
    return say("Visible: it is %1 m from %2, and would have to move %3 m to leave the frustum by the %4.", away,
               std::move(camera), metres(reach(*worst)), side);
}

Message explainCull(const FrameState& state, std::uint32_t component, const ViewVisibility& view) {
    const ComponentRow& row = state.game.components[component];
    const ProxyRow& proxy = state.render.proxies[component];
    const Message camera = view.view.unfrozen
                               ? say("%1 (as FreezeRendering holds it)", nameLink(state, view.view.camera))
                               : nameLink(state, view.view.camera);
    const std::string away = metres(glm::distance(proxy.bounds().center, view.view.lens.world.position()));
    switch (const Cull cull = view.cullOf(component)) {
    case Cull::NoProxy: return say("Hidden: it has no proxy, because %1.", whyNoProxy(state, row, view.detailMode));
    case Cull::HiddenButCastsShadow:
        return say("Hidden: %1. It keeps its proxy because it casts a hidden shadow.", whyNotShown(state, row));
    case Cull::LodParentStandsIn:
        return say("Hidden: its LOD parent %1 stands in for it beyond %2.", nameLink(state, proxy.lodParent),
                   distanceLimit(state.render.proxies[proxy.lodParent].minDrawDistance, view.distanceScale));
    case Cull::TooNear:
        return say("Culled by distance: it is %1 m from %2, and its minimum draw distance is %3.", away, camera,
                   distanceLimit(proxy.minDrawDistance, view.distanceScale));
    case Cull::TooFar:
        return say("Culled by distance: it is %1 m from %2, and its maximum draw distance is %3.", away, camera,
                   distanceLimit(proxy.maxDrawDistance, view.distanceScale));
    case Cull::Occluded: return meaningOf(Verdict::Occluded);
    default: return explainFrustum(view, proxy.bounds(), camera, cull == Cull::None);
    }
}

} // namespace

VerdictExplanation explainVerdict(const FrameState& state, std::uint32_t component, std::size_t view) {
    const ViewVisibility* result = state.view(view);
    if (result == nullptr) {
        return {Verdict::Hidden, state.render.visibility ? say("Hidden: the scene has no active camera.")
                                                         : say("It has no verdict yet: no Visibility phase has run.")};
    }
    const Verdict verdict = verdictOf(result->cullOf(component));
    if (state.verdictsAreOlder) {
        return {verdict,
                say("%1, as of the last frame. The render scene has been updated since, and the Visibility phase "
                    "comes next.",
                    wordsFor(verdict))};
    }
    return {verdict, explainCull(state, component, *result)};
}

Message explainSlot(const FrameState& state, List list, std::uint32_t index, const SlotRow& slot) {
    const Message name = nameLink(state, slot.component);
    const Message asker = slot.cause == MarkCause::Debugger
                              ? wordsFor(state, slot.origin)
                              : say("%1 because %2", wordsFor(state, slot.origin), wordsFor(slot.cause));
    switch (slot.state) {
    case SlotState::Hole:
        return say("Slot %1 of the %2 is a hole: %3 %4.", index, wordsFor(list), name, wordsFor(slot.holeCause));
    case SlotState::Processing:
        return say("Slot %1 of the %2 holds %3, whose update %4 is sending now.", index, wordsFor(list), name,
                   laneName(slot.flushedOn));
    case SlotState::Live:
        return say("Slot %1 of the %2 holds %3, marked by %4. Dirty: %5.", index, wordsFor(list), name, asker,
                   wordsFor(state.game.components[slot.component].dirty));
    default:
        return say("Slot %1 of the %2 held %3, marked by %4. On %5, the flush %6.", index, wordsFor(list), name, asker,
                   laneName(slot.flushedOn), wordsFor(slot.notes));
    }
}

std::optional<SlotPlace> lastSlotOf(const FrameState& state, std::uint32_t component) {
    const ComponentRow& row = state.game.components[component];
    if (row.mark != MarkState::Unmarked) {
        const std::vector<SlotRow>& slots = state.lists[raw(listOf(row.mark))];
        return row.slot < slots.size() ? std::optional(SlotPlace{listOf(row.mark), row.slot, &slots[row.slot]})
                                       : std::nullopt;
    }
    for (const List list : {List::GameThread, List::Parallel}) {
        const auto& slots = (state.flushing ? state.lists : state.flushed)[raw(list)];
        const auto slot = std::ranges::find_if(
            slots, [&](const SlotRow& each) { return each.component == component && each.state != SlotState::Hole; });
        if (slot != slots.end()) {
            return SlotPlace{list, static_cast<std::uint32_t>(slot - slots.begin()), &*slot};
        }
    }
    return std::nullopt;
}

Message whyNotInScene(const FrameState& state, std::uint32_t component) {
    return whyNoProxy(state, state.game.components[component],
                      static_cast<int>(state.game.cvars.value(CVar::DetailMode)));
}

std::vector<Message> explainMark(const FrameState& state, std::uint32_t component) {
    const ComponentRow& row = state.game.components[component];
    const std::optional<SlotPlace> place = lastSlotOf(state, component);
    if (row.mark == MarkState::Unmarked && row.dirty.any() && row.flags.has(ComponentFlag::HasRenderState)) {
        return {say("Unmarked, but with dirty flags (%1) that no flush will send: %2.", wordsFor(row.dirty),
                    row.flags.has(ComponentFlag::NeverNeedsRenderUpdate) ? say("it never needs render updates")
                                                                         : say("its mark was cleared"))};
    }
    if (!place) {
        return {row.flags.has(ComponentFlag::HasRenderState) ? say("Unmarked: it has nothing to tell the render scene.")
                                                             : say("Unmarked: it has no render state to update.")};
    }
    const SlotRow& slot = *place->slot;
    std::vector<Message> sentences;
    if (slot.isHeld()) {
        sentences.push_back(say("%1 in slot %2 of the %3, because %4. Dirty: %5.", nameOf(row.mark), place->index,
                                wordsFor(place->list), wordsFor(slot.cause), wordsFor(row.dirty)));
    } else {
        const Message when = state.flushing ? say("In this flush") : say("In frame %1", state.flushedFrame.value_or(0));
        sentences.push_back(say("Unmarked. %1 it had slot %2 of the %3, because %4. On %5, the flush %6.", when,
                                place->index, wordsFor(place->list), wordsFor(slot.cause), laneName(slot.flushedOn),
                                wordsFor(slot.notes)));
    }
    if (slot.demoted) {
        sentences.push_back(say("It was demoted to that list, leaving a hole, because %1.", wordsFor(slot.reason)));
    } else if (slot.reason != ListReason::Parallel) {
        sentences.push_back(slot.isHeld() ? say("It is on that list because %1.", wordsFor(slot.reason))
                                          : say("It was on that list because %1.", wordsFor(slot.reason)));
    }
    if (slot.requests > 1) {
        sentences.push_back(say("%1 requests share that one entry.", slot.requests));
    }
    if (slot.state == SlotState::Processing) {
        sentences.push_back(say("%1 is sending its update now.", laneName(slot.flushedOn)));
    }
    return sentences;
}

std::optional<Message> explainProxyLag(const FrameState& state, std::uint32_t component) {
    const ComponentRow& row = state.game.components[component];
    const ProxyRow& proxy = state.render.proxies[component];
    if (!proxy.flags.has(ProxyFlag::Exists) || proxy.world == row.world) {
        return std::nullopt;
    }
    const std::string gap = metres(glm::distance(proxy.world.position(), row.world.position()));
    if (row.mark != MarkState::Unmarked) {
        return say(
            "Its proxy is still at the old place, %1 m away. The Flush phase will send the move, and SceneUpdate will "
            "apply it.",
            gap);
    }
    return row.dirty.any()
               ? say("Its proxy is still at the old place, %1 m away, and nothing is queued to move it.", gap)
               : say("Its proxy is still at the old place, %1 m away. The move is in a render command, which "
                     "SceneUpdate will apply.",
                     gap);
}

std::optional<Message> explainAnimation(const FrameState& state, std::uint32_t component) {
    const AnimRow* row = state.animation(component);
    if (row == nullptr) {
        return std::nullopt;
    }
    if (row->nodes().front().weight == 0) {
        return say("Its graph has not been updated yet.");
    }
    const Message update =
        row->immediate.any()
            ? say("Its graph was last updated at once on the game thread, because %1.", wordsFor(row->immediate))
            : say("Its graph was last updated by a task: nothing kept it on the game thread.");
    return row->evaluated ? update : say("%1 No pose was evaluated, because no view saw it two frames before.", update);
}

} // namespace fl
