// A node of an animation graph, as it runs. What the author wrote stays in the NodeDesc that it was compiled from.
//
// A node is initialised, has its bones cached, is updated from the root to the leaves, and is evaluated from the leaves
// back. It sees only the AnimProxy, and may be on any thread, but on one at a time.
#pragma once

#include "core/anim/expression.h"
#include "core/model/rows.h"
#include "core/model/type_list.h"

namespace fl {

class AnimProxy;

struct NodeUpdate {
    float deltaTime = 0;
    float weight = 1; ///< This node's share of the final pose.
};

class AnimNode {
public:
    AnimNode() = default;
    AnimNode(const AnimNode&) = default;
    AnimNode& operator=(const AnimNode&) = delete;
    virtual ~AnimNode() = default;

    /// Reads what properties cannot hold, after they are set. The default accepts any inputs, and no pins or states.
    [[nodiscard]] virtual Result<> compile(const NodeDesc& desc, const GraphDesc& graph);
    [[nodiscard]] virtual bool canRunOnWorker() const { return true; }

    /// At the start, and again whenever a state machine enters the state that it is in. Passes on to every input.
    virtual void initialize(AnimProxy& proxy);
    /// Returns whether it can be evaluated for the proxy's skeleton; if not, it gives the rest pose.
    virtual bool cacheBones(const AnimProxy& /*proxy*/) { return true; }
    virtual void update(AnimProxy& proxy, NodeUpdate update) = 0;
    /// `out` has the skeleton's joints, and any values.
    virtual void evaluate(AnimProxy& proxy, Pose& out) = 0;
    /// Fills in all but the weight.
    virtual void describe(NodeRow& /*row*/) const {}

protected:
    [[nodiscard]] std::span<const std::uint32_t> inputs() const { return inputs_; }
    [[nodiscard]] std::uint32_t index() const { return index_; }
    [[nodiscard]] static Result<> requirePins(const NodeDesc& desc, const std::vector<std::string>& known);

private:
    friend struct CompiledGraph;
    std::vector<std::uint32_t> inputs_;
    std::uint32_t index_ = 0;
};

/// Output, SequencePlayer and StateMachine.
void registerAnimNodes(TypeList<AnimNode>& types);

/// A graph ready to run. Each instance copies the nodes.
struct CompiledGraph {
    static constexpr std::size_t maxNodes = 1000;

    std::string name;
    std::uint32_t index = 0;
    bool multiThreaded = true;
    bool canRunOnWorker = true;
    std::vector<VariableDesc> variables;
    std::vector<Owned<AnimNode>> nodes;

    [[nodiscard]] static Result<CompiledGraph> compile(const GraphDesc& graph, std::uint32_t index,
                                                       const TypeList<AnimNode>& types, const Assets& assets);
};

} // namespace fl
