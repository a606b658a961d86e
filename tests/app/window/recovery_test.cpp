// The real program, driven from outside through the X server.
#include "tests/support/temporary_folder.h"
#include "tests/support/window/desktop.h"
#include "tests/support/window/window_fixture.h"

#include <QDir>
#include <QProcess>
#include <gmock/gmock.h>

namespace fl::test {
namespace {

class RealWindow : public testing::Test {
protected:
    void start(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("XDG_DATA_HOME"), toQt(folder_.path("data")));
        environment.insert(QStringLiteral("XDG_CONFIG_HOME"), toQt(folder_.path("config")));
        program_.setProcessEnvironment(environment);
        program_.start(QStringLiteral(FRAMELENS_PROGRAM),
                       arguments + QStringList{QStringLiteral("--frames"), QStringLiteral("1")});
    }

    /// With no window manager, the focus may arrive after a key does, so it is pressed until it has its effect.
    static void pressUntil(const char* title, const char* key, const std::function<bool()>& done) {
        waitFor(key, [&] {
            if (const QString window = windowNamed(title); !window.isEmpty() && !done()) {
                xdotool(QProcessEnvironment::systemEnvironment(),
                        QStringLiteral("windowfocus %1 key %2").arg(window, QLatin1String(key)));
            }
            return QTest::qWaitFor(done, 2000);
        });
    }

    static QString windowNamed(const char* title) {
        return xdotool(QProcessEnvironment::systemEnvironment(), QStringLiteral("search --onlyvisible --name"),
                       QLatin1String(title))
            .section(u'\n', 0, 0);
    }

    [[nodiscard]] std::string autosaved() const {
        const QStringList names =
            QDir(toQt(folder_.path("data/FrameLens/autosave"))).entryList({QStringLiteral("*.flscene")});
        return names.isEmpty() ? std::string() : folder_.read("data/FrameLens/autosave/" + names.front().toStdString());
    }

    TemporaryFolder folder_;
    QProcess program_;
};

TEST_F(RealWindow, KilledInTheMiddleOfAnEditItOffersTheWorkBackAndRemembersItsSettings) {
    const std::string original =
        R"({"flscene": 1, "actors": [{"name": "Lamp", "components": [{"name": "Root", "type": "Scene"}]}]})";
    start({toQt(folder_.write("level.flscene", original)), QStringLiteral("--select"), QStringLiteral("Lamp"),
           QStringLiteral("--theme"), QStringLiteral("light")});
    pressUntil("^level.flscene", "ctrl+d", [this] { return autosaved().find("Lamp (2)") != std::string::npos; });
    xdotool(QProcessEnvironment::systemEnvironment(), QStringLiteral("key ctrl+d"));
    program_.kill();
    program_.waitForFinished();
    EXPECT_EQ(folder_.read("level.flscene"), original);

    start({QStringLiteral("demo:queues")});
    pressUntil("^FrameLens$", "Return", [] { return !windowNamed("^level.flscene\\*").isEmpty(); });
    pressUntil("^level.flscene", "ctrl+s",
               [this] { return folder_.read("level.flscene").find("Lamp (2)") != std::string::npos; });
    pressUntil("^level.flscene ", "ctrl+q", [this] { return program_.state() == QProcess::NotRunning; });
    EXPECT_EQ(program_.exitCode(), 0);
    EXPECT_EQ(autosaved(), "");
    EXPECT_THAT(folder_.read("config/FrameLens/FrameLens.ini"),
                testing::AllOf(testing::HasSubstr("theme=light"), testing::HasSubstr("level.flscene")));
}

} // namespace
} // namespace fl::test
