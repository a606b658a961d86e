#include "tests/support/window/desktop.h"
#include "tests/support/window/window_fixture.h"

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <set>

namespace fl::test {
namespace {

class Program : public testing::Test {
protected:
    int run(QStringList arguments) {
        QProcess process;
        process.setProcessEnvironment(environment_);
        process.start(QStringLiteral(FRAMELENS_PROGRAM), arguments << QStringLiteral("--screenshot") << picture_);
        EXPECT_TRUE(process.waitForFinished(200'000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        errors_ = process.readAllStandardError().toStdString();
        return process.exitCode();
    }

    /// In a patch of the viewport.
    [[nodiscard]] std::size_t distinctColors() const {
        const QImage image(picture_);
        std::set<QRgb> colors;
        for (int y = image.height() / 4; y < image.height() / 3; ++y) {
            for (int x = image.width() / 3; x < image.width() / 2; ++x) {
                colors.insert(image.pixel(x, y));
            }
        }
        return colors.size();
    }

    QProcessEnvironment environment_ = QProcessEnvironment::systemEnvironment();
    QTemporaryDir folder_;
    QString picture_ = folder_.filePath(QStringLiteral("shot.png"));
    std::string errors_;
};

TEST_F(Program, AScreenshotHasTheViewportInIt) {
    ASSERT_EQ(run({"--frames", "20", "--layout", "visibility"}), 0) << errors_;
    EXPECT_EQ(QImage(picture_).size(), QSize(1366, 768));
    EXPECT_GT(distinctColors(), 500);
}

TEST_F(Program, OnWaylandWithNoXServerItRunsAndDraws) {
    environment_.remove("DISPLAY");
    environment_.remove("QT_QPA_PLATFORM");
    environment_.insert("XDG_RUNTIME_DIR", folder_.path());
    const Background weston(
        "weston", {"--backend=headless-backend.so", "--no-config", "--socket=own", "--width=1366", "--height=768"},
        environment_);
    waitFor("the compositor", [this] { return QFile::exists(folder_.filePath("own")); });
    environment_.insert("WAYLAND_DISPLAY", "own");
    ASSERT_EQ(run({"--frames", "20", "--layout", "visibility"}), 0) << errors_;
    EXPECT_GT(distinctColors(), 500);
}

TEST_F(Program, AScreenshotReplacesNoInput) {
    picture_ = folder_.filePath("sign.gltf");
    ASSERT_TRUE(QFile::copy(FRAMELENS_SOURCE_DIR "/tests/data/sign.gltf", picture_));
    ASSERT_TRUE(QFile::copy(FRAMELENS_SOURCE_DIR "/tests/data/version1.flscene", folder_.filePath("a.flscene")));
    EXPECT_EQ(run({folder_.filePath("a.flscene")}), 2);
    EXPECT_THAT(errors_, testing::HasSubstr("is being read"));
    EXPECT_TRUE(QImage(picture_).isNull());
}

TEST_F(Program, WithoutOpenGlTheOtherViewsStillWork) {
    environment_.remove("DISPLAY");
    environment_.insert("QT_QPA_PLATFORM", "offscreen");
    ASSERT_EQ(run({"demo:queues", "--frames", "5"}), 0) << errors_;
    EXPECT_FALSE(QImage(picture_).isNull());
    // Qt's offscreen platform says this whenever the window's least size changes.
    EXPECT_LT(toQt(errors_).remove("This plugin does not support propagateSizeHints()\n").size(), 1000) << errors_;
}

TEST_F(Program, BadInputExitsWithTwoAndNamesTheCause) {
    for (const auto& [arguments, cause] :
         std::vector<std::pair<QStringList, std::string>>{{{"demo:twon"}, "The nearest is \"town\""},
                                                          {{"--layout", "Task"}, "The nearest is \"Tasks\""},
                                                          {{"--frame", "3"}, "The nearest is \"--frames\""},
                                                          {{"--frames", "many"}, "whole number"},
                                                          {{"--select", "Kart 1"}, "The nearest is \"Cart 1\""}}) {
        EXPECT_EQ(run(arguments), 2) << cause;
        EXPECT_THAT(errors_, testing::HasSubstr(cause));
    }
    picture_ = folder_.filePath(QStringLiteral("missing/shot.png"));
    EXPECT_EQ(run({"demo:queues"}), 2);
    EXPECT_THAT(errors_, testing::HasSubstr("cannot be saved"));
}

} // namespace
} // namespace fl::test
