#include "core/anim/animator.h"

#include "core/base/text.h"
#include "core/model/events/events.h"
#include "core/record/span_names.h"

namespace fl {

/// Makes an instance with all that is linked into it. A link that would run a graph inside itself, or pass the limit on
/// instances, stays empty.
class Animator::Builder {
public:
    Builder(const AnimSetting& setting, std::span<const GraphPtr> graphs, const Links& links,
            const Variables& variables)
        : setting_(setting), graphs_(graphs), links_(links), variables_(variables) {}

    AnimInstance build(const GraphPtr& graph, InstanceKind kind, const AnimInstance* old) {
        const GraphInfo& info = *graph->info;
        if (old == nullptr || old->graph().info->desc.name != info.desc.name) {
            old = nullptr;
        }
        AnimInstance instance(graph, kind, setting_, old);
        if (old == nullptr) {
            for (const auto& [name, value] : variables_) {
                instance.presetVariable(name, value);
            }
        }
        ++made_;
        open_.push_back(graph);
        for (std::uint32_t node = 0; node < info.nodes.size(); ++node) {
            const NodeDesc& desc = info.desc.nodes[node];
            const auto chosen = links_.find(desc.name);
            GraphPtr linked;
            if (info.nodes[node].shape.role != NodeRole::Link) {
                linked = nullptr;
            } else {
                linked = findGraph(graphs_, chosen != links_.end() ? chosen->second : desc.text("graph"));
            }
            if (linked && made_ < mostAnimInstances / 2 && std::ranges::count(open_, linked) == 0) {
                instance.link(node,
                              build(linked, InstanceKind::Linked, old != nullptr ? old->linkedAt(desc.name) : nullptr));
            }
        }
        open_.pop_back();
        return instance;
    }

private:
    const AnimSetting& setting_;
    std::span<const GraphPtr> graphs_;
    const Links& links_;
    const Variables& variables_;
    std::vector<GraphPtr> open_;
    std::size_t made_ = 0;
};

template <class Self, class Visit>
void Animator::forEachInstance(Self& self, Visit visit) {
    AnimInstance::forEach(self.main_, visit);
    if (self.post_) {
        AnimInstance::forEach(*self.post_, visit);
    }
}

Animator::Animator(const AnimSetting& setting, std::span<const GraphPtr> graphs, std::string_view main,
                   std::string_view postProcess, const Animator* old)
    : setting_(setting), links_(old != nullptr ? old->links_ : Links()),
      variables_(old != nullptr ? old->variables_ : Variables()),
      main_(Builder(setting, graphs, links_, variables_)
                .build(findGraph(graphs, main), InstanceKind::Main, old != nullptr ? &old->main_ : nullptr)),
      montages_(old != nullptr ? old->montages_ : MontagePlayer(*setting.assets, setting.component)),
      snapshots_(old != nullptr ? old->snapshots_ : PoseSnapshots()) {
    std::uint8_t next = 0;
    main_.number(next);
    if (const GraphPtr graph = findGraph(graphs, postProcess)) {
        post_ = Builder(setting, graphs, links_, variables_)
                    .build(graph, InstanceKind::PostProcess, old != nullptr && old->post_ ? &*old->post_ : nullptr);
        post_->number(next);
    }
}

bool Animator::runs(std::string_view graph) const {
    bool found = false;
    forEachInstance(*this, [&](const AnimInstance& each) { found = found || each.graph().info->desc.name == graph; });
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
    instance.updateAnimation(tick, index == 0 ? &montages_ : nullptr, passed_);
    if (index > 0) {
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
                 index == 0 && tick.rootMotion == RootMotion::FromEverything);
    instance.setImmediate(reasons);
    pending_[index] = awaitsPostUpdate_[index] = !reasons.any();
    if (reasons.any()) {
        count(Counter::AnimGameThreadUpdates);
        updateGraphOf(index);
        postUpdateOf(index);
    }
}

void Animator::tick(AnimTick tick, const UpdateConditions& conditions) {
    tick.snapshots = &snapshots_;
    passed_.root = tick.root;
    const std::size_t tops = usesPost_ ? 2 : 1;
    for (std::size_t index = 0; index < tops; ++index) {
        top(index).updateLinked(tick, passed_);
    }
    for (std::size_t index = 0; index < tops; ++index) {
        tickTop(index, tick, conditions);
    }
}

void Animator::tickMontagesOnly(const AnimTick& tick) {
    {
        const Span span(spans::updateMontage, setting_.component);
        passed_.root = tick.root;
        montages_.advance(tick.deltaTime, tick.rootMotion, passed_);
        top(0).takeMontages(montages_);
        top(1).takeMontages(montages_);
    }
    dispatchNotifies();
}

void Animator::updateGraphOf(std::size_t index) {
    const Span span(index == 0 ? spans::updateAnimGraph : spans::updateAnimGraphPostProcess, setting_.component);
    top(index).updateGraph();
}

void Animator::postUpdateOf(std::size_t index) {
    const Span span(spans::postUpdateAnimation, setting_.component);
    top(index).postUpdate(passed_);
}

void Animator::preEvaluate() {
    for (std::size_t index = 0; index < (usesPost_ ? 2U : 1U); ++index) {
        top(index).preEvaluate();
    }
}

void Animator::runGraphs() {
    for (const std::size_t index : {0, 1}) {
        if (std::exchange(pending_[index], false)) {
            updateGraphOf(index);
        }
    }
}

void Animator::evaluate(Pose& out) {
    const Span span(spans::evaluateAnimGraph, setting_.component);
    if (!usesPost_) {
        main_.evaluate(nullptr, out);
        return;
    }
    ScratchPose mainPose((*setting_.assets)[setting_.skeleton]);
    main_.evaluate(nullptr, *mainPose);
    const Span postSpan(spans::evaluatePostProcessGraph, setting_.component);
    top(1).evaluate(&*mainPose, out);
}

void Animator::postUpdate() {
    for (const std::size_t index : {0, 1}) {
        if (std::exchange(awaitsPostUpdate_[index], false)) {
            postUpdateOf(index);
        }
    }
}

void Animator::dispatchNotifies() {
    if (passed_.notifies.empty()) {
        return;
    }
    const Span span(spans::dispatchQueuedAnimEvents, setting_.component);
    count(Counter::AnimNotifies, passed_.notifies.size());
    for (const auto& [clip, notify, weight] : passed_.notifies) {
        emit(setting_.component, AnimNotified{.clip = clip, .notify = notify, .weight = weight});
    }
    passed_.notifies.clear();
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
