#include "core/analysis/breakpoint_wording.h"

#include "core/model/scene_query.h"

namespace fl {

bool canHappenTo(BreakOn on, const FrameState& state, std::uint32_t component) {
    const Flags<ComponentFlag> flags = state.game.components[component].flags;
    switch (on) {
    case BreakOn::Task:
    case BreakOn::Violation: return true;
    case BreakOn::VisibilityPass: return flags.has(ComponentFlag::Camera);
    case BreakOn::DynamicCollection:
        return state.render.proxies[component].flags.has(ProxyFlag::DynamicPath) ||
               state.animation(component) != nullptr;
    case BreakOn::AnimNotify:
    case BreakOn::AnimState: return state.animation(component) != nullptr;
    default:
        return !isOnCounter(on) && (flags.has(ComponentFlag::Primitive) || flags.has(ComponentFlag::HasRenderState));
    }
}

Message wordsFor(BreakOn on) {
    constexpr std::array<const char*, breakOnCount> texts{phrase("Mark"),
                                                          phrase("Demotion"),
                                                          phrase("Clear"),
                                                          phrase("Re-creation"),
                                                          phrase("Task"),
                                                          phrase("Visibility pass"),
                                                          phrase("Dynamic collection"),
                                                          phrase("Verdict change"),
                                                          phrase("Anim state"),
                                                          phrase("Anim notify"),
                                                          phrase("Counter above"),
                                                          phrase("Counter below"),
                                                          phrase("Violation")};
    return say(texts[raw(on)]);
}

Message meaningOf(BreakOn on) {
    constexpr std::array<const char*, breakOnCount> texts{
        phrase("A request gets a slot, or is merged into the one that the component has."),
        phrase("A component moves from the parallel list to the game-thread list."),
        phrase("A mark is cleared, also by unregistering or destroying."),
        phrase("The flush replaces a proxy with a new one."),
        phrase("A task of this name starts."),
        phrase("A camera's view gets its verdicts."),
        phrase("GetDynamicMeshElements is called on a proxy."),
        phrase("A primitive's verdict differs from the frame before."),
        phrase("A state machine enters a state."),
        phrase("A notify of a clip or a montage is fired."),
        phrase("A frame's count passes the limit. It stops after that phase."),
        phrase("A frame ends with a count under the limit."),
        phrase("The engine refuses a mistake, such as a mark from a worker.")};
    return say(texts[raw(on)]);
}

Message describeBreakpoint(const Scene& scene, const Breakpoint& breakpoint) {
    if (isOnCounter(breakpoint.on)) {
        const std::string_view counter = counterNames[raw(breakpoint.counter)];
        return breakpoint.on == BreakOn::CounterAbove ? say("%1 above %2", counter, breakpoint.limit)
                                                      : say("%1 below %2", counter, breakpoint.limit);
    }
    const Message what =
        breakpoint.name.empty() ? wordsFor(breakpoint.on) : say("%1 %2", wordsFor(breakpoint.on), breakpoint.name);
    return breakpoint.object ? say("%1 of %2", what, objectPath(scene, *breakpoint.object)) : say("%1, anywhere", what);
}

} // namespace fl
