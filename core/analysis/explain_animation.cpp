#include "core/analysis/explain_animation.h"

#include "core/analysis/wording.h"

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
    default: return say("its actor's largest screen size is %1", decimal(rate.inputs.screenSize, 3));
    }
}

Message describeMontageStep(const Assets& assets, const Event& event, const Message& name) {
    const Montage& montage = assets.montages[event.value];
    const std::string& section = montage.sections[event.payload<std::uint32_t>()].name;
    switch (static_cast<MontageStep>(event.detail)) {
    case MontageStep::Started: return say("%1 starts the montage %2 in the slot %3.", name, montage.name, montage.slot);
    case MontageStep::EnteredSection:
        return say("The montage %1 of %2 enters its section %3.", montage.name, name, section);
    case MontageStep::Interrupted:
        return say("The montage %1 of %2 is interrupted in its section %3, and fades out.", montage.name, name,
                   section);
    default: return say("The montage %1 of %2 has ended.", montage.name, name);
    }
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
    return instance.immediate.any()
               ? say("The graph %1 was last updated at once on the game thread, because %2.", graph,
                     wordsFor(instance.immediate))
               : say("The graph %1 was last updated by a task: nothing kept it on the game thread.", graph);
}

Message explainWork(const AnimRow& row) {
    switch (row.ticking) {
    case AnimTicking::NotYet: return say("Its graph has not been updated yet.");
    case AnimTicking::NotRendered:
        return say("It did nothing, because no view saw it two frames before and whenNotRendered is doNothing.");
    case AnimTicking::Paused: return say("Its time stands still, because pauseAnimation is on.");
    case AnimTicking::SkippedByRate:
        return row.poseWork == PoseWork::Interpolated
                   ? say("Its update rate skipped this frame, and its pose was interpolated.")
                   : say("Its update rate skipped this frame, and its pose was held.");
    case AnimTicking::MontagesOnly:
        return row.poseWork == PoseWork::Evaluated ? say("Only its montages were advanced, because no view saw it two "
                                                         "frames before. Its pose was evaluated, since one is playing.")
                                                   : say("Only its montages were advanced, and no pose was evaluated, "
                                                         "because no view saw it two frames before.");
    default:
        return row.poseWork == PoseWork::Evaluated
                   ? say("It was updated by %1 ms, and its pose was evaluated.", decimal(row.deltaTime * 1000, 1))
                   : say("It was updated by %1 ms. No pose was evaluated, because no view saw it two frames before.",
                         decimal(row.deltaTime * 1000, 1));
    }
}

