// The window in the Tasks layout, with its timeline at hand.
#pragma once

#include "tests/support/temporary_folder.h"
#include "tests/support/traces.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/common/table.h"
#include "widgets/profiler/histogram.h"
#include "widgets/profiler/statistics_view.h"
#include "widgets/tasks/critical_path_view.h"
#include "widgets/tasks/dependency_graph.h"
#include "widgets/tasks/playground_view.h"
#include "widgets/tasks/state_diagram.h"
#include "widgets/tasks/thread_bars.h"
#include "widgets/tasks/ticks_view.h"
#include "widgets/timeline/timeline_pane.h"
#include "widgets/timeline/timeline_view.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTextDocumentFragment>

namespace fl::test {

class TaskViews : public Window {
protected:
    void openTasks(const std::string& source = "demo:tasks", std::uint32_t frames = 5) {
        open(source, frames, Layout::Tasks);
        waitFor("the trace", [&] { return session_.frame().index == frames - 1 && !trace().frames.empty(); });
        settle();
    }

    [[nodiscard]] const Trace& trace() const { return session_.trace(); }
    [[nodiscard]] std::string selectedName() const {
        return session_.span() ? trace().names[trace()[*session_.span()].name] : "nothing";
    }
    std::string textOf(const char* label) {
        return QTextDocumentFragment::fromHtml(find<QLabel>(label).text()).toPlainText().toStdString();
    }

    void raise(const char* panel) {
        find<QDockWidget>(panel).raise();
        QCoreApplication::processEvents();
        settle();
    }

    void turnWheel(double x, int notches) {
        QWheelEvent wheel(QPointF(x, 60), {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&timeline_, &wheel);
    }

    /// Zooms and scrolls until it can be hit, as a user would.
    void clickSpan(SpanRef span) {
        const auto box = [&] { return timeline_.lanes().rectOf(trace(), span); };
        for (int notch = 0; notch < 200 && box().width() < 20; ++notch) {
            turnWheel(timeline_.axis().xOf(trace()[span].start + trace()[span].duration() / 2), 1);
        }
        Q_EMIT timeline_.scrollRequested(timeline_.lanes().scroll + static_cast<int>(box().top()) -
                                         timeline_.height() / 2);
        timeline_.setFocus();
        QTest::mouseClick(&timeline_, Qt::LeftButton, {}, box().center().toPoint());
        settle();
    }

    void dragAcross(QPoint from, QPoint to) {
        QTest::mousePress(&timeline_, Qt::LeftButton, {}, from);
        QTest::mouseMove(&timeline_, to);
        QTest::mouseRelease(&timeline_, Qt::LeftButton, {}, to);
        settle();
    }

    static QModelIndex rowNamed(const Table& table, const QString& name) {
        return table.model()->match(table.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
    }
    static std::string cell(const Table& table, const QString& name, int column) {
        return rowNamed(table, name).siblingAtColumn(column).data().toString().toStdString();
    }
    void clickRow(Table& table, const QString& name) {
        table.scrollTo(rowNamed(table, name));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(rowNamed(table, name)).center());
        QCoreApplication::processEvents();
        settle();
    }

    void saveAs(const std::string& path) {
        waitFor("the file dialog",
                [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; });
        auto& name = find<QLineEdit>("fileNameEdit", QApplication::activeModalWidget());
        name.setText(QString::fromStdString(path));
        QTest::keyClick(&name, Qt::Key_Return);
        waitFor("the file dialog to close", [] { return QApplication::activeModalWidget() == nullptr; });
        activate();
        settle();
    }

    TraceSession& session_ = workspace_.traceLoader().session();
    TimelineCanvas& timeline_ = find<TimelineCanvas>(nullptr, &find<TimelineView>());
};

} // namespace fl::test
