#include "core/world/components/scene_component.h"

#include "core/base/hash.h"
#include "core/model/events/runs.h"
#include "core/record/span_names.h"
#include "core/world/world.h"

namespace fl {

SceneComponent::ScopedMove::~ScopedMove() {
    if (--component_.openScopes_ == 0) {
        component_.updateWorldTransform();
    }
}

SceneComponent* SceneComponent::editParent() const {
    return parent_ ? world()->edit<SceneComponent>(parent_) : nullptr;
}

void SceneComponent::attachTo(SceneComponent& parent) {
    parent_ = parent.handle();
    parent.children_.push_back(handle());
    stale_ = true;
}

bool SceneComponent::allowsMove() const {
    if (world() != nullptr && !world()->allowsChange(*this)) {
        return false;
    }
    if (mobility_ == Mobility::Static) {
        reportViolation(Violation::MovedStaticComponent, index());
    }
    return mobility_ != Mobility::Static;
}

void SceneComponent::move(const Move& move, Plan plan) {
    if (!allowsMove()) {
        return;
    }
    speed_ = move.speed;
    if (move.position != relative_.position || move.rotation != relative_.rotation) {
        relative_.position = move.position;
        relative_.rotation = move.rotation;
        if (plan.empty() || parent_ || openScopes_ > 0) {
            relativeChanged();
        } else {
            propagate(nullptr, false, plan);
        }
    }
}

Affine SceneComponent::spaceUnder(const SceneComponent& parent, const Affine& parentWorld) const {
    const Affine* bone = bone_.name.empty() ? nullptr : parent.findBone(bone_.name);
    return bone != nullptr ? parentWorld * *bone : parentWorld;
}

Affine SceneComponent::worldUnderParent(const SceneComponent& parent, const Affine& parentWorld) const {
    return spaceUnder(parent, parentWorld) * toAffine(relative_);
}

Affine SceneComponent::currentTransform() const {
    const SceneComponent* parent = parent_ ? world()->find<SceneComponent>(parent_) : nullptr;
    return parent != nullptr ? worldUnderParent(*parent, parent->currentTransform()) : toAffine(relative_);
}

void SceneComponent::updateBoneAttachments() {
    for (const Handle handle : children_) {
        if (const auto* child = world()->find<SceneComponent>(handle); !child->bone_.name.empty() && !stale_) {
            const Span span(spans::updateChildTransforms, index());
            Plan none;
            world()->edit<SceneComponent>(handle)->propagate(this, true, none);
        }
    }
}

MoveResult SceneComponent::sweep(const Affine& /*start*/, Vec3 displacement) const {
    emit(index(), Swept{.outcome = SweepOutcome::NoShape, .displacement = displacement});
    return {};
}

MoveResult SceneComponent::moveBy(Vec3 worldDisplacement, MoveOptions options) {
    if (!allowsMove()) {
        return {0};
    }
    const MoveResult result = options.sweep ? sweep(currentTransform(), worldDisplacement) : MoveResult();
    const Vec3 worldMove = worldDisplacement * result.fraction;
    if (!options.teleport && world() != nullptr && world()->deltaTime() > 0) {
        moveBySpeed_ += glm::length(worldMove) / world()->deltaTime();
        world()->clearSpeedAtEndOfFrame(*this);
    }
    const SceneComponent* parent = editParent();
    const Vec3 local =
        parent != nullptr ? inverse(spaceUnder(*parent, parent->currentTransform())).vector(worldMove) : worldMove;
    move({relative_.position + local, relative_.rotation, speed_});
    return result;
}

void SceneComponent::turnBy(Vec3 worldAxis, float radians) {
    const SceneComponent* parent = editParent();
    const Affine toParent = parent != nullptr ? inverse(spaceUnder(*parent, parent->currentTransform())) : Affine();
    const Vec3 axis = glm::normalize(toParent.vector(worldAxis)) * (toParent.determinant() < 0 ? -1.0F : 1.0F);
    move({relative_.position, glm::normalize(rotationAbout(axis, radians) * relative_.rotation), speed_});
}

void SceneComponent::relativeChanged() {
    stale_ = true;
    if (openScopes_ == 0) {
        updateWorldTransform();
    } else {
        emit(index(), MoveHeld{});
    }
}

void SceneComponent::updateWorldTransform() {
    SceneComponent* parent = editParent();
    if (parent != nullptr) {
        // If it is stale it brings this one up to date too, which is then not computed again.
        parent->updateWorldTransform();
    }
    if (stale_) {
        Plan none;
        propagate(parent, false, none);
    }
}

std::uint64_t SceneComponent::hashAt(const Affine& world) const {
    return hashBytes(std::as_bytes(std::span(world.rows)), hashOf(id()));
}

void SceneComponent::propagate(const SceneComponent* parent, bool movedByParent, Plan& plan) {
    stale_ = false;
    const bool isPlanned = !plan.empty() && plan.front().component == this;
    std::uint64_t hash = 0;
    if (isPlanned && plan.front().relative == relative_) {
        worldTransform_ = plan.front().world;
        hash = plan.front().hash;
        plan = plan.subspan(1);
    } else {
        // An earlier move of the batch has changed this one, so its children's plans are wrong too.
        if (isPlanned) {
            plan = Plan();
        }
        worldTransform_ = parent != nullptr ? worldUnderParent(*parent, parent->worldTransform_) : toAffine(relative_);
        hash = hashAt(worldTransform_);
    }
    count(Counter::TransformsUpdated);
    if (isRecording()) {
        recordMove(movedByParent ? parent->index() : noIndex, isPlanned);
    }
    onMoved();
    if (world() != nullptr) {
        world()->rehash(transformHash_, hash);
    }
    markDirty(Dirty::Transform, movedByParent ? MarkCause::ParentMove : MarkCause::Move);
    for (const Handle handle : children_) {
        world()->edit<SceneComponent>(handle)->propagate(this, true, plan);
    }
}

void SceneComponent::recordMove(std::uint32_t parent, bool wasPlanned) {
    // A planned move reaches a child within nanoseconds.
    if (parent == noIndex || !wasPlanned) {
        lastEmitTick = now();
    }
    const Moved moved{parent, worldTransform_, world() != nullptr ? world()->instigator() : Instigator()};
    recordedWorld_ = emitInRun(index(), moved);
    framesBeforeRecordedMove_ = world() != nullptr ? world()->framesEnded() : noIndex;
}

const Affine* SceneComponent::worldInRecord() const {
    return framesBeforeRecordedMove_ == world()->framesEnded() ? recordedWorld_ : nullptr;
}

void SceneComponent::updateVisibility() {
    const SceneComponent* parent = editParent();
    const bool hidden =
        parent != nullptr && (parent->hiddenByParent_ || (!parent->visible_ && parent->propagateVisibility_));
    if (std::exchange(hiddenByParent_, hidden) != hidden) {
        markDirty(Dirty::RenderState, MarkCause::Property);
        recordRow(RowChange::Visibility);
    }
    for (const Handle handle : children_) {
        world()->edit<SceneComponent>(handle)->updateVisibility();
    }
}

void SceneComponent::onSpawned() {
    authored_ = {position_, fromEulerDegrees(rotationDegrees_), scale_};
    relative_ = authored_;
}

void SceneComponent::onRegistered() {
    updateWorldTransform();
    if (!visible_ || parent_) {
        updateVisibility();
    }
}

/// Its children stay where they are in its own parent's space, as far as a Transform can say so.
void SceneComponent::onFreed() {
    SceneComponent* parent = editParent();
    if (parent != nullptr) {
        std::erase(parent->children_, handle());
    }
    for (const Handle handle : std::exchange(children_, {})) {
        SceneComponent& child = *world()->edit<SceneComponent>(handle);
        child.parent_ = {};
        if (parent != nullptr) {
            child.attachTo(*parent);
        }
        child.relative_ = {toAffine(relative_).point(child.relative_.position),
                           relative_.rotation * child.relative_.rotation, relative_.scale * child.relative_.scale};
        child.relativeChanged();
        child.updateVisibility();
        child.recordRow(RowChange::Parent);
    }
    world()->rehash(transformHash_, 0);
}

void SceneComponent::onPropertyChanged(const PropertyDesc& property) {
    if (property.effect == PropertyEffect::Transform) {
        // Whatever game code has added to the authored position stays added.
        const Transform edited{position_, fromEulerDegrees(rotationDegrees_), scale_};
        const bool wasMovedByCode = relative_.position != authored_.position;
        relative_ = {wasMovedByCode ? relative_.position + (edited.position - authored_.position) : edited.position,
                     edited.rotation != authored_.rotation ? edited.rotation : relative_.rotation, edited.scale};
        authored_ = edited;
        relativeChanged();
    } else if (property.effect == PropertyEffect::Visibility) {
        markDirty(Dirty::RenderState, MarkCause::Property);
        updateVisibility();
    }
    Component::onPropertyChanged(property);
}

void SceneComponent::describe(ComponentRow& row) const {
    row.world = worldTransform_;
    row.parent = parent_.index;
    row.flags.set(ComponentFlag::Spatial)
        .set(ComponentFlag::NotVisible, !visible_)
        .set(ComponentFlag::ParentNotVisible, hiddenByParent_)
        .set(ComponentFlag::StaticMobility, mobility_ == Mobility::Static);
}

} // namespace fl
