#include "app/window/layouts.h"

#include <QDockWidget>
#include <QMainWindow>

namespace fl {
namespace {

/// Panels that share a place as tabs, the first in front.
struct Stack {
    std::vector<Panel> panels;
    double share = 0; ///< Of the window's width, or in the right column, of its height.
};

/// A panel that it does not name is closed, and opens as a tab of the first stack at the bottom.
struct Arrangement {
    std::vector<Stack> left;  ///< Side by side.
    std::vector<Stack> right; ///< One above the other.
    double rightWidth = 0;
    bool rightIsFullHeight = false;
    std::vector<Stack> bottom;
    double bottomHeight = 0;
};

Arrangement taskArrangement(bool wide) {
    using enum Panel;
    Arrangement all{.left = {{{Path, Statistics, Ticks}, wide ? 0.41 : 0.44}},
                    .right = {{{Task}, 1}},
                    .rightWidth = wide ? 0.22 : 0.27,
                    .rightIsFullHeight = true,
                    .bottom = {{{Timeline, Playground, Components, Animation}, 1}},
                    .bottomHeight = wide ? 0.45 : 0.51};
    if (wide) {
        all.left.push_back({{Why, Outliner, Inspector, CVars}, 0.17});
    } else {
        all.left.front().panels.insert(all.left.front().panels.end(), {Why, Outliner, Inspector, CVars});
    }
    return all;
}

Arrangement componentArrangement(bool wide) {
    using enum Panel;
    if (wide) {
        return {
            .left = {{{Components, ComponentTable, Outliner}, 0.45}},
            .right = {{{Inspector, Why, Task}, 0.29}, {{Marks, Breakpoints, CVars, Console}, 0.33}, {{EventLog}, 0.26}},
            .rightWidth = 0.26,
            .rightIsFullHeight = true,
            .bottom = {{{Journey, RenderCommands, Timeline}, 1}},
            .bottomHeight = 0.42};
    }
    return {.left = {{{Components, ComponentTable, Marks, Outliner}, 0.46}},
            .right = {{{Inspector, Why, Task}, 0.45}, {{Breakpoints, CVars, Console}, 0.35}},
            .rightWidth = 0.25,
            .rightIsFullHeight = true,
            .bottom = {{{Journey, EventLog, RenderCommands, Timeline}, 1}},
            .bottomHeight = 0.42};
}

Arrangement visibilityArrangement(bool wide) {
    using enum Panel;
    const double upper = wide ? 0.6 : 0.55;
    const double lower = wide ? 0.28 : 0.27;
    return {.right = {{{Why, Inspector, Task}, upper}, {{Outliner, CVars, Console}, lower}},
            .rightWidth = wide ? 0.22 : 0.26,
            .rightIsFullHeight = true,
            .bottom = {{{Collection, Pops, Timeline}, 1}},
            .bottomHeight = wide ? 0.35 : 0.38};
}

Arrangement animationArrangement(bool wide) {
    using enum Panel;
    if (wide) {
        return {.left = {{{AnimTracks, AnimPipeline, Bones}, 0.48}},
                .right = {{{Character, Inspector, Task}, 0.58}, {{Outliner, Why, CVars, Console}, 0.3}},
                .rightWidth = 0.17,
                .rightIsFullHeight = true,
                .bottom = {{{Animation, Timeline}, 1}},
                .bottomHeight = 0.52};
    }
    return {.left = {{{AnimTracks, AnimPipeline, Bones}, 0.45}},
            .right = {{{Character, Inspector}, 0.5}, {{Outliner, Why, CVars}, 0.3}},
            .rightWidth = 0.22,
            .rightIsFullHeight = true,
            .bottom = {{{Animation, Timeline}, 1}},
            .bottomHeight = 0.44};
}

Arrangement editorArrangement(bool wide) {
    using enum Panel;
    return {.left = {{{Outliner}, wide ? 0.16 : 0.2}},
            .right = {{{Inspector, Why, CVars}, 1}},
            .rightWidth = wide ? 0.23 : 0.3,
            .rightIsFullHeight = true,
            .bottom = wide ? std::vector<Stack>{{{Assets, Animation}, 0.36}, {{Definitions}, 0.41}}
                           : std::vector<Stack>{{{Assets, Definitions, Animation}, 1}},
            .bottomHeight = wide ? 0.27 : 0.3};
}

Arrangement compareArrangement(bool wide) {
    using enum Panel;
    return {.left = {{{Findings, Outliner}, wide ? 0.38 : 0.45}},
            .right = {{{Why, Inspector, CVars}, 1}},
            .rightWidth = wide ? 0.2 : 0.22,
            .bottom = {{{WhatIf, Timeline}, 1}},
            .bottomHeight = wide ? 0.42 : 0.38};
}

std::pair<double, std::vector<Stack>> overviewBottomRow(bool wide) {
    using enum Panel;
    const Stack cvars{{CVars, Console}, wide ? 0.2 : 0.25};
    const double rest = 1 - cvars.share;
    if (wide) {
        return {0.31,
                {{{Timeline, Findings, Journey, Animation, Assets, Definitions}, rest - 0.385},
                 {{Components, EventLog}, 0.385},
                 cvars}};
    }
    return {0.36, {{{Components, Findings, Journey, Timeline, Animation, Assets, Definitions}, rest}, cvars}};
}

Arrangement overviewArrangement(bool wide, int height) {
    using enum Panel;
    Arrangement all{.left = {{{Outliner}, wide ? 0.14 : 0.17}}};
    std::tie(all.bottomHeight, all.bottom) = overviewBottomRow(wide);
    all.rightWidth = all.bottom.back().share;
    constexpr int leastPixelsForTwoPanels = 460;
    if (const double column = 0.87 - all.bottomHeight; height * column > leastPixelsForTwoPanels) {
        all.right = {{{Inspector, Task}, column * 0.62}, {{Why}, column * 0.38}};
    } else {
        all.right = {{{Why, Inspector, Task}, column}};
    }
    return all;
}

Arrangement arrangementOf(Layout layout, QSize window) {
    constexpr int wideWindow = 1600;
    const bool wide = window.width() >= wideWindow;
    switch (layout) {
    case Layout::Overview: return overviewArrangement(wide, window.height());
    case Layout::Components: return componentArrangement(wide);
    case Layout::Tasks: return taskArrangement(wide);
    case Layout::Visibility: return visibilityArrangement(wide);
    case Layout::Animation: return animationArrangement(wide);
    case Layout::Editor: return editorArrangement(wide);
    case Layout::Compare: return compareArrangement(wide);
    }
    unreachable();
}

/// Gives every panel that has no place one at the bottom, and returns those.
std::vector<Panel> placeTheRest(Arrangement& all) {
    std::vector<Panel> rest(allOf<Panel>.begin(), allOf<Panel>.end());
    for (const std::vector<Stack>* stacks : {&all.left, &all.right, &all.bottom}) {
        for (const Stack& stack : *stacks) {
            std::erase_if(rest, [&stack](Panel panel) { return std::ranges::count(stack.panels, panel) > 0; });
        }
    }
    std::ranges::copy(rest, std::back_inserter(all.bottom.front().panels));
    return rest;
}

void addStacks(QMainWindow& window, const Panels& panels, Qt::DockWidgetArea area, Qt::Orientation direction,
               const std::vector<Stack>& stacks) {
    for (const Stack& stack : stacks) {
        window.addDockWidget(area, panels[stack.panels.front()], direction);
    }
    for (const Stack& stack : stacks) {
        for (std::size_t i = 1; i < stack.panels.size(); ++i) {
            window.tabifyDockWidget(panels[stack.panels[i - 1]], panels[stack.panels[i]]);
        }
    }
}

void sizeStacks(QMainWindow& window, const Panels& panels, Qt::Orientation direction,
                const std::vector<Stack>& stacks) {
    QList<QDockWidget*> fronts;
    QList<int> sizes;
    for (const Stack& stack : stacks) {
        fronts << panels[stack.panels.front()];
        fronts.back()->raise();
        sizes << static_cast<int>((direction == Qt::Horizontal ? window.width() : window.height()) * stack.share);
    }
    window.resizeDocks(fronts, sizes, direction);
}

} // namespace

void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout) {
    Arrangement all = arrangementOf(layout, window.size());
    const std::vector<Panel> closed = placeTheRest(all);
    for (QDockWidget* panel : panels) {
        panel->setFloating(false);
        window.removeDockWidget(panel);
    }
    window.setCorner(Qt::BottomRightCorner, all.rightIsFullHeight ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    addStacks(window, panels, Qt::LeftDockWidgetArea, Qt::Horizontal, all.left);
    addStacks(window, panels, Qt::RightDockWidgetArea, Qt::Vertical, all.right);
    addStacks(window, panels, Qt::BottomDockWidgetArea, Qt::Horizontal, all.bottom);
    for (const Panel panel : allOf<Panel>) {
        panels[panel]->setVisible(std::ranges::count(closed, panel) == 0);
    }
    sizeStacks(window, panels, Qt::Horizontal, all.left);
    sizeStacks(window, panels, Qt::Horizontal, {{all.right.front().panels, all.rightWidth}});
    sizeStacks(window, panels, Qt::Horizontal, all.bottom);
    sizeStacks(window, panels, Qt::Vertical, {{all.bottom.front().panels, all.bottomHeight}});
    if (all.right.size() > 1) {
        sizeStacks(window, panels, Qt::Vertical, all.right);
    }
}

} // namespace fl
