// A graph that has been checked, with its expressions compiled and laid out in one array. The engine runs it if it has
// no problems, and the views read it either way.
#pragma once

#include "core/model/scene/expression.h"

#include <deque>
#include <memory>
#include <mutex>

namespace fl {

struct GraphProblem {
    std::uint32_t node = noIndex; ///< noIndex for one of the graph's own.
    Error error;                  ///< Its place is within the graph.
};

/// One of the numbers that an instance keeps for its nodes: a pin, a rule's outcome or a sample's weight.
struct ValueInfo {
    Expression expression;
    std::optional<PinCopy> copy; ///< If it is on the fast path.
};

/// The outcome of a rule that the last update did not come to. Others are 0 or 1.
inline constexpr float ruleNotTested = -1;

struct NodeInfo {
    NodeShape shape;
    std::uint32_t firstValue = 0; ///< Its pins come first, in the shape's order, and then its rules or its samples.
    bool isFast = true;           ///< All its pins and rules are.
    bool isReached = false;       ///< It feeds the output, however indirectly.
    std::vector<std::uint32_t> transitionOrder; ///< By priority.
    /// If a transition needs the StateTimes: where among the values the two are, as the last update tested them.
    std::uint32_t stateTimes = noIndex;

    [[nodiscard]] std::uint32_t firstRuleOrSample() const {
        return firstValue + static_cast<std::uint32_t>(shape.pins.size());
    }
};

struct GraphInfo {
    GraphDesc desc;
    std::vector<NodeInfo> nodes;
    std::vector<ValueInfo> values;
    std::vector<Assignment> eventGraph;
    std::vector<Assignment> threadSafeUpdate;
    std::vector<std::uint32_t> savedPoses; ///< The nodes that save one, each after all that use it.
    std::vector<GraphProblem> problems;
};

/// `graphs` are the scene's, for links. One with the same name stands for this one.
[[nodiscard]] GraphInfo analyseGraph(GraphDesc graph, const TypeCatalog& types, const Assets& assets,
                                     std::span<const GraphDesc> graphs);

/// Every version of a graph that has run, by the number that rows and events hold. It only grows; any thread may use
/// it.
class GraphTable {
public:
    std::uint32_t add(std::shared_ptr<const GraphInfo> graph) {
        const std::scoped_lock lock(mutex_);
        graphs_.push_back(std::move(graph));
        return static_cast<std::uint32_t>(graphs_.size() - 1);
    }
    /// The reference holds for as long as the table lives.
    const GraphInfo& operator[](std::uint32_t version) const {
        const std::scoped_lock lock(mutex_);
        return *graphs_[version];
    }

    [[nodiscard]] std::size_t size() const {
        const std::scoped_lock lock(mutex_);
        return graphs_.size();
    }

private:
    mutable std::mutex mutex_;
    std::deque<std::shared_ptr<const GraphInfo>> graphs_;
};

} // namespace fl
