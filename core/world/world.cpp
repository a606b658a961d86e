#include "core/world/world.h"

#include "core/base/bitmap.h"
#include "core/world/components/camera_component.h"
#include "core/world/components/cull_volume_component.h"
#include "core/world/components/light_component.h"
#include "core/world/components/skeletal_mesh_component.h"

#include <ranges>

namespace fl {

World::World(std::shared_ptr<const Content> content, Scheduler& scheduler, const FrozenWorld& frozen)
    : scheduler_(&scheduler), components_(frozen.components.size()),
      directory_(std::make_shared<Directory>(frozen.rows.directory ? *frozen.rows.directory : Directory())),
      frozen_(frozen) {
    if (!frozen_.content) {
        frozen_.content = std::move(content);
    }
    changed_.growTo(components_.size());
    for (std::uint32_t index = 0; index < components_.size(); ++index) {
        if (frozen.components[index]) {
            components_[index] = *frozen.components[index];
            Component& component = *components_[index];
            adopt(component);
            ticks_.refresh(component);
            if (const auto* primitive = find<PrimitiveComponent>(component.handle())) {
                colliders_.note(primitive->handle(), primitive->collides());
                if (primitive->blockedCells().area() > 0) {
                    navigation_.moveBlocker({}, primitive->blockedCells());
                }
            }
        }
    }
}

void World::adopt(Component& component) {
    component.world_ = this;
    if (component.isPrimitive()) {
        ++primitiveCount_;
    } else if (dynamic_cast<const CameraComponent*>(&component) != nullptr) {
        cameras_.emplace(component.id(), component.handle());
    } else if (dynamic_cast<const CullVolumeComponent*>(&component) != nullptr) {
        cullVolumes_.insert(component.handle());
    } else if (dynamic_cast<const LightComponent*>(&component) != nullptr) {
        lights_.emplace(component.id(), component.handle());
    }
}

Component& World::spawn(Owned<Component> component, const Identity& identity) {
    Handle handle{static_cast<std::uint32_t>(components_.size()), 0};
    if (frozen_.freeHandles.empty()) {
        components_.emplace_back();
        changed_.growTo(components_.size());
    } else {
        handle = frozen_.freeHandles.back();
        frozen_.freeHandles.pop_back();
    }
    if (!isSoleOwner(directory_)) {
        directory_ = std::make_shared<Directory>(*directory_);
    }
    directory_->set({identity.id, handle, identity.sourceName, identity.name});
    component->handle_ = handle;
    component->identity_ = identity;
    component->type_ = component.type().index;
    component->actorRoot_ = handleOf({identity.id.actor});
    components_[handle.index] = std::move(component);
    Component& spawned = *components_[handle.index];
    adopt(spawned);
    spawned.onSpawned();
    spawned.recordRow(RowChange::Spawned);
    return spawned;
}

void World::destroySource(std::uint32_t source) {
    // Children first, so that none has to be moved to a new parent when its own is freed.
    for (const Directory::Entry& entry : std::views::reverse(directory_->componentsOfSource(source))) {
        if (Component* component = edit(entry.handle)) {
            component->destroy();
        }
    }
}

Result<> World::setProperty(Component& component, std::string_view name, const Value& value) {
    const Type<Component>& type = typeOf(component);
    return type.desc.require(name).and_then([&](const PropertyDesc* property) {
        return checkValue(*property, value, assets()).map([&] {
            type.set(component, *property, value, assets());
            component.onPropertyChanged(*property);
            component.recordRow(RowChange::Property,
                                static_cast<std::uint32_t>(property - type.desc.properties.data()));
        });
    });
}

bool World::setCVar(const CVarWrite& write) {
    const double before = cvars().value(write.cvar);
    if (!frozen_.rows.cvars.set(write)) {
        return false;
    }
    onCVarChanged(write.cvar, before);
    return true;
}

void World::resetCVar(CVar cvar) {
    const double before = cvars().value(cvar);
    frozen_.rows.cvars.reset(cvar);
    onCVarChanged(cvar, before);
}

void World::onCVarChanged(CVar cvar, double before) {
    emit(CVarsChanged{.cvar = cvar, .all = cvars()});
    packet_->send(noIndex, UpdateCVars{std::make_unique<CVars>(cvars()), cvar});
    const auto changesProxy = [&, after = cvars().value(cvar)](const PrimitiveComponent& primitive) {
        if (cvar == CVar::DetailMode) {
            return (primitive.detailMode() <= before) != (primitive.detailMode() <= after);
        }
        return before != after && primitive.mesh() != MeshId::None && assets()[primitive.mesh()].clusters;
    };
    if (cvar == CVar::DetailMode || cvar == CVar::Nanite) {
        for (Owned<Component>& component : components_) {
            if (auto* primitive = component ? dynamic_cast<PrimitiveComponent*>(&*component) : nullptr;
                primitive != nullptr && changesProxy(*primitive)) {
                primitive->markDirty(Dirty::RenderState, MarkCause::CVarChange);
            }
        }
    }
}

void World::toggleFreezeRendering() {
    frozen_.heldLenses.clear();
    frozen_.rows.freezesRendering = !frozen_.rows.freezesRendering;
    emit(FreezeToggled{.isOn = frozen_.rows.freezesRendering});
}

void World::beginFrame(std::uint32_t frame, const ViewResults* feedback, std::optional<ActorId> watched) {
    frame_ = frame;
    watched_ = watched;
    feedback_ = feedback;
    frozen_.time += deltaTime();
    if (std::exchange(frozen_.isGroundStale, false)) {
        renewGround();
    }
    ticks_.beginFrame(deltaTime());
}

bool World::wasRecentlyRendered(std::uint32_t component) const {
    return feedback_ == nullptr || std::ranges::any_of(*feedback_, [component](const ViewVisibility& view) {
               return testBit(view.visible, component) || testBit(view.shadowCasters, component);
           });
}

bool World::allowsChange(const Component& component) const {
    if (lists_.isFlushing() || declaredTarget != Target::Game) {
        reportViolation(lists_.isFlushing() ? Violation::MarkDuringFlush : Violation::ChangeOffGameThread,
                        component.index());
        return false;
    }
    return true;
}

bool World::deferIfFlushing(Component& component, void (Component::*act)()) {
    if (!lists_.isFlushing()) {
        return false;
    }
    emit(component.index(), ActDeferred{});
    const std::scoped_lock lock(deferredMutex_);
    deferred_.emplace_back(component.handle(), act);
    return true;
}

void World::flush() {
    if (lists_.isFlushing() || declaredTarget != Target::Game) {
        reportViolation(Violation::FlushRefused, noIndex);
        return;
    }
    lists_.flush();
    std::ranges::sort(deferred_, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [handle, act] : std::exchange(deferred_, {})) {
        (edit(handle)->*act)();
    }
}

void World::freeDestroyed() {
    for (const Handle handle : std::exchange(pendingKill_, {})) {
        Component& component = *edit(handle);
        component.onFreed();
        if (component.isPrimitive()) {
            --primitiveCount_;
        }
        cameras_.erase({component.id(), handle});
        cullVolumes_.erase(handle);
        lights_.erase({component.id(), handle});
        components_[handle.index] = {};
        frozen_.freeHandles.push_back({handle.index, handle.generation + 1});
        emit(handle.index, ComponentChanged{.change = RowChange::Freed});
    }
}

void World::sendCullVolumes() {
    CullVolumes volumes;
    for (const Handle handle : cullVolumes_) {
        if (std::optional<CullVolume> volume = find<CullVolumeComponent>(handle)->volume()) {
            volumes.push_back(std::move(*volume));
        }
    }
    if (volumes != *frozen_.sentVolumes) {
        frozen_.sentVolumes = std::make_shared<const CullVolumes>(std::move(volumes));
        packet_->send(noIndex, UpdateCullVolumes{frozen_.sentVolumes});
    }
}

void World::sendViews() {
    std::vector<View>& views = packet_->viewStorage();
    views.clear();
    std::optional<Sun> sun;
    for (const auto& [id, handle] : lights_) {
        if (!sun) {
            sun = static_cast<const LightComponent&>(*components_[handle.index]).sun();
        }
    }
    for (const auto& [id, handle] : cameras_) {
        if (const auto* camera = static_cast<const CameraComponent*>(&*components_[handle.index]); camera->isActive()) {
            View& view = views.emplace_back(camera->view());
            view.sun = sun;
            view.time = frozen_.time;
            if (frozen_.rows.freezesRendering) {
                view.unfrozen = view.lens;
                view.lens = frozen_.heldLenses.try_emplace(handle, view.lens).first->second;
            }
        }
    }
    packet_->send(noIndex, UpdateViews{views, primitiveCount_});
}

void World::endFrame(std::unique_ptr<RenderPacket>& emptyPacket) {
    // Freeing a parent moves its children to a new one, which marks them again. No frame ends with a mark.
    do {
        flush();
        freeDestroyed();
    } while (!lists_.slots(List::Parallel).empty() || !lists_.slots(List::GameThread).empty());
    for (const Handle handle : hasMoveBySpeed_) {
        if (auto* component = edit<SceneComponent>(handle)) {
            component->moveBySpeed_ = 0;
        }
    }
    hasMoveBySpeed_.clear();
    feedback_ = nullptr;
    sendCullVolumes();
    sendViews();
    packet_.swap(emptyPacket);
    ++frozen_.framesEnded;
}

FrozenWorld World::freeze() {
    const FrozenWorld before = frozen_;
    std::size_t bytes = 0;
    changed_.drain([&](std::uint32_t index) {
        const Owned<Component>& component = components_[index];
        frozen_.components.edit(index) = component ? std::make_shared<const Owned<Component>>(component) : nullptr;
        frozen_.rows.components.edit(index) = component ? component->row() : ComponentRow{};
        const auto* primitive =
            component && component->isPrimitive() ? static_cast<const PrimitiveComponent*>(&*component) : nullptr;
        if (const CellRect cells = primitive != nullptr ? primitive->blockedCells() : CellRect();
            cells != frozen_.rows.blockedCells[index]) {
            frozen_.rows.blockedCells.edit(index) = cells;
        }
        const Blob animation = component ? component->describeAnimation() : Blob{};
        if (animation.data || frozen_.rows.animation[index].data) {
            frozen_.rows.animation.edit(index) = animation;
        }
        bytes += (component ? component.type().objectBytes : 0) + animation.size;
    });
    frozen_.rows.directory = directory_;
    frozen_.rows.componentCount = components_.size() - frozen_.freeHandles.size();
    frozen_.newBytes = bytes + frozen_.components.bytesApartFrom(before.components) +
                       frozen_.rows.components.bytesApartFrom(before.rows.components) +
                       frozen_.rows.animation.bytesApartFrom(before.rows.animation);
    return frozen_;
}

} // namespace fl
