#include "widgets/workspace/anim_focus.h"

#include "core/base/text.h"
#include "core/engine/run_plan.h"
#include "widgets/workspace/workspace.h"

namespace fl {

AnimFocus::AnimFocus(Workspace& workspace, Jobs& jobs) : workspace_(workspace), rerunning_(jobs) {
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        forget();
        watched_.reset();
        joint_ = noIndex;
    });
}

void AnimFocus::forget() {
    frame_ = {};
    rerun_.reset();
    rerunAsked_ = false;
    rerunning_.stop();
}

std::uint32_t AnimFocus::character() const {
    return workspace_.hasScene() ? characterFor(workspace_.state(), workspace_.selectedComponent()) : noIndex;
}

const AnimFrame& AnimFocus::frame() {
    const std::span records = workspace_.records();
    const RecordPtr& record = records[workspace_.cursor().frame - records.front()->index];
    if (std::exchange(frameOf_, character()) != frameOf_ || frame_.record != record) {
        forget();
        frame_ = animationIn(record, frameOf_);
    }
    return frame_;
}

const AnimFrame* AnimFocus::details() {
    const AnimFrame& own = frame();
    if (own.row == nullptr || own.row->watched) {
        return own.row != nullptr ? &own : nullptr;
    }
    if (!workspace_.isPlaying() && own.record->phasesDone >= gamePhaseCount && !std::exchange(rerunAsked_, true)) {
        rerunning_.start(
            tr("Running the frame again for its nodes"),
            [plan = workspace_.planFrom(own.record->index), frame = own.record->index, component = frameOf_,
             actor = workspace_.state().game.components[frameOf_].id.actor](Job& job) {
                const RecordPtr again = plan ? rerunWatching(*plan, frame, actor, job.stop.get_token()) : nullptr;
                return again ? std::optional(animationIn(again, component)) : std::nullopt;
            },
            [this](std::optional<AnimFrame> again) {
                rerun_ = std::move(again);
                Q_EMIT changed();
            });
    }
    return rerun_ && rerun_->row != nullptr ? &*rerun_ : nullptr;
}

const LaneEvent* AnimFocus::nodeEvent() const {
    const LaneEvent* entry = workspace_.currentEvent();
    return entry != nullptr && (entry->is(EventKind::AnimNodeUpdated) || entry->is(EventKind::AnimNodeEvaluated)) &&
                   entry->event->subject == character()
               ? entry
               : nullptr;
}

void AnimFocus::watchNode(std::optional<NodeAddress> node) {
    if (node != watched_) {
        watched_ = std::move(node);
        Q_EMIT changed();
    }
}

std::optional<NodeAddress> AnimFocus::watchedNode() const {
    if (const LaneEvent* entry = nodeEvent(); entry != nullptr && entry->is(EventKind::AnimNodeEvaluated)) {
        return NodeAddress{
            entry->event->detail,
            workspace_.state().graph(entry->event->payload<NodePayload>().graph).desc.nodes[entry->event->value].name};
    }
    return character() != noIndex ? watched_ : std::nullopt;
}

std::vector<Affine> AnimFocus::watchedPose() {
    const std::optional<NodeAddress> address = watchedNode();
    const AnimFrame* detailed = address ? details() : nullptr;
    if (!address || detailed == nullptr || address->instance >= detailed->row->instanceCount) {
        return {};
    }
    const GraphDesc& graph = workspace_.state().graph(detailed->row->instance(address->instance).graph).desc;
    return detailed->poseOf(address->instance, indexOfName(graph.nodes, address->node));
}

void AnimFocus::chooseJoint(std::uint32_t joint) {
    joint_ = joint;
    Q_EMIT changed();
}

} // namespace fl
