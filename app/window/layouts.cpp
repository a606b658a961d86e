#include "app/window/layouts.h"

#include <QDockWidget>
#include <QMainWindow>

namespace fl {
namespace {

/// Panels that share a place as tabs, the first in front.
struct Stack {
    std::vector<QDockWidget*> panels;
    double share = 0; ///< Of the window's width, or in the right column, of its height.
};

struct Arrangement {
    std::vector<Stack> left;  ///< Side by side.
    std::vector<Stack> right; ///< One above the other.
    double rightWidth = 0;
    bool rightIsFullHeight = false;
    std::vector<Stack> bottom;
    double bottomHeight = 0;
    std::vector<QDockWidget*> closed; ///< They have a place, which they take when they are opened.
};

Arrangement taskArrangement(const Panels& p, bool wide) {
    Arrangement all{.left = {{{p.criticalPath, p.statistics, p.ticks}, wide ? 0.41 : 0.5}},
                    .right = {{{p.task}, 1}},
                    .rightWidth = wide ? 0.22 : 0.27,
                    .rightIsFullHeight = true,
                    .bottom = {{{p.timeline, p.playground, p.components, p.animation}, 1}},
                    .bottomHeight = wide ? 0.45 : 0.51};
    if (wide) {
        all.left.push_back({{p.why, p.outliner, p.inspector, p.cvars}, 0.17});
    } else {
        all.left.front().panels.insert(all.left.front().panels.end(), {p.why, p.outliner, p.inspector, p.cvars});
    }
    return all;
}

std::pair<double, std::vector<Stack>> bottomRowOf(const Panels& p, Layout layout, bool wide) {
    const Stack cvars{{p.cvars}, wide ? 0.2 : 0.25};
    const double rest = 1 - cvars.share;
    switch (layout) {
    case Layout::Components: return {0.42, {{{p.components, p.timeline, p.animation}, rest}, cvars}};
    case Layout::Visibility: return {wide ? 0.3 : 0.36, {{{p.timeline, p.components, p.animation}, rest}, cvars}};
    case Layout::Animation:
        if (wide) {
            return {0.34, {{{p.animation, p.components}, 0.47}, {{p.timeline}, rest - 0.47}, cvars}};
        }
        return {0.38, {{{p.animation, p.timeline, p.components}, rest}, cvars}};
    default:
        if (wide) {
            return {0.31, {{{p.timeline, p.animation}, rest - 0.385}, {{p.components}, 0.385}, cvars}};
        }
        return {0.33, {{{p.components, p.timeline, p.animation}, rest}, cvars}};
    }
}

Arrangement arrangementOf(const Panels& p, Layout layout, QSize window) {
    const bool wide = window.width() >= 1600;
    if (layout == Layout::Tasks) {
        return taskArrangement(p, wide);
    }
    Arrangement all{.left = {{{p.outliner}, wide ? 0.14 : 0.17}},
                    .closed = {p.criticalPath, p.statistics, p.ticks, p.playground}};
    std::tie(all.bottomHeight, all.bottom) = bottomRowOf(p, layout, wide);
    std::ranges::copy(all.closed, std::back_inserter(all.bottom.front().panels));
    all.rightWidth = all.bottom.back().share;
    if (const double column = 0.87 - all.bottomHeight; window.height() * column > 460) {
        all.right = {{{p.inspector, p.task}, column * 0.62}, {{p.why}, column * 0.38}};
    } else {
        all.right = {{{p.why, p.inspector, p.task}, column}};
    }
    return all;
}

void addStacks(QMainWindow& window, Qt::DockWidgetArea area, Qt::Orientation direction,
               const std::vector<Stack>& stacks) {
    for (const Stack& stack : stacks) {
        window.addDockWidget(area, stack.panels.front(), direction);
    }
    for (const Stack& stack : stacks) {
        for (std::size_t i = 1; i < stack.panels.size(); ++i) {
            window.tabifyDockWidget(stack.panels[i - 1], stack.panels[i]);
        }
    }
}

void sizeStacks(QMainWindow& window, Qt::Orientation direction, const std::vector<Stack>& stacks) {
    QList<QDockWidget*> fronts;
    QList<int> sizes;
    for (const Stack& stack : stacks) {
        stack.panels.front()->raise();
        fronts << stack.panels.front();
        sizes << static_cast<int>((direction == Qt::Horizontal ? window.width() : window.height()) * stack.share);
    }
    window.resizeDocks(fronts, sizes, direction);
}

} // namespace

void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout) {
    const Arrangement all = arrangementOf(panels, layout, window.size());
    for (QDockWidget* panel : panels.all()) {
        panel->setFloating(false);
        window.removeDockWidget(panel);
    }
    window.setCorner(Qt::BottomRightCorner, all.rightIsFullHeight ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    addStacks(window, Qt::LeftDockWidgetArea, Qt::Horizontal, all.left);
    addStacks(window, Qt::RightDockWidgetArea, Qt::Vertical, all.right);
    addStacks(window, Qt::BottomDockWidgetArea, Qt::Horizontal, all.bottom);
    for (QDockWidget* panel : panels.all()) {
        panel->setVisible(std::ranges::count(all.closed, panel) == 0);
    }
    sizeStacks(window, Qt::Horizontal, all.left);
    sizeStacks(window, Qt::Horizontal, {{all.right.front().panels, all.rightWidth}});
    sizeStacks(window, Qt::Horizontal, all.bottom);
    sizeStacks(window, Qt::Vertical, {{all.bottom.front().panels, all.bottomHeight}});
    if (all.right.size() > 1) {
        sizeStacks(window, Qt::Vertical, all.right);
    }
}

} // namespace fl
