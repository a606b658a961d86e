#include "widgets/components/marks_view.h"

#include "core/analysis/explain.h"
#include "core/analysis/wording.h"
#include "widgets/common/table.h"
#include "widgets/common/words.h"
#include "widgets/components/history_strip.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fl {

MarksView::MarksView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), summary_(makeLinkLabel()),
      table_(new Table(this, tr("Requests in this frame"), makeColumns(), 2)),
      history_(new HistoryStrip(workspace, this)) {
    summary_->setObjectName(QStringLiteral("markSummary"));
    summary_->setContentsMargins(8, 5, 8, 3);
    summary_->setAlignment(Qt::AlignTop);
    table_->setSortingEnabled(false);
    table_->setMinimumHeight(3 * fontMetrics().height());
    table_->setDimmed([this](std::size_t row) { return requests_[row].isLater; });
    table_->setEmptyText(tr("No request for a mark in this frame."));
    connect(table_, &Table::rowChosen, this,
            [this](std::size_t row) { this->workspace().setCursor(requests_[row].cursor); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(summary_);
    layout->addWidget(table_, 1);
    layout->addWidget(history_);
}

std::vector<TableColumn> MarksView::makeColumns() const {
    const auto field = [this](QString Request::* member) {
        return [this, member](std::size_t row) { return requests_[row].*member; };
    };
    return {{tr("Flag"), tr("Each request of this frame. Click one to put the cursor on it."), field(&Request::flag)},
            {tr("Result"), {}, field(&Request::outcome)},
            {tr("Asked by"), {}, field(&Request::asker)}};
}

std::vector<MarksView::Request> MarksView::findRequests() const {
    const EventList& events = *workspace().events();
    const std::uint32_t component = workspace().selectedComponent();
    // Edits made after a frame has ended belong to the next.
    const std::uint32_t frame = workspace().isAtHead() && workspace().cursor().phases == phaseCount
                                    ? events.records().back()->index
                                    : workspace().cursor().frame;
    std::vector<Request> found;
    for (std::size_t i = 0; component != noIndex && i < events.size(); ++i) {
        const Event& event = *events[i].event;
        if (events[i].record->index != frame || event.subject != component || !isMarkRequest(kindOf(event))) {
            continue;
        }
        const MarkDetail detail = MarkDetail::unpack(event.detail);
        const QStringList outcomes{tr("slot %1").arg(event.value),
                                   tr("merged"),
                                   tr("demoted"),
                                   tr("not queued"),
                                   tr("ignored"),
                                   tr("ignored")};
        const Message asker = wordsFor(workspace().state(), Origin::of(event.payload<Asker>(), *events[i].record));
        found.push_back({events.cursorOn(i), detail.asked ? plainText(wordsFor(Flags(*detail.asked))) : tr("forced"),
                         plainText(say("%1, in %2 of frame %3: %4", asker, phaseNames[event.phase],
                                       events[i].record->index, wordsFor(detail.cause))),
                         outcomes.at(event.kind - raw(EventKind::Marked)), i >= workspace().eventsDone()});
    }
    return found;
}

void MarksView::refresh() {
    const std::uint32_t component = workspace().selectedComponent();
    QStringList sentences{tr("Select a component to see who marks it, and what each frame does with it.")};
    if (component != noIndex) {
        sentences = {QStringLiteral("<b>%1:</b>").arg(nameText(workspace().state().pathOf(component)).toHtmlEscaped())};
        for (const Message& message : explainMark(workspace().state(), component)) {
            sentences << richText(message);
        }
    } else if (workspace().selection()) {
        sentences = {tr("It has been destroyed by this point.")};
    }
    summary_->setText(sentences.join(u' '));
    table_->changeRows([this] { return (requests_ = findRequests()).size(); });
    table_->setCurrentRow(static_cast<std::size_t>(
        std::ranges::find(requests_, workspace().cursor(), &Request::cursor) - requests_.begin()));
    history_->refresh();
}

} // namespace fl
