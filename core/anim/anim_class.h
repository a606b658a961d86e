// The native code behind a graph: hooks into each instance's update. Every instance has a copy of its graph's class.
#pragma once

#include "core/anim/anim_proxy.h"

namespace fl {

class AnimInstance;

/// All but threadSafeUpdate() run on the game thread, in the order in which they stand here.
class AnimClass {
public:
    AnimClass() = default;
    AnimClass(const AnimClass&) = default;
    AnimClass& operator=(const AnimClass&) = delete;
    virtual ~AnimClass() = default;

    [[nodiscard]] virtual bool canRunOnWorker() const { return true; }
    [[nodiscard]] virtual std::unique_ptr<AnimProxy> makeProxy() const { return std::make_unique<AnimProxy>(); }
    virtual void initialize(AnimInstance& /*instance*/) {}

    /// This one is property access: it copies the actor's speed and the time step into the variables for them.
    virtual void preUpdateSubsystems(AnimInstance& instance, const AnimTick& tick);
    /// Before the event graph.
    virtual void update(AnimInstance& /*instance*/, const AnimTick& /*tick*/) {}
    virtual void postUpdateSubsystems(AnimInstance& /*instance*/, const AnimTick& /*tick*/) {}
    /// With the graph's update, on its thread.
    virtual void threadSafeUpdate(AnimProxy& /*proxy*/, float /*deltaTime*/) {}
};

void registerAnimClasses(TypeList<AnimClass>& types);

} // namespace fl
