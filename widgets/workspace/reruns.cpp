#include "widgets/workspace/reruns.h"

#include "core/assets/cluster_cache.h"
#include "core/engine/what_if.h"

namespace fl {
namespace {

Result<RunPlan> planForRerun(const Workspace& workspace, FrameRange frames) {
    return frames.count() > WhatIf::mostFrames
               ? fail(say("At most %1 frames can be run both ways.", WhatIf::mostFrames))
               : workspace.planFrom(frames.first);
}

ComparisonWork workOf(WhatIf whatIf) {
    return
        [whatIf = std::move(whatIf)](Job& job) { return runWhatIf(whatIf, job.asProgress()).value_or(Comparison()); };
}

} // namespace

Result<ComparisonWork> compareChanges(const Workspace& workspace, FrameRange frames, std::span<const Command> changes,
                                      const Message& label) {
    return planForRerun(workspace, frames).map([&](const RunPlan& plan) {
        return workOf(WhatIf::of(plan, frames, changes, label));
    });
}

Result<ComparisonWork> compareLastEdit(const Workspace& workspace, FrameRange frames, const Message& label) {
    const LastEdit edit = workspace.document().lastEdit().value_or(LastEdit());
    const Message without = say("without the edit");
    return planForRerun(workspace, frames).and_then([&](RunPlan plan) -> Result<ComparisonWork> {
        if (edit.sceneBefore) {
            return [plan, frames, before = edit.sceneBefore, without, label](Job& job) {
                const RunPlan old{prepareScene(*before, nullptr, nullptr, {.cacheFolder = usersClusterCache()}).value(),
                                  plan.cvars,
                                  {},
                                  plan.workers};
                return workOf(
                    {{Variant{without, old}, Variant{label, {plan.scene, plan.cvars, {}, plan.workers}}}, frames})(job);
            };
        }
        const std::optional<std::uint32_t> made = removeCommands(plan.commands, edit.commands);
        if (!made || edit.commands.empty()) {
            return fail(say("\"%1\" changes nothing that the engine runs.", label));
        }
        plan.shortcut = workspace.planFrom(std::min(*made, frames.first)).value_or(RunPlan()).shortcut;
        WhatIf whatIf = WhatIf::of(plan, frames, edit.commands, label);
        whatIf.variants[0].label = without;
        return workOf(std::move(whatIf));
    });
}

Result<ComparisonWork> compareBranches(const Workspace& workspace, FrameRange frames) {
    Branch branch = workspace.branch().value_or(Branch());
    return planForRerun(workspace, frames).map([&](const RunPlan& plan) {
        branch.left.workers = plan.workers;
        branch.left.shortcut = frames.first < branch.frame ? plan.shortcut : branch.left.shortcut;
        return workOf({{Variant{say("the branch that was left at frame %1", branch.frame), branch.left},
                        Variant{say("this branch"), plan}},
                       frames});
    });
}

Result<SweepWork> sweepOver(const Workspace& workspace, FrameRange frames, std::string_view request) {
    return planForRerun(workspace, frames).and_then([&](const RunPlan& plan) {
        return SweepRequest::parse(request).map([&](const SweepRequest& sweep) -> SweepWork {
            return [plan, frames, sweep](Job& job) {
                return runSweep(plan, frames, sweep, job.asProgress()).value_or(Sweep());
            };
        });
    });
}

} // namespace fl
