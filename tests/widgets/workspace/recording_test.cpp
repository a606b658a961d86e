#include "tests/support/window/window_fixture.h"

#include <QDockWidget>
#include <QLabel>

namespace fl::test {
namespace {

using RecordingWindow = Window;

TEST_F(RecordingWindow, TheStatusBarShowsTheCostAndViewsSayWhatWasLeftOut) {
    open("demo:town", 5, Layout::Components);
    const auto& cost = find<QLabel>("statusCost");
    auto& notice = find<QLabel>("detailNotice", &find<QDockWidget>("components"));
    waitFor("the cost", [&] { return cost.text().startsWith(u"Recording: "); });
    EXPECT_FALSE(notice.isVisible());

    find<QAction>("listsDetail").trigger();
    press(Qt::Key_F10);
    EXPECT_TRUE(notice.isVisible());
    EXPECT_THAT(notice.text().toStdString(), testing::HasSubstr("without marks, end-of-frame lists"));
    EXPECT_THAT(cost.text().toStdString(), testing::StartsWith("Recording less: "));
    press(Qt::Key_F10, Qt::ShiftModifier);
    EXPECT_FALSE(notice.isVisible());

    press(Qt::Key_F10);
    Q_EMIT notice.linkActivated(QStringLiteral("record"));
    press(Qt::Key_F10);
    EXPECT_FALSE(notice.isVisible());
}

class CountingView : public WorkspaceView<Parts<Playhead, Selection>> {
public:
    using WorkspaceView::WorkspaceView;
    int refreshes = 0;

protected:
    void refresh() override { ++refreshes; }
};

TEST_F(RecordingWindow, AViewBehindAnotherTabDoesNoWorkUntilItIsRaised) {
    open("demo:queues", 1);
    auto& dock = find<QDockWidget>("findings");
    CountingView view(workspace_, dock.widget());
    view.show();
    press(Qt::Key_F10);
    press(Qt::Key_F10);
    EXPECT_EQ(view.refreshes, 0);
    dock.raise();
    press(Qt::Key_F10);
    EXPECT_GT(view.refreshes, 0);
}

} // namespace
} // namespace fl::test
