#include "app/window/layouts/layouts.h"

#include <QDockWidget>
#include <QMainWindow>

namespace fl {
namespace {

/// Panels that share a place as tabs, the first in front.
struct TabGroup {
    std::vector<Panel> panels;
    double fraction = 0; ///< Of the window's width, or in the right column, of its height.
};

/// A panel that it does not name is closed, and opens as a tab of the first group at the bottom.
struct Arrangement {
    std::vector<TabGroup> left;  ///< Side by side.
    std::vector<TabGroup> right; ///< One above the other.
    double rightWidth = 0;
    bool rightIsFullHeight = false;
    std::vector<TabGroup> bottom;
    double bottomHeight = 0;
    std::vector<TabGroup> top{{{Panel::FrameStrip}, 1}};
    double middleHeight = 0; ///< Where there is no viewport.
    double topLines = 4.8;   ///< Of text.
};

Arrangement taskArrangement(bool wide) {
    using enum Panel;
    return {.left = {{{Timeline}, 1}},
            .bottom = {{{CallTree, Flame, Statistics, Differences, Path, Ticks, Playground}, wide ? 0.68 : 0.66},
                       {{Task, Outliner, CVars}, wide ? 0.32 : 0.34}},
            .bottomHeight = wide ? 0.29 : 0.27,
            .middleHeight = wide ? 0.55 : 0.52};
}

Arrangement traceArrangement(bool wide) {
    using enum Panel;
    const double stripShare = wide ? 0.5 : 0.42;
    return {.left = {{{Timeline}, 1}},
            .bottom = {{{Findings, Differences, CallTree, Flame, Statistics, Path, Areas, Log, File}, 0.74},
                       {{Task}, 0.26}},
            .bottomHeight = wide ? 0.35 : 0.34,
            .top = {{{FrameStrip}, stripShare}, {{Summary}, 1 - stripShare}},
            .middleHeight = wide ? 0.43 : 0.37,
            .topLines = wide ? 9.5 : 9};
}

Arrangement componentArrangement(bool wide) {
    using enum Panel;
    if (wide) {
        return {.left = {{{Components, ComponentTable, Marks, Outliner}, 0.45}},
                .right = {{{Inspector, Why, Task, Breakpoints, CVars, Console}, 1}},
                .rightWidth = 0.24,
                .bottom = {{{Journey, RenderCommands, Timeline}, 0.56}, {{EventLog}, 0.44}},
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
                .bottom = {{{Animation, Clips, Timeline, Definitions}, 1}},
                .bottomHeight = 0.52};
    }
    return {.left = {{{AnimTracks, AnimPipeline, Bones}, 0.45}},
            .right = {{{Character, Inspector}, 0.5}, {{Outliner, Why, CVars}, 0.3}},
            .rightWidth = 0.22,
            .rightIsFullHeight = true,
            .bottom = {{{Animation, Clips, Timeline, Definitions}, 1}},
            .bottomHeight = 0.44};
}

Arrangement editorArrangement(bool wide) {
    using enum Panel;
    return {.left = {{{Outliner}, wide ? 0.16 : 0.2}},
            .right = {{{Inspector, Character, Why, CVars}, 1}},
            .rightWidth = wide ? 0.23 : 0.3,
            .rightIsFullHeight = true,
            .bottom = {{{Assets, Definitions, Animation, Clips}, 1}},
            .bottomHeight = wide ? 0.34 : 0.38};
}

Arrangement compareArrangement(bool wide) {
    using enum Panel;
    return {.left = {{{Findings, Outliner}, wide ? 0.38 : 0.45}},
            .right = {{{Why, Inspector, CVars}, 1}},
            .rightWidth = wide ? 0.2 : 0.22,
            .bottom = {{{WhatIf, Differences, Timeline}, 1}},
            .bottomHeight = wide ? 0.42 : 0.38};
}

std::pair<double, std::vector<TabGroup>> overviewBottomRow(bool wide) {
    using enum Panel;
    const TabGroup cvars{{CVars, Console}, wide ? 0.2 : 0.25};
    const double rest = 1 - cvars.fraction;
    if (wide) {
        return {0.31,
                {{{Timeline, Findings, Journey, EventLog, Animation, Assets, Definitions}, rest - 0.385},
                 {{Components}, 0.385},
                 cvars}};
    }
    return {0.36, {{{Components, Findings, Journey, Timeline, Animation, Assets, Definitions}, rest}, cvars}};
}

Arrangement overviewArrangement(bool wide, int height) {
    using enum Panel;
    Arrangement arrangement{.left = {{{Outliner}, wide ? 0.14 : 0.17}}};
    std::tie(arrangement.bottomHeight, arrangement.bottom) = overviewBottomRow(wide);
    arrangement.rightWidth = arrangement.bottom.back().fraction;
    constexpr int leastPixelsForTwoPanels = 460;
    // The toolbars, the menu bar and the status bar have the rest of the height.
    constexpr double dockedFraction = 0.84;
    if (const double column = dockedFraction - arrangement.bottomHeight; height * column > leastPixelsForTwoPanels) {
        arrangement.right = {{{Inspector, Task}, column * 0.62}, {{Why}, column * 0.38}};
    } else {
        arrangement.right = {{{Why, Inspector, Task}, column}};
    }
    return arrangement;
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
    case Layout::Trace: return traceArrangement(wide);
    }
    unreachable();
}

/// Gives every panel that has no place one at the bottom, and returns those.
std::vector<Panel> placeTheRest(Arrangement& arrangement) {
    std::vector<Panel> rest(allOf<Panel>.begin(), allOf<Panel>.end());
    for (const std::vector<TabGroup>* groups :
         {&arrangement.top, &arrangement.left, &arrangement.right, &arrangement.bottom}) {
        for (const TabGroup& group : *groups) {
            std::erase_if(rest, [&group](Panel panel) { return std::ranges::count(group.panels, panel) > 0; });
        }
    }
    std::ranges::copy(rest, std::back_inserter(arrangement.bottom.front().panels));
    return rest;
}

void addTabGroups(QMainWindow& window, const Panels& panels, Qt::DockWidgetArea area, Qt::Orientation direction,
                  const std::vector<TabGroup>& groups) {
    for (const TabGroup& group : groups) {
        window.addDockWidget(area, panels[group.panels.front()], direction);
    }
    for (const TabGroup& group : groups) {
        for (std::size_t i = 1; i < group.panels.size(); ++i) {
            window.tabifyDockWidget(panels[group.panels[i - 1]], panels[group.panels[i]]);
        }
    }
}

void sizeTabGroups(QMainWindow& window, const Panels& panels, Qt::Orientation direction,
                   const std::vector<TabGroup>& groups) {
    QList<QDockWidget*> fronts;
    QList<int> sizes;
    for (const TabGroup& group : groups) {
        fronts << panels[group.panels.front()];
        fronts.back()->raise();
        sizes << static_cast<int>((direction == Qt::Horizontal ? window.width() : window.height()) * group.fraction);
    }
    window.resizeDocks(fronts, sizes, direction);
}

} // namespace