Message explainRate(const UpdateRate& rate) {
    const Message often = rate.frames == 1 ? say("It updates every frame")
                          : rate.interpolates
                              ? say("It updates once in %1 frames and interpolates between", rate.frames)
                              : say("It updates once in %1 frames and holds its pose between", rate.frames);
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
    const auto explained = [&](RuleOutcome outcome, Message reason) {
        return TransitionExplanation{outcome, read.empty() ? asValue("") : listOf(read), std::move(reason)};
    };

    if (row.ticking != AnimTicking::Ticked || instance.nodes()[node].weight == 0) {
        return explained(RuleOutcome::NotUpdated,
                         row.ticking != AnimTicking::Ticked
                             ? say("Not tested: the graph was not updated in this frame.")
                             : say("Not tested: the machine has no weight, so it was skipped."));
    }
    const std::span outcomes = instance.values().subspan(firstRule, machine.transitions.size());
    if (outcomes[transition] != ruleNotTested) {
        return outcomes[transition] != 0 ? explained(RuleOutcome::Fired, say("Fired: its rule held."))
                                         : explained(RuleOutcome::False, say("Did not fire: its rule is false."));
    }
    const auto fired = std::ranges::find(outcomes, 1.0F);
    const TransitionDesc* taken = fired != outcomes.end() ? &machine.transitions[fired - outcomes.begin()] : nullptr;
    const std::uint32_t from = taken != nullptr ? taken->from : instance.nodes()[node].active;
    const TransitionDesc& own = machine.transitions[transition];
    if (own.from != from) {
        return explained(RuleOutcome::OtherState, rule.evaluate(instance.variables()) != 0
                                                      ? say("Its rule holds, but the machine was in %1, not in %2.",
                                                            machine.states[from], machine.states[own.from])
                                                      : say("Not tested: the machine was in %1, not in %2.",
                                                            machine.states[from], machine.states[own.from]));
    }
    return taken != nullptr ? explained(RuleOutcome::Outranked,
                                        say("Not tested: the one to %1, with priority %2, came first and fired.",
                                            machine.states[taken->to], taken->priority))
                            : explained(RuleOutcome::NotUpdated,
                                        say("Not tested yet: the graph has been edited since its last update."));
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
        {{"TickComponent", phrase("The component's tick.")},
         {"CacheBones", phrase("The LOD has changed the required bones, so each node looks its own up again.")},
         {"TickPose", phrase("ShouldTickPose passed: it is rendered, or ticks anyway.")},
         {"TickAnimation", phrase("ShouldTickAnimation passed: it is its turn, and it is not paused.")},
         {"RecalcRequiredCurves", phrase("The list of required curves was stale.")},
         {"UpdateAnimation (linked)", phrase("A linked instance, first. Its graph runs later, with its host's.")},
         {"UpdateAnimation", phrase("The main instance.")},
         {"UpdateAnimation (post-process)", phrase("The post-process instance, last.")},
         {"PreUpdateAnimation", phrase("Clears the notifies, copies to the proxy, and pre-updates nodes.")},
         {"UpdateMontage", phrase("Advances the montages.")},
         {"UpdateMontageSyncGroup", phrase("Enters montages in their sync groups.")},
         {"UpdateMontageEvaluationData", phrase("Gives the slot nodes their montages.")},
         {"PreUpdateSubsystems", phrase("Property access: copies the speed and the time step.")},
         {"NativeUpdateAnimation", phrase("The update hook of the graph's class.")},
         {"BlueprintUpdateAnimation", phrase("The event graph, in the interpreter.")},
         {"PostUpdateSubsystems", phrase("The class's last hook on the game thread.")},
         {"RefreshBoneTransforms", phrase("Decides on a pose, and starts the task.")},
         {"ParallelAnimationEvaluation", phrase("The task.")},
         {"UpdateAnimGraph", phrase("Weights and time, from the root to the leaves.")},
         {"UpdateAnimGraph (post-process)", phrase("The same for the post-process graph.")},
         {"NativeThreadSafeUpdateAnimation", phrase("The thread-safe hook and script.")},
         {"EvaluateAnimGraph", phrase("Poses, from the leaves to the root.")},
         {"EvaluatePostProcessGraph", phrase("Works on the main pose.")},
         {"InterpolatePose", phrase("Blends towards the last evaluated pose.")},
         {animStallName, phrase("A stall: something reached for the proxy, and waits for the task.")},
         {"CompleteParallelAnimationEvaluation", phrase("The completion task.")},
         {"PostUpdateAnimation", phrase("Takes notifies and root motion out of the proxy.")},
         {"FinalizeBoneTransform",
          phrase("Publishes the pose with its curves and bounds, and dirties the dynamic data.")},
         {"UpdateChildTransforms", phrase("Moves what hangs from a bone.")},
         {"DispatchQueuedAnimEvents", phrase("Fires the notifies.")},
         {"ApplyRootMotion", phrase("Moves the actor.")}});
    const auto* found = std::ranges::find(meanings, name, [](const auto& each) { return each.first; });
    return found != std::end(meanings) ? say(found->second) : asValue("");
}

Message describeAnimEvent(const FrameState& state, const LaneEvent& entry) {
    const Event& event = *entry.event;
    const Message name = nameLink(state, event.subject);
    switch (kindOf(event)) {
    case EventKind::AnimStateEntered: {
        const TakenTransition taken(*state.context, event);
        return say("%1 goes from the state %2 to %3 in %4, since %5.", name, taken.from(), taken.to(),
                   taken.machine.name, taken.transition.rule);
    }
    case EventKind::AnimNodeUpdated:
    case EventKind::AnimNodeEvaluated: {
        const auto& [version, weight] = event.payload<NodePayload>();
        const GraphDesc& graph = state.graph(version).desc;
        return entry.is(EventKind::AnimNodeUpdated)
                   ? say("%1 updates the node %2 of %3, with weight %4.", name, graph.nodes[event.value].name,
                         graph.name, briefNumber(weight))
                   : say("%1 has evaluated the node %2 of %3.", name, graph.nodes[event.value].name, graph.name);
    }
    case EventKind::AnimMontageStepped: return describeMontageStep(state.assets(), event, name);
    case EventKind::AnimNotified: {
        const Clip& clip = state.assets().clips[event.value];
        return say("%1 fires the notify %2 of the clip %3, with weight %4.", name, clip.notifies[event.detail].name,
                   clip.name, briefNumber(event.payload<float>()));
    }
    case EventKind::AnimStalled: {
        const double microseconds =
            static_cast<double>(event.payload<Tick>()) * entry.record->clock.nanosecondsPerTick / 1000;
        return microseconds < 0.5 ? say("%1 reached for the proxy of %2 while its task was out. That had just "
                                        "finished, so this time the stall was slight.",
                                        nameLink(state, event.value), name)
                                  : say("%1 reached for the proxy of %2 while its task was out, and stalled the game "
                                        "thread for %3 µs.",
                                        nameLink(state, event.value), name, decimal(microseconds, 1));
    }
    default: return say("The animation of %1 is brought up to date.", name);
    }
}

} // namespace fl
