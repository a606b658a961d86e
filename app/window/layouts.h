// The window's panels, and the presets that arrange them.
#pragma once

#include "core/base/message.h"

#include <array>

class QDockWidget;
class QMainWindow;

namespace fl {

enum class Layout : std::uint8_t { Overview, Components, Tasks, Visibility, Animation, Editor, Compare };
inline constexpr EnumNames<Layout> layoutNames{
    {Layout::Overview, phrase("Overview")},   {Layout::Components, phrase("Components")},
    {Layout::Tasks, phrase("Tasks")},         {Layout::Visibility, phrase("Visibility")},
    {Layout::Animation, phrase("Animation")}, {Layout::Editor, phrase("Editor")},
    {Layout::Compare, phrase("Compare")},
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
    Timeline,
    Task,
    Path,
    Statistics,
    Ticks,
    Playground,
    Collection,
    Pops,
    Animation,
    Character,
    AnimTracks,
    AnimPipeline,
    Bones,
    Findings,
    WhatIf,
    CVars,
    Console,
};

using Panels = EnumArray<Panel, QDockWidget*>;

/// Sizes follow the window's, and a wide window shows more side by side.
void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout);

} // namespace fl
