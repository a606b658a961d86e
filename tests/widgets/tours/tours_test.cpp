#include "app/window/menus/file_menu.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/tours/demo_guide.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace fl::test {
namespace {

class Tours : public Window {
protected:
    using TourStage = TourPlayer::Stage;

    void awaitStage(TourStage stage) {
        waitFor("the tour", [&] { return player_.tour() == nullptr || player_.stage() == stage; });
        ASSERT_NE(player_.tour(), nullptr);
    }

    void clickTourButton(const char* name) { QTest::mouseClick(&find<QPushButton>(name), Qt::LeftButton); }

    TourPlayer& player_ = window_.tours();
};

class EachTour : public Tours, public testing::WithParamInterface<int> {};

TEST_P(EachTour, PointsAtAViewAndAsksForSomethingNewAtEveryStepToItsEnd) {
    ASSERT_EQ(allTours().size(), 6);
    const Tour& tour = allTours()[GetParam()];
    window_.show();
    window_.startTour(tour);
    for (const TourStep& step : tour.steps) {
        SCOPED_TRACE(step.request);
        awaitStage(TourStage::Asking);
        const TourScene now{workspace_, window_, workspace_.playhead().cursor().frame};
        const auto holds = [&now](const TourCheck& check) { return check.admits(readFact(now, check)); };
        EXPECT_FALSE(std::ranges::all_of(step.checks, holds));
        const QWidget* target = findShown(window_, step.pointsAt);
        ASSERT_NE(target, nullptr);
        waitFor("the spotlight", [&] {
            return find<QWidget>("tourSpotlight").geometry().contains(target->mapTo(&window_, target->rect().center()));
        });
        EXPECT_FALSE(find<QPushButton>("tourNext").isEnabled());

        clickTourButton("tourAct");
        waitFor("the acts", [this] { return player_.stage() != TourStage::Acting; });
        for (const TourCheck& check : step.checks) {
            ASSERT_TRUE(holds(check)) << check.fact.toStdString() << " is "
                                      << readFact(now, check).toString().toStdString();
        }
        for (const QLabel* label : {&find<QLabel>("tourText"), &find<QLabel>("tourRequest")}) {
            EXPECT_LE(label->heightForWidth(label->width()), label->height());
        }
        clickTourButton("tourNext");
    }
    EXPECT_EQ(player_.tour(), nullptr);
    EXPECT_FALSE(find<QWidget>("tourBar").isVisible());
    EXPECT_TRUE(find<QWidget>("welcomePage").isVisible());
    EXPECT_EQ(find<QListWidget>("welcomeTours").currentRow(), std::min(GetParam() + 1, 5));
}

INSTANTIATE_TEST_SUITE_P(Six, EachTour, testing::Range(0, 6));

TEST_F(Tours, OneIsChosenOnTheWelcomePageFollowsTheUsersOwnKeysAndEndsWithItsScene) {
    open("demo:queues", std::nullopt);
    press(Qt::Key_F1);
    waitFor("the engine to wait", [this] { return workspace_.isSettled(); });
    EXPECT_EQ(find<QListWidget>("welcomeDemos").count(), demoGuides().size());
    QTest::keyClick(window_.windowHandle(), Qt::Key_Return);
    awaitStage(TourStage::Asking);
    EXPECT_TRUE(window_.viewport().isVisible());

    typeInto(find<QLineEdit>("outlinerSearch"), QStringLiteral("Cart 1/Load"));
    awaitStage(TourStage::Met);
    QTest::keyClick(window_.windowHandle(), Qt::Key_N, Qt::AltModifier);
    awaitStage(TourStage::Asking);
    for (std::size_t phase = 0; phase < gamePhaseCount; ++phase) {
        EXPECT_EQ(player_.stage(), TourStage::Asking);
        press(Qt::Key_F11);
    }
    awaitStage(TourStage::Met);

    find<QAction>("demo:uro").trigger();
    waitFor("the tour to end", [this] { return player_.tour() == nullptr; });
}

TEST_F(Tours, AValueThatIsTypedAndNotEnteredAppliesToTheNextStep) {
    open("demo:queues", 1);
    auto& workers = find<QSpinBox>("workers");
    workers.setFocus();
    workers.selectAll();
    QTest::keyClicks(&workers, QStringLiteral("0"));
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::EofParallel), 0);
}

TEST_F(Tours, TheWelcomePageGivesWayToTheSceneOnEscape) {
    window_.showWelcome();
    open("demo:queues", std::nullopt);
    window_.showWelcome();
    waitFor("the engine to wait", [this] { return workspace_.isSettled(); });
    QTest::keyClick(window_.windowHandle(), Qt::Key_Escape);
    EXPECT_TRUE(workspace_.playhead().isPlaying());
    waitFor("the page to go",
            [this] { return window_.findChild<QListWidget*>(QStringLiteral("welcomeFiles")) == nullptr; });
}

TEST_F(Tours, TheWelcomePageOpensARecentFileByTheKeyboard) {
    const QString path = QStringLiteral(FRAMELENS_SOURCE_DIR "/tests/data/small.flscene");
    window_.files().setRecentFiles({path});
    open("demo:queues", std::nullopt);
    window_.showWelcome();
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Return}) {
        QTest::keyClick(window_.windowHandle(), key);
    }
    waitFor("the file", [&] { return workspace_.opening().source() == path.toStdString(); });
    EXPECT_TRUE(window_.viewport().isVisible());
}

} // namespace
} // namespace fl::test
