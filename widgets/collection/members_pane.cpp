#include "widgets/collection/members_pane.h"

#include "core/analysis/explain/explain_verdict.h"
#include "core/analysis/wording/drawing_wording.h"
#include "core/analysis/wording/wording.h"
#include "widgets/collection/funnel_canvas.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/selection.h"

#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace fl {

BatchesPane::BatchesPane(const CollectionPaneParts& parts) : CollectionPane(parts), tree_(new BatchTree(this)) {
    // Queued, since the answer rebuilds the tree.
    connect(tree_, &BatchTree::drawRequested, this, &BatchesPane::drawRequested, Qt::QueuedConnection);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tree_);
}

QString BatchesPane::whyNoBatches(std::uint32_t component) const {
    if (component == noIndex || !frame().state.game.components[component].flags.has(ComponentFlag::Primitive)) {
        return tr("Select a primitive to see its batches, their elements, and what each pass made of them.");
    }
    if (frame().state.render.proxies[component].flags.has(ProxyFlag::Virtualized)) {
        return plainText(say("%1 is virtualised, and so gives no batches. The Clusters tab shows what it gives.",
                             frame().state.pathOf(component)));
    }
    if (frame().drawn) {
        return plainText(say("%1 was not collected. %2", frame().state.pathOf(component),
                             explainVerdict(frame().state, component, frame().view).reason));
    }
    return notYet(Phase::Collection);
}

void BatchesPane::refresh() {
    const std::uint32_t selected = parts().selection().component();
    const std::optional<DrawnView>& drawn = frame().drawn;
    tree_->setPrimitive(frame(), selected,
                        drawn && !drawn->collected->rowsOf(selected).empty() ? QString() : whyNoBatches(selected));
}

MembersPane::MembersPane(const CollectionPaneParts& parts)
    : CollectionPane(parts), funnel_(new FunnelCanvas(this)), summary_(makeSummary("stageSummary")),
      table_(makePrimitiveTable(
          tr("Primitives in the stage"), [this](std::size_t row) { return members_[row]; }, makeColumns())),
      batches_(new BatchesPane(parts)) {
    table_->setObjectName(QStringLiteral("stageMembers"));
    connect(funnel_, &FunnelCanvas::stageChosen, &parts.drawFocus(), &DrawFocus::isolate);
    auto* listing = new QWidget(this);
    auto* column = new QVBoxLayout(listing);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(summary_);
    column->addWidget(table_, 1);
    auto* panes = new QSplitter(this);
    panes->addWidget(funnel_);
    panes->addWidget(listing);
    panes->addWidget(batches_);
    panes->setSizes({800, 1100, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(panes);
}

std::span<const CollectedRow> MembersPane::rowsOf(std::size_t member) const {
    return frame().drawn ? frame().drawn->collected->rowsOf(members_[member]) : std::span<const CollectedRow>();
}

std::size_t MembersPane::trianglesOf(std::size_t member) const {
    std::size_t triangles = 0;
    const std::optional<DrawnView>& drawn = frame().drawn;
    if (drawn && drawn->clusters != nullptr) {
        const Cut& cut = drawn->clusters->cut;
        triangles = CutTotals::of(frame().state.assets(), cut, cut.clustersOf(members_[member])).triangles;
    }
    if (const std::span rows = rowsOf(member); drawn && !rows.empty()) {
        for (const BatchRow& batch : drawn->collected->batchesOf(rows.front())) {
            for (const MeshElement& element : drawn->collected->elementsOf(batch)) {
                triangles += std::size_t{element.indexCount} / 3 * element.instanceCount;
            }
        }
    }
    return triangles;
}

std::vector<TableColumn> MembersPane::makeColumns() const {
    const auto verdict = [this](std::size_t row) {
        return verdictOf(frame().state.view(frame().view)->cullOf(members_[row]));
    };
    const auto pixels = [this](std::size_t row) -> std::optional<std::size_t> {
        const PixelCounts* counts = frame().pixels.get();
        if (counts != nullptr && counts->pixels.contains(members_[row])) {
            return counts->pixels.at(members_[row]);
        }
        return std::nullopt;
    };
    return {{.title = tr("Verdict"),
             .text = [verdict](std::size_t row) { return plainText(wordsFor(verdict(row))); },
             .swatch = [verdict](std::size_t row) { return colorOf(verdict(row)); },
             .rank = [verdict](std::size_t row) { return raw(verdict(row)); }},
            {.title = tr("Commands"),
             .help = tr("Where its draw commands came from, if it was collected."),
             .text =
                 [this](std::size_t row) {
                     if (!rowsOf(row).empty()) {
                         return plainText(wordsFor(rowsOf(row).front().source));
                     }
                     return testBit(frame().state.view(frame().view)->virtualized, members_[row]) ? tr("None: clusters")
                                                                                                  : QString();
                 },
             .rank = [this](std::size_t row) { return rowsOf(row).empty() ? -1 : raw(rowsOf(row).front().source); }},
            {tr("Triangles"), tr("In its batches or its drawn clusters, counting every instance."),
             [this](std::size_t row) {
                 return rowsOf(row).empty() && trianglesOf(row) == 0 ? QString() : countText(trianglesOf(row));
             },
             [this](std::size_t row) { return static_cast<double>(trianglesOf(row)); }},
            {tr("Pixels"), tr("How many it reached. They are counted when a finished frame is paused."),
             [pixels](std::size_t row) { return pixels(row) ? countText(pixels(row).value_or(0)) : QString(); },
             [pixels](std::size_t row) { return pixels(row) ? static_cast<double>(pixels(row).value_or(0)) : -1; }}};
}

QString MembersPane::whyNoMembers(Stage stage) const {
    const std::optional<DrawnView>& drawn = frame().drawn;
    if (countStages(frame().state, frame().view, frame().pixels.get())[stage] ||
        (isOfClusters(stage) && drawn && drawn->visibility->virtualized.empty())) {
        return tr("No primitive is in this stage.");
    }
    if (!drawn) {
        return notYet(frame().state.view(frame().view) == nullptr ? Phase::Visibility : Phase::Collection);
    }
    if (drawn->passes == nullptr) {
        return notYet(Phase::Passes);
    }
    if (drawn->list == nullptr || frame().state.verdictsAreOlder) {
        return notYet(Phase::Submit);
    }
    return tr("Counting pixels…");
}

void MembersPane::refresh() {
    const Stage stage = parts().drawFocus().isolated().value_or(Stage::All);
    table_->changeRows([&] {
        members_.clear();
        if (frame().state.view(frame().view) != nullptr) {
            forEachBit(membersOf(frame().state, frame().view, stage, frame().pixels.get()),
                       [this](std::uint32_t primitive) { members_.push_back(primitive); });
        }
        return members_.size();
    });
    const std::uint32_t selected = parts().selection().component();
    table_->setCurrentRow(static_cast<std::size_t>(std::ranges::find(members_, selected) - members_.begin()));
    table_->setEmptyText(members_.empty() ? whyNoMembers(stage) : QString());
    Message summary = stage == Stage::All ? say("Click a stage of the funnel to isolate it.") : meaningOf(stage);
    if (stage == Stage::Wasted && frame().pixels) {
        summary = say("%1 They have %2 triangles.", summary, frame().pixels->wastedTriangles);
    }
    summary_->setText(QStringLiteral("<b>%1.</b> %2").arg(richText(wordsFor(stage)), richText(summary)));
    funnel_->setStages(countStages(frame().state, frame().view, frame().pixels.get()), stage);
    if (!batches_->isHidden()) {
        batches_->setFrame(sharedFrame());
    }
}

} // namespace fl
