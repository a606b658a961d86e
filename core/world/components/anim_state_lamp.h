// Game code that asks a character's proxy for its state. If it ticks while the character's task is out, it has to wait.
#pragma once

#include "core/world/components/skeletal_mesh_component.h"
#include "core/world/world.h"

namespace fl {

class AnimStateLamp : public StaticMeshComponent {
public:
    AnimStateLamp() {
        tickEnabled_ = true;
        tickGroup_ = TickGroup::PostPhysics;
    }

    static void describeType(TypeBuilder<Component, AnimStateLamp> type) {
        type.group(phrase("Lamp"))
            .property(&AnimStateLamp::state_, {"state", phrase("The state in which it is shown.")},
                      {.label = phrase("State"), .names = NamedThing::State});
        PrimitiveComponent::describeType(type);
        describeTick(type);
    }

protected:
    void tick(TickContext& /*context*/) override {
        const auto* character = world()->find<SkeletalMeshComponent>(parent());
        const AnimProxy* proxy =
            character != nullptr && world()->allowsChange(*this) ? character->waitForProxy(*this) : nullptr;
        if (proxy != nullptr && proxy->isInState(state_) != lit_) {
            lit_ = !lit_;
            static_cast<void>(world()->setProperty(*this, "hiddenInGame", !lit_));
        }
    }

private:
    std::string state_;
    bool lit_ = true;
};

} // namespace fl
