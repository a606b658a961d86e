#include "app/window/screenshot.h"

#include "app/window/main_window.h"

#include <QGuiApplication>
#include <QSaveFile>
#include <QScreen>

namespace fl {
namespace {

QString savePng(const QImage& image, const QString& path) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && image.save(&file, "PNG") && file.commit()) {
        return {};
    }
    return MainWindow::tr("The screenshot cannot be saved as %1: %2.").arg(path, file.errorString());
}

} // namespace

QImage grabMainWindow(QWidget& window) {
    window.repaint();
    QGuiApplication::sync();
    // Only the screen has the viewport's pixels. A platform that keeps them to itself leaves the widgets' own.
    const QPixmap onScreen = window.screen()->grabWindow(window.winId());
    return (onScreen.isNull() ? window.grab() : onScreen).toImage();
}

void takeScreenshotWhenSettled(QWidget& window, std::function<bool()> isSettled, const QString& path,
                               std::function<void(const QString&)> done) {
    auto* poll = new QTimer(&window);
    QObject::connect(
        poll, &QTimer::timeout, &window,
        [&window, poll, path, isSettled = std::move(isSettled), done = std::move(done), wasSettled = false]() mutable {
            const bool settled = isSettled();
            // Twice running, so that the layouts which the last refresh asked for have been done.
            if (std::exchange(wasSettled, settled) && settled) {
                poll->stop();
                done(savePng(grabMainWindow(window), path));
            }
        });
    poll->start(40);
}

} // namespace fl
