// The window's panels, and the presets that arrange them.
#pragma once

#include "core/base/message.h"

#include <array>

class QDockWidget;
class QMainWindow;

namespace fl {

enum class Layout : std::uint8_t { Overview, Components, Tasks, Visibility, Animation, Editor, Compare, Trace };
inline constexpr EnumNames<Layout> layoutNames{
    {Layout::Overview, phrase("Overview")},   {Layout::Components, phrase("Components")},
    {Layout::Tasks, phrase("Tasks")},         {Layout::Visibility, phrase("Visibility")},
    {Layout::Animation, phrase("Animation")}, {Layout::Editor, phrase("Editor")},
    {Layout::Compare, phrase("Compare")},     {Layout::Trace, phrase("Trace")},
};

/// In the order of the View menu.
enum class Panel : std::uint8_t {
    Outliner,
    Inspector,
    Assets,
    Definitions,
    Why,
    Components,
    ComponentTable,
    Marks,
    Journey,
    RenderCommands,
    EventLog,
    Breakpoints,
    FrameStrip,
    Timeline,
    Task,
    Path,
    CallTree,
    Flame,
    Statistics,
    Differences,
    Ticks,
    Playground,
    Collection,
    Pops,
    Animation,
    Clips,
    Character,
    AnimTracks,
    AnimPipeline,
    Bones,
    Findings,
    WhatIf,
    CVars,
    Console,
    Summary,
    Areas,
    Log,
    File,
};

using Panels = EnumArray<Panel, QDockWidget*>;

/// The Trace layout has the panels that can show a trace, and the others those that can show the engine.
[[nodiscard]] bool belongsIn(Layout layout, Panel panel);
[[nodiscard]] bool hasViewport(Layout layout);

/// Sizes follow the window's, and a wide window shows more side by side.
void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout);

} // namespace fl
