#include "core/world/components/primitive_component.h"

#include "core/model/events/runs.h"
#include "core/record/span_names.h"
#include "core/world/world.h"

namespace fl {

Box PrimitiveComponent::localBounds() const {
    return mesh_ != MeshId::None && world() != nullptr ? world()->assets()[mesh_].bounds : Box{};
}

Box PrimitiveComponent::scaledBounds() const {
    const Box box = localBounds();
    return {box.center, box.extent * boundsScale_};
}

bool PrimitiveComponent::belongsInScene() const {
    return world() != nullptr && !isTemplate() && detailMode_ <= world()->cvars().value(CVar::DetailMode) &&
           ((isVisible() && !hiddenInGame_) || (castShadow_ && castHiddenShadow_));
}

ProxyRow PrimitiveComponent::proxyRow() const {
    const SceneComponent* root = this;
    while (root->parent()) {
        root = world()->find<SceneComponent>(root->parent());
    }
    ProxyRow row{.localBounds = scaledBounds(),
                 .mesh = mesh_,
                 .material = material_,
                 .minDrawDistance = minDrawDistance_,
                 .maxDrawDistance = maxDrawDistance_,
                 .occlusionSlack = occlusionSlack_,
                 .depthBias = depthBias_,
                 .attachmentRoot = root->index()};
    if (!lodParent_.empty()) {
        const Component* parent = world()->find(world()->handleOf(lodParent_.front().seenFrom(id().actor)));
        row.lodParent = parent != nullptr ? parent->index() : noIndex;
    }
    row.flags.set(ProxyFlag::Hidden, !isVisible() || hiddenInGame_)
        .set(ProxyFlag::CastsShadow, castShadow_)
        .set(ProxyFlag::RecreateOnMove, recreateOnMove_)
        .set(ProxyFlag::Occluder, useAsOccluder_)
        .set(ProxyFlag::Waves, mesh_ != MeshId::None && world()->assets()[mesh_].waves.has_value())
        .set(ProxyFlag::CanBeOccluded, canBeOccluded_);
    return row;
}

void PrimitiveComponent::addPrimitive() {
    std::unique_ptr<PrimitiveProxy> proxy = createProxy();
    if (!proxy) {
        return;
    }
    proxy->row = proxyRow();
    sentMesh_ = mesh_;
    sentMaterial_ = material_;
    sentHidden_ = proxy->row.flags.has(ProxyFlag::Hidden);
    auto info = std::make_unique<SceneInfo>(SceneInfo{world()->types().proxies.adopt(std::move(proxy)), id()});
    world()->packet().send(index(), CreateProxy{std::move(info), worldTransform()});
    world()->packet().send(index(), AddToScene{});
    hasProxy_ = true;
}

void PrimitiveComponent::removePrimitive(DropCause cause) {
    if (std::exchange(hasProxy_, false)) {
        world()->packet().send(index(), RemoveProxy{cause});
    }
}

void PrimitiveComponent::sendToProxy(std::shared_ptr<const DynamicData> data) const {
    if (hasProxy_ && data) {
        world()->packet().send(index(), UpdateDynamicData{std::move(data), ownBounds_});
    }
}

void PrimitiveComponent::createRenderState() {
    SceneComponent::createRenderState();
    ownBounds_ = scaledBounds();
    bounds_ = transformed(ownBounds_, worldTransform());
    if (belongsInScene()) {
        addPrimitive();
    }
}

void PrimitiveComponent::destroyRenderState() {
    DropCause cause = DropCause::Recreated;
    if (!isRegistered()) {
        cause = DropCause::Removed;
    } else if (mesh_ != sentMesh_) {
        cause = DropCause::MeshChanged;
    } else if (material_ != sentMaterial_) {
        cause = DropCause::MaterialChanged;
    } else if (sentHidden_ != (!isVisible() || hiddenInGame_)) {
        cause = DropCause::VisibilityChanged;
    }
    removePrimitive(cause);
    SceneComponent::destroyRenderState();
}

FlushNote PrimitiveComponent::sendRenderTransform() {
    bounds_ = transformed(ownBounds_, worldTransform());
    if (!belongsInScene()) {
        return FlushNote::NotInScene;
    }
    if (!hasProxy_) {
        addPrimitive();
        return hasProxy_ ? FlushNote::SentTransform : FlushNote::NotInScene;
    }
    if (!recreateOnMove_) {
        world()->packet().send(index(), UpdateTransform{worldTransform(), worldInRecord()});
        return FlushNote::SentTransform;
    }
    const Span span(spans::recreateRenderState, index());
    count(Counter::EofRecreated);
    emit(index(), RenderStateRecreated{.isOnMove = true});
    removePrimitive(DropCause::RecreatedOnMove);
    addPrimitive();
    return FlushNote::Recreated;
}

void PrimitiveComponent::updateNavigation() {
    const CellRect cells = affectsNavigation_ && isRegistered() ? NavigationGrid::cellsUnder(bounds_) : CellRect{};
    if (cells != blockedCells_ && world() != nullptr) {
        world()->navigation().moveBlocker(std::exchange(blockedCells_, cells), cells);
        emit(index(), NavigationChanged{.blockedCells = cells.area(), .cells = cells});
    }
}

void PrimitiveComponent::refreshBounds() {
    ownBounds_ = scaledBounds();
    bounds_ = transformed(ownBounds_, worldTransform());
    updateNavigation();
    noteShapeChanged();
}

void PrimitiveComponent::noteShapeChanged() const {
    if (world() != nullptr) {
        world()->colliders().note(handle(), collides());
    }
}

void PrimitiveComponent::onRegistered() {
    ownBounds_ = scaledBounds();
    SceneComponent::onRegistered();
    refreshBounds();
}

void PrimitiveComponent::onUnregistered() {
    refreshBounds();
}

void PrimitiveComponent::onMoved() {
    bounds_ = transformed(ownBounds_, worldTransform());
    if (isRecording(RecordDetail::Lists)) {
        emitInRun(index(), BoundsUpdated{});
    }
    updateNavigation();
    if (collides()) {
        noteShapeChanged();
    }
}

void PrimitiveComponent::onPropertyChanged(const PropertyDesc& property) {
    SceneComponent::onPropertyChanged(property);
    refreshBounds();
}

void PrimitiveComponent::onContentReplaced(const Assets& before) {
    if (mesh_ == MeshId::None) {
        return;
    }
    const Assets& assets = world()->assets();
    const Mesh& shape = before[mesh_];
    if (assets[mesh_].name != shape.name) {
        // The name has passed to its successor.
        static_cast<void>(world()->setProperty(*this, "mesh", shape.name));
        return;
    }
    const auto hasChanged = [&](const Section& section) {
        const MaterialId material = shape.materialOf(section, material_);
        return assets[material] != before[material];
    };
    if (hasProxy_ && std::ranges::any_of(shape.sections, hasChanged)) {
        world()->noteChanged(index());
        markDirty(Dirty::RenderState, MarkCause::Property);
    }
}

bool PrimitiveComponent::carries(const SceneComponent& other) const {
    const SceneComponent* ancestor = &other;
    while (ancestor != nullptr && ancestor->id().actor != id().actor) {
        ancestor = world()->find<SceneComponent>(ancestor->parent());
    }
    return ancestor != nullptr;
}

CollisionShape PrimitiveComponent::collisionShape(std::uint32_t /*shape*/) const {
    return CollisionShape::around(collision_, localBounds(), worldTransform());
}

MoveResult PrimitiveComponent::sweep(const Affine& start, Vec3 displacement) const {
    if (!collides() || world() == nullptr) {
        return SceneComponent::sweep(start, displacement);
    }
    const Span span("MoveComponent sweep", index());
    const CollisionShape shape = CollisionShape::around(collision_, localBounds(), start);
    MoveResult first;
    const Box path{shape.center + displacement / 2.0F, shape.bounds().extent + glm::abs(displacement) / 2.0F};
    for (const auto& [handle, hitShape] : world()->colliders().near(path)) {
        const auto& other = *world()->find<PrimitiveComponent>(handle);
        const std::optional<Contact> contact = sweepShape(shape, displacement, other.collisionShape(hitShape));
        if (contact && (contact->fraction < first.fraction || !first.hit) && !carries(other)) {
            first = {contact->fraction, handle, contact->normal};
        }
    }
    if (first.hit) {
        // Stopping short keeps rounding from leaving the two inside each other.
        constexpr float pullBackMetres = 0.001F;
        first.fraction = std::max(first.fraction - pullBackMetres / glm::length(displacement), 0.0F);
    }
    emit(index(), Swept{.outcome = first.hit ? SweepOutcome::Blocked : SweepOutcome::Clear,
                        .hit = first.hit.index,
                        .displacement = displacement,
                        .fraction = first.fraction,
                        .normal = first.normal});
    return first;
}

void PrimitiveComponent::describe(ComponentRow& row) const {
    SceneComponent::describe(row);
    row.localBounds = scaledBounds();
    row.mesh = mesh_;
    row.material = material_;
    row.detailMode = detailMode_;
    row.flags.set(ComponentFlag::HiddenInGame, hiddenInGame_)
        .set(ComponentFlag::Collides, collides())
        .set(ComponentFlag::CastsHiddenShadow, castShadow_ && castHiddenShadow_);
}

std::unique_ptr<PrimitiveProxy> StaticMeshComponent::createProxy() const {
    return mesh() != MeshId::None ? std::make_unique<StaticMeshProxy>() : nullptr;
}

} // namespace fl
