#include "widgets/collection/collection_view.h"

#include "widgets/collection/bitmaps_pane.h"
#include "widgets/collection/cost_panes.h"
#include "widgets/collection/draws_pane.h"
#include "widgets/collection/funnel_canvas.h"
#include "widgets/collection/members_pane.h"

#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace fl {

CollectionView::CollectionView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), funnel_(new FunnelCanvas(this)), tabs_(new QTabWidget(this)) {
    auto* members = new MembersPane(workspace);
    auto* draws = new DrawsPane(workspace);
    tabs_->setObjectName(QStringLiteral("collectionTabs"));
    tabs_->setDocumentMode(true);
    tabs_->addTab(members, tr("Primitives"));
    tabs_->addTab(draws, tr("Draws"));
    tabs_->addTab(new BitmapsPane(workspace), tr("Bitmaps"));
    tabs_->addTab(new CachePane(workspace), tr("Cache"));
    tabs_->addTab(new DynamicPathPane(workspace), tr("Dynamic path"));
    tabs_->addTab(new OcclusionPane(workspace), tr("Occlusion"));
    connect(tabs_, &QTabWidget::currentChanged, this, &CollectionView::invalidateNow);
    connect(&workspace.drawFocus(), &DrawFocus::changed, this, &CollectionView::invalidate);
    connect(funnel_, &FunnelCanvas::stageChosen, this, [this, members](Stage stage) {
        this->workspace().drawFocus().isolate(stage);
        tabs_->setCurrentWidget(members);
        invalidateNow();
    });
    // Queued, since the tree is rebuilt.
    connect(
        members, &MembersPane::drawRequested, this,
        [this, draws](DrawStep step) {
            this->workspace().drawFocus().stepTo(step);
            tabs_->setCurrentWidget(draws);
        },
        Qt::QueuedConnection);

    auto* halves = new QSplitter(this);
    halves->addWidget(funnel_);
    halves->addWidget(tabs_);
    halves->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(halves);
}

void CollectionView::refresh() {
    DrawFocus& focus = workspace().drawFocus();
    const Stage stage = focus.isolated().value_or(Stage::All);
    const auto frame = std::make_shared<const CollectionFrame>(CollectionFrame{
        workspace().state(), workspace().viewIndex(), currentViewOf(workspace().state(), workspace().viewIndex()),
        !workspace().isPlaying() || needsPixels(stage) ? focus.askForPixels() : nullptr});
    funnel_->setStages(countStages(frame->state, frame->view, frame->pixels.get()), stage);
    qobject_cast<CollectionPane*>(tabs_->currentWidget())->setFrame(frame);
}

} // namespace fl
