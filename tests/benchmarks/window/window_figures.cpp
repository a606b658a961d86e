// What a user of the window feels. It needs a display of 1920x1080.
#include "app/window/main_window.h"
#include "tests/benchmarks/large_content.h"
#include "tests/benchmarks/rows.h"
#include "tests/support/temporary_folder.h"
#include "widgets/common/words.h"
#include "widgets/viewport/scene_window.h"
#include "widgets/viewport/viewport_view.h"

#include <QApplication>
#include <QProcess>
#include <fmt/core.h>

#include <ctime>
#include <iostream>
#include <ranges>
#include <thread>

namespace fl::bench {
namespace {

using Clock = std::chrono::steady_clock;

void runEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void runEventsUntil(const std::function<bool()>& done) {
    while (!done()) {
        runEventsFor(std::chrono::milliseconds(2));
    }
}

class ShownWindow {
public:
    ShownWindow() {
        applyTheme(ThemeKind::Dark);
        window.show();
        window.setLayoutPreset(Layout::Overview);
        if (window.viewport().observerWindow() == nullptr) {
            throw std::runtime_error("The display has no OpenGL.");
        }
        QObject::connect(window.viewport().observerWindow(), &SceneWindow::drawn, &window, [this] { ++pictures; });
    }

    void play(const std::string& source, std::uint32_t frames) {
        Workspace& workspace = window.workspace();
        workspace.opening().open({.source = source});
        runEventsUntil(
            [&] { return !workspace.opening().isOpening() && workspace.playhead().cursor().frame >= frames; });
    }

private:
    std::array<char, 16> name_{"framelens-bench"};
    std::array<char*, 2> arguments_{name_.data()};
    int count_ = (ViewportView::chooseBackend(), 1);
    QApplication application_{count_, arguments_.data()};

public:
    MainWindow window;
    int pictures = 0;
};

/// How long events from another thread wait for the GUI thread, in rising order. They come at a steady rate whatever it
/// does.
std::vector<double> inputDelays(QObject& receiver, std::chrono::milliseconds time) {
    std::vector<double> delays;
    {
        const std::jthread sender([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(7))) {
                QMetaObject::invokeMethod(&receiver, [&delays, sent = Clock::now()] {
                    delays.push_back(std::chrono::duration<double, std::milli>(Clock::now() - sent).count());
                });
            }
        });
        runEventsFor(time);
    }
    QCoreApplication::sendPostedEvents(&receiver);
    std::ranges::sort(delays);
    return delays;
}

/// While each view of where the time goes takes in all frames of a large trace.
void printTreeFigures(MainWindow& window, std::ostream& out) {
    const test::TemporaryFolder folder;
    writeLargeUtrace(folder.path("large.utrace"), 10'000'000);
    OpenTrace& trace = window.workspace().sources().open(folder.path("large.utrace"));
    runEventsUntil([&] { return trace.isReady() && trace.jobs().running().empty(); });
    trace.setSumsAllFrames(true);
    for (const char* panel : {"callTreePanel", "flameGraph"}) {
        const Clock::time_point start = Clock::now();
        Clock::time_point lastNews = start;
        const QObject listener;
        QObject::connect(&trace.jobs(), &Jobs::changed, &listener, [&lastNews] { lastNews = Clock::now(); });
        window.findChild<QWidget*>(QLatin1String(panel))->raise();
        const std::vector<double> delays = inputDelays(window, std::chrono::seconds(8));
        out << fmt::format("input-delay {:.0f} ms at worst, in the {:.1f} s that {} takes for {} spans\n",
                           delays.back(), std::chrono::duration<double>(lastNews - start).count(), panel,
                           trace.profile()->file->spans);
    }
}

/// From opening a model until its picture is whole.
void printTextureFigures(ShownWindow& shown, std::ostream& out) {
    for (const int textures : {24, 96}) {
        const test::TemporaryFolder folder;
        const std::string path = writeTextures(folder, textures);
        const double milliseconds = millisecondsOf([&] {
            shown.play(path, 1);
            runEventsUntil([&, enough = shown.pictures + 3] { return shown.pictures >= enough; });
        });
        out << fmt::format("first-picture {:.2f} s with {} textures\n", milliseconds / 1000, textures);
    }
}

double secondsToFirstFrame() {
    QProcess child;
    const double milliseconds = millisecondsOf([&] {
        child.start(QCoreApplication::applicationFilePath(), {toQt(firstFrameFlag)});
        if (!child.waitForReadyRead()) {
            throw std::runtime_error("The window did not start.");
        }
    });
    child.waitForFinished();
    return milliseconds / 1000;
}

} // namespace

void showFirstFrame() {
    ShownWindow shown;
    const SceneWindow& picture = *shown.window.viewport().observerWindow();
    shown.play("demo:town", 1);
    // Qt3D's first two pictures only start it up.
    runEventsUntil([&, enough = std::max(shown.pictures + 1, 3)] {
        return shown.pictures >= enough && picture.picture().triangles > 0;
    });
    std::cout << "shown" << std::endl; // NOLINT(performance-avoid-endl): the parent is timing it
}

void printWindowFigures(std::ostream& out) {
    ShownWindow shown;
    Workspace& workspace = shown.window.workspace();
    out << fmt::format("launch-to-first-frame {:.2f} s\n",
                       median({secondsToFirstFrame(), secondsToFirstFrame(), secondsToFirstFrame(),
                               secondsToFirstFrame(), secondsToFirstFrame()}));

    constexpr std::chrono::seconds sample(6);
    const auto perSecond = [sample](double count) { return count / static_cast<double>(sample.count()); };
    printTextureFigures(shown, out);
    shown.play("demo:town", 120);
    shown.pictures = 0;
    runEventsFor(sample);
    const QSize size = shown.window.size();
    out << fmt::format("viewport-rate {:.1f} a second, in a window of {}x{}\n", perSecond(shown.pictures), size.width(),
                       size.height());

    shown.play("demo:stress", 200);
    for (const Layout layout : allOf<Layout> | std::views::filter([](Layout each) { return each != Layout::Trace; })) {
        shown.window.setLayoutPreset(layout);
        runEventsFor(std::chrono::seconds(2));
        shown.pictures = 0;
        const std::uint32_t first = workspace.playhead().cursor().frame;
        const std::vector<double> delays = inputDelays(shown.window, sample);
        out << fmt::format("input-delay {:.0f} ms at worst, {:.0f} ms for 99 in 100, in the {} layout; {:.0f} frames "
                           "and {:.1f} pictures a second\n",
                           delays.back(), delays[delays.size() * 99 / 100], layoutNames[layout],
                           perSecond(workspace.playhead().cursor().frame - first), perSecond(shown.pictures))
            << std::flush;
    }

    shown.window.setLayoutPreset(Layout::Overview);
    workspace.transport().pause();
    // Findings goes on to its proofs a moment after it has looked, and the viewport draws a few more pictures.
    do {
        runEventsUntil([&] { return workspace.isSettled() && shown.window.viewport().isUpToDate(); });
        runEventsFor(sample);
    } while (!workspace.isSettled());
    const std::clock_t before = std::clock();
    runEventsFor(sample);
    out << fmt::format("paused-cpu {:.2f} % of a core\n",
                       perSecond(100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC));
    printTreeFigures(shown.window, out);
}

} // namespace fl::bench
