// What the window remembers from one run to the next, in the user's settings file. docs/editing.md lists the keys.
#pragma once

#include "widgets/viewport/gizmo/gizmo.h"

#include <QStringList>

namespace fl {

struct Preferences {
    QByteArray geometry;
    QByteArray docks;
    QString layout = QStringLiteral("Overview");
    QString theme = QStringLiteral("dark");
    bool centimetres = false;
    GizmoOptions gizmo;
    QStringList recentFiles;
    int historyMebibytes = 1024;
    QString language; ///< Empty for the system's.
    bool showsWelcome = true;
    bool asksBeforeDiscarding = true;

    /// What is missing or makes no sense has its default.
    [[nodiscard]] static Preferences load();
    void store() const;
};

} // namespace fl
