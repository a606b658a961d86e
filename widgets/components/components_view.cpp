#include "widgets/components/components_view.h"

#include "core/analysis/wording.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/components/mark_diagram.h"
#include "widgets/components/slot_grid.h"

#include <QGridLayout>
#include <QLabel>

namespace fl {

ComponentsView::ComponentsView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent), diagram_(new MarkDiagram(this)),
      grids_{new SlotGrid(workspace, List::Parallel, this), new SlotGrid(workspace, List::GameThread, this)},
      lists_(new QVBoxLayout), legend_(new Legend(this)), violations_(new QLabel(this)) {
    violations_->setTextFormat(Qt::RichText);
    violations_->setProperty("warning", true);
    violations_->setWordWrap(true);
    violations_->setContentsMargins(8, 3, 8, 0);
    violations_->hide();
    connect(violations_, &QLabel::linkActivated, this,
            [&workspace](const QString& link) { workspace.selectComponent(linkedNumber(link, LinkKind::Component)); });

    lists_->setSpacing(1);
    for (SlotGrid* grid : grids_) {
        lists_->addWidget(grid, 1);
    }
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 2, 8, 2);
    footer->addWidget(legend_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(diagram_, 0, 0);
    layout->addLayout(lists_, 0, 1);
    layout->addWidget(violations_, 1, 0, 1, 2);
    layout->addLayout(footer, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);
}

void ComponentsView::refresh() {
    const FrameState& state = workspace().state();
    const auto live = [&state](List list) {
        return static_cast<std::size_t>(std::ranges::count(state.lists[raw(list)], SlotState::Live, &SlotRow::state));
    };
    const std::size_t parallel = live(List::Parallel);
    const std::size_t gameThread = live(List::GameThread);
    const ComponentRow& selected = state.game.components[workspace().selectedComponent()];
    diagram_->setCounts({state.game.componentCount - parallel - gameThread, parallel, gameThread},
                        selected.flags.has(ComponentFlag::Exists) ? std::optional(selected.mark) : std::nullopt);

    const std::size_t upper = grids_[0]->shownSlots().size();
    const std::size_t lower = grids_[1]->shownSlots().size();
    lists_->setStretch(0, upper > 4 * lower + 8 ? 2 : 1);
    lists_->setStretch(1, lower > 4 * upper + 8 ? 2 : 1);
    for (SlotGrid* grid : grids_) {
        grid->setAccessibleDescription(grid->summary());
        grid->update();
    }
    legend_->setEntries({{Marker::Square, colorOf(MarkState::Marked), tr("Live, for any thread"),
                          plainText(meaningOf(MarkState::Marked))},
                         {Marker::Square, colorOf(MarkState::MarkedForGameThread), tr("Live, for the game thread"),
                          plainText(meaningOf(MarkState::MarkedForGameThread))},
                         {Marker::Hole, theme().dimText, tr("Hole"),
                          tr("Its component was cleared or demoted. No index shifts, and the flush skips it.")},
                         {Marker::Square, mixed(theme().canvas, colorOf(MarkState::Marked), 0.22), tr("Flushed"),
                          tr("The lists are empty between frames, so this is what the last flush found in them. Step "
                             "by phase (F11) to see them fill.")}});
    showViolations();
}

void ComponentsView::showViolations() {
    const FrameState& state = workspace().state();
    violations_->setVisible(!state.violations.empty());
    if (!state.violations.empty()) {
        const QString first = richText(describeViolation(state, state.violations.front()));
        violations_->setText(state.violations.size() == 1
                                 ? tr("Violation: %1").arg(first)
                                 : tr("%1 violations. The first: %2").arg(countText(state.violations.size()), first));
    }
}

} // namespace fl
