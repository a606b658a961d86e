#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <set>

namespace fl {
namespace {

class Program : public testing::Test {
protected:
    int run(QStringList arguments, const char* platform = nullptr) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (platform != nullptr) {
            environment.insert(QStringLiteral("QT_QPA_PLATFORM"), QString::fromLatin1(platform));
            environment.remove(QStringLiteral("DISPLAY"));
        }
        process.setProcessEnvironment(environment);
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

    QTemporaryDir folder_;
    QString picture_ = folder_.filePath(QStringLiteral("shot.png"));
    std::string errors_;
};

TEST_F(Program, AScreenshotHasTheViewportInIt) {
    ASSERT_EQ(run({"--frames", "20", "--layout", "visibility"}), 0) << errors_;
    EXPECT_EQ(QImage(picture_).size(), QSize(1366, 768));
    EXPECT_GT(distinctColors(), 500);
}

TEST_F(Program, WithoutOpenGlTheOtherViewsStillWork) {
    ASSERT_EQ(run({"demo:queues", "--frames", "5"}, "offscreen"), 0) << errors_;
    EXPECT_FALSE(QImage(picture_).isNull());
    EXPECT_LT(errors_.size(), 1000) << errors_;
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
} // namespace fl
