#include "widgets/components/components_view.h"

#include "core/analysis/explain/explain.h"
#include "core/analysis/state/slot_check.h"
#include "core/analysis/wording/wording.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/components/mark_diagram.h"
#include "widgets/components/selection_band.h"
#include "widgets/components/slot_grid.h"

#include <QGridLayout>
#include <QLabel>

namespace fl {
namespace {

Message describeTransition(const FrameState& state, const MarkTransition& transition) {
    const Message name = nameLink(state, transition.component);
    if (transition.from == transition.to) {
        return say("Last transition: %1 stayed %2, and the request was merged.", name, nameOf(transition.to));
    }
    return say("Last transition: %1 went from %2 to %3.", name, nameOf(transition.from), nameOf(transition.to));
}

} // namespace

ComponentsView::ComponentsView(const ComponentsViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent), diagram_(new MarkDiagram(this)),
      grids_{new SlotGrid(parts, List::Parallel, this), new SlotGrid(parts, List::GameThread, this)},
      band_(new SelectionBand(parts, this)), pointers_(new SlotPointers(parts, *band_, grids_, this)),
      lists_(new QVBoxLayout), legend_(new Legend(this)), badge_(plainLabel(this)), transitionLabel_(makeLinkLabel()),
      remark_(makeLinkLabel()) {
    badge_->setObjectName(QStringLiteral("invariantBadge"));
    badge_->setFont(smallFont());
    transitionLabel_->setObjectName(QStringLiteral("listNews"));
    remark_->setProperty("dim", true);
    // A line each, whatever they say, so that the lists hold still while stepping.
    for (QLabel* label : {transitionLabel_, remark_}) {
        label->setContentsMargins(8, 0, 8, 0);
        label->setWordWrap(false);
        label->setFixedHeight(fontMetrics().height() + 1);
    }
    lists_->setSpacing(0);
    lists_->addWidget(grids_[List::Parallel], 1);
    lists_->addWidget(band_);
    lists_->addWidget(grids_[List::GameThread], 1);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 2, 8, 2);
    footer->addWidget(legend_, 1);
    footer->addWidget(badge_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(diagram_, 0, 0);
    layout->addLayout(lists_, 0, 1);
    layout->addWidget(transitionLabel_, 1, 0, 1, 2);
    layout->addWidget(remark_, 2, 0, 1, 2);
    layout->addLayout(footer, 3, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);
}

void ComponentsView::resizeEvent(QResizeEvent* event) {
    WorkspaceView::resizeEvent(event);
    pointers_->setGeometry(rect());
}

void ComponentsView::refresh() {
    const FrameState& state = parts().playhead().state();
    const auto held = [&state](List list) {
        return static_cast<std::size_t>(std::ranges::count_if(state.lists[list], &SlotRow::isHeld));
    };
    const std::size_t parallel = held(List::Parallel);
    const std::size_t gameThread = held(List::GameThread);
    const ComponentRow& selected = state.game.components[parts().selection().component()];
    diagram_->setCounts({state.game.componentCount - parallel - gameThread, parallel, gameThread},
                        selected.flags.has(ComponentFlag::Exists) ? std::optional(selected.mark) : std::nullopt);
    diagram_->setLastTransition(state.lastTransition);
    showLists();
    showLegend();
    showInvariant();
    showLastTransition();
}

void ComponentsView::showLists() {
    const std::size_t parallelSlots = grids_[List::Parallel]->shownSlots().size();
    const std::size_t gameThreadSlots = grids_[List::GameThread]->shownSlots().size();
    // A list that is far longer than the other gets twice the height.
    const auto stretchOf = [](std::size_t length, std::size_t otherLength) {
        return length > 4 * otherLength + 8 ? 2 : 1;
    };
    lists_->setStretch(0, stretchOf(parallelSlots, gameThreadSlots));
    lists_->setStretch(2, stretchOf(gameThreadSlots, parallelSlots));

    // The rows follow the event that the cursor is on, or else the selection, but only when that changes.
    const LaneEvent* event = parts().playhead().currentEvent();
    std::optional<SlotPlace> place =
        event != nullptr ? lastSlotOf(parts().playhead().state(), event->event->subject) : std::nullopt;
    if (!place) {
        place = lastSlotOf(parts().playhead().state(), parts().selection().component());
    }
    const auto wanted = place ? std::optional(std::pair(place->list, place->index)) : std::nullopt;
    if (std::exchange(revealed_, wanted) != wanted && wanted) {
        grid(wanted->first).reveal(wanted->second);
    }
    for (SlotGrid* grid : grids_) {
        grid->setAccessibleDescription(grid->summary());
        grid->update();
    }
    band_->update();
    pointers_->update();
}

void ComponentsView::showLegend() {
    static constexpr EnumTable<SlotState, Marker> markers{
        {SlotState::Live, Marker::Square}, {SlotState::Hole, Marker::Hole},     {SlotState::Processing, Marker::Square},
        {SlotState::Done, Marker::Square}, {SlotState::Skipped, Marker::Hatch},
    };
    std::vector<LegendEntry> entries;
    for (const SlotState state :
         {SlotState::Live, SlotState::Hole, SlotState::Processing, SlotState::Done, SlotState::Skipped}) {
        const auto add = [&](const QString& text, Lane lane) {
            entries.push_back({markers[state], colorOf(SlotRow{.state = state, .flushedOn = lane}, List::Parallel),
                               text, plainText(meaningOf(state))});
        };
        if (state == SlotState::Done) {
            add(tr("Done: worker"), firstWorkerLane);
            add(tr("Done: GT"), gameLane);
        } else {
            add(plainText(wordsFor(state)), gameLane);
        }
    }
    entries.push_back({Marker::Triangle, theme().dimText, tr("Marked again"),
                       tr("A folded corner: further marks were merged into this slot.")});
    legend_->setEntries(std::move(entries));
}

void ComponentsView::showInvariant() {
    const SlotCheck check = checkSlots(parts().playhead().state());
    const QColor color = check.faults == 0 ? theme().good : theme().warning;
    const QString style =
        QStringLiteral("QLabel { color: %1; border: 1px solid %1; border-radius: 8px; padding: 1px 5px; }")
            .arg(color.name());
    if (badge_->styleSheet() != style) {
        badge_->setStyleSheet(style);
    }
    badge_->setText(check.faults == 0 ? tr("✓ Invariant holds")
                                      : tr("✗ Invariant broken: %1").arg(countText(check.faults)));
    const QString rule = tr(
        "An Unmarked component has no index and is in neither list. Any other names a slot, and that slot holds it.");
    badge_->setToolTip(
        asToolTip(rule + u'\n' +
                  (check.faults > 0
                       ? plainText(check.firstFault)
                       : tr("Checked at the cursor for %1 components, of which %2 have a slot.")
                             .arg(countText(parts().playhead().state().game.componentCount), countText(check.pairs)))));
}

void ComponentsView::showLastTransition() {
    const FrameState& state = parts().playhead().state();
    QString transition = state.lastTransition ? richText(describeTransition(state, *state.lastTransition))
                                              : tr("No mark has changed yet.");
    if (state.flushes > 1 && grids_[List::Parallel]->showsLastFlush()) {
        transition +=
            u' ' +
            tr("Frame %1 flushed %2 times.").arg(countText(state.flushedFrame.value_or(0)), countText(state.flushes));
    }
    transitionLabel_->setText(transition);

    const std::span<const SlotRow> parallel = grids_[List::Parallel]->shownSlots();
    const auto doneOnGameThread = [](const SlotRow& slot) { return !slot.isHeld() && slot.flushedOn == gameLane; };
    QString remark;
    if (!state.violations.empty()) {
        const QString latest = richText(describeViolation(state, state.violations.back()));
        remark =
            QStringLiteral(R"(<span style="color:%1">%2</span>)")
                .arg(
                    theme().warning.name(),
                    state.violations.size() == 1
                        ? tr("Violation, which the engine caught before it could break the lists: %1").arg(latest)
                        : tr("%1 violations, which the engine caught before they could break the lists. The latest: %2")
                              .arg(countText(state.violations.size()), latest));
    } else if (std::ranges::count(parallel, SlotState::Done, &SlotRow::state) > 1 &&
               std::ranges::all_of(parallel, doneOnGameThread)) {
        remark =
            tr("The game thread helps with the parallel list, and this time had done it all before a worker woke.");
    }
    remark_->setText(remark);
    // A violation is worth more lines, and stays once it has happened.
    remark_->setWordWrap(!state.violations.empty());
    remark_->setMaximumHeight(remark_->wordWrap() ? QWIDGETSIZE_MAX : remark_->minimumHeight());
    remark_->setToolTip(remark.isEmpty() ? remark : QStringLiteral("<qt>%1</qt>").arg(remark));
}

} // namespace fl
