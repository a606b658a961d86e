#include "core/anim/anim_proxy.h"

#include "core/anim/anim_class.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/model/events/events.h"
#include "core/record/span_names.h"

namespace fl {
namespace {

thread_local std::vector<Pose> sparePoses;

} // namespace

/// Gives a watched node its own time, without its inputs' and without what recording them takes.
class AnimProxy::NodeTimer : Pinned {
public:
    explicit NodeTimer(Tick& inputTicks) : inputTicks_(inputTicks), outer_(inputTicks) {}
    ~NodeTimer() { inputTicks_ = outer_ + (ownTicks() - began_); }

    template <class Work>
    void time(Tick& total, Work work) {
        inputTicks_ = 0;
        const Tick start = ownTicks();
        work();
        const Tick spent = ownTicks() - start;
        total += spent - std::min(spent, inputTicks_);
    }

private:
    Tick& inputTicks_;
    Tick outer_;
    Tick began_ = ownTicks();
};

std::uint32_t AnimProxy::requiredJoint(std::string_view name) const {
    const std::uint32_t joint = skeleton().jointNamed(name);
    return joint < skeleton().lastLods.size() && skeleton().lastLods[joint] < lod_ ? noIndex : joint;
}

bool AnimProxy::isInState(std::string_view state) const {
    return std::ranges::any_of(slots_, [state](const Slot& slot) {
        NodeRow row;
        slot.node->describe(row);
        const std::vector<std::string>& states = slot.node->desc().states;
        return slot.weight > 0 && row.active < states.size() && states[row.active] == state;
    });
}

void AnimProxy::initialize(std::uint32_t node) {
    if (node != noIndex) {
        slots_[node].node->initialize(*this);
    }
}

float AnimProxy::interpret(const Expression& expression, StateTimes times) {
    const Tick start = isRecording() ? ownTicks() : 0;
    const float value = expression.evaluate(variables_, times);
    interpreterTicks_ += start != 0 ? ownTicks() - start : 0;
    ++interpreted_;
    count(Counter::AnimInterpreted);
    return value;
}

void AnimProxy::runScript(std::span<const Assignment> script) {
    for (const auto& [variable, value] : script) {
        variables_[variable] = interpret(value);
        applyOverrides();
    }
}

void AnimProxy::applyOverrides() {
    for (const auto& [variable, value] : overrides_) {
        variables_[variable] = value;
    }
}

void AnimProxy::readPins(const NodeInfo& node) {
    for (std::uint32_t i = node.firstValue; i < node.firstRuleOrSample(); ++i) {
        const auto& [expression, copy] = graph_->values[i];
        values_[i] = copy ? copy->read(variables_) : interpret(expression);
    }
}

bool AnimProxy::testRule(std::uint32_t value, StateTimes times) {
    const auto& [expression, copy] = graph_->values[value];
    return (copy ? copy->read(variables_) : interpret(expression, times)) != 0;
}

ClipEnd AnimProxy::leadingClipEnd(std::uint32_t node) const {
    const auto weightOf = [this](std::uint32_t input) { return input != noIndex ? slots_[input].previousWeight : -1; };
    while (node != noIndex) {
        const Slot& slot = slots_[node];
        if (slot.linked != nullptr) {
            return slot.linked->leadingClipEnd(0);
        }
        if (const std::optional<ClipEnd> end = slot.node->clipEnd(*this)) {
            return *end;
        }
        const std::vector<std::uint32_t>& inputs = slot.node->desc().inputs;
        node = inputs.empty() ? noIndex : std::ranges::max(inputs, {}, weightOf);
    }
    return {};
}

void AnimProxy::recordTransition(std::uint32_t node, std::uint32_t transition) const {
    emit(component_, AnimStateEntered{.graph = version_, .machine = node, .transition = transition});
}

void AnimProxy::update(std::uint32_t node, NodeUpdate update) {
    if (node == noIndex || update.weight <= 0) {
        return;
    }
    Slot& slot = slots_[node];
    slot.weight = update.weight;
    const auto work = [&] {
        readPins(graph_->nodes[node]);
        slot.node->update(*this, update);
    };
    if (!watched_) {
        work();
        return;
    }
    NodeTimer timer(top_->inputTicks_);
    emit(component_, AnimNodeUpdated{{.graph = version_, .node = node, .weight = update.weight, .instance = ordinal_}});
    timer.time(slot.ticks, work);
}

void AnimProxy::evaluate(std::uint32_t node, Pose& out) {
    Slot& slot = slots_[node];
    const auto work = [&] {
        if (slot.validForBones) {
            slot.node->evaluate(*this, out);
        } else {
            slot.node->evaluateInput(*this, 0, out);
        }
    };
    if (!watched_) {
        work();
        return;
    }
    NodeTimer timer(top_->inputTicks_);
    timer.time(slot.ticks, work);
    const Tick start = ownTicks();
    recordPose(node, out);
    recordingTicks_ += ownTicks() - start;
}

void AnimProxy::recordPose(std::uint32_t node, const Pose& pose) const {
    std::vector<Affine> joints(pose.jointCount());
    if (graph_->nodes[node].shape.gives == PoseSpace::Local) {
        toComponentSpace(skeleton(), pose, joints);
    } else {
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            joints[joint] = toAffine(pose.joint(joint));
        }
    }
    skeleton().putAtRest(requiredJoints_, joints);
    const PoseRow row{.jointCount = static_cast<std::uint16_t>(joints.size()),
                      .packing = {joints.empty() ? Vec3(0) : joints.back().position()}};
    const NodeVisit visit{.graph = version_, .node = node, .weight = slots_[node].weight, .instance = ordinal_};
    emitAt(now(), component_, AnimNodeEvaluated{visit}, row.byteSize(), [&](std::byte* to) { row.write(to, joints); });
}

