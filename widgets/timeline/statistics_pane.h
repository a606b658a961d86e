// Time by name, in the range that is selected in a session's trace, or else in its frame.
#pragma once

#include "core/analysis/timing/span_statistics.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/traces/trace_session.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;

namespace fl {

class Histogram;
class Table;

class StatisticsPane : public QWidget {
    Q_OBJECT

public:
    StatisticsPane(TraceSession& session, Jobs& jobs, QWidget* parent);

    /// Counts again, in the background, if the session has moved on.
    void refresh();
    /// The rows in the order in which they are shown.
    [[nodiscard]] std::string csv() const;

Q_SIGNALS:
    void exportRequested(const QString& path);
    void nameChosen(const std::string& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString nameOf(std::size_t row) const;
    void showChosenName();
    void arrange();
    void goTo(SpanRef span);

    TraceSession& session_;
    TracePtr trace_; ///< That of the rows.
    std::vector<NameStatistics> rows_;
    std::pair<TracePtr, SpanScope> asked_;
    std::string chosenName_;
    JobSlot job_;
    QLabel* scope_;
    QCheckBox* showsIdle_;
    Table* table_;
    Histogram* histogram_;
    QBoxLayout* body_;
};

} // namespace fl
