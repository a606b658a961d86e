// A component type of the tests' own, registered as a user's would be, that runs a test's code inside the engine.
#pragma once

#include "core/world/components/primitive_component.h"
#include "core/world/world.h"
#include "tests/support/scenes.h"

namespace fl::test {

class Probe;

struct ProbeHooks {
    std::function<void(Probe&, TickContext&)> tick;
    std::function<void(Probe&)> send; ///< In the flush, when its transform is sent.
    std::function<bool()> hasSomethingToDraw;
    bool leavesStateDirty = false;
};

class Probe : public StaticMeshComponent {
public:
    /// Set by probeTypes(), which each test calls before it makes an engine.
    static inline ProbeHooks hooks;

    Probe() { tickEnabled_ = true; }
    [[nodiscard]] const std::string& tag() const { return tag_; }

    /// Another actor's component.
    template <class T = SceneComponent>
    T& other(std::uint32_t source, std::uint32_t component = 0) {
        return *world()->edit<T>(world()->handleOf({{source}, component}));
    }

    static void describeType(TypeBuilder<Component, Probe> type) {
        type.property(&Probe::tag_, {"tag"});
        PrimitiveComponent::describeType(type);
        describeTick(type);
    }

protected:
    void tick(TickContext& context) override {
        if (hooks.tick) {
            hooks.tick(*this, context);
        }
    }
    FlushNote sendRenderTransform() override {
        if (hooks.send) {
            hooks.send(*this);
        }
        return StaticMeshComponent::sendRenderTransform();
    }
    [[nodiscard]] std::unique_ptr<PrimitiveProxy> createProxy() const override {
        return !hooks.hasSomethingToDraw || hooks.hasSomethingToDraw() ? StaticMeshComponent::createProxy() : nullptr;
    }
    void createRenderState() override {
        if (!hooks.leavesStateDirty || !dirty().any()) {
            StaticMeshComponent::createRenderState();
        }
    }

private:
    std::string tag_;
};

inline std::shared_ptr<TypeRegistry> probeTypes(ProbeHooks hooks) {
    Probe::hooks = std::move(hooks);
    std::shared_ptr<TypeRegistry> types = builtInTypes();
    Probe::describeType(types->components.add<Probe>("Probe", ""));
    return types;
}

/// Its tag is its name. The camera is actor 1, so the first actor listed is 2.
inline ObjectBuilder probe(const std::string& name) {
    return actor(name, "Probe").set("mesh", "Cube").set("tag", name);
}

} // namespace fl::test
