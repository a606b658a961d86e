#include "widgets/collection/collection_view.h"

#include "widgets/collection/bitmaps_pane.h"
#include "widgets/collection/cost_panes.h"
#include "widgets/collection/draws_pane.h"
#include "widgets/collection/members_pane.h"

#include "widgets/collection/clusters_pane.h"
#include <QTabWidget>
#include <QVBoxLayout>

namespace fl {

CollectionView::CollectionView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), members_(new MembersPane(workspace)), tabs_(new QTabWidget(this)) {
    auto* batches = new BatchesPane(workspace);
    auto* draws = new DrawsPane(workspace);
    tabs_->setObjectName(QStringLiteral("collectionTabs"));
    tabs_->setDocumentMode(true);
    tabs_->addTab(members_, tr("Funnel"));
    tabs_->addTab(batches, tr("Batches"));
    tabs_->addTab(draws, tr("Draws"));
    tabs_->addTab(new BitmapsPane(workspace), tr("Bitmaps"));
    tabs_->addTab(new CachePane(workspace), tr("Cache"));
    tabs_->addTab(new DynamicPathPane(workspace), tr("Dynamic path"));
    tabs_->addTab(new OcclusionPane(workspace), tr("Occlusion"));
    tabs_->addTab(new ClustersPane(workspace), tr("Clusters"));
    connect(tabs_, &QTabWidget::currentChanged, this, &CollectionView::invalidateNow);
    connect(&workspace.drawFocus(), &DrawFocus::changed, this, &CollectionView::invalidate);
    for (const BatchesPane* tree : {batches, &members_->batches()}) {
        connect(tree, &BatchesPane::drawRequested, this, [this, draws](DrawStep step) {
            this->workspace().drawFocus().stepTo(step);
            tabs_->setCurrentWidget(draws);
        });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs_);
}

void CollectionView::resizeEvent(QResizeEvent* event) {
    WorkspaceView::resizeEvent(event);
    // The batches stand beside the funnel where there is room, and have a tab of their own where there is not.
    const bool isWide = width() >= 76 * fontMetrics().height();
    members_->batches().setVisible(isWide);
    tabs_->setTabVisible(1, !isWide);
    invalidate();
}

void CollectionView::refresh() {
    DrawFocus& focus = workspace().drawFocus();
    const Stage stage = focus.isolated().value_or(Stage::All);
    const auto frame = std::make_shared<const CollectionFrame>(CollectionFrame{
        workspace().state(), workspace().viewIndex(), currentViewOf(workspace().state(), workspace().viewIndex()),
        !workspace().isPlaying() || needsPixels(stage) ? focus.askForPixels() : nullptr});

    qobject_cast<CollectionPane*>(tabs_->currentWidget())->setFrame(frame);
}

} // namespace fl
