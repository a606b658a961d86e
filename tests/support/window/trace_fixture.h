// The window with a trace open, and the profiler's panels at hand.
#pragma once

#include "tests/support/game_trace.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/profiler/frame_bars.h"
#include "widgets/timeline/timeline_canvas.h"

#include <QDockWidget>
#include <QMenu>
#include <QTextBrowser>
#include <QTreeView>

namespace fl::test {

class TraceViews : public Window {
protected:
    void openTrace(const std::string& text, const std::string& name = "game.json") {
        window_.show();
        activate();
        const OpenTrace& opened = workspace_.sources().open(folder_.write(name, text));
        waitFor("the trace", [&] { return opened.isReady(); });
        settleJobs();
    }

    /// A view asks for its sums when it is laid out, and for its tree when those have come.
    void settleJobs() {
        int calmTurns = 0;
        waitFor("the views", [&] {
            calmTurns = workspace_.jobs().running().empty() ? calmTurns + 1 : 0;
            return calmTurns > 2;
        });
    }

    [[nodiscard]] OpenTrace& trace() { return *workspace_.sources().currentTrace(); }
    [[nodiscard]] std::uint32_t frame() { return trace().currentFrame(); }

    /// That of the current source.
    template <class T>
    T& shown(const char* panel, const char* name = nullptr) {
        find<QDockWidget>(panel).show();
        find<QDockWidget>(panel).raise();
        settleJobs();
        return find<T>(name, find<SourcePages>(nullptr, &find<QDockWidget>(panel)).currentWidget());
    }

    TimelineCanvas& timeline() { return shown<TimelineCanvas>("timeline"); }
    FrameBars& strip() { return shown<FrameBars>("frameStrip"); }
    std::string textIn(const char* panel, const char* name) {
        return shown<QTextBrowser>(panel, name).toPlainText().toStdString();
    }

    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window_.windowHandle(), key, modifiers);
        settleJobs();
    }

    void clickAt(QWidget& widget, QPointF point) {
        QTest::mouseClick(&widget, Qt::LeftButton, {}, point.toPoint());
        settleJobs();
    }

    void dragAcross(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(&widget, &move);
        QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
        settleJobs();
    }

    void clickFrame(std::uint32_t number) { clickAt(strip(), QPoint(strip().xOf(number), 20)); }

    /// The action is named by its id, or by its text.
    void chooseFromContextMenu(QWidget& widget, QPointF point, const QString& name) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point.toPoint(), widget.mapToGlobal(point.toPoint()));
        QCoreApplication::sendEvent(&widget, &event);
        QWidget* menu = QApplication::activePopupWidget();
        const QList<QAction*> actions = menu != nullptr ? menu->findChildren<QAction*>() : QList<QAction*>();
        const auto action = std::ranges::find_if(actions, [&name](const QAction* each) {
            return each->objectName() == name || each->text().remove(u'&') == name;
        });
        if (action == actions.end()) {
            throw std::runtime_error("The menu lacks " + name.toStdString());
        }
        menu->close();
        (*action)->trigger();
        settleJobs();
    }

    static QModelIndex rowNamed(const QTreeView& view, const QString& name) {
        return view.model()
            ->match(view.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

    static std::string cellOf(const QModelIndex& row, int column) {
        return row.siblingAtColumn(column).data().toString().toStdString();
    }
    static std::string firstCellOf(const QTreeView& view, int column) {
        return cellOf(view.model()->index(0, 0), column);
    }

    TemporaryFolder folder_;
};

} // namespace fl::test
