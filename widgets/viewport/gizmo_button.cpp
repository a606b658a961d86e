#include "widgets/viewport/gizmo_button.h"

#include "widgets/common/words.h"

#include <QMenu>

namespace fl {

GizmoButton::GizmoButton(QWidget* parent) : QToolButton(parent) {
    setObjectName(QStringLiteral("viewportGizmo"));
    setToolTip(asToolTip(tr("What dragging the gizmo does. In the viewport, W moves, E rotates and R scales. Ctrl "
                            "turns snapping round for one drag.")));
    setPopupMode(InstantPopup);
    setMenu(new QMenu(tr("Gizmo"), this));
    const std::array names{tr("&Move\tW"), tr("&Rotate\tE"), tr("&Scale\tR")};
    for (const GizmoMode mode : {GizmoMode::Move, GizmoMode::Rotate, GizmoMode::Scale}) {
        addChoice(
            *menu(), names[raw(mode)], [mode](GizmoOptions& chosen) { chosen.mode = mode; },
            [this, mode] { return options_.mode == mode; });
    }
    menu()->addSeparator();
    addChoice(
        *menu(), tr("&Local space"), [](GizmoOptions& chosen) { chosen.local = !chosen.local; },
        [this] { return options_.local; })
        ->setObjectName(QStringLiteral("gizmoLocal"));
    addChoice(
        *menu(), tr("S&nap"), [](GizmoOptions& chosen) { chosen.snaps = !chosen.snaps; },
        [this] { return options_.snaps; })
        ->setObjectName(QStringLiteral("gizmoSnap"));

    const std::array titles{tr("Move in steps of"), tr("Rotate in steps of"), tr("Scale in steps of")};
    const std::array<std::array<float, 5>, 3> steps{
        {{0.01F, 0.1F, 0.5F, 1, 5}, {1, 5, 15, 45, 90}, {0.05F, 0.1F, 0.25F, 0.5F, 1}}};
    for (std::size_t mode = 0; mode < steps.size(); ++mode) {
        QMenu& sizes = *menu()->addMenu(titles[mode]);
        for (const float step : steps[mode]) {
            const auto choose = [mode, step](GizmoOptions& chosen) {
                chosen.steps[mode] = step;
                chosen.snaps = true;
            };
            const QString text = std::array{step < 1 ? tr("%L1 cm").arg(step * 100) : tr("%L1 m").arg(step),
                                            tr("%L1°").arg(step), tr("%L1%").arg(step * 100)}[mode];
            addChoice(sizes, text, choose, [this, mode, step] { return options_.steps[mode] == step; });
        }
    }
    setOptions({});
}

QAction* GizmoButton::addChoice(QMenu& into, const QString& text, const std::function<void(GizmoOptions&)>& choose,
                                std::function<bool()> isOn) {
    QAction* action = into.addAction(text, this, [this, choose] {
        choose(options_);
        setOptions(options_);
    });
    action->setCheckable(true);
    choices_.emplace_back(action, std::move(isOn));
    return action;
}

void GizmoButton::setMode(GizmoMode mode) {
    options_.mode = mode;
    setOptions(options_);
}

void GizmoButton::setOptions(const GizmoOptions& options) {
    options_ = options;
    for (const auto& [action, isOn] : choices_) {
        action->setChecked(isOn());
    }
    QStringList parts{std::array{tr("Move"), tr("Rotate"), tr("Scale")}[raw(options_.mode)]};
    parts << (options_.local ? tr("local") : QString()) << (options_.snaps ? tr("snap") : QString());
    parts.removeAll(QString());
    setText(parts.join(QStringLiteral(", ")) + QStringLiteral(" ▾"));
    Q_EMIT changed();
}

} // namespace fl
