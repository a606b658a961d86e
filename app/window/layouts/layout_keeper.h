// Which layout the window is in, what the user has done to each, and those that they have saved by name.
#pragma once

#include "app/window/layouts/layouts.h"

#include <QMap>
#include <QObject>

namespace fl {

struct LayoutState {
    QByteArray docks; ///< As QMainWindow saves them. Empty for a preset as it was designed.
    bool showsViewport = true;
};

struct KeptLayout {
    Layout preset = Layout::Overview; ///< That it is, or was made from.
    LayoutState latest;
    LayoutState saved; ///< What a reset goes back to.
};

/// By name. A preset's is its English one.
using KeptLayouts = QMap<QString, KeptLayout>;

class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    /// The panels may be made anew, between putAway() and showAgain().
    LayoutKeeper(QMainWindow& window, const Panels& panels);

    [[nodiscard]] static QString nameOf(Layout preset);
    /// A preset's name is translated.
    [[nodiscard]] static QString titleOf(const QString& name);
    [[nodiscard]] const QString& current() const { return current_; }
    [[nodiscard]] Layout presetOf(const QString& name) const { return kept_.value(name).preset; }
    /// The presets, and then the user's own.
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] static bool isPreset(const QString& name);
    /// The one that was last used for a trace, or for the engine.
    [[nodiscard]] const QString& lastFor(bool isTrace) const { return isTrace ? lastOfTrace_ : lastOfEngine_; }

    /// As the user left it.
    void show(const QString& name);
    /// For a tour, whose steps point at panels. What the user has done to it is neither shown nor replaced.
    void showAsDesigned(Layout preset);
    void reset();
    void saveAs(const QString& name);
    /// One of the user's own. Its preset is shown if it was the current one.
    void remove(const QString& name);

    [[nodiscard]] bool showsViewport() const { return showsViewport_; }
    void setShowsViewport(bool shows);
    /// While the welcome page is over it. It is a native window, which would show through.
    void setViewportCovered(bool isCovered);

    /// A panel, or the central widget. Called again, it puts the others back.
    void toggleFill(QWidget* panel);
    [[nodiscard]] bool isFilled() const { return beforeFill_.has_value(); }

    [[nodiscard]] KeptLayouts all() const;
    /// They take effect at the next show().
    void setAll(const KeptLayouts& layouts);
    void setLastOfTrace(const QString& name);
    void putAway();
    void showAgain() { apply(kept_[current_].latest); }

Q_SIGNALS:
    /// Another has been put in place, or the list has changed.
    void changed();

private:
    [[nodiscard]] LayoutState stateNow() const;
    void enter(const QString& name, const LayoutState& state);
    void apply(const LayoutState& state);
    void placeViewport();
    void giveFocusBack(QWidget* focused);

    QMainWindow& window_;
    const Panels& panels_;
    KeptLayouts kept_;
    QString current_;
    QString lastOfEngine_;
    QString lastOfTrace_;
    std::optional<LayoutState> beforeFill_;
    bool keepsChanges_ = false; ///< The window shows the current layout as the user has it.
    bool showsViewport_ = true;
    bool isViewportCovered_ = false;
};

} // namespace fl
