// Time by name, in the range that is selected in the timeline or else in the cursor's frame.
#pragma once

#include "core/analysis/span_statistics.h"
#include "widgets/workspace/view.h"

class QBoxLayout;
class QCheckBox;
class QLabel;

namespace fl {

class Histogram;
class Table;

class StatisticsView : public WorkspaceView {
    Q_OBJECT

public:
    explicit StatisticsView(Workspace& workspace, QWidget* parent = nullptr);

    /// The rows in the order in which they are shown.
    void exportCsv(const QString& path);

protected:
    void refresh() override;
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
