#include "widgets/traces/trace_tab.h"

#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QLabel>

namespace fl {

TraceTab::TraceTab(OpenTrace& trace)
    : SourceView(trace), trace_(trace), summary_(plainLabel(this)), header_(new QHBoxLayout),
      column_(new QVBoxLayout(this)) {
    summary_->setObjectName(QStringLiteral("tabSummary"));
    summary_->setWordWrap(true);
    summary_->setMinimumWidth(1);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    header_->setContentsMargins(8, 4, 4, 4);
    header_->setSpacing(8);
    header_->addWidget(summary_, 1);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addLayout(header_);
}

void TraceTab::refresh() {
    if (profile_ != trace_.profile()) {
        listAgain();
    }
}

void TraceTab::listAgain() {
    if (isReady()) {
        table_->changeRows([this] {
            profile_ = trace_.profile();
            return listRows();
        });
    }
}

void TraceTab::setTable(const QString& name, std::vector<TableColumn> columns, int wideColumn) {
    table_ = new Table(this, name, std::move(columns), wideColumn);
    column_->addWidget(table_, 1);
}

void TraceTab::setSummary(const QString& text) {
    summary_->setText(text);
}

void TraceTab::addControl(QWidget* control) {
    header_->addWidget(control, 0, Qt::AlignTop);
}

} // namespace fl
