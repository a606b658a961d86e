#include "core/anim/animator.h"

#include "core/base/text.h"
#include "core/model/events/events.h"
#include "core/record/span_names.h"

namespace fl {

/// Makes an instance with all that is linked into it. A link that would run a graph inside itself, or pass the limit on
/// instances, stays empty.
class Animator::Builder {
public:
    Builder(const AnimOwner& owner, std::span<const GraphPtr> graphs, const Links& links, const Variables& variables,
            std::vector<Violated>& faults)
        : owner_(owner), graphs_(graphs), links_(links), variables_(variables), faults_(faults) {}

    AnimInstance build(const GraphPtr& graph, InstanceKind kind, const AnimInstance* old) {
        const GraphInfo& info = *graph->info;
        if (old != nullptr && old->graph().info->desc.name != info.desc.name) {
            old = nullptr;
        }
        AnimInstance instance(graph, kind, owner_, old);
        if (old == nullptr) {
            for (const auto& [name, value] : variables_) {
                instance.presetVariable(name, value);
            }
        }
        instance.forEachNode([&](const AnimNode& node) {
            if (const std::optional<ClipId> clip = node.foreignClip(instance.proxy())) {
                faults_.push_back({Violation::ClipOfOtherSkeleton, raw(*clip)});
            }
        });
        ++instanceCount_;
        ancestors_.push_back(graph);
        for (std::uint32_t node = 0; node < info.nodes.size(); ++node) {
            if (info.nodes[node].shape.role != NodeRole::Link) {
                continue;
            }
            const NodeDesc& desc = info.desc.nodes[node];
            const auto chosen = links_.find(desc.name);
            const GraphPtr linked = findGraph(graphs_, chosen != links_.end() ? chosen->second : desc.text("graph"));
            if (!linked || std::ranges::count(ancestors_, linked) > 0) {
                continue;
            }
            if (instanceCount_ < mostInstancesPerTree) {
                const AnimInstance* oldLinked = old != nullptr ? old->linkedAt(desc.name) : nullptr;
                instance.link(node, build(linked, InstanceKind::Linked, oldLinked));
            } else {
                faults_.push_back({Violation::TooManyLinks, linked->version});
            }
        }
        ancestors_.pop_back();
        return instance;
    }

private:
    const AnimOwner& owner_;
    std::span<const GraphPtr> graphs_;
    const Links& links_;
    const Variables& variables_;
    std::vector<Violated>& faults_;
    std::vector<GraphPtr> ancestors_;
    std::size_t instanceCount_ = 0;
};

template <class Self, class Visit>
void Animator::forEachInstance(Self& self, Visit visit) {
    AnimInstance::forEach(self.main_, visit);
    if (self.post_) {
        AnimInstance::forEach(*self.post_, visit);
    }
}

Animator::Animator(const AnimOwner& owner, std::span<const GraphPtr> graphs, std::string_view main,
                   std::string_view postProcess, const Animator* old)
    : owner_(owner), links_(old != nullptr ? old->links_ : Links()),
      variables_(old != nullptr ? old->variables_ : Variables()),
      overrides_(old != nullptr ? old->overrides_ : Variables()),
      main_(Builder(owner, graphs, links_, variables_, faults_)
                .build(findGraph(graphs, main), InstanceKind::Main, old != nullptr ? &old->main_ : nullptr)),
      montages_(old != nullptr ? old->montages_ : MontagePlayer(*owner.assets, owner.component)),
      snapshots_(old != nullptr ? old->snapshots_ : PoseSnapshots()) {
    std::uint8_t next = 0;
    main_.number(next);
    if (const GraphPtr graph = findGraph(graphs, postProcess)) {
        post_ = Builder(owner, graphs, links_, variables_, faults_)
                    .build(graph, InstanceKind::PostProcess, old != nullptr && old->post_ ? &*old->post_ : nullptr);
        post_->number(next);
    }
    for (const auto& [name, value] : overrides_) {
        forEachInstance(*this, [&](AnimInstance& each) { each.overrideVariable(name, value); });
    }
    if (old != nullptr && old->owner_.assets != owner.assets) {
        montages_.takeAssets(*owner.assets);
        forEachInstance(*this, [this](AnimInstance& each) { each.takeMontages(montages_); });
    }
}

bool Animator::runs(std::string_view graph) const {
    bool found = false;
    forEachInstance(*this, [&](const AnimInstance& each) { found = found || each.graph().info->desc.name == graph; });
    return found;
}

bool Animator::hasSlot(std::string_view name) const {
    bool found = false;
    forEachInstance(*this, [&](const AnimInstance& each) {
        each.forEachNode([&](const AnimNode& node) { found = found || node.playsSlot(name); });
    });
    return found;
}

bool Animator::setVariable(std::string_view name, float value) {
    bool found = false;
    forEachInstance(*this, [&](AnimInstance& each) { found = each.setVariable(name, value) || found; });
    if (found) {
        variables_[std::string(name)] = value;
    }
    return found;
}

bool Animator::overrideVariable(std::string_view name, std::optional<float> value) {
    bool found = false;
    forEachInstance(*this, [&](AnimInstance& each) { found = each.overrideVariable(name, value) || found; });
    const std::string key(name);
    if (!value) {
        found = overrides_.erase(key) > 0 || found;
        if (const auto set = variables_.find(name); set != variables_.end()) {
            setVariable(name, set->second);
        }
    } else if (found) {
        overrides_[key] = *value;
    }
    return found;
}

bool Animator::chooseLink(std::string_view node, std::string_view graph) {
    bool found = false;
    forEachInstance(*this, [&](const AnimInstance& each) {
        const GraphInfo& info = *each.graph().info;
        const std::uint32_t index = indexOfName(info.desc.nodes, node);
        found = found || (index != noIndex && info.nodes[index].shape.role == NodeRole::Link);
    });
    if (found) {
        links_[std::string(node)] = graph;
    }
    return found;
}

void Animator::saveSnapshot(const std::string& name, Pose pose) {
    snapshots_[name] = std::make_shared<const Pose>(std::move(pose));
}

void Animator::beginFrame(bool watched, std::uint8_t lod, bool postProcessEnabled) {
    usesPost_ = post_ && postProcessEnabled;
    forEachInstance(*this, [&](AnimInstance& each) { each.beginFrame(watched, lod); });
}

void Animator::tickTop(std::size_t index, const AnimTick& tick, const UpdateConditions& conditions) {
    AnimInstance& instance = top(index);
    instance.updateAnimation(tick, index == mainIndex ? &montages_ : nullptr, output_);
    if (index == postProcessIndex) {
        instance.takeMontages(montages_);
    }
    const CVars& cvars = conditions.cvars;
    const bool threadsAllowed = conditions.sceneAllowsThreads && instance.graph().info->desc.multiThreaded;
    const auto reasons =
        Flags<ImmediateReason>()
            .set(ImmediateReason::NodeNotThreadSafe, !instance.canRunOnWorker())
            .set(ImmediateReason::DebugOnGameThread, conditions.debugOnGameThread)
            .set(ImmediateReason::ParallelUpdateOff, !cvars.isOn(CVar::ParallelAnimUpdate))
            .set(ImmediateReason::ParallelEvaluationOff, !cvars.isOn(CVar::ParallelAnimEvaluation))
            .set(ImmediateReason::MultithreadingOff, !threadsAllowed && !cvars.isOn(CVar::ForceParallelAnimUpdate))
            .set(ImmediateReason::ZeroDeltaTime, tick.deltaTime == 0)
            .set(ImmediateReason::RootMotionFromEverything,
                 index == mainIndex && tick.rootMotion == RootMotion::FromEverything);
    instance.setImmediate(reasons);
    awaitsGraphUpdate_[index] = !reasons.any();
    awaitsPostUpdate_[index] = !reasons.any();
    if (reasons.any()) {
        count(Counter::AnimGameThreadUpdates);
        updateGraphOf(index);
        postUpdateOf(index);
    }
}

void Animator::tick(AnimTick tick, const UpdateConditions& conditions) {
    tick.snapshots = &snapshots_;
    output_.root = tick.root;

    for (std::size_t index = 0; index < topCount(); ++index) {
        top(index).updateLinked(tick, output_);
    }
    for (std::size_t index = 0; index < topCount(); ++index) {
        tickTop(index, tick, conditions);
    }
}

void Animator::tickMontagesOnly(const AnimTick& tick) {
    const Span span(spans::updateMontage, owner_.component);
    output_.root = tick.root;
    montages_.advance(tick.deltaTime, tick.rootMotion, output_);
    top(mainIndex).takeMontages(montages_);
    top(postProcessIndex).takeMontages(montages_);
}

void Animator::updateGraphOf(std::size_t index) {
    const Span span(index == mainIndex ? spans::updateAnimGraph : spans::updateAnimGraphPostProcess, owner_.component);
    top(index).updateGraph();
}

void Animator::postUpdateOf(std::size_t index) {
    const Span span(spans::postUpdateAnimation, owner_.component);
    top(index).postUpdate(output_);
}

void Animator::preEvaluate() {
    for (std::size_t index = 0; index < topCount(); ++index) {
        top(index).preEvaluate();
    }
}

void Animator::runGraphs() {
    for (const std::size_t index : {mainIndex, postProcessIndex}) {
        if (std::exchange(awaitsGraphUpdate_[index], false)) {
            updateGraphOf(index);
        }
    }
}

void Animator::evaluate(Pose& out) {
    const Span span(spans::evaluateAnimGraph, owner_.component);
    const Skeleton& skeleton = (*owner_.assets)[owner_.skeleton];
    if (usesPost_) {
        ScratchPose mainPose(skeleton);
        main_.evaluate(nullptr, *mainPose);
        const Span postSpan(spans::evaluatePostProcessGraph, owner_.component);
        top(postProcessIndex).evaluate(&*mainPose, out);
    } else {
        main_.evaluate(nullptr, out);
    }
    count(Counter::AnimBones, main_.proxy().requiredJoints());
    out.copyJointsFrom(main_.proxy().requiredJoints(), skeleton.rest);
}

void Animator::postUpdate() {
    for (const std::size_t index : {mainIndex, postProcessIndex}) {
        if (std::exchange(awaitsPostUpdate_[index], false)) {
            postUpdateOf(index);
        }
    }
}

std::size_t Animator::rowBytes(std::size_t curveCount) const {
    std::size_t bytes = sizeof(AnimRow) + montages_.size() * sizeof(MontageRow) + curveCount * sizeof(float);
    forEachInstance(*this, [&bytes](const AnimInstance& each) { bytes += each.rowBytes(); });
    return bytes;
}

void Animator::writeRow(std::byte* to, AnimRow header, std::span<const float> curves) const {
    header.curveCount = static_cast<std::uint16_t>(curves.size());
    header.montageCount = static_cast<std::uint8_t>(montages_.size());
    AnimRow* row = new (to) AnimRow(header);
    auto* montage = reinterpret_cast<MontageRow*>(row + 1);
    for (std::size_t i = 0; i < montages_.size(); ++i) {
        new (montage++) MontageRow(montages_.row(i));
    }
    to = reinterpret_cast<std::byte*>(
        std::uninitialized_copy(curves.begin(), curves.end(), reinterpret_cast<float*>(montage)));
    forEachInstance(*this, [&](const AnimInstance& each) {
        each.writeRow(to);
        to += each.rowBytes();
        ++row->instanceCount;
    });
}

} // namespace fl
