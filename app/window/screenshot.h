#pragma once

#include <QImage>

#include <functional>

class QWidget;

namespace fl {

/// The whole window as it is on screen, viewport included.
[[nodiscard]] QImage grabMainWindow(QWidget& window);

/// Saves a PNG file once `isSettled` holds. `done` gets what went wrong, or nothing.
void takeScreenshotWhenSettled(QWidget& window, std::function<bool()> isSettled, const QString& path,
                               std::function<void(const QString&)> done);

} // namespace fl
