// A call tree as boxes whose widths are their times, each under its caller. In a tree of differences a box is as wide
// as the mean of before and after, and its colour says how much its work changed.
#pragma once

#include "widgets/common/canvas.h"
#include "widgets/profiler/shaped_tree.h"
#include "widgets/workspace/traces/profiled_source.h"

namespace fl {

class FlameGraph : public Canvas {
    Q_OBJECT

public:
    FlameGraph(ProfiledSource& source, QWidget* parent);

    void setTree(const CallTreePtr& tree, const TreeShape& shape);
    /// That of the widest box with this name, or an empty one.
    [[nodiscard]] QRectF boxOf(const std::string& name) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Box {
        QRectF rect;
        std::uint32_t node = 0;
    };

    [[nodiscard]] double rowHeight() const { return fontMetrics().height() + 4; }
    [[nodiscard]] std::uint32_t nodeAt(QPoint position) const;
    [[nodiscard]] QString labelOf(std::uint32_t node) const;
    [[nodiscard]] QColor colorOfNode(std::uint32_t node) const;
    void zoomTo(std::uint32_t node);
    void layOut();
    /// `path` is what is left of the way to the node that fills the width.
    void addBoxes(std::uint32_t node, const QRectF& rect, std::span<const std::string> path);

    ProfiledSource& source_;
    CallTreePtr tree_ = std::make_shared<const CallTree>();
    bool isOfDifferences_ = false;
    QString emptyText_;
    std::vector<std::string> zoomPath_; ///< Of names, so that it holds in the next tree.
    std::vector<Box> boxes_;            ///< Those that are wide enough to see.
};

/// The graph in an area that scrolls when it is too tall.
[[nodiscard]] QWidget* inScroller(FlameGraph* graph);

} // namespace fl
