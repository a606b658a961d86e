#include "core/engine/apply_command.h"

#include "core/base/overloaded.h"
#include "core/engine/run_recipe.h"
#include "core/world/skeletal_mesh_component.h"
#include "core/world/world.h"

namespace fl {
namespace {

template <class T = Component>
T* editTarget(World& world, ObjectId id) {
    T* component = world.edit<T>(world.handleOf(id));
    if (component == nullptr) {
        reportViolation(Violation::NoSuchObject, world.handleOf(id).index);
    }
    return component;
}

void carryOut(World& world, Component& component, Act act) {
    switch (act) {
    case Act::DirtyTransform: component.markDirty(Dirty::Transform, MarkCause::Debugger); break;
    case Act::DirtyRenderState: component.markDirty(Dirty::RenderState, MarkCause::Debugger); break;
    case Act::DirtyDynamicData: component.markDirty(Dirty::DynamicData, MarkCause::Debugger); break;
    case Act::ForceGameThread: world.lists().mark(component, ListReason::Forced, MarkCause::Debugger); break;
    case Act::ClearMark: world.lists().clear(component); break;
    case Act::Unregister: component.unregisterComponent(); break;
    case Act::Register: component.registerComponent(); break;
    case Act::Destroy: component.destroy(); break;
    case Act::MarkFromWorker:
        world.scheduler().wait(
            world.scheduler().add({.name = "Mark from a worker", .subject = component.index()},
                                  [&component] { component.markDirty(Dirty::Transform, MarkCause::Debugger); }));
        break;
    }
}

bool isSaneNumber(double number) {
    return number >= -largestNumber && number <= largestNumber;
}

void moveActor(SceneComponent& root, const MoveActor& move) {
    const Vec3 by = move.displacement;
    if (!isSaneNumber(by.x) || !isSaneNumber(by.y) || !isSaneNumber(by.z) || move.steps < 1 ||
        move.steps > MoveActor::mostSteps) {
        reportViolation(Violation::BadValue, root.index());
        return;
    }
    const Vec3 before = root.relative().position;
    {
        std::optional<SceneComponent::ScopedMove> scope;
        if (move.steps > 1) {
            scope.emplace(root);
        }
        for (std::uint32_t step = 0; step < move.steps; ++step) {
            if (root.moveBy(by / static_cast<float>(move.steps), move.options).fraction < 1) {
                break;
            }
        }
    }
    root.shiftBase(root.relative().position - before);
}

} // namespace

void applyCommand(World& world, NameTable& names, const Command& command) {
    std::visit(Overloaded{
                   [&](const SetProperty& set) {
                       Component* component = editTarget(world, set.object);
                       if (component != nullptr && !world.setProperty(*component, set.property, set.value)) {
                           reportViolation(Violation::BadValue, component->index());
                       }
                   },
                   [&](const MoveActor& move) {
                       if (auto* root = editTarget<SceneComponent>(world, {move.actor})) {
                           moveActor(*root, move);
                       }
                   },
                   [&](const SetAnimVariable& set) {
                       auto* mesh = editTarget<SkeletalMeshComponent>(world, set.object);
                       if (mesh != nullptr && !(isSaneNumber(set.value) &&
                                                mesh->setVariable(set.variable, static_cast<float>(set.value)))) {
                           reportViolation(Violation::BadValue, mesh->index());
                       }
                   },
                   [&](const ActOnComponent& act) {
                       if (Component* component = editTarget(world, act.object)) {
                           carryOut(world, *component, act.act);
                       }
                   },
                   [&](const RunTasks& recipe) {
                       checkRecipe(recipe) ? runRecipe(world, names, recipe)
                                           : reportViolation(Violation::BadValue, noIndex);
                   },
                   [&](const FlushNow&) { world.flush(); },
                   [&](const ToggleFreezeRendering&) { world.toggleFreezeRendering(); },
                   [&](const ResetCVar& reset) { world.resetCVar(reset.cvar); },
                   [&](const CVarWrite& write) {
                       if (!world.setCVar(write)) {
                           reportViolation(Violation::CVarHeld, noIndex, raw(write.cvar));
                       }
                   },
               },
               command);
}

} // namespace fl
