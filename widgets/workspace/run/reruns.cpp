#include "widgets/workspace/run/reruns.h"

#include "core/assets/lods/build_cache.h"
#include "core/io/file_reading.h"
#include "core/whatif/what_if.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/document/scene_store.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/session.h"

namespace fl {
namespace {

Result<RunPlan> planForRerun(const RerunsParts& parts, FrameRange frames) {
    if (frames.count() > WhatIf::mostFrames) {
        return fail(say("At most %1 frames can be run both ways.", WhatIf::mostFrames));
    }
    return parts.session().planFrom(frames.first);
}

ComparisonWork workOf(WhatIf whatIf) {
    return
        [whatIf = std::move(whatIf)](Job& job) { return runWhatIf(whatIf, job.asProgress()).value_or(Comparison()); };
}

/// It ends before a frame that is not whole.
RecordFeed feedOf(std::span<const RecordPtr> records) {
    return [records, next = std::size_t{0}]() mutable -> RecordPtr {
        return next < records.size() && records[next]->isFinal() ? records[next++] : nullptr;
    };
}

} // namespace

Result<ComparisonWork> compareChanges(const RerunsParts& parts, FrameRange frames, std::span<const Command> changes,
                                      const Message& label) {
    return planForRerun(parts, frames).map([&](const RunPlan& plan) {
        return workOf(WhatIf::of(plan, frames, changes, label));
    });
}

Result<ComparisonWork> compareLastEdit(const RerunsParts& parts, FrameRange frames, const Message& label) {
    const LastEdit edit = parts.document().lastEdit().value_or(LastEdit());
    const Message without = say("without the edit");
    return planForRerun(parts, frames).and_then([&](RunPlan plan) -> Result<ComparisonWork> {
        const std::optional<std::uint32_t> made = removeCommands(plan.commands, edit.commands);
        if (!made || edit.commands.empty()) {
            return fail(say("\"%1\" changes nothing that the engine runs.", label));
        }
        plan.shortcut = parts.session().planFrom(std::min(*made, frames.first)).value_or(RunPlan()).shortcut;
        WhatIf whatIf = WhatIf::of(plan, frames, edit.commands, label);
        whatIf.variants[0].label = without;
        return workOf(std::move(whatIf));
    });
}

Result<ComparisonWork> compareWithOpened(const RerunsParts& parts, FrameRange frames) {
    return planForRerun(parts, frames).map([&](const RunPlan& plan) -> ComparisonWork {
        const Document& document = parts.document();
        return [frames, workers = plan.workers, startCVars = plan.cvars,
                usersCVars = parts.session().usersCVars(CVarSource::Console), opened = document.opened(),
                openedAssets = document.openedAssets(), now = document.sceneToStore(),
                assets = document.assets()](Job& job) {
            const BuildOptions clusters{.cacheFolder = usersBuildCache()};
            const RunPlan before{
                prepareScene(*opened, nullptr, openedAssets, clusters).value(), startCVars, {}, workers};
            const RunPlan after{prepareScene(now, nullptr, assets, clusters).value(), usersCVars, {}, workers};
            return workOf({{Variant{say("as it was opened"), before}, Variant{say("as it is"), after}},
                           frames,
                           haveSameObjects(*opened, now)})(job);
        };
    });
}

Result<ComparisonWork> compareBranches(const RerunsParts& parts, FrameRange frames) {
    Branch branch = parts.session().branch().value_or(Branch());
    return planForRerun(parts, frames).map([&](const RunPlan& plan) {
        branch.left.workers = plan.workers;
        if (frames.first < branch.frame) {
            branch.left.shortcut = plan.shortcut;
        }
        return workOf({{Variant{say("the branch that was left at frame %1", branch.frame), branch.left},
                        Variant{say("this branch"), plan}},
                       frames});
    });
}

Result<SweepWork> sweepOver(const RerunsParts& parts, FrameRange frames, std::string_view request) {
    return planForRerun(parts, frames).and_then([&](const RunPlan& plan) {
        return SweepRequest::parse(request).map([&](const SweepRequest& sweep) -> SweepWork {
            return [plan, frames, sweep](Job& job) {
                return runSweep(plan, frames, sweep, job.asProgress()).value_or(Sweep());
            };
        });
    });
}

std::function<Result<Comparison>(Job&)> compareWithOther(const Parts<Playhead, Document, Session, SceneStore>& parts,
                                                         FrameRange frames, const std::string& other) {
    const std::span<const RecordPtr> history = parts.playhead().records();
    return [frames, other, label = parts.store().reportName(), scene = parts.document().scene(),
            plan = planForRerun(parts, frames), records = std::vector(history.begin(), history.end())](Job& job) {
        constexpr double shareOfReading = 0.2;
        return readFile(other, {.scene = {.progress = job.asProgress().part(0, shareOfReading),
                                          .buildCache = usersBuildCache()}})
            .and_then([&](const FileContents& contents) -> Result<Comparison> {
                if (const auto* capture = std::get_if<Capture>(&contents)) {
                    if (!records.front()->isFinal()) {
                        return fail(say("Run some frames first."));
                    }
                    Comparison comparison =
                        compareRecorded({label, asPath(other), haveSameObjects(scene, lastSceneOf(*capture))},
                                        {feedOf(records), feedOf(capture->records)});
                    if (capture->warning) {
                        comparison.notes.push_back(*capture->warning);
                    }
                    return comparison;
                }
                const auto* prepared = std::get_if<PreparedScenePtr>(&contents);
                if (prepared == nullptr) {
                    return fail(say("%1 is no scene, model or capture. A trace can only be compared with another.",
                                    asPath(other)));
                }
                return plan.map([&](const RunPlan& own) {
                    const WhatIf whatIf{
                        {Variant{label, own}, Variant{asPath(other), {*prepared, own.cvars, {}, own.workers}}},
                        frames,
                        haveSameObjects(scene, (*prepared)->scene)};
                    return runWhatIf(whatIf, job.asProgress().part(shareOfReading, 1)).value_or(Comparison());
                });
            });
    };
}

} // namespace fl
