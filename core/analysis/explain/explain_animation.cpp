#include "core/analysis/explain/explain_animation.h"

#include "core/analysis/wording/wording.h"
#include "core/record/span_names.h"

namespace fl {
namespace {

Message whyThatRate(const UpdateRate& rate) {
    switch (rate.cause) {
    case RateCause::OffForComponent: return say("its updateRateOptimizations property is off");
    case RateCause::OffByCVar: return say("a.URO.Enable is 0");
    case RateCause::RootMotion: return say("its actor plays a networked montage with root motion");
    case RateCause::Forced: return say("a.URO.ForceAnimRate says so");
    case RateCause::NotRendered: return say("no view saw its actor, which gives rateWhenNotRendered");
    case RateCause::LodMap: return say("that is the entry of ratesByLod for LOD %1", rate.inputs.lod);
    case RateCause::ScreenSize: return say("its actor's largest screen size is %1", decimal(rate.inputs.screenSize, 3));
    }
    unreachable();
}

} // namespace

std::string briefNumber(float number) {
    return shortest(std::round(static_cast<double>(number) * 1000) / 1000 + 0.0);
}

Message explainThread(const FrameState& state, const InstanceRow& instance) {
    const std::string& graph = state.graph(instance.graph).desc.name;
    if (instance.kind == InstanceKind::Linked) {
        return say("The linked graph %1 runs where its host does.", graph);
    }
    if (instance.immediate.any()) {
        return say("The graph %1 was last updated at once on the game thread, because %2.", graph,
                   wordsFor(instance.immediate));
    }
    return say("The graph %1 was last updated by a task: nothing kept it on the game thread.", graph);
}

Message explainWork(const AnimRow& row) {
    switch (row.ticking) {
    case AnimTicking::NotYet: return say("Its graph has not been updated yet.");
    case AnimTicking::NotRendered:
        return say("It did nothing, because it counts as unseen and whenNotRendered is doNothing. In FrameLens that "
                   "means that no view saw it two frames before; Unreal waits about a second.");
    case AnimTicking::Paused: return say("Its time stands still, because pauseAnimation is on.");
    case AnimTicking::SkippedByRate:
        if (row.poseWork == PoseWork::Interpolated) {
            return say("Its update rate skipped this frame, and its pose was interpolated.");
        }
        return say("Its update rate skipped this frame, and its pose was held.");
    case AnimTicking::MontagesOnly:
        if (row.poseWork == PoseWork::Evaluated) {
            return say("Its pose was evaluated, since a montage is playing. Only its montages were advanced, because "
                       "it counts as unseen. In FrameLens that means that no view saw it two frames before; Unreal "
                       "waits about a second.");
        }
        return say("Only its montages were advanced, and no pose was evaluated, because it counts as unseen. In "
                   "FrameLens that means that no view saw it two frames before; Unreal waits about a second.");
    case AnimTicking::Ticked:
        if (row.poseWork == PoseWork::Evaluated) {
            return say("It was updated by %1 ms, and its pose was evaluated.", decimal(row.deltaTime * 1000, 1));
        }
        return say("It was updated by %1 ms. No pose was evaluated, because it counts as unseen. In FrameLens that "
                   "means that no view saw it two frames before; Unreal waits about a second.",
                   decimal(row.deltaTime * 1000, 1));
    }
    unreachable();
}

Message explainRate(const UpdateRate& rate) {
    Message often;
    if (rate.frames == 1) {
        often = say("It updates every frame");
    } else if (rate.interpolates) {
        often = say("It updates once in %1 frames and interpolates between", rate.frames);
    } else {
        often = say("It updates once in %1 frames and holds its pose between", rate.frames);
    }
    const RateInputs& inputs = rate.inputs;
    return say("%1, because %2. Inputs: %3, screen size %4, LOD %5, %6.", often, whyThatRate(rate),
               inputs.wasRendered ? say("rendered") : say("not rendered"), decimal(inputs.screenSize, 3), inputs.lod,
               inputs.needsRootMotion ? say("needs root motion") : say("needs no root motion"));
}

std::vector<Message> explainAnimation(const FrameState& state, std::uint32_t component) {
    const AnimRow* row = state.animation(component);
    if (row == nullptr) {
        return {};
    }
    std::vector<Message> sentences{explainWork(*row)};
    for (std::size_t i = 0; row->ticking != AnimTicking::NotYet && i < row->instanceCount; ++i) {
        if (const InstanceRow& instance = row->instance(i);
            instance.kind != InstanceKind::Linked && instance.nodes().front().weight > 0) {
            sentences.push_back(explainThread(state, instance));
        }
    }
    if (const Skeleton* skeleton = state.skeletonOf(component);
        skeleton != nullptr && skeleton->jointsRequiredAt(row->lod) < skeleton->parents.size()) {
        sentences.push_back(say("LOD %1 requires %2 of its %3 bones. The others keep their rest pose.", row->lod,
                                skeleton->jointsRequiredAt(row->lod), skeleton->parents.size()));
    }
    if (row->rate.cause != RateCause::OffForComponent) {
        sentences.push_back(explainRate(row->rate));
    }
    return sentences;
}

TransitionExplanation explainTransition(const FrameState& state, const AnimRow& row, const InstanceRow& instance,
                                        std::uint32_t node, std::uint32_t transition) {
    const GraphInfo& graph = state.graph(instance.graph);
    const NodeDesc& machine = graph.desc.nodes[node];
    const std::uint32_t firstRule = graph.nodes[node].firstRuleOrSample();
    const Expression& rule = graph.values[firstRule + transition].expression;
    std::vector<Message> read;
    std::ranges::transform(rule.variablesRead(), std::back_inserter(read), [&](std::uint32_t variable) {
        return say("%1 is %2", graph.desc.variables[variable].name, briefNumber(instance.variables()[variable]));
    });
    const TransitionDesc& own = machine.transitions[transition];
    const std::span outcomes = instance.values().subspan(firstRule, machine.transitions.size());
    const bool needsTimes = own.atClipEnd || rule.readsTimeInState() || rule.readsTimeRemaining();
    if (needsTimes && outcomes[transition] != ruleNotTested) {
        const std::span times = instance.values().subspan(graph.nodes[node].stateTimes, 2);
        if (rule.readsTimeInState()) {
            read.push_back(say("%1 is %2", StateTimes::inStateName, briefNumber(times[0])));
        }
        if (own.atClipEnd || rule.readsTimeRemaining()) {
            read.push_back(say("%1 is %2", StateTimes::remainingName, briefNumber(times[1])));
        }
    }
    const auto explained = [&](RuleOutcome outcome, Message reason) {
        return TransitionExplanation{outcome, read.empty() ? asValue("") : listOf(read), std::move(reason)};
    };

    if (row.ticking != AnimTicking::Ticked || instance.nodes()[node].weight == 0) {
        return explained(RuleOutcome::NotUpdated,
                         row.ticking != AnimTicking::Ticked
                             ? say("Not tested: the graph was not updated in this frame.")
                             : say("Not tested: the machine has no weight, so it was skipped."));
    }
    if (outcomes[transition] != ruleNotTested) {
        if (outcomes[transition] != 0) {
            return explained(RuleOutcome::Fired, own.atClipEnd ? say("Fired: the clip is ending, and its rule held.")
                                                               : say("Fired: its rule held."));
        }
        return explained(RuleOutcome::False,
                         own.atClipEnd ? say("Did not fire: it waits for the end of the clip, and for its rule.")
                                       : say("Did not fire: its rule is false."));
    }
    const auto fired = std::ranges::find(outcomes, 1.0F);
    const TransitionDesc* taken = fired != outcomes.end() ? &machine.transitions[fired - outcomes.begin()] : nullptr;
    const std::uint32_t from = taken != nullptr ? taken->from : instance.nodes()[node].active;
    if (own.from != from) {
        return explained(RuleOutcome::OtherState, !needsTimes && rule.evaluate(instance.variables()) != 0
                                                      ? say("Its rule holds, but the machine was in %1, not in %2.",
                                                            machine.states[from], machine.states[own.from])
                                                      : say("Not tested: the machine was in %1, not in %2.",
                                                            machine.states[from], machine.states[own.from]));
    }
    if (taken != nullptr) {
        return explained(RuleOutcome::Outranked,
                         say("Not tested: the one to %1, with priority %2, came first and fired.",
                             machine.states[taken->to], taken->priority));
    }
    return explained(RuleOutcome::NotUpdated, say("Not tested yet: the graph has been edited since its last update."));
}

std::vector<Message> slowPinsOf(const GraphInfo& graph, std::uint32_t node) {
    const NodeInfo& info = graph.nodes[node];
    const NodeDesc& desc = graph.desc.nodes[node];
    std::vector<Message> slow;
    for (std::size_t i = 0; !info.isFast && i < info.shape.pins.size() + desc.transitions.size(); ++i) {
        if (graph.values[info.firstValue + i].copy) {
            continue;
        }
        slow.push_back(i < info.shape.pins.size()
                           ? say("%1 = %2", info.shape.pins[i].name, desc.pins.at(info.shape.pins[i].name))
                           : asValue(desc.transitions[i - info.shape.pins.size()].rule));
    }
    return slow;
}

Message meaningOfStep(std::string_view name) {
    static constexpr auto meanings = std::to_array<std::pair<std::string_view, const char*>>(
        {{spans::tickComponent, phrase("The component's tick.")},
         {spans::cacheBones, phrase("The LOD has changed the required bones, so each node looks its own up again.")},
         {spans::tickPose, phrase("ShouldTickPose passed: it is rendered, or ticks anyway.")},
         {spans::tickAnimation, phrase("ShouldTickAnimation passed: it is its turn, and it is not paused.")},
         {spans::recalcRequiredCurves, phrase("The list of required curves was stale.")},
         {spans::updateAnimationLinked, phrase("A linked instance, first. Its graph runs later, with its host's.")},
         {spans::updateAnimation, phrase("The main instance.")},
         {spans::updateAnimationPostProcess, phrase("The post-process instance, last.")},
         {spans::preUpdateAnimation, phrase("Clears the notifies, copies to the proxy, and pre-updates nodes.")},
         {spans::updateMontage, phrase("Advances the montages.")},
         {spans::updateMontageSyncGroup, phrase("Enters montages in their sync groups.")},
         {spans::updateMontageEvaluationData, phrase("Gives the slot nodes their montages.")},
         {spans::preUpdateSubsystems, phrase("Property access: copies the speed and the time step.")},
         {spans::nativeUpdateAnimation, phrase("The update hook of the graph's class.")},
         {spans::blueprintUpdateAnimation, phrase("The event graph, in the interpreter.")},
         {spans::postUpdateSubsystems, phrase("The class's last hook on the game thread.")},
         {spans::refreshBoneTransforms, phrase("Decides on a pose, and starts the task.")},
         {spans::parallelAnimationEvaluation, phrase("The task.")},
         {spans::updateAnimGraph, phrase("Weights and time, from the root to the leaves.")},
         {spans::updateAnimGraphPostProcess, phrase("The same for the post-process graph.")},
         {spans::nativeThreadSafeUpdateAnimation, phrase("The thread-safe hook and script.")},
         {spans::evaluateAnimGraph, phrase("Poses, from the leaves to the root.")},
         {spans::evaluatePostProcessGraph, phrase("Works on the main pose.")},
         {spans::interpolatePose, phrase("Blends towards the last evaluated pose.")},
         {spans::animStall, phrase("A stall: something reached for the proxy, and waits for the task.")},
         {spans::tickCompletion, phrase("The completion task.")},
         {spans::postUpdateAnimation, phrase("Takes notifies and root motion out of the proxy.")},
         {spans::finalizeBoneTransform,
          phrase("Publishes the pose with its curves and bounds, and dirties the dynamic data.")},
         {spans::updateChildTransforms, phrase("Moves what hangs from a bone.")},
         {spans::dispatchQueuedAnimEvents, phrase("Fires the notifies, and runs their handlers.")},
         {spans::applyRootMotion, phrase("Moves the actor.")}});
    const auto* found = std::ranges::find(meanings, name, [](const auto& each) { return each.first; });
    return found != std::end(meanings) ? say(found->second) : asValue("");
}

} // namespace fl
