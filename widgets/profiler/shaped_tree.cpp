#include "widgets/profiler/shaped_tree.h"

namespace fl {
namespace {

CallTree treeOf(const TreeShape& shape) {
    CallTree tree = shape.baseline ? differenceOf(shape.baseline->tree, shape.sums->tree) : shape.sums->tree;
    const bool isOfOneTimer = shape.direction == TreeDirection::Callers || shape.direction == TreeDirection::Callees;
    if (!shape.hasIdleTime && !isOfOneTimer) {
        tree = withoutIdleTime(tree);
    }
    if (!shape.isByThread) {
        tree = withThreadsMerged(tree);
    }
    switch (shape.direction) {
    case TreeDirection::TopDown: break;
    case TreeDirection::BottomUp: tree = bottomUp(tree); break;
    case TreeDirection::Callers: tree = callersOf(tree, shape.timer); break;
    case TreeDirection::Callees: tree = calleesOf(tree, shape.timer); break;
    }
    const bool isByOwnTime = shape.direction == TreeDirection::BottomUp;
    tree.sortBy([isByOwnTime](const CallNode& node) {
        if (isByOwnTime && !node.isThread) {
            return node.kind != SpanKind::Work ? -1 : std::abs(node.figures.exclusive - node.baseline.exclusive);
        }
        // A wait has no work, and among those the longest comes first.
        constexpr double weightOfWaits = 1e-6;
        return std::abs(node.figures.work - node.baseline.work) +
               weightOfWaits * std::abs(node.figures.inclusive - node.baseline.inclusive);
    });
    return tree;
}

} // namespace

void ShapedTree::request(const TreeShape& shape) {
    if (std::exchange(asked_, shape) != shape) {
        job_.start(
            tr("Making the tree"), [shape](Job&) { return std::make_shared<const CallTree>(treeOf(shape)); },
            [this, shape](const CallTreePtr& tree) { Q_EMIT made(tree, shape); });
    }
}

} // namespace fl
