// The window's panels, and the presets that arrange them.
#pragma once

#include "core/base/message.h"

#include <array>

class QDockWidget;
class QMainWindow;

namespace fl {

enum class Layout : std::uint8_t { Overview, Components, Tasks, Visibility, Animation };
inline constexpr std::array layoutNames{phrase("Overview"), phrase("Components"), phrase("Tasks"), phrase("Visibility"),
                                        phrase("Animation")};

struct Panels {
    QDockWidget* outliner = nullptr;
    QDockWidget* inspector = nullptr;
    QDockWidget* why = nullptr;
    QDockWidget* timeline = nullptr;
    QDockWidget* components = nullptr;
    QDockWidget* animation = nullptr;
    QDockWidget* cvars = nullptr;
    QDockWidget* task = nullptr;
    QDockWidget* criticalPath = nullptr;
    QDockWidget* statistics = nullptr;
    QDockWidget* ticks = nullptr;
    QDockWidget* playground = nullptr;

    [[nodiscard]] std::array<QDockWidget*, 12> all() const {
        return {outliner, inspector, why,          timeline,   components, animation,
                cvars,    task,      criticalPath, statistics, ticks,      playground};
    }
};

/// Sizes follow the window's, and a wide window shows more side by side.
void arrangePanels(QMainWindow& window, const Panels& panels, Layout layout);

} // namespace fl
