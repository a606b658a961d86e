#include "widgets/timeline/statistics_view.h"

#include "widgets/timeline/statistics_pane.h"
#include "widgets/workspace/document/exports.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/traces/trace_loader.h"

#include <QVBoxLayout>

namespace fl {

StatisticsView::StatisticsView(const StatisticsViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 500), pane_(new StatisticsPane(parts.traceLoader().session(), parts.jobs(), this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pane_);
    connect(pane_, &StatisticsPane::exportRequested, this, &StatisticsView::exportCsv);
    connect(&parts.traceLoader().session(), &TraceSession::changed, this, &StatisticsView::invalidate);
}

void StatisticsView::exportCsv(const QString& path) {
    exportText(parts(), path, pane_->csv());
}

void StatisticsView::refresh() {
    parts().traceLoader().request();
    pane_->refresh();
}

} // namespace fl
