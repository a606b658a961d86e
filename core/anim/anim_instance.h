// One character's running copy of a graph. Gameplay sets its variables, never its bones.
//
// preUpdate() and the accessors belong to the game thread. updateGraph() and evaluate() may run on any, and touch only
// the proxy and their own results.
#pragma once

#include "core/anim/anim_proxy.h"
#include "core/cvars/cvars.h"

namespace fl {

/// What the owner knows that can keep a graph's update off the workers.
struct UpdateConditions {
    bool debugOnGameThread = false;
    bool sceneAllowsThreads = true;
    bool rootMotionFromEverything = false;
    float deltaTime = 0;
};

class AnimInstance {
public:
    /// The graph and the assets must outlive it and its copies.
    AnimInstance(const CompiledGraph& graph, const Assets& assets, SkeletonId skeleton, std::uint32_t component);

    [[nodiscard]] const CompiledGraph& graph() const { return *graph_; }
    [[nodiscard]] const Skeleton& skeleton() const { return proxy_.skeleton(); }
    /// False if the graph has no such variable.
    bool setVariable(std::string_view name, float value);

    /// Every reason that holds.
    [[nodiscard]] Flags<ImmediateReason> needsImmediateUpdate(const CVars& cvars,
                                                              const UpdateConditions& conditions) const;

    /// Copies the variables and the time step to the proxy.
    void preUpdate(float deltaTime, Flags<ImmediateReason> immediate);
    void updateGraph();
    /// `curves` lists the skeleton's curves that are wanted.
    void evaluate(std::span<Affine> componentSpace, std::span<const std::uint16_t> curves);
    /// Takes this update's root motion out of the proxy, in component space.
    Vec3 postUpdate();

    [[nodiscard]] std::size_t rowBytes() const { return header().byteSize(); }
    /// Writes an AnimRow with all that follows it.
    void writeRow(std::byte* to) const;

private:
    [[nodiscard]] AnimRow header() const;

    const CompiledGraph* graph_;
    std::vector<float> variables_;
    AnimProxy proxy_;
    std::vector<float> curves_;
    float deltaTime_ = 0;
    Flags<ImmediateReason> immediate_;
    bool evaluated_ = false;
};

} // namespace fl
