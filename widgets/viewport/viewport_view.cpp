#include "widgets/viewport/viewport_view.h"

#include "core/analysis/wording.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/viewport/depth_overlay.h"
#include "widgets/viewport/scene_window.h"
#include "widgets/viewport/stat_overlay.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>

namespace fl {

void ViewportView::chooseBackend() {
    PictureRenderer::chooseBackend();
    // The stat overlay is a native window. If the picture's container became one too, it would cover the picture.
    QCoreApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
}

ViewportView::ViewportView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 0), camera_(new QComboBox(this)), coloring_(new QComboBox(this)),
      views_(new QComboBox(this)), note_(plainLabel(this, {}, true)), legend_(new Legend(this)) {
    QWidget* picture = nullptr;
    if (PictureRenderer::hasOpenGl()) {
        window_ = new SceneWindow(workspace);
        picture = createWindowContainer(window_, this);
        picture->setFocusPolicy(Qt::StrongFocus);
        connect(window_, &SceneWindow::drawn, this, &ViewportView::showBudget);
    } else {
        QLabel* label = plainLabel(
            this, tr("The viewport needs OpenGL 3.3, which this display does not offer.\nEvery other view works."),
            true);
        label->setAlignment(Qt::AlignCenter);
        picture = label;
    }
    picture->setAccessibleName(tr("Viewport"));
    picture->setMinimumSize(240, 120);
    stats_ = new StatOverlay(workspace, *picture);
    depth_ = new DepthOverlay(workspace, *picture);

    auto* legendRow = new QHBoxLayout;
    legendRow->setContentsMargins(8, 2, 8, 2);
    legendRow->addWidget(legend_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeControls());
    layout->addWidget(picture, 1);
    layout->addLayout(legendRow);
}

QWidget* ViewportView::makeControls() {
    camera_->setObjectName(QStringLiteral("viewportCamera"));
    camera_->setAccessibleName(tr("Camera"));
    camera_->addItems({tr("Observer"), tr("Game view")});
    camera_->setToolTip(tr("The observer is your own camera: it shows the game camera's frustum and what that culls. "
                           "The game view draws only what the engine submitted."));
    coloring_->setObjectName(QStringLiteral("viewportColoring"));
    coloring_->setAccessibleName(tr("Colours"));
    coloring_->addItems({tr("Colour the culled by verdict"), tr("Colour all by verdict"), tr("Materials only")});
    views_->setAccessibleName(tr("View"));
    views_->setToolTip(tr("The camera whose verdicts are shown."));
    views_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    views_->hide();
    note_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(views_, &QComboBox::activated, this,
            [this](int view) { workspace().setViewIndex(static_cast<std::size_t>(view)); });
    if (window_ != nullptr) {
        connect(camera_, &QComboBox::currentIndexChanged, this,
                [this](int index) { window_->setGameView(index == 1); });
        connect(coloring_, &QComboBox::currentIndexChanged, this, [this](int index) {
            window_->setColoring(static_cast<Coloring>(index));
            counted_.reset();
            invalidate();
        });
    }
    camera_->setEnabled(window_ != nullptr);
    coloring_->setEnabled(window_ != nullptr);

    auto* depth = new QComboBox(this);
    depth->setObjectName(QStringLiteral("viewportDepth"));
    depth->setAccessibleName(tr("Depth buffer"));
    depth->setToolTip(asToolTip(tr("Shows the occlusion depth buffer, or a level of its pyramid, where each texel is "
                                   "the farthest of four below it.")));
    depth->addItems({tr("No depth buffer"), tr("Depth buffer")});
    for (int level = 1; (DepthBuffer::longerSide >> level) > 2; ++level) {
        depth->addItem(tr("Pyramid level %1").arg(level));
    }
    connect(depth, &QComboBox::currentIndexChanged, this,
            [this](int index) { depth_->setLevel(index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt); });
    // In a narrow viewport they may be cut short.
    coloring_->setMinimumWidth(70);
    depth->setMinimumWidth(70);

    auto* controls = new QWidget(this);
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(0, 0, 8, 3);
    row->addWidget(camera_);
    row->addWidget(coloring_);
    row->addWidget(depth);
    row->addWidget(views_);
    row->addWidget(note_, 1);
    return controls;
}

bool ViewportView::isUpToDate() const {
    return window_ == nullptr || window_->isRefined();
}

void ViewportView::showAllVerdicts(bool all) {
    coloring_->setCurrentIndex(raw(all ? Coloring::AllByVerdict : Coloring::CulledByVerdict));
}

void ViewportView::focusOnSelection() {
    if (window_ != nullptr) {
        window_->focusOnSelection();
    }
}

void ViewportView::refresh() {
    if (window_ != nullptr) {
        window_->redraw();
    }
    depth_->refresh();
    const FrameState& state = workspace().state();
    QStringList cameras;
    for (std::size_t view = 0; state.view(view) != nullptr; ++view) {
        cameras << toQt(state.pathOf(state.view(view)->view.camera));
    }
    if (std::exchange(cameras_, cameras) != cameras) {
        views_->clear();
        views_->addItems(cameras);
        views_->setVisible(cameras.size() > 1);
    }
    views_->setCurrentIndex(static_cast<int>(workspace().viewIndex()));
    if (!counted_ || counted_ != state.render.visibility || countedView_ != workspace().viewIndex()) {
        counted_ = state.render.visibility;
        countedView_ = workspace().viewIndex();
        refreshLegend();
    }
}

void ViewportView::refreshLegend() {
    const ViewVisibility* view = workspace().state().view(countedView_);
    std::vector<LegendEntry> entries;
    if (shownLag_ > 0) {
        const QString meaning = tr("The selection has moved on the game side, and its proxy has not heard of it yet.");
        entries = {{Marker::Line, selectionBoxColor, tr("Game side"), meaning},
                   {Marker::Line, colorOfThread(renderLane),
                    tr("Proxy, corners up to %L1 m off").arg(shownLag_, 0, 'f', 2), meaning}};
    }
    for (const Verdict verdict :
         {Verdict::Visible, Verdict::Occluded, Verdict::Frustum, Verdict::Distance, Verdict::Hidden}) {
        QString text = plainText(wordsFor(verdict));
        if (view != nullptr) {
            text = tr("%1  %2").arg(text, countText(view->counts[raw(verdict)]));
        }
        if (verdict == Verdict::Visible && coloring_->currentIndex() == raw(Coloring::CulledByVerdict)) {
            text = tr("%1 (in their own colours)").arg(text);
        }
        entries.push_back({markerOf(verdict), colorOf(verdict), text, plainText(meaningOf(verdict))});
    }
    legend_->setEntries(std::move(entries));
}

void ViewportView::showBudget() {
    const Picture& picture = window_->picture();
    QString text = camera_->currentIndex() == 0
                       ? tr("Drag: orbit  ·  Right button + WASD: fly  ·  Wheel: zoom  ·  F: focus")
                       : tr("The outline is the edge of the game camera's picture");
    if (std::exchange(shownLag_, picture.proxyLag) != picture.proxyLag) {
        refreshLegend();
    }
    if (picture.primitivesDrawn < picture.primitivesInView) {
        text = tr("Triangle budget: drawing %1 of %2 primitives, without the smallest")
                   .arg(countText(picture.primitivesDrawn), countText(picture.primitivesInView));
    }
    note_->setText(note_->fontMetrics().elidedText(text, Qt::ElideRight, note_->width()));
    note_->setToolTip(asToolTip(text));
}

} // namespace fl
