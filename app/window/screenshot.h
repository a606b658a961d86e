#pragma once

#include <QImage>

#include <functional>

namespace fl {

class MainWindow;

/// The whole window as it is on screen, viewport included.
[[nodiscard]] QImage grabMainWindow(MainWindow& window);

/// Saves a PNG file once the engine has paused and every view shows it. `done` gets what went wrong, or nothing.
void takeScreenshotWhenSettled(MainWindow& window, const QString& path, std::function<void(const QString&)> done);

} // namespace fl
