#include "core/analysis/stat_groups.h"
#include "core/analysis/counter_wording.h"

namespace fl {
namespace {

struct StatSource {
    std::vector<std::string_view> timers;
    std::vector<Counter> counters;
};

StatSource sourceOf(StatGroup group) {
    using enum Counter;
    switch (group) {
    case StatGroup::Unit: return {{}, {DrawsSubmitted, PrimsVisible}};
    case StatGroup::SceneRendering:
        return {{"UpdateScene", "InitViews", "ComputeRelevance", "GatherDynamicMeshElements", "SetupMeshPass",
                 "SortMeshDrawCommands", "Build command list"},
                {RenderCommands, StaticBatches, DynamicBatches, DynamicCalls, DynamicVertices, DynamicAllocations,
                 CacheHits, CacheRebuilds, CacheDrops, DrawCommands, DrawsSubmitted, Triangles}};
    case StatGroup::InitViews:
        return {{"InitViews", "ComputeViewVisibility", "FrustumCull", "InitDynamicShadows", "OcclusionCull",
                 occlusionStandInName},
                {PrimsTotal, PrimsHidden, PrimsDistance, PrimsFrustum, PrimsOccluded, PrimsVisible, BoxTests, Occluders,
                 OcclusionTests, OcclusionWaits, ShadowCasters}};
    case StatGroup::Anim:
        return {{"TickAnimation", "RefreshBoneTransforms", "ParallelAnimationEvaluation", "UpdateAnimGraph",
                 "EvaluateAnimGraph", "InterpolatePose", tickCompletionName},
                {AnimEvaluated, AnimSkipped, AnimInterpolated, AnimGameThreadUpdates, AnimInterpreted, AnimNotifies,
                 AnimStalls}};
    case StatGroup::TaskGraph:
        return {{"QueueTicks", "ParallelFor helper", "WaitForTasks", "WaitForHelpers", searchSpanName}, {TasksRun}};
    case StatGroup::Nanite:
        return {{clusterStandInName, "Nanite instance culling", "Nanite cut", "Nanite main pass: rasterise",
                 "Nanite post pass: rasterise", "Nanite depth pyramid"},
                {ClusterInstances, ClusterSourceTriangles, ClustersFrustum, ClustersOccluded, ClustersMainPass,
                 ClustersPostPass, ClustersForHardware, ClusterTriangles}};
    default:
        return {{tickTaskName, "ApplyQueuedMoves", "SendAllEndOfFrameUpdates", "Game-thread list", "Parallel list",
                 "RecreateRenderState_Concurrent"},
                {TicksRun, TransformsUpdated, EofRequests, EofParallel, EofGameThread, EofHoles, EofRecreated}};
    }
}

/// The name and length of a span, a loop or a task; nothing for another event.
std::optional<std::pair<const char*, Tick>> timerOf(const Event& event) {
    switch (static_cast<TimingKind>(event.kind)) {
    case TimingKind::Span: return {{event.payload<SpanPayload>().name, event.payload<SpanPayload>().end - event.tick}};
    case TimingKind::Loop: return {{event.payload<LoopPayload>().name, event.payload<LoopPayload>().end - event.tick}};
    case TimingKind::Task: {
        const auto& task = event.payload<TaskPayload>();
        return {{task.name, task.ended - task.started}};
    }
    default: return std::nullopt;
    }
}

} // namespace

std::vector<Stat> statsOf(const FrameRecord& record, StatGroup group) {
    const auto [timers, counters] = sourceOf(group);
    std::vector<Stat> stats;
    if (group == StatGroup::Unit) {
        stats = {{say("Frame"), true, record.ms.frame, 0,
                  say("The time of the slowest of the three threads, which sets the frame rate.")},
                 {say("Game"), true, record.ms.game, 0, say("The game thread's six phases.")},
                 {say("Draw"), true, record.ms.render, 0, say("The render thread's four phases.")},
                 {say("RHIT"), true, record.ms.rhi, 0, say("The RHI thread's Submit.")}};
    }
    for (const std::string_view name : timers) {
        stats.push_back({asValue(name), true, 0, 0, say("The time in spans and tasks of this name.")});
    }
    const auto add = [&, &names = timers](const Event& event) {
        const auto timer = timerOf(event);
        if (const auto name = timer ? std::ranges::find(names, timer->first) : names.end();
            timer && name != names.end()) {
            Stat& stat = stats[static_cast<std::size_t>(name - names.begin())];
            stat.value += static_cast<double>(timer->second) * record.clock.nanosecondsPerTick / 1e6;
            ++stat.calls;
        }
    };
    for (std::size_t lane = 0; !timers.empty() && lane < record.lanes.size(); ++lane) {
        record.lanes[lane].forEach(add);
    }
    for (const Counter counter : counters) {
        stats.push_back({asValue(counterNames[raw(counter)]), false, static_cast<double>(record.counter(counter)), 0,
                         meaningOf(counter)});
    }
    return stats;
}

} // namespace fl
