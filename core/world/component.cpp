#include "core/world/component.h"

#include "core/model/events/runs.h"
#include "core/record/span_names.h"
#include "core/world/world.h"

namespace fl {

void Component::registerComponent() {
    if (registered_ || pendingKill_ || (world_ != nullptr && !world_->allowsChange(*this))) {
        return;
    }
    registered_ = true;
    onRegistered();
    if (wantsRenderState()) {
        createRenderState();
    }
    if (world_ != nullptr) {
        world_->ticks().refresh(*this);
    }
    recordRow(RowChange::Registered);
}

void Component::unregisterComponent() {
    if (world_ == nullptr ||
        (!world_->deferIfFlushing(*this, &Component::unregisterComponent) && world_->allowsChange(*this))) {
        unregister(HoleCause::Unregistered);
    }
}

void Component::unregister(HoleCause cause) {
    if (world_ != nullptr) {
        world_->lists().clear(*this, cause);
    }
    if (!std::exchange(registered_, false)) {
        return;
    }
    if (hasRenderState_) {
        destroyRenderState();
    }
    onUnregistered();
    if (world_ != nullptr) {
        world_->ticks().refresh(*this);
    }
    recordRow(RowChange::Unregistered);
}

void Component::destroy() {
    if (world_ == nullptr) {
        pendingKill_ = true;
    } else if (!world_->deferIfFlushing(*this, &Component::destroy) && !pendingKill_ && world_->allowsChange(*this)) {
        unregister(HoleCause::Destroyed);
        pendingKill_ = true;
        world_->freeAtEndOfFrame(*this);
        recordRow(RowChange::Destroyed);
    }
}

void Component::markDirty(Dirty flag, MarkCause cause) {
    if (world_ != nullptr && !world_->lists().allowsMark(*this)) {
        return;
    }
    if (!registered_ || !hasRenderState_) {
        // Plain scene components pass here on every move, and have never anything to send.
        if (world_ != nullptr && ((!registered_ && wantsRenderState()) || cause == MarkCause::Debugger)) {
            recordRequest({.outcome = registered_ ? MarkOutcome::NoRenderState : MarkOutcome::NotRegistered,
                           .cause = cause,
                           .asked = flag});
        }
        return;
    }
    dirty_.set(flag);
    if (world_ == nullptr) {
        if (!pendingKill_) {
            doDeferredRenderUpdates();
        }
    } else if (neverNeedsRenderUpdate_) {
        world_->noteChanged(index());
        recordRequest({.outcome = MarkOutcome::NeverQueued, .cause = cause, .asked = flag});
    } else {
        const bool needed = flag == Dirty::RenderState ? needsGameThreadForRecreate() : needsGameThreadForUpdate();
        world_->lists().mark(*this, needed ? ListReason::NeedsGameThread : ListReason::Parallel, cause, flag);
    }
}

void Component::recordRequest(MarkRequested request) const {
    if (!isRecording(RecordDetail::Lists)) {
        return;
    }
    request.dirty = dirty_;
    request.state = markState_;
    request.slot = slot_;
    request.instigator = world_->instigator();
    const bool followsMove = request.cause == MarkCause::Move || request.cause == MarkCause::ParentMove;
    if (followsMove) {
        emitInRun(index(), request);
    } else {
        emit(index(), request);
    }
}

Flags<FlushNote> Component::doDeferredRenderUpdates() {
    if (!registered_) {
        emit(index(), UpdateOfUnregistered{});
        return FlushNote::SkippedUnregistered;
    }
    if (dirty_.has(Dirty::RenderState)) {
        const Span span(spans::recreateRenderState, index());
        count(Counter::EofRecreated);
        emit(index(), RenderStateRecreated{});
        destroyRenderState();
        createRenderState();
        if (dirty_.has(Dirty::RenderState)) {
            reportViolation(Violation::RenderStateLeftDirty, index());
            dirty_ = {};
        }
        return FlushNote::Recreated;
    }
    Flags<FlushNote> notes;
    if (dirty_.has(Dirty::Transform)) {
        dirty_.set(Dirty::Transform, false);
        notes.set(sendRenderTransform());
    }
    if (dirty_.has(Dirty::DynamicData)) {
        dirty_.set(Dirty::DynamicData, false);
        sendRenderDynamicData();
        notes.set(FlushNote::SentDynamicData);
    }
    return notes;
}

void Component::createRenderState() {
    hasRenderState_ = true;
    dirty_ = {};
}

void Component::destroyRenderState() {
    hasRenderState_ = false;
}

void Component::onPropertyChanged(const PropertyDesc& property) {
    if (property.effect == PropertyEffect::RenderState) {
        markDirty(Dirty::RenderState, MarkCause::Property);
    } else if (property.effect == PropertyEffect::Ticking) {
        world_->ticks().refresh(*this);
    } else if (property.effect == PropertyEffect::Registration && registered_) {
        unregisterComponent();
        registerComponent();
    }
}

ComponentRow Component::row() const {
    ComponentRow row{.id = identity_.id,
                     .sourceName = identity_.sourceName,
                     .name = identity_.name,
                     .slot = slot_,
                     .type = type_,
                     .dirty = dirty_,
                     .mark = markState_};
    row.flags.set(ComponentFlag::Exists)
        .set(ComponentFlag::Primitive, isPrimitive())
        .set(ComponentFlag::Registered, registered_)
        .set(ComponentFlag::HasRenderState, hasRenderState_)
        .set(ComponentFlag::Template, template_)
        .set(ComponentFlag::NeverNeedsRenderUpdate, neverNeedsRenderUpdate_)
        .set(ComponentFlag::PendingKill, pendingKill_);
    describe(row);
    return row;
}

void Component::recordRow(RowChange change, std::uint32_t property) const {
    if (world_ == nullptr) {
        return;
    }
    world_->noteChanged(index());
    if (!isRecording()) {
        return;
    }
    ComponentRow recorded = row();
    if (!isRecording(RecordDetail::Lists)) {
        // No event would take the mark away again.
        recorded.slot = noIndex;
        recorded.dirty = {};
        recorded.mark = MarkState::Unmarked;
    }
    emit(index(),
         ComponentChanged{.change = change, .property = property, .generation = handle().generation, .row = recorded});
}

} // namespace fl
