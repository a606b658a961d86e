// A new user's first minutes: the real program, with an empty home folder, maximised under a window manager.
#include "tests/support/temporary_folder.h"
#include "tests/support/window/desktop.h"
#include "tests/support/window/window_fixture.h"

#include <QRegularExpression>

namespace fl::test {
namespace {

class FirstRun : public testing::Test {
protected:
    void startDesktop() {
        environment_.insert("PATH", qEnvironmentVariable("PATH"));
        environment_.insert("HOME", toQt(home_.path("")));
        environment_.insert("LANG", "C.UTF-8");
        server_.emplace("Xvfb", QStringList{"-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"},
                        environment_);
        waitFor("the X server", [this] { return server_->process.canReadLine(); });
        environment_.insert("DISPLAY", ':' + QString::fromUtf8(server_->process.readLine()).trimmed());
        manager_.emplace("openbox", QStringList{"--startup", "echo ready"}, environment_);
        waitFor("the window manager", [this] { return manager_->process.canReadLine(); });
        program_.emplace(FRAMELENS_PROGRAM, QStringList(), environment_);
    }

    void press(const QString& keys) const { xdotool(environment_, "key " + keys); }

    void waitForActive(const char* title) const {
        waitFor(title, [&] { return xdotool(environment_, "getactivewindow getwindowname").startsWith(title); });
    }

    /// Menus first, then the main window, then the one inside it.
    [[nodiscard]] QStringList shownWindows() const {
        QString found;
        // A search gives nothing if a window goes while it runs.
        waitFor("the windows", [&] {
            found = xdotool(environment_, "search --onlyvisible --class framelens");
            return !found.isEmpty();
        });
        return found.split(u'\n');
    }

    /// The viewport is a window of its own, with the program's name, as menus are. Empty while it is hidden.
    [[nodiscard]] QString viewport() const {
        const QString innermost = shownWindows().back();
        return xdotool(environment_, "getwindowname " + innermost) == "FrameLens" ? innermost : QString();
    }

    [[nodiscard]] QSize sizeOf(const QString& window) const {
        const auto found =
            QRegularExpression("Geometry: (\\d+)x(\\d+)").match(xdotool(environment_, "getwindowgeometry " + window));
        return {found.captured(1).toInt(), found.captured(2).toInt()};
    }

    /// Gives its window. Others, such as a dialog that was just closed, may go meanwhile.
    QString openMenu(const QString& keys) const { // NOLINT(modernize-use-nodiscard)
        const QStringList before = shownWindows();
        press(keys);
        QStringList added;
        waitFor("the menu", [&] {
            added = shownWindows();
            added.removeIf([&before](const QString& window) { return before.contains(window); });
            return !added.isEmpty();
        });
        return added.front();
    }

    void expectViewportHasItsShare(const char* when) const {
        waitFor("the viewport", [this] { return !viewport().isEmpty(); });
        // By the time that a menu has come and gone, the program has done any laying out that it owed.
        const QString menu = openMenu("alt+f");
        press("Escape Escape");
        waitFor("the menu to close", [&] { return !shownWindows().contains(menu); });
        EXPECT_EQ(sizeOf(xdotool(environment_, "getactivewindow")).width(), 1920) << when;
        EXPECT_GT(sizeOf(viewport()).width(), 1920 * 55 / 100) << when;
        EXPECT_GT(sizeOf(viewport()).height(), 1080 * 40 / 100) << when;
    }

    void showWelcome() const {
        press("F1");
        waitFor("the welcome page", [this] { return viewport().isEmpty(); });
    }

    void takeFirstTour() const {
        press("Return");
        waitFor("the tour", [this] { return !viewport().isEmpty(); });
        waitFor("the tour's end", [this] {
            // "Do it for me", and "Next". Each is enabled only at its own stage of a step.
            press("--delay 200 alt+o alt+n");
            // One step has a layout with no viewport, but only the last edits the scene.
            return xdotool(environment_, "getactivewindow getwindowname").contains(u'*') && viewport().isEmpty();
        });
    }

    TemporaryFolder home_;
    QProcessEnvironment environment_;
    std::optional<Background> server_;
    std::optional<Background> manager_;
    std::optional<Background> program_;
};

TEST_F(FirstRun, TheViewportKeepsItsShareThroughTheWelcomePageAFileATourAndALanguage) {
    startDesktop();
    waitForActive("demo:town");
    EXPECT_EQ(viewport(), "");
    press("Escape");
    expectViewportHasItsShare("after the welcome page");

    showWelcome();
    press("ctrl+o");
    waitForActive("Open a scene");
    xdotool(environment_, "type", FRAMELENS_SOURCE_DIR "/tests/data/version1.flscene");
    press("Return");
    waitForActive("version1.flscene");
    expectViewportHasItsShare("after opening a file");

    showWelcome();
    takeFirstTour();
    press("Escape");
    expectViewportHasItsShare("after the first tour");

    const QString english = viewport();
    openMenu("alt+v");
    openMenu("a");
    press("Up Return");
    waitFor("the views to be made again", [&] { return !viewport().isEmpty() && viewport() != english; });
    expectViewportHasItsShare("after a change of language");
    EXPECT_THAT(home_.read(".config/FrameLens/FrameLens.ini"), testing::HasSubstr("language=zh_CN"));
}

} // namespace
} // namespace fl::test
