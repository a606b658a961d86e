#include "widgets/traces/trace_findings_view.h"

#include "widgets/compare/findings_list.h"
#include "widgets/workspace/report_button.h"

#include <QBoxLayout>

namespace fl {

TraceFindingsView::TraceFindingsView(OpenTrace& trace)
    : SourceView(trace), trace_(trace), list_(new FindingsList(this)),
      export_(new ReportButton(trace, QStringLiteral("findings"), this)) {
    list_->addButton(export_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    for (const auto signal : {&FindingsList::findingChosen, &FindingsList::showRequested}) {
        connect(list_, signal, this, [this] { trace_.showFinding(Finding(*list_->chosen())); });
    }
    connect(list_, &FindingsList::objectClicked, this,
            [this](std::size_t object) { trace_.showTimer(std::string(list_->chosen()->objects[object].name)); });
}

void TraceFindingsView::refresh() {
    if (list_->findings() != trace_.findings().get()) {
        list_->setFindings(trace_.findings());
        export_->setSubject(trace_.findings());
    }
}

} // namespace fl
