#include "widgets/viewport/viewport_controls.h"

#include "core/analysis/wording/drawing_wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/viewport/picture/annotations.h"
#include "widgets/viewport/picture/coloring.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/game_camera.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/edit_delivery.h"
#include "widgets/workspace/view_choices.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace fl {

ViewportControls::ViewportControls(const ViewportControlsParts& parts, QWidget* parent)
    : QWidget(parent), parts_(parts), cameras_(new QComboBox(this)), coloring_(new QComboBox(this)),
      views_(new QComboBox(this)),
      pilot_(makeButton("viewportPilot", tr("Pilot"),
                        tr("Plays, and gives you the game camera: drag to look, and fly with W, A, S, D, Q and E. It "
                           "is an edit, and can be undone."))),
      freeze_(makeButton("viewportFreeze", tr("Freeze"),
                         tr("FreezeRendering: holds the view that is culled for while the camera moves on, and "
                            "highlights what newly comes into the camera's frustum."))),
      showAll_(makeButton("viewportShowAll", {}, tr("Shows everything again (Esc)."))),
      note_(plainLabel(this, {}, true)) {
    cameras_->setObjectName(QStringLiteral("viewportCamera"));
    cameras_->setAccessibleName(tr("Camera"));
    cameras_->addItems({tr("Observer"), tr("Game view"), tr("Side by side")});
    cameras_->setToolTip(
        asToolTip(tr("The game view draws exactly what the engine submitted. The observer is your own camera, and "
                     "adds what was culled as ghosts.")));
    coloring_->setObjectName(QStringLiteral("viewportColoring"));
    coloring_->setAccessibleName(tr("Colours"));
    for (const QString& name : Colorist::names()) {
        coloring_->addItem(tr("Colour: %1").arg(name), name);
    }

    coloring_->setMinimumWidth(70);
    cameras_->setMinimumWidth(80);
    setStyleSheet(QStringLiteral("QToolButton { padding: 4px 1px; }"));
    views_->setObjectName(QStringLiteral("viewportView"));
    views_->setAccessibleName(tr("View"));
    views_->setToolTip(tr("The camera whose verdicts and draws are shown."));
    views_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    views_->setMinimumWidth(50);
    views_->hide();
    QToolButton* show =
        makeButton("viewportShow", tr("Show ▾"), tr("Ghosts, overlays, the depth buffer and the triangle budget."));
    show->setMenu(makeShowMenu());
    show->setPopupMode(QToolButton::InstantPopup);
    pilot_->setCheckable(true);
    freeze_->setCheckable(true);
    showAll_->setCheckable(true);
    showAll_->setMinimumWidth(40);
    showAll_->hide();
    note_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(cameras_, &QComboBox::currentIndexChanged, this, [this] {
        if (cameras() == Cameras::Observer && parts_.gameCamera().isPiloted()) {
            parts_.gameCamera().setPiloted(false);
        }
        Q_EMIT camerasChanged();
    });
    connect(coloring_, &QComboBox::currentIndexChanged, this, [this](int index) {
        options_.coloring = allOf<Coloring>[index];
        Q_EMIT optionsChanged();
    });
    connect(views_, &QComboBox::activated, this,
            [this](int view) { parts_.choices().setViewIndex(static_cast<std::size_t>(view)); });
    connect(gizmo_, &GizmoButton::changed, this, &ViewportControls::optionsChanged);
    connect(pilot_, &QToolButton::clicked, &parts.gameCamera(), &GameCamera::setPiloted);
    connect(freeze_, &QToolButton::clicked, this, [this] { parts_.edits().post(ToggleFreezeRendering{}); });
    connect(showAll_, &QToolButton::clicked, &parts.drawFocus(), &DrawFocus::showAll);
    connect(&parts.gameCamera(), &GameCamera::changed, this, [this] {
        pilot_->setChecked(parts_.gameCamera().isPiloted());
        if (pilot_->isChecked() && cameras() == Cameras::Observer) {
            setCameras(Cameras::Game);
        }
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 3);
    row->setSpacing(4);
    for (QWidget* control : std::initializer_list<QWidget*>{cameras_, views_, coloring_, show, gizmo_,
                                                            makeCameraButton(), pilot_, freeze_, showAll_}) {
        row->addWidget(control);
    }
    row->addWidget(note_, 1);
    pilot_->setEnabled(false);
    freeze_->setEnabled(false);
}

QToolButton* ViewportControls::makeButton(const char* name, const QString& text, const QString& help) {
    auto* button = new QToolButton(this);
    button->setObjectName(QLatin1String(name));
    button->setText(text);
    button->setToolTip(asToolTip(help));
    return button;
}

/// While a route is being recorded, it is the button that stops that.
QToolButton* ViewportControls::makeCameraButton() {
    QToolButton* button =
        makeButton("viewportGameCamera", {}, tr("Places the game camera, or records a route for it."));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    menu->addAction(tr("Game &camera from this view"), this, &ViewportControls::cameraWantedHere)
        ->setObjectName(QStringLiteral("cameraFromView"));
    QAction* record = menu->addAction(tr("&Record a route"), &parts_.gameCamera(), &GameCamera::beginRecording);
    record->setObjectName(QStringLiteral("recordRoute"));
    record->setToolTip(
        asToolTip(tr("Plays, and notes where you fly the game camera. It then flies that route in every run.")));
    connect(menu, &QMenu::aboutToShow, record,
            [this, record] { record->setEnabled(parts_.gameCamera().object() && !parts_.gameCamera().isFlying()); });
    connect(button, &QToolButton::clicked, this, &ViewportControls::endRecording);
    const auto follow = [this, button, menu] {
        const bool isRecording = parts_.gameCamera().isRecording();
        button->setText(isRecording ? tr("■ Stop") : tr("Camera ▾"));
        button->setMenu(isRecording ? nullptr : menu);
    };
    connect(&parts_.gameCamera(), &GameCamera::changed, button, follow);
    follow();
    return button;
}

void ViewportControls::endRecording() {
    if (!parts_.gameCamera().isRecording()) {
        return;
    }
    if (const Result<> recorded = parts_.gameCamera().endRecording()) {
        parts_.notices().note(tr("The game camera now flies that route"));
    } else {
        parts_.notices().fail(plainText(recorded.error().message));
    }
}

QMenu* ViewportControls::makeShowMenu() {
    auto* menu = new QMenu(tr("Show"), this);
    menu->setToolTipsVisible(true);
    const auto add = [&](Show which, const char* name, const QString& text, const QString& help) {
        QAction* action = menu->addAction(text, this, [this, which](bool on) {
            options_.shown.set(which, on);
            Q_EMIT optionsChanged();
        });
        action->setObjectName(QLatin1String(name));
        action->setToolTip(asToolTip(help));
        action->setCheckable(true);
        action->setChecked(options_.shown.has(which));
    };
    add(Show::Ghosts, "showGhosts", tr("&Ghosts"),
        tr("The observer draws what was culled, translucent. It can be clicked."));
    menu->addSeparator();
    add(Show::Bounds, "showBounds", tr("&Bounds"),
        tr("The boxes that the frustum tests, in their verdicts' colours. The %1 that look largest are drawn.")
            .arg(mostBoxes));
    add(Show::OcclusionBounds, "showOcclusionBounds", tr("Occlusion b&ounds"),
        tr("The boxes that were tested against the depth buffer, in their verdicts' colours. The %1 that look largest "
           "are drawn.")
            .arg(mostBoxes));
    add(Show::Occluders, "showOccluders", tr("O&ccluders"),
        tr("Dark boxes round what was drawn into the depth buffer."));
    add(Show::Frusta, "showFrusta", tr("&Frusta"), tr("Of every active camera. The chosen view's is the brightest."));
    add(Show::Volumes, "showVolumes", tr("Cull distance &volumes"), tr("Yellow boxes, in the observer."));
    add(Show::Rings, "showRings", tr("Draw distance &rings"),
        tr("Yellow rings on the ground round the camera, at the commonest draw distances."));
    add(Show::ShadowBox, "showShadowRange", tr("&Shadow range"), tr("The box whose primitives the light collects."));
    add(Show::Walkability, "showWalkability", tr("&Walkability grid"),
        tr("The square metres that primitives with affectsNavigation block."));
    addDepthMenu(*menu->addMenu(tr("&Depth buffer")));
    menu->addSeparator();
    add(Show::WithinBudget, "showWithinBudget", tr("&Triangle budget"),
        tr("Leaves out what looks smallest when a picture would take too long. With it off everything is drawn, and a "
           "large scene makes the window slow."));
    return menu;
}

void ViewportControls::addDepthMenu(QMenu& menu) {
    auto* levels = new QActionGroup(&menu);
    const auto add = [&](const QString& text, std::optional<std::size_t> level) {
        QAction* action =
            levels->addAction(menu.addAction(text, this, [this, level] { Q_EMIT depthLevelChosen(level); }));
        action->setCheckable(true);
        action->setChecked(!level);
        return action;
    };
    add(tr("&Off"), std::nullopt);
    add(tr("&Full size"), 0)->setObjectName(QStringLiteral("showDepthBuffer"));
    for (std::size_t level = 1; (DepthBuffer::longerSide >> level) > 2; ++level) {
        add(tr("Pyramid level &%1").arg(level), level);
    }
}

Cameras ViewportControls::cameras() const {
    return static_cast<Cameras>(cameras_->currentIndex());
}

void ViewportControls::setCameras(Cameras cameras) {
    cameras_->setCurrentIndex(raw(cameras));
}

void ViewportControls::refresh() {
    const FrameState& state = parts_.playhead().state();
    QStringList names;
    for (std::size_t view = 0; state.view(view) != nullptr; ++view) {
        names << toQt(state.pathOf(state.view(view)->view.camera));
    }
    if (std::exchange(viewNames_, names) != names) {
        views_->clear();
        views_->addItems(names);
        views_->setVisible(names.size() > 1);
    }
    views_->setCurrentIndex(static_cast<int>(parts_.choices().viewIndex()));
    pilot_->setEnabled(!names.isEmpty());
    freeze_->setEnabled(!names.isEmpty());
    freeze_->setChecked(state.game.freezesRendering);
    showFocus();
}

void ViewportControls::showFocus() {
    const std::optional<Stage> isolated = parts_.drawFocus().isolated();
    const std::optional<DrawStep> step = parts_.drawFocus().step();
    if (isolated) {
        showAll_->setText(tr("Isolated: %1  ✕").arg(plainText(wordsFor(*isolated))));
    } else if (step) {
        showAll_->setText(
            step->draws > 0 ? tr("%1 up to draw %2  ✕").arg(plainText(wordsFor(step->pass)), countText(step->draws - 1))
                            : tr("Before %1  ✕").arg(plainText(wordsFor(step->pass))));
    }
    showAll_->setChecked(true);
    showAll_->setVisible(isolated || step);
}

void ViewportControls::setNote(const QString& text) {
    note_->setText(note_->fontMetrics().elidedText(text, Qt::ElideRight, note_->width()));
    note_->setToolTip(asToolTip(text));
}

void ViewportControls::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    constexpr int lineHeightsForLabels = 32;
    // Cut short, it would show nothing but its prefix.
    const bool isNarrow = width() < lineHeightsForLabels * fontMetrics().height();
    for (int item = 0; item < coloring_->count(); ++item) {
        const QString name = coloring_->itemData(item).toString();
        coloring_->setItemText(item, isNarrow ? name : tr("Colour: %1").arg(name));
    }
}

} // namespace fl
