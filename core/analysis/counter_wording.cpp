#include "core/analysis/counter_wording.h"

#include "core/analysis/trace_builder.h"

namespace fl {

Message meaningOf(Counter counter) {
    static constexpr std::array meanings{
        phrase("Tasks whose body ran."),
        phrase("Component ticks that ran."),
        phrase("World transforms that were computed."),
        phrase("Requests for an end-of-frame mark, merged ones included."),
        phrase("Live entries flushed from the parallel list."),
        phrase("Live entries flushed from the game-thread list."),
        phrase("Holes that the flush skipped."),
        phrase("Render states that the flush re-created."),
        phrase("Flushes of the two end-of-frame lists."),
        phrase("Commands from the game side to the render side."),
        phrase("Primitives: the sum of the first view's five verdicts."),
        phrase("Primitives that are hidden, or have no proxy."),
        phrase("Primitives that are too near or too far."),
        phrase("Primitives outside the first view's frustum."),
        phrase("Primitives that are behind occluders."),
        phrase("Primitives that passed every test of the first view."),
        phrase("Boxes that reached the box test against a frustum."),
        phrase("Occluders drawn into the depth buffer."),
        phrase("Bounds tested against the depth buffer."),
        phrase("Times that the render thread waited for occlusion results."),
        phrase("Primitives in the light's range that cast a shadow."),
        phrase("Mesh batches collected on the static path."),
        phrase("Mesh batches collected on the dynamic path."),
        phrase("Calls of GetDynamicMeshElements."),
        phrase("Vertices that proxies built on the CPU."),
        phrase("Heap allocations while proxies gave their batches, with the growth of the pool in an engine's first "
               "frames."),
        phrase("Collected primitives whose draw commands were cached."),
        phrase("Collected primitives whose draw commands were made in this frame."),
        phrase("Primitives whose cached draw commands were dropped."),
        phrase("Draw commands of all four passes, before merging."),
        phrase("Draw commands of the depth pass."),
        phrase("Draw commands of the shadow depth pass."),
        phrase("Draw commands of the base pass."),
        phrase("Draw commands of the translucency pass."),
        phrase("Draws after merging."),
        phrase("Triangles in the submitted draws."),
        phrase("Characters whose graphs were evaluated."),
        phrase("Characters that ticked without evaluating their graphs."),
        phrase("Graphs updated at once on the game thread."),
        phrase("Skipped characters whose pose was interpolated."),
        phrase("Pins, rules and lines of script that the interpreter ran."),
        phrase("Notifies that were fired."),
        phrase("Reaches for an animation proxy whose task was still out."),
        phrase("Virtualised instances that passed culling."),
        phrase("Triangles in those instances' whole meshes."),
        phrase("Clusters of the cut that the main pass drew."),
        phrase("Clusters of the cut that the post pass drew."),
        phrase("Clusters of the cut that were occluded."),
        phrase("Clusters of the cut that were outside the frustum."),
        phrase("Clusters drawn by the main and post passes together."),
        phrase("Drawn clusters that are marked for the hardware rasteriser."),
        phrase("Triangles in the drawn clusters."),
        phrase("Clusters drawn for the light."),
        phrase("Virtualised instances that did not fit in the cut."),
        phrase("Acts that the engine refused."),
    };
    static_assert(meanings.size() == counterNames.size());
    return say(meanings[raw(counter)]);
}

Message meaningOfCounter(std::string_view name) {
    const auto* const found = std::ranges::find(counterNames, name);
    return found != counterNames.end()  ? meaningOf(static_cast<Counter>(found - counterNames.begin()))
           : name == queuedTasksCounter ? say("Tasks in the workers' queue, waiting for a thread.")
                                        : Message();
}

} // namespace fl
