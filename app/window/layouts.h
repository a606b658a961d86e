// The window's panels, and the presets that arrange them.
#pragma once

#include "core/base/message.h"
#include "core/record/recording.h"

#include <array>

class QDockWidget;
class QMainWindow;

namespace fl {

enum class Layout : std::uint8_t { Overview, Components, Tasks, Visibility, Animation, Editor, Compare };
inline constexpr std::array layoutNames{phrase("Overview"),   phrase("Components"), phrase("Tasks"),
                                        phrase("Visibility"), phrase("Animation"),  phrase("Editor"),
                                        phrase("Compare")};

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

/// Those that a recording can leave out.
[[nodiscard]] Omissions detailsShownBy(Panel panel);

struct Panels {
    std::array<QDockWidget*, raw(Panel::Console) + 1> all{};

    QDockWidget* operator[](Panel panel) const { return all[raw(panel)]; }
};

/// Sizes follow the window's, and a wide window shows more side by side.
void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout);

} // namespace fl