bool belongsIn(Layout layout, Panel panel) {
    using enum Panel;
    constexpr std::array ofTraces{Summary, Areas, Log, File};
    constexpr std::array ofBoth{FrameStrip, Timeline, Task, Path, CallTree, Flame, Statistics, Differences, Findings};
    return std::ranges::count(ofBoth, panel) > 0 ||
           (std::ranges::count(ofTraces, panel) > 0) == (layout == Layout::Trace);
}

bool hasViewport(Layout layout) {
    return layout != Layout::Tasks && layout != Layout::Trace;
}

void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout) {
    Arrangement arrangement = arrangementOf(layout, window.size());
    const std::vector<Panel> closed = placeTheRest(arrangement);
    for (QDockWidget* panel : panels) {
        panel->setFloating(false);
        window.removeDockWidget(panel);
    }
    window.setCorner(Qt::BottomRightCorner,
                     arrangement.rightIsFullHeight ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    addTabGroups(window, panels, Qt::TopDockWidgetArea, Qt::Horizontal, arrangement.top);
    addTabGroups(window, panels, Qt::LeftDockWidgetArea, Qt::Horizontal, arrangement.left);
    addTabGroups(window, panels, Qt::RightDockWidgetArea, Qt::Vertical, arrangement.right);
    addTabGroups(window, panels, Qt::BottomDockWidgetArea, Qt::Horizontal, arrangement.bottom);
    for (const Panel panel : allOf<Panel>) {
        panels[panel]->setVisible(std::ranges::count(closed, panel) == 0);
    }
    sizeTabGroups(window, panels, Qt::Horizontal, arrangement.left);
    sizeTabGroups(window, panels, Qt::Horizontal, arrangement.top);
    window.resizeDocks({panels[Panel::FrameStrip]},
                       {static_cast<int>(arrangement.topLines * window.fontMetrics().height())}, Qt::Vertical);
    if (!arrangement.right.empty()) {
        sizeTabGroups(window, panels, Qt::Horizontal, {{arrangement.right.front().panels, arrangement.rightWidth}});
    }
    sizeTabGroups(window, panels, Qt::Horizontal, arrangement.bottom);
    sizeTabGroups(window, panels, Qt::Vertical, {{arrangement.bottom.front().panels, arrangement.bottomHeight}});
    // With no viewport to give way, the panels in the middle must be told what is left for them.
    if (!hasViewport(layout)) {
        sizeTabGroups(window, panels, Qt::Vertical, {{arrangement.left.front().panels, arrangement.middleHeight}});
    }
    if (arrangement.right.size() > 1) {
        sizeTabGroups(window, panels, Qt::Vertical, arrangement.right);
    }
}

} // namespace fl
