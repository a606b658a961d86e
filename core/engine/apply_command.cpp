#include "core/engine/apply_command.h"

#include "core/base/overloaded.h"
#include "core/engine/prepared_scene.h"
#include "core/engine/run_recipe.h"
#include "core/world/components/skeletal_mesh_component.h"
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

template <class Request, class... Arguments>
void askCharacter(World& world, ObjectId id, Request request, const Arguments&... arguments) {
    auto* mesh = editTarget<SkeletalMeshComponent>(world, id);
    if (mesh != nullptr && !std::invoke(request, *mesh, arguments...)) {
        reportViolation(Violation::BadValue, mesh->index());
    }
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

bool mayChangeGround(const Command& command) {
    return std::holds_alternative<SetProperty>(command) || std::holds_alternative<MoveActor>(command) ||
           std::holds_alternative<RespawnActors>(command) || std::holds_alternative<ReplaceDefinitions>(command) ||
           std::holds_alternative<ActOnComponent>(command);
}

} // namespace

void applyCommand(World& world, NameTable& names, const Command& command) {
    if (mayChangeGround(command)) {
        world.noteGroundMayHaveChanged();
    }
    std::visit(
        Overloaded{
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
                askCharacter(world, set.object, [&](SkeletalMeshComponent& mesh) {
                    return isSaneNumber(set.value) && mesh.setVariable(set.variable, static_cast<float>(set.value));
                });
            },
            [&](const OverrideAnimVariable& held) {
                askCharacter(world, held.object, [&](SkeletalMeshComponent& mesh) {
                    return isSaneNumber(held.value.value_or(0)) &&
                           mesh.overrideVariable(held.variable, std::optional<float>(held.value));
                });
            },
            [&](const ReplaceDefinitions& replace) {
                if (replace.definitions && replace.assets) {
                    world.replaceDefinitions(*replace.definitions, *replace.assets);
                }
            },
            [&](const PlayMontage& play) {
                askCharacter(world, play.object, &SkeletalMeshComponent::playMontage, play.montage, play.section);
            },
            [&](const StopMontage& stop) {
                askCharacter(world, stop.object, &SkeletalMeshComponent::stopMontage, stop.montage);
            },
            [&](const LinkGraph& link) {
                askCharacter(world, link.object, &SkeletalMeshComponent::linkGraph, link.node, link.graph);
            },
            [&](const SavePoseSnapshot& save) {
                askCharacter(world, save.object, &SkeletalMeshComponent::savePoseSnapshot, save.name);
            },
            [&](const ReplaceGraph& replace) {
                if (!replace.graph || !world.replaceGraph(*replace.graph)) {
                    reportViolation(Violation::BadValue, noIndex);
                }
            },
            [&](const RespawnActors& respawn) {
                std::ranges::for_each(respawn.gone, [&](std::uint32_t source) { world.destroySource(source); });
                if (respawn.part) {
                    populateWorld(world, names, *respawn.part);
                    world.setLastEdit(respawn.part);
                }
            },
            [&](const ActOnComponent& act) {
                if (Component* component = editTarget(world, act.object)) {
                    carryOut(world, *component, act.act);
                }
            },
            [&](const RunTasks& recipe) {
                if (checkRecipe(recipe)) {
                    runRecipe(world, names, recipe);
                } else {
                    reportViolation(Violation::BadValue, noIndex);
                }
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
