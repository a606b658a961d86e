// A node of an animation graph, as it runs. What the author wrote stays in the NodeDesc that it was compiled from.
//
// A node is initialised, has its bones cached, is updated from the root to the leaves, and is evaluated from the leaves
// back. Apart from preUpdate(), it sees only the AnimProxy, and may be on any thread, but on one at a time.
#pragma once

#include "core/model/rows/anim_rows.h"
#include "core/model/scene/graph_info.h"
#include "core/model/scene/type_list.h"

namespace fl {

class AnimProxy;
struct AnimTick;

struct NodeUpdate {
    float deltaTime = 0;
    float weight = 1;      ///< This node's share of the final pose.
    bool movesRoot = true; ///< False in a branch that is added or layered on top.

    [[nodiscard]] NodeUpdate times(float alpha) const { return {deltaTime, weight * alpha, movesRoot}; }
};

/// How far a player is from the end of its leading clip.
struct ClipEnd {
    float secondsLeft = static_cast<float>(largestNumber); ///< Of the clip, whatever its rate.
    float rate = 1;
};

class AnimNode {
public:
    AnimNode() = default;
    AnimNode(const AnimNode&) = default;
    AnimNode& operator=(const AnimNode&) = delete;
    virtual ~AnimNode() = default;

    /// Once for each graph, after its properties are set. Instances then copy it.
    virtual void setUp(const Assets& /*assets*/) {}
    [[nodiscard]] virtual bool canRunOnWorker() const { return true; }
    [[nodiscard]] virtual bool wantsPreUpdate() const { return false; }
    /// On the game thread.
    virtual void preUpdate(const AnimTick& /*tick*/) {}

    /// At the start, and again whenever a state machine enters the state that it is in. Passes on to every input.
    virtual void initialize(AnimProxy& proxy);
    /// At the start, and when the LOD changes the required bones. Returns whether it can be evaluated for them; if not,
    /// it gives its first input.
    virtual bool cacheBones(const AnimProxy& /*proxy*/) { return true; }
    /// Its pins have been read. By default it passes on to its first input.
    virtual void update(AnimProxy& proxy, NodeUpdate update);
    /// `out` has the skeleton's joints, and any values. By default it is the first input.
    virtual void evaluate(AnimProxy& proxy, Pose& out);

    /// One of its clips that is for another skeleton, if there is one.
    [[nodiscard]] virtual std::optional<ClipId> foreignClip(const AnimProxy& /*proxy*/) const { return std::nullopt; }
    [[nodiscard]] virtual bool playsSlot(std::string_view /*name*/) const { return false; }

    /// Nothing unless it plays a clip itself.
    [[nodiscard]] virtual std::optional<ClipEnd> clipEnd(const AnimProxy& /*proxy*/) const { return std::nullopt; }
    /// Fills in its time, and what is active.
    virtual void describe(NodeRow& /*row*/) const {}
    /// After an edit, from the node of the same name and type that it replaces.
    virtual void carryOver(const AnimNode& /*old*/) {}

    [[nodiscard]] const NodeDesc& desc() const { return *desc_; }
    [[nodiscard]] const NodeInfo& info() const { return *info_; }
    [[nodiscard]] std::uint32_t index() const { return index_; }

    void updateInput(AnimProxy& proxy, std::size_t input, NodeUpdate update) const;
    /// The rest pose, where nothing is wired to it.
    void evaluateInput(AnimProxy& proxy, std::size_t input, Pose& out) const;

protected:
    /// By its place in the type's shape.
    [[nodiscard]] float pin(const AnimProxy& proxy, std::size_t index) const;
    [[nodiscard]] float alphaPin(const AnimProxy& proxy, std::size_t index) const {
        return std::clamp(pin(proxy, index), 0.0F, 1.0F);
    }

private:
    friend struct CompiledGraph;
    const NodeDesc* desc_ = nullptr;
    const NodeInfo* info_ = nullptr;
    std::uint32_t index_ = 0;
};

// The built-in nodes.
void registerFlowNodes(TypeList<AnimNode>& types);
void registerPlayerNodes(TypeList<AnimNode>& types);
void registerBlendNodes(TypeList<AnimNode>& types);
void registerStateMachine(TypeList<AnimNode>& types);
void registerBoneNodes(TypeList<AnimNode>& types);

} // namespace fl
