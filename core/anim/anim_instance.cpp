#include "core/anim/anim_instance.h"

#include "core/base/text.h"
#include "core/record/span_names.h"

namespace fl {
namespace {

const char* updateSpanOf(InstanceKind kind) {
    switch (kind) {
    case InstanceKind::Main: return spans::updateAnimation;
    case InstanceKind::Linked: return spans::updateAnimationLinked;
    case InstanceKind::PostProcess: return spans::updateAnimationPostProcess;
    }
    unreachable();
}

} // namespace

AnimInstance::AnimInstance(GraphPtr graph, InstanceKind kind, const AnimOwner& owner, const AnimInstance* old)
    : graph_(std::move(graph)), kind_(kind), class_(graph_->nativeClass), proxy_(class_->makeProxy()) {
    AnimProxy& proxy = *proxy_;
    proxy.assets_ = owner.assets;
    proxy.skeleton_ = owner.skeleton;
    proxy.component_ = owner.component;
    proxy.graph_ = graph_->info.get();
    proxy.version_ = graph_->version;
    std::ranges::transform(graph_->info->desc.variables, std::back_inserter(variables_), &VariableDesc::initial);
    std::ranges::transform(graph_->nodes, std::back_inserter(proxy.slots_),
                           [](const Owned<AnimNode>& node) { return AnimProxy::Slot{node}; });
    proxy.values_.resize(graph_->info->values.size());
    class_->initialize(*this);
    proxy.variables_ = variables_;
    bind(proxy, nullptr);
    proxy.initialize(0);
    if (old != nullptr) {
        carryOver(*old);
    }
    cacheBones();
    // So that a graph which is evaluated or looked at before its first update has its pins' values.
    for (const NodeInfo& node : graph_->info->nodes) {
        for (std::uint32_t i = node.firstValue; i < node.firstRuleOrSample(); ++i) {
            proxy.values_[i] = graph_->info->values[i].expression.evaluate(proxy.variables_);
        }
        std::fill_n(proxy.values_.begin() + node.firstRuleOrSample(), node.transitionOrder.size(), ruleNotTested);
    }
}

AnimInstance::AnimInstance(const AnimInstance& other)
    : graph_(other.graph_), kind_(other.kind_), class_(other.class_), proxy_(other.proxy_->clone()),
      variables_(other.variables_), linked_(other.linked_), hostOrdinal_(other.hostOrdinal_),
      deltaTime_(other.deltaTime_), immediate_(other.immediate_) {}

void AnimInstance::carryOver(const AnimInstance& old) {
    const GraphDesc& before = old.graph_->info->desc;
    const GraphDesc& after = graph_->info->desc;
    for (std::size_t i = 0; i < after.variables.size(); ++i) {
        const std::uint32_t oldIndex = indexOfName(before.variables, after.variables[i].name);
        if (oldIndex != noIndex && before.variables[oldIndex].initial == after.variables[i].initial) {
            variables_[i] = old.variables_[oldIndex];
            proxy_->variables_[i] = variables_[i];
        }
    }
    for (std::size_t i = 0; i < after.nodes.size(); ++i) {
        const std::uint32_t oldIndex = indexOfName(before.nodes, after.nodes[i].name);
        if (oldIndex == noIndex || before.nodes[oldIndex].type != after.nodes[i].type) {
            continue;
        }
        const AnimProxy::Slot& slot = old.proxy_->slots_[oldIndex];
        proxy_->slots_[i].node->carryOver(*slot.node);
        proxy_->slots_[i].weight = graph_->info->nodes[i].isReached ? slot.weight : 0;
        if (before.nodes[oldIndex].samples == after.nodes[i].samples) {
            std::copy_n(old.proxy_->values_.begin() + slot.node->info().firstRuleOrSample(),
                        after.nodes[i].samples.size(),
                        proxy_->values_.begin() + graph_->info->nodes[i].firstRuleOrSample());
        }
    }
    if (before.nativeClass == after.nativeClass) {
        class_ = old.class_;
    }
    proxy_->lod_ = old.proxy_->lod_;
    proxy_->montages_ = old.proxy_->montages_;
    proxy_->componentToWorld_ = old.proxy_->componentToWorld_;
    proxy_->rootMotion_ = old.proxy_->rootMotion_;
    proxy_->output_.root = old.proxy_->output_.root;
    proxy_->interpreted_ = old.proxy_->interpreted_;
    proxy_->interpreterTicks_ = old.proxy_->interpreterTicks_;
    immediate_ = old.immediate_;
}

void AnimInstance::cacheBones() {
    proxy_->requiredJoints_ = proxy_->skeleton().jointsRequiredAt(proxy_->lod_);
    for (AnimProxy::Slot& slot : proxy_->slots_) {
        slot.validForBones = slot.node->cacheBones(*proxy_);
    }
}

bool AnimInstance::setVariable(std::string_view name, float value) {
    const std::uint32_t index = indexOfName(graph_->info->desc.variables, name);
    if (index == noIndex) {
        return false;
    }
    variables_[index] = std::clamp<float>(value, -largestNumber, largestNumber);
    if (isUpdating_) {
        proxy_->variables_[index] = variables_[index];
        proxy_->applyOverrides();
    }
    return true;
}

bool AnimInstance::overrideVariable(std::string_view name, std::optional<float> value) {
    const std::uint32_t index = indexOfName(graph_->info->desc.variables, name);
    if (index == noIndex) {
        return false;
    }
    if (value) {
        proxy_->overrides_[index] = *value;
    } else if (proxy_->overrides_.erase(index) > 0) {
        variables_[index] = graph_->info->desc.variables[index].initial;
    }
    return true;
}

void AnimInstance::presetVariable(std::string_view name, float value) {
    setVariable(name, value);
    proxy_->variables_ = variables_;
}

bool AnimInstance::canRunOnWorker() const {
    return graph_->canRunOnWorker && std::ranges::all_of(linked_, &AnimInstance::canRunOnWorker);
}

void AnimInstance::link(std::uint32_t node, AnimInstance linked) {
    linked.proxy_->linkNode_ = node;
    const std::vector<VariableDesc>& own = linked.graph_->info->desc.variables;
    for (std::uint32_t to = 0; to < own.size(); ++to) {
        if (const std::uint32_t from = indexOfName(graph_->info->desc.variables, own[to].name); from != noIndex) {
            linked.proxy_->fromHost_.emplace_back(from, to);
        }
    }
    linked_.push_back(std::move(linked));
}

const AnimInstance* AnimInstance::linkedAt(std::string_view node) const {
    const auto found = std::ranges::find_if(linked_, [&](const AnimInstance& each) {
        return graph_->info->desc.nodes[each.proxy_->linkNode_].name == node;
    });
    return found != linked_.end() ? &*found : nullptr;
}

void AnimInstance::number(std::uint8_t& next) {
    proxy_->ordinal_ = next++;
    for (AnimInstance& linked : linked_) {
        linked.hostOrdinal_ = proxy_->ordinal_;
        linked.number(next);
    }
}

void AnimInstance::updateLinked(const AnimTick& tick, UpdateOutput& output) {
    for (AnimInstance& linked : linked_) {
        linked.updateLinked(tick, output);
        linked.updateAnimation(tick, nullptr, output);
    }
}

void AnimInstance::bind(AnimProxy& top, AnimProxy* host) {
    proxy_->top_ = &top;
    proxy_->host_ = host;
    proxy_->class_ = &*class_;
    for (AnimInstance& linked : linked_) {
        proxy_->slots_[linked.proxy_->linkNode_].linked = linked.proxy_.get();
        linked.bind(top, proxy_.get());
    }
}

void AnimInstance::beginFrame(bool watched, std::uint8_t lod) {
    if (std::exchange(proxy_->watched_, watched)) {
        proxy_->recordingTicks_ = 0;
        for (AnimProxy::Slot& slot : proxy_->slots_) {
            slot.ticks = 0;
        }
    }
    if (std::exchange(proxy_->lod_, lod) != lod) {
        const Span span(spans::cacheBones, proxy_->component_);
        cacheBones();
    }
}

void AnimInstance::preUpdate(const AnimTick& tick) {
    AnimProxy& proxy = *proxy_;
    deltaTime_ = tick.deltaTime;
    proxy.output_.notifies.clear();
    proxy.output_.root = tick.root;
    proxy.output_.rootMotion = {};
    std::ranges::copy(variables_, proxy.variables_.begin());
    proxy.applyOverrides();
    proxy.componentToWorld_ = tick.componentToWorld;
    proxy.rootMotion_ = tick.rootMotion;
    proxy.interpreted_ = 0;
    proxy.interpreterTicks_ = 0;
    for (AnimProxy::Slot& slot : proxy.slots_) {
        slot.previousWeight = std::exchange(slot.weight, 0);
    }
    proxy.onPreUpdate(*this);
    for (const std::uint32_t node : graph_->preUpdated) {
        proxy.slots_[node].node->preUpdate(tick);
    }
}

void AnimInstance::updateAnimation(const AnimTick& tick, MontagePlayer* montages, UpdateOutput& output) {
    // Each step is timed only for a watched character, since reading the clock would cost more than most of them.
    const auto step = [this](const char* name, auto work) {
        const Tick start = proxy_->watched_ ? timestamp() : 0;
        work();
        if (start != 0) {
            emitSpan(name, start, timestamp(), SpanKind::Work, proxy_->component_);
        }
    };
    step(updateSpanOf(kind_), [&] {
        step(spans::preUpdateAnimation, [&] { preUpdate(tick); });
        if (montages != nullptr) {
            step(spans::updateMontage, [&] { montages->advance(tick.deltaTime, tick.rootMotion, output); });
            step(spans::updateMontageSyncGroup, [&] { montages->listLayers(true, proxy_->syncedMontages_); });
            step(spans::updateMontageEvaluationData, [&] { takeMontages(*montages); });
        }
        isUpdating_ = true;
        step(spans::preUpdateSubsystems, [&] { class_->preUpdateSubsystems(*this, tick); });
        step(spans::nativeUpdateAnimation, [&] { class_->update(*this, tick); });
        step(spans::blueprintUpdateAnimation, [&] {
            proxy_->runScript(graph_->info->eventGraph);
            variables_ = proxy_->variables_;
        });
        step(spans::postUpdateSubsystems, [&] { class_->postUpdateSubsystems(*this, tick); });
        isUpdating_ = false;
    });
}

void AnimInstance::updateGraph() {
    AnimProxy& proxy = *proxy_;
    bind(proxy, nullptr);
    for (MontageLayer& layer : proxy.syncedMontages_) {
        proxy.addPlayer({.clip = layer.montage->clip,
                         .playhead = &layer.playhead,
                         .step = layer.step,
                         .weight = layer.weight,
                         .loops = false,
                         .movesRoot = false,
                         .group = layer.montage->syncGroup,
                         .owner = &layer,
                         .isAdvanced = true});
    }
    const bool movesRoot = kind_ == InstanceKind::Main && proxy.rootMotion_ == RootMotion::FromEverything;
    proxy.updateFromRoot({.deltaTime = deltaTime_, .weight = 1, .movesRoot = movesRoot});
    advancePlayers(proxy.assets(), proxy.players_, proxy.output_);
    proxy.players_.clear();
}

void AnimInstance::postUpdate(UpdateOutput& output) {
    output.notifies.insert(output.notifies.end(), proxy_->output_.notifies.begin(), proxy_->output_.notifies.end());
    output.rootMotion.add(proxy_->output_.rootMotion);
    forEach(*this, [](AnimInstance& each) {
        for (const Assignment& line : each.graph_->info->threadSafeUpdate) {
            each.variables_[line.variable] = each.proxy_->variables_[line.variable];
        }
        each.proxy_->onPostUpdate(each);
    });
}

void AnimInstance::preEvaluate() {
    forEach(*this, [](AnimInstance& each) { each.proxy_->onPreEvaluate(each); });
}

void AnimInstance::evaluate(const Pose* input, Pose& out) {
    bind(*proxy_, nullptr);
    proxy_->inputPose_ = input;
    proxy_->evaluateFromRoot(out);
}

InstanceRow AnimInstance::header() const {
    const AnimProxy& proxy = *proxy_;
    return {graph_->version,
            proxy.linkNode_,
            static_cast<std::uint32_t>(proxy.values_.size()),
            proxy.interpreted_,
            static_cast<std::uint32_t>(proxy.interpreterTicks_),
            static_cast<std::uint32_t>(proxy.recordingTicks_),
            static_cast<std::uint16_t>(proxy.slots_.size()),
            static_cast<std::uint16_t>(variables_.size()),
            immediate_,
            kind_,
            hostOrdinal_};
}

void AnimInstance::writeRow(std::byte* to) const {
    auto* instance = new (to) InstanceRow(header());
    auto* node = reinterpret_cast<NodeRow*>(instance + 1);
    for (const AnimProxy::Slot& slot : proxy_->slots_) {
        NodeRow& row = *new (node++) NodeRow{.weight = slot.weight, .ticks = static_cast<std::uint32_t>(slot.ticks)};
        slot.node->describe(row);
        row.notes.set(NodeNote::NotValidForBones, !slot.validForBones);
    }
    float* next =
        std::uninitialized_copy(proxy_->variables_.begin(), proxy_->variables_.end(), reinterpret_cast<float*>(node));
    std::uninitialized_copy(proxy_->values_.begin(), proxy_->values_.end(), next);
}

} // namespace fl
