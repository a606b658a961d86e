#include "app/window/layouts/layout_keeper.h"

#include "widgets/common/words.h"

#include <QDockWidget>
#include <QMainWindow>

namespace fl {

LayoutKeeper::LayoutKeeper(QMainWindow& window, const Panels& panels)
    : window_(window), panels_(panels), current_(nameOf(Layout::Overview)), lastOfEngine_(current_),
      lastOfTrace_(nameOf(Layout::Trace)) {
    setAll({});
}

QString LayoutKeeper::nameOf(Layout preset) {
    return toQt(layoutNames[preset]);
}

QString LayoutKeeper::titleOf(const QString& name) {
    const std::optional<Layout> preset = layoutNames.keyOf(name.toStdString());
    return preset ? plainText(say(layoutNames[*preset])) : name;
}

bool LayoutKeeper::isPreset(const QString& name) {
    return std::ranges::any_of(
        allOf<Layout>, [&name](Layout preset) { return nameOf(preset).compare(name, Qt::CaseInsensitive) == 0; });
}

QStringList LayoutKeeper::names() const {
    QStringList presets;
    std::ranges::transform(allOf<Layout>, std::back_inserter(presets), nameOf);
    QStringList own = kept_.keys();
    own.removeIf(isPreset);
    return presets + own;
}

KeptLayouts LayoutKeeper::all() const {
    KeptLayouts layouts = kept_;
    if (keepsChanges_) {
        layouts[current_].latest = stateNow();
    }
    return layouts;
}

void LayoutKeeper::setAll(const KeptLayouts& layouts) {
    kept_ = layouts;
    for (const Layout preset : allOf<Layout>) {
        kept_[nameOf(preset)].preset = preset;
    }
    keepsChanges_ = false;
}

LayoutState LayoutKeeper::stateNow() const {
    return beforeFill_.value_or(LayoutState{window_.saveState(), showsViewport_});
}

void LayoutKeeper::setLastOfTrace(const QString& name) {
    if (presetOf(name) == Layout::Trace) {
        lastOfTrace_ = name;
    }
}

void LayoutKeeper::putAway() {
    kept_ = all();
    keepsChanges_ = false;
}

void LayoutKeeper::show(const QString& name) {
    putAway();
    enter(name, kept_[name].latest);
}

void LayoutKeeper::showAsDesigned(Layout preset) {
    putAway();
    enter(nameOf(preset), {});
    keepsChanges_ = false;
}

void LayoutKeeper::reset() {
    kept_[current_].latest = kept_[current_].saved;
    apply(kept_[current_].saved);
}

void LayoutKeeper::saveAs(const QString& name) {
    putAway();
    const LayoutState state = stateNow();
    kept_[name] = {presetOf(current_), state, state};
    enter(name, state);
}

void LayoutKeeper::remove(const QString& name) {
    const Layout preset = presetOf(name);
    if (current_ == name) {
        show(nameOf(preset));
    }
    if (QString& last = preset == Layout::Trace ? lastOfTrace_ : lastOfEngine_; last == name) {
        last = nameOf(preset);
    }
    kept_.remove(name);
    Q_EMIT changed();
}

void LayoutKeeper::enter(const QString& name, const LayoutState& state) {
    current_ = name;
    (presetOf(current_) == Layout::Trace ? lastOfTrace_ : lastOfEngine_) = current_;
    apply(state);
}

void LayoutKeeper::apply(const LayoutState& state) {
    const Layout preset = presetOf(current_);
    // Qt crashes if docks that were restored while the window was hidden are then moved.
    const bool restores = !state.docks.isEmpty() && window_.isVisible();
    QWidget* const focused = window_.focusWidget();
    beforeFill_.reset();
    keepsChanges_ = window_.isVisible();
    showsViewport_ = restores ? state.showsViewport : hasViewport(preset);
    placeViewport();
    // The preset also places the panels that an earlier version's state does not know.
    arrangePanels(window_, panels_, preset);
    if (restores) {
        window_.restoreState(state.docks);
    }
    for (const Panel panel : allOf<Panel>) {
        panels_[panel]->toggleViewAction()->setVisible(belongsIn(preset, panel));
        if (!belongsIn(preset, panel)) {
            panels_[panel]->hide();
        }
    }
    Q_EMIT changed();
    giveFocusBack(focused);
}

/// When a panel is hidden, Qt passes the focus on, often to a field that would then swallow the user's keys.
void LayoutKeeper::giveFocusBack(QWidget* focused) {
    (focused != nullptr && focused->isVisible() ? *focused : window_).setFocus();
}

void LayoutKeeper::setShowsViewport(bool shows) {
    showsViewport_ = shows;
    placeViewport();
}

void LayoutKeeper::setViewportCovered(bool isCovered) {
    isViewportCovered_ = isCovered;
    placeViewport();
}

void LayoutKeeper::placeViewport() {
    QWidget& viewport = *window_.centralWidget();
    // It keeps its place, at worst with no width, unless a panel fills the window. Otherwise the panels would not give
    // that back, and the strip would take a share of any height that the window gains.
    QSizePolicy policy = viewport.sizePolicy();
    policy.setRetainSizeWhenHidden(showsViewport_ || !beforeFill_);
    viewport.setSizePolicy(policy);
    viewport.setMaximumWidth(showsViewport_ ? QWIDGETSIZE_MAX : 0);
    viewport.setVisible(showsViewport_ && !isViewportCovered_);
}

void LayoutKeeper::toggleFill(QWidget* panel) {
    if (beforeFill_) {
        const bool keptChanges = keepsChanges_;
        apply(LayoutState(*beforeFill_));
        keepsChanges_ = keptChanges;
        return;
    }
    if (panel == nullptr) {
        return;
    }
    QWidget* const focused = window_.focusWidget();
    beforeFill_ = stateNow();
    for (QDockWidget* each : panels_) {
        each->setVisible(each == panel);
        if (each == panel) {
            each->setFloating(false);
        }
    }
    setShowsViewport(panel == window_.centralWidget());
    giveFocusBack(focused);
}

} // namespace fl
