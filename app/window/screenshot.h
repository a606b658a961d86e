#pragma once

#include "core/base/result.h"

#include <QImage>

#include <functional>
#include <span>

class QWidget;

namespace fl {

/// The whole window as it is on screen, viewport included.
[[nodiscard]] QImage grabMainWindow(QWidget& window);

/// As a PNG file, unless that would replace one of `inputs`.
[[nodiscard]] Result<> saveScreenshot(QWidget& window, const std::string& path, std::span<const std::string> inputs);

/// Calls `act` once `isSettled` holds, and the window has been laid out.
void whenSettled(QWidget& window, std::function<bool()> isSettled, std::function<void()> act);

} // namespace fl
