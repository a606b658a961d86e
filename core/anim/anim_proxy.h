// All that a running graph can see. The game thread copies data in before the graph's task starts and out after it
// ends, and leaves the proxy alone in between.
#pragma once

#include "core/anim/anim_node.h"
#include "core/base/pinned.h"

namespace fl {

class AnimProxy {
public:
    AnimProxy(const CompiledGraph& graph, const Assets& assets, SkeletonId skeleton, std::uint32_t component);

    [[nodiscard]] const Assets& assets() const { return *assets_; }
    [[nodiscard]] SkeletonId skeletonId() const { return skeleton_; }
    [[nodiscard]] const Skeleton& skeleton() const { return assets()[skeleton_]; }
    [[nodiscard]] std::uint32_t graph() const { return graph_; }
    [[nodiscard]] std::uint32_t component() const { return component_; }
    [[nodiscard]] std::span<const float> variables() const { return variables_; }

    // A node reaches its inputs through these. A branch of weight 0 is neither updated nor evaluated.
    void initialize(std::uint32_t node);
    void update(std::uint32_t node, NodeUpdate update);
    void evaluate(std::uint32_t node, Pose& out);

    void addRootMotion(Vec3 displacement) { rootMotion_ += displacement; }

private:
    friend class AnimInstance;
    struct Slot {
        Owned<AnimNode> node;
        float weight = 0;
        bool validForBones = false;
    };

    const Assets* assets_;
    SkeletonId skeleton_;
    std::uint32_t graph_;
    std::uint32_t component_;
    std::vector<Slot> slots_;
    std::vector<float> variables_;
    Vec3 rootMotion_{0};
};

/// A pose for the length of a scope, from the calling thread's own supply. Its values are arbitrary.
class ScratchPose : Pinned {
public:
    explicit ScratchPose(const Skeleton& skeleton);
    ~ScratchPose();

    Pose& operator*() { return pose_; }

private:
    Pose pose_;
};

} // namespace fl
