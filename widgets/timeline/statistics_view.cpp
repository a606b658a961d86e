#include "widgets/timeline/statistics_view.h"

#include "widgets/timeline/statistics_pane.h"
#include "widgets/workspace/exports.h"

#include <QVBoxLayout>

namespace fl {

StatisticsView::StatisticsView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 500),
      pane_(new StatisticsPane(workspace.traceLoader().session(), workspace.jobs(), this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pane_);
    connect(pane_, &StatisticsPane::exportRequested, this, &StatisticsView::exportCsv);
    connect(&workspace.traceLoader().session(), &TraceSession::changed, this, &StatisticsView::invalidate);
}

void StatisticsView::exportCsv(const QString& path) {
    exportText(workspace(), path, pane_->csv());
}

void StatisticsView::refresh() {
    workspace().traceLoader().request();
    pane_->refresh();
}

} // namespace fl
