#include "app/window/menus/file_menu.h"
#include "app/window/menus/keys_dialog.h"
#include "core/io/scene/scene_file.h"
#include "tests/support/window/trace_fixture.h"
#include "widgets/tours/demo_guide.h"

#include <QSettings>
#include <QTreeWidget>

#include <filesystem>

namespace fl::test {
namespace {

class Layouts : public TraceViews {
protected:
    void SetUp() override {
        TraceViews::SetUp();
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, toQt(folder_.path("settings")));
        open("demo:queues", 2);
    }

    bool isOpen(const char* panel, const MainWindow* window = nullptr) {
        return find<QDockWidget>(panel, window).isVisible();
    }
};

TEST_F(Layouts, KeepWhatTheUserDidUntilTheyAreReset) {
    find<QDockWidget>("outliner").close();
    press(Qt::Key_3, Qt::ControlModifier);
    press(Qt::Key_1, Qt::ControlModifier);
    EXPECT_FALSE(isOpen("outliner"));
    find<QAction>("resetLayout").trigger();
    EXPECT_TRUE(isOpen("outliner"));
}

TEST_F(Layouts, AreSavedByNameAndRememberedWithTheBookmarks) {
    window_.remember({});
    find<QDockWidget>("bones").show();
    window_.layouts().saveAs(QStringLiteral("Mine/1"));
    find<QDockWidget>("bones").close();
    openTrace(GameTrace().json());
    trace().session().changeLanes([](LaneChoices& lanes) { lanes["0\nThread 2"] = {.isPinned = true, .place = 3}; });
    trace().session().setBookmarks({{5, QStringLiteral("Here")}});

    MainWindow next;
    next.show();
    next.remember(Preferences::load());
    EXPECT_EQ(next.layouts().current(), u"Mine/1");
    EXPECT_FALSE(isOpen("bones", &next));
    next.layouts().reset();
    EXPECT_TRUE(isOpen("bones", &next));
    OpenTrace& again = next.workspace().sources().open(trace().path());
    waitFor("the trace", [&] { return again.isReady(); });
    EXPECT_EQ(again.session().bookmarks().at(0).name, u"Here");
    const LaneChoice& lane = again.session().lanes().at("0\nThread 2");
    EXPECT_TRUE(lane.isPinned == true && lane.place == 3 && !lane.isFolded);
}

TEST_F(Layouts, TheFirstVersionsSettingsKeepTheirDocks) {
    std::filesystem::create_directories(folder_.path("settings/FrameLens"));
    std::filesystem::copy_file(FRAMELENS_SOURCE_DIR "/tests/data/version1.ini",
                               folder_.path("settings/FrameLens/FrameLens.ini"));
    window_.remember(Preferences::load());
    EXPECT_EQ(window_.layouts().current(), u"Tasks");
    // That version's Tasks layout had these, and today's has not.
    EXPECT_TRUE(isOpen("why") && window_.viewport().isVisible());
    EXPECT_TRUE(isOpen("frameStrip"));
    EXPECT_EQ(window_.dockWidgetArea(&find<QDockWidget>("frameStrip")), Qt::TopDockWidgetArea);
}

TEST_F(Layouts, ATourNeitherUsesNorReplacesTheUsersLayout) {
    find<QDockWidget>("outliner").close();
    window_.layouts().showAsDesigned(Layout::Overview);
    EXPECT_TRUE(isOpen("outliner"));
    window_.setLayoutPreset(Layout::Overview);
    EXPECT_FALSE(isOpen("outliner"));
}

TEST_F(Layouts, TasksGivesTheTimelineMostOfTheWindow) {
    press(Qt::Key_3, Qt::ControlModifier);
    const QSize timeline = find<QDockWidget>("timeline").size();
    EXPECT_GT(2 * timeline.width() * timeline.height(), window_.width() * window_.height());
}

TEST_F(Layouts, OneKeyFillsTheWindowWithAPanelAndPutsTheOthersBack) {
    auto& outliner = find<QDockWidget>("outliner");
    const QRect before = outliner.geometry();
    QCursor::setPos(outliner.mapToGlobal(outliner.rect().center()));
    press(Qt::Key_F12);
    EXPECT_GT(outliner.width(), window_.width() - 10);
    press(Qt::Key_F12);
    EXPECT_EQ(outliner.geometry(), before);
    EXPECT_TRUE(window_.viewport().isVisible());
}

TEST_F(Layouts, AChangeOfLayoutLeavesTheKeysToTheWindow) {
    press(Qt::Key_3, Qt::ControlModifier);
    strip().setFocus();
    press(Qt::Key_1, Qt::ControlModifier);
    EXPECT_TRUE(strip().hasFocus());
}

TEST_F(Layouts, TheStripKeepsItsHeightWhenAWindowWithNoViewportGrows) {
    window_.showNormal();
    window_.resize(window_.width(), 600);
    press(Qt::Key_3, Qt::ControlModifier);
    const int before = strip().height();
    window_.resize(window_.width(), 700);
    EXPECT_EQ(strip().height(), before);
}

TEST_F(Layouts, EveryPanelCanFillTheWindow) {
    press(Qt::Key_3, Qt::ControlModifier);
    for (const char* name : {"timeline", "callTreePanel", "task"}) {
        auto& panel = find<QDockWidget>(name);
        window_.layouts().toggleFill(&panel);
        settleJobs();
        EXPECT_GT(panel.height(), window_.height() * 3 / 4) << name;
        EXPECT_GT(panel.width(), window_.width() - 10) << name;
        window_.layouts().toggleFill(&panel);
    }
}

TEST_F(Layouts, TheFrameStripCanBeResized) {
    const int before = strip().height();
    window_.resizeDocks({&find<QDockWidget>("frameStrip")}, {before + 80}, Qt::Vertical);
    EXPECT_EQ(strip().height(), before + 80);
}

TEST_F(Layouts, ADemoOpensInTheOneThatShowsIt) {
    find<QAction>("demo:uro").trigger();
    waitFor("the demo", [this] { return workspace_.opening().source() == "demo:uro"; });
    EXPECT_EQ(window_.layouts().current(), u"Animation");
}

TEST(DemoGuides, ListEveryDemoWithALayoutAndAPicture) {
    EXPECT_EQ(demoGuides().size(), listDemos().size());
    for (const Demo& demo : listDemos()) {
        EXPECT_TRUE(layoutNames.keyOf(layoutOfDemo(toQt("demo:" + demo.name)).toStdString())) << demo.name;
    }
    for (const DemoGuide& guide : demoGuides()) {
        EXPECT_FALSE(QImage(guide.picture).isNull()) << guide.source.toStdString();
    }
}

TEST_F(Layouts, TheKeysAreATable) {
    find<QAction>("keysAndMouse").trigger();
    const auto& table = find<QTreeWidget>(nullptr, &find<KeysDialog>());
    EXPECT_EQ(cellOf(rowNamed(table, QStringLiteral("F11")), 1), "Step a phase");
}

} // namespace
} // namespace fl::test
