// The window in the Components layout, with its lists, menus and breakpoints at hand.
#pragma once

#include "tests/support/window/window_fixture.h"
#include "widgets/common/table.h"
#include "widgets/components/component_table.h"
#include "widgets/components/components_view.h"
#include "widgets/components/history_strip.h"
#include "widgets/components/journey_canvas.h"
#include "widgets/components/mark_diagram.h"
#include "widgets/components/marks_view.h"
#include "widgets/components/selection_band.h"
#include "widgets/components/slot_grid.h"
#include "widgets/cvars/cvars_view.h"
#include "widgets/debugger/breakpoints_view.h"
#include "widgets/debugger/event_log.h"
#include "widgets/debugger/render_queue_view.h"
#include "widgets/profiler/frame_bars.h"
#include "widgets/viewport/stat_overlay.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTreeWidget>
#include <QWheelEvent>

namespace fl::test {

class Debugger : public Window {
protected:
    void openAndSelect(const std::string& source, std::uint32_t frames, const char* path) {
        open(source, frames, Layout::Components);
        select(path);
    }

    void select(const char* path) {
        workspace_.selection().select(id(path));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
    }

    void showPanel(const char* name) {
        find<QDockWidget>(name).show();
        find<QDockWidget>(name).raise();
        QCoreApplication::processEvents();
        settle();
    }

    void click(const char* button) {
        QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
        settle();
    }

    void chooseFromMenu(const char* button, const QString& text) {
        auto& menu = find<QMenu>(nullptr, &find<QAbstractButton>(button));
        Q_EMIT menu.aboutToShow();
        const QList<QAction*> actions = menu.findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(action, actions.end());
        (*action)->trigger();
        settle();
    }

    void chooseItem(const char* name, const QString& text) {
        auto& box = find<QComboBox>(name);
        box.setCurrentText(text);
        Q_EMIT box.activated(box.currentIndex());
        settle();
    }

    void playUntilStopped() {
        press(Qt::Key_F5);
        waitFor("a breakpoint", [this] { return !workspace_.playhead().isPlaying(); });
        settle();
    }

    template <class View>
    std::vector<std::string> column(int which) {
        const QAbstractItemModel& model = *find<Table>(nullptr, &find<View>()).model();
        std::vector<std::string> cells;
        cells.reserve(model.rowCount());
        for (int line = 0; line < model.rowCount(); ++line) {
            cells.push_back(model.index(line, which).data().toString().toStdString());
        }
        return cells;
    }

    std::string textOf(const char* label) { return find<QLabel>(label).text().toStdString(); }
    SlotGrid& grid(List list) { return find<ComponentsView>().grid(list); }
    const Journey& journey() { return find<JourneyCanvas>().journey().value(); }
};

} // namespace fl::test
