// A call tree in the shape that a view wants, made in the background from one set of sums or from two.
#pragma once

#include "core/analysis/timing/span_sums.h"
#include "widgets/workspace/jobs.h"

namespace fl {

enum class TreeDirection : std::uint8_t { TopDown, BottomUp, Callers, Callees };

struct TreeShape {
    SpanSumsPtr sums;
    SpanSumsPtr baseline; ///< For a tree of differences.
    TreeDirection direction = TreeDirection::TopDown;
    std::string timer; ///< For callers and callees.
    bool isByThread = true;
    bool hasIdleTime = false;

    bool operator==(const TreeShape&) const = default;
};

using CallTreePtr = std::shared_ptr<const CallTree>;

class ShapedTree : public QObject {
    Q_OBJECT

public:
    explicit ShapedTree(Jobs& jobs) : job_(jobs) {}

    /// Nothing happens if it is the shape that was last asked for.
    void request(const TreeShape& shape);

Q_SIGNALS:
    /// Each node's children are in order of their work, or of the size of its change, so that waiting does not lead.
    void made(const fl::CallTreePtr& tree, const fl::TreeShape& shape);

private:
    TreeShape asked_;
    JobSlot job_;
};

} // namespace fl