void AnimProxy::requestCachedPose(std::uint32_t node, NodeUpdate update) {
    if (node != noIndex) {
        NodeUpdate& requested = slots_[node].requested;
        requested = {update.deltaTime, std::max(update.weight, requested.weight),
                     update.movesRoot || (requested.weight > 0 && requested.movesRoot)};
    }
}

void AnimProxy::updateFromRoot(NodeUpdate update) {
    ++updates_;
    {
        std::optional<Span> span;
        if (watched_) {
            span.emplace(spans::nativeThreadSafeUpdateAnimation, component_);
        }
        class_->threadSafeUpdate(*this, update.deltaTime);
        applyOverrides();
        runScript(graph_->threadSafeUpdate);
    }
    this->update(0, update);
    for (const std::uint32_t node : graph_->savedPoses) {
        this->update(node, std::exchange(slots_[node].requested, {0, 0}));
    }
}

void AnimProxy::evaluateFromRoot(Pose& out) {
    ++evaluations_;
    evaluate(0, out);
}

void AnimProxy::sample(ClipId id, float time, Pose& out, PlayedBy player) const {
    const Clip& clip = assets()[id];
    sampleClip(clip, *clip.partFor(skeleton_), skeleton().rest, time, out, requiredJoints_);
    if (rootMotion_ == RootMotion::NotExtracted) {
        Transform root = out.joint(0);
        root.position += clip.rootVelocity * time;
        out.setJoint(0, root);
    } else if (rootMotion_ != RootMotion::FromMontages || player == PlayedBy::Montage) {
        if (const std::optional<RootPath> path = RootPath::of(assets(), clip, output_.root)) {
            path->removeFrom(out, time);
        }
    }
}

bool AnimProxy::initializeLinked(std::uint32_t node) {
    AnimProxy* linked = slots_[node].linked;
    if (linked != nullptr) {
        linked->initialize(0);
    }
    return linked != nullptr;
}

bool AnimProxy::updateLinked(std::uint32_t node, NodeUpdate update) {
    AnimProxy* linked = slots_[node].linked;
    if (linked != nullptr) {
        for (const auto& [from, to] : linked->fromHost_) {
            linked->variables_[to] = variables_[from];
        }
        linked->applyOverrides();
        linked->updateFromRoot(update);
    }
    return linked != nullptr;
}

bool AnimProxy::evaluateLinked(std::uint32_t node, Pose& out) {
    AnimProxy* linked = slots_[node].linked;
    if (linked != nullptr) {
        linked->evaluateFromRoot(out);
    }
    return linked != nullptr;
}

void AnimProxy::updateInputPose(NodeUpdate update) {
    if (host_ != nullptr) {
        host_->slots_[linkNode_].node->updateInput(*host_, 0, update);
    }
}

void AnimProxy::evaluateInputPose(Pose& out) {
    if (host_ != nullptr) {
        host_->slots_[linkNode_].node->evaluateInput(*host_, 0, out);
    } else {
        out = inputPose_ != nullptr ? *inputPose_ : skeleton().rest;
    }
}

ScratchPose::ScratchPose(const Skeleton& skeleton) {
    if (!sparePoses.empty()) {
        pose_ = std::move(sparePoses.back());
        sparePoses.pop_back();
    }
    if (pose_.jointCount() != skeleton.rest.jointCount() || pose_.valueCount() != skeleton.rest.valueCount()) {
        pose_ = skeleton.rest;
    }
}

ScratchPose::~ScratchPose() {
    sparePoses.push_back(std::move(pose_));
}

/// A running weighted mean: `out_` is the blend of all poses so far, and `total_` their weight.
void PoseMixer::blendIn(const Pose& pose, float weight) {
    blendPoses(out_, pose, weight / (total_ + weight), out_, joints_);
}

void PoseMixer::finish() {
    if (total_ == 0) {
        out_ = skeleton_.rest;
    }
}

} // namespace fl
