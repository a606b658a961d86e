#pragma once
// The workspace's comparison: its conclusions, and a tab each for times, counters, verdicts and timelines.

#include "widgets/common/table.h"
#include "widgets/workspace/view.h"
#include "widgets/workspace/workspace.h"

class QTabWidget;

namespace fl {

class ComparisonPane : public WorkspaceView {
    Q_OBJECT
public:
    ComparisonPane(Workspace& workspace, QWidget* parent);

protected:
    void refresh() override;

private:
    [[nodiscard]] std::vector<TableColumn> timeColumns() const;
    [[nodiscard]] std::vector<TableColumn> counterColumns() const;
    [[nodiscard]] std::vector<TableColumn> verdictColumns() const;
    void showSummary();
    void goToPrimitive(std::size_t row);

    std::shared_ptr<const Comparison> shown_;
    std::vector<std::size_t> changedCounters_;
    std::vector<const VerdictChanges::value_type*> changedPrimitives_;
    QLabel* summary_;
    QTabWidget* tabs_;
    Table* times_;
    Table* counters_;
    Table* verdicts_;
};

} // namespace fl
