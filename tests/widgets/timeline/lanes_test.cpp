#include "tests/support/utrace_writer.h"
#include "tests/support/window/trace_fixture.h"

#include <QInputDialog>
#include <QToolButton>

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Lanes : public TraceViews {
protected:
    void SetUp() override {
        TraceViews::SetUp();
        openTrace(GameTrace{.workers = 4}.json());
        window_.layouts().toggleFill(&find<QDockWidget>("timeline"));
        settleJobs();
    }

    const Track& track(const QString& title) {
        const std::vector<Track>& tracks = timeline().lanes().tracks();
        return tracks.at(static_cast<std::size_t>(std::ranges::find(tracks, title, &Track::title) - tracks.begin()));
    }

    QPoint headingOf(const QString& title) {
        const Track& own = track(title);
        return {30, static_cast<int>(canvas().lanes().boxOf(own).top()) + 4};
    }

    TimelineCanvas& canvas() {
        return find<TimelineCanvas>(nullptr,
                                    find<SourcePages>(nullptr, &find<QDockWidget>("timeline")).currentWidget());
    }

    std::vector<std::string> titles() {
        std::vector<std::string> all;
        std::ranges::transform(timeline().lanes().tracks(), std::back_inserter(all),
                               [](const Track& each) { return each.title.toStdString(); });
        return all;
    }

    void giveName(const QString& name) {
        auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr);
        dialog->setTextValue(name);
        dialog->accept();
    }
};

TEST_F(Lanes, ThatDifferInANumberAreAGroupAndIdleOnesFold) {
    EXPECT_THAT(titles(), ElementsAre("Thread 1", "Thread 2", "Worker (4)", "Worker 0", "Worker 1", "Worker 2",
                                      "Worker 3", "Thread 3"));
    EXPECT_FALSE(track(QStringLiteral("Worker 0")).isFolded);
    EXPECT_TRUE(track(QStringLiteral("Worker 1")).isFolded);
    clickAt(timeline(), headingOf(QStringLiteral("Worker (4)")));
    EXPECT_THAT(titles(), ElementsAre("Thread 1", "Thread 2", "Worker (4)", "Thread 3"));
}

TEST_F(Lanes, FoldAtAClickAndKeepAReadableHeight) {
    const QString game = QStringLiteral("Thread 1");
    EXPECT_EQ(track(game).rows, 3);
    clickAt(timeline(), headingOf(game));
    EXPECT_EQ(canvas().lanes().rowRect(0, 0), canvas().lanes().rowRect(0, 2));
    canvas().resize(canvas().width(), 70);
    EXPECT_GT(canvas().lanes().rowRect(1, 0).height(), canvas().fontMetrics().height());
}

TEST_F(Lanes, AreMovedByADragAndHiddenAndGroupedFromTheirMenu) {
    dragAcross(timeline(), headingOf(QStringLiteral("Thread 3")), headingOf(QStringLiteral("Thread 1")));
    dragAcross(timeline(), headingOf(QStringLiteral("Worker (4)")), headingOf(QStringLiteral("Thread 2")));
    chooseFromContextMenu(timeline(), headingOf(QStringLiteral("Worker 1")), QStringLiteral("hideLane"));
    chooseFromContextMenu(timeline(), headingOf(QStringLiteral("Thread 1")), QStringLiteral("newLaneGroup"));
    giveName(QStringLiteral("Mine"));
    EXPECT_THAT(titles(), ElementsAre("Thread 3", "Mine (1)", "Thread 1", "Worker (3)", "Worker 0", "Worker 2",
                                      "Worker 3", "Thread 2"));
    chooseFromContextMenu(timeline(), {30, 2}, QStringLiteral("Worker 1"));
    EXPECT_EQ(titles().size(), 9);
    chooseFromContextMenu(timeline(), {30, 2}, QStringLiteral("resetLanes"));
    EXPECT_EQ(titles().front(), "Thread 1");
}

TEST_F(Lanes, APinnedOneStaysWhileTheOthersScroll) {
    chooseFromContextMenu(timeline(), headingOf(QStringLiteral("Thread 2")), QStringLiteral("pinLane"));
    const QRectF pinned = canvas().lanes().rowRect(1, 0);
    const QRectF other = canvas().lanes().rowRect(6, 0);
    canvas().setScroll(30);
    EXPECT_EQ(canvas().lanes().rowRect(1, 0), pinned);
    EXPECT_EQ(canvas().lanes().rowRect(6, 0), other.translated(0, -30));
}

TEST_F(Lanes, ABookmarkIsAddedByAKeyAndLeadsBackToItsFrame) {
    clickFrame(12);
    trace().showTimer("Draw");
    QTest::keyClick(&timeline(), Qt::Key_B);
    EXPECT_EQ(titles().front(), "Bookmarks");
    clickFrame(50);
    QMenu& menu = *shown<QToolButton>("timeline", "bookmarksButton").menu();
    Q_EMIT menu.aboutToShow();
    EXPECT_TRUE(menu.actions().front()->text().startsWith(u"Draw"));
    menu.actions().front()->trigger();
    EXPECT_EQ(frame(), 12);
}

TEST_F(Lanes, AGamesBookmarksAndLogLinesHaveTracks) {
    openTrace(gameUtrace({.loadingFrame = 9}), "game.utrace");
    const std::vector<TraceNote>& notes = trace().profile()->file->notes;
    for (const TraceNote& note : notes) {
        const int y = headingOf(note.kind == NoteKind::Log ? QStringLiteral("Log") : QStringLiteral("Bookmarks")).y();
        EXPECT_THAT(canvas().toolTipAt({qRound(canvas().axis().xOf(note.time)), y}).toStdString(),
                    HasSubstr(note.text));
    }
    EXPECT_FALSE(notes.empty());
}

} // namespace
} // namespace fl::test
