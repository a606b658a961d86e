#include "widgets/debugger/event_table_view.h"

#include "widgets/workspace/jobs.h"
#include "widgets/workspace/run/transport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace fl {

bool isAboutActor(const FrameState& state, const LaneEvent& entry, std::optional<ActorId> actor) {
    const std::uint32_t subject = entry.event->subject;
    return !actor || (subject != noIndex &&
                      std::ranges::count(state.game.directory->componentsOf(*actor), subject,
                                         [](const Directory::Entry& each) { return each.handle.index; }) > 0);
}

EventTableView::EventTableView(const EventTableViewParts& parts, QWidget* parent, const char* id)
    : WorkspaceView(parts, parent, 500), job_(parts.jobs()), search_(new QLineEdit(this)),
      selectedOnly_(new QCheckBox(tr("Selected actor"), this)), controls_(new QHBoxLayout) {
    search_->setObjectName(QLatin1String(id) + QStringLiteral("Search"));
    search_->setPlaceholderText(tr("Filter"));
    search_->setAccessibleName(tr("Filter by text"));
    search_->setClearButtonEnabled(true);
    selectedOnly_->setToolTip(tr("Only the rows about components of the selected actor"));
    connect(search_, &QLineEdit::textChanged, this, &EventTableView::invalidateNow);
    connect(selectedOnly_, &QCheckBox::toggled, this, &EventTableView::invalidateNow);
    controls_->setContentsMargins(0, 3, 6, 0);
    controls_->addWidget(search_, 1);
    controls_->addWidget(selectedOnly_);
}

void EventTableView::setColumns(const QString& accessibleName, std::vector<TableColumn> columns, int wideColumn) {
    table_ = new Table(this, accessibleName, std::move(columns), wideColumn);
    table_->setSortingEnabled(false);
    // So that the keys which step are no longer typed into the filter.
    connect(search_, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    // An edit of assets gives a run another context, but not another table of names.
    const auto isCurrent = [this] { return source_.names.context->names == parts().playhead().state().context->names; };
    connect(table_, &Table::rowChosen, this, [this, isCurrent](std::size_t row) {
        if (isCurrent()) {
            parts().transport().setCursor(source_.events->cursorOn(rows_[row]));
        }
    });
    connect(table_, &Table::rowActivated, this, [this, isCurrent](std::size_t row) {
        if (isCurrent()) {
            parts().selection().selectComponent(eventAt(row).event->subject);
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(controls_);
    layout->addWidget(table_, 1);
}

EventTableView::Source EventTableView::currentSource() const {
    const std::optional<ActorId> actor = selectedOnly_->isChecked()
                                             ? std::optional(parts().selection().object().value_or(ObjectId()).actor)
                                             : std::nullopt;
    return {parts().playhead().events(), parts().playhead().state(), search_->text().trimmed(), actor};
}

void EventTableView::setRows(Source source, std::vector<std::size_t> rows) {
    table_->changeRows([&] {
        source_ = std::move(source);
        rows_ = std::move(rows);
        return rows_.size();
    });
}

} // namespace fl
