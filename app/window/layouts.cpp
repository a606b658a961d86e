#include "app/window/layouts.h"

#include <QDockWidget>
#include <QMainWindow>

namespace fl {
namespace {

/// Panels that share a place as tabs, the first in front, and that place's share of the width.
struct Stack {
    std::vector<QDockWidget*> panels;
    double share = 0;
};

struct BottomRow {
    double height = 0; ///< As a share of the window's.
    std::vector<Stack> stacks;
};

BottomRow bottomRowOf(const Panels& p, Layout layout, bool wide) {
    const Stack cvars{{p.cvars}, wide ? 0.2 : 0.25};
    const double rest = 1 - cvars.share;
    switch (layout) {
    case Layout::Components: return {0.42, {{{p.components, p.timeline, p.animation}, rest}, cvars}};
    case Layout::Tasks: return {0.55, {{{p.timeline, p.components, p.animation}, rest}, cvars}};
    case Layout::Visibility: return {wide ? 0.27 : 0.36, {{{p.timeline, p.components, p.animation}, rest}, cvars}};
    case Layout::Animation:
        return wide ? BottomRow{0.34, {{{p.animation, p.components}, 0.47}, {{p.timeline}, rest - 0.47}, cvars}}
                    : BottomRow{0.38, {{{p.animation, p.timeline, p.components}, rest}, cvars}};
    default:
        return wide ? BottomRow{0.28, {{{p.timeline, p.animation}, rest - 0.385}, {{p.components}, 0.385}, cvars}}
                    : BottomRow{0.33, {{{p.components, p.timeline, p.animation}, rest}, cvars}};
    }
}

} // namespace

void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout) {
    const bool wide = window.width() >= 1600;
    const BottomRow bottom = bottomRowOf(panels, layout, wide);
    const auto across = [&window](double share) { return static_cast<int>(window.width() * share); };
    const auto down = [&window](double share) { return static_cast<int>(window.height() * share); };
    for (QDockWidget* panel : panels.all()) {
        panel->setFloating(false);
        window.removeDockWidget(panel);
    }
    window.addDockWidget(Qt::LeftDockWidgetArea, panels.outliner);
    window.addDockWidget(Qt::RightDockWidgetArea, panels.inspector);
    window.addDockWidget(Qt::RightDockWidgetArea, panels.why);
    const bool roomForBoth = down(1 - bottom.height) > 600;
    if (!roomForBoth) {
        window.tabifyDockWidget(panels.inspector, panels.why);
    }
    QList<QDockWidget*> fronts;
    QList<int> widths;
    for (const Stack& stack : bottom.stacks) {
        window.addDockWidget(Qt::BottomDockWidgetArea, stack.panels.front());
        fronts << stack.panels.front();
        widths << across(stack.share);
    }
    for (const Stack& stack : bottom.stacks) {
        for (std::size_t i = 1; i < stack.panels.size(); ++i) {
            window.tabifyDockWidget(stack.panels[i - 1], stack.panels[i]);
        }
    }
    for (QDockWidget* panel : panels.all()) {
        panel->show();
    }
    for (QDockWidget* front : fronts) {
        front->raise();
    }
    panels.why->raise();
    window.resizeDocks({panels.outliner, panels.why}, {across(wide ? 0.14 : 0.17), across(bottom.stacks.back().share)},
                       Qt::Horizontal);
    window.resizeDocks(fronts, widths, Qt::Horizontal);
    window.resizeDocks({fronts.front()}, {down(bottom.height)}, Qt::Vertical);
    if (roomForBoth) {
        const double column = 0.87 - bottom.height;
        window.resizeDocks({panels.inspector, panels.why}, {down(column * 0.6), down(column * 0.4)}, Qt::Vertical);
    }
}

} // namespace fl
