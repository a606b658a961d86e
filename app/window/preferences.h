// What the window remembers from one run to the next, in the user's settings file. docs/editing.md lists the keys.
#pragma once

#include "app/window/layouts/layout_keeper.h"
#include "widgets/viewport/gizmo/gizmo.h"
#include "widgets/workspace/traces/trace_session.h"

#include <QStringList>

namespace fl {

/// By the trace's whole path.
using TraceBookmarks = QMap<QString, std::vector<Bookmark>>;
using TraceLanes = QMap<QString, LaneChoices>;

struct Preferences {
    QByteArray geometry;
    KeptLayouts layouts;
    QString layout = QStringLiteral("Overview");
    QString traceLayout = QStringLiteral("Trace");
    QString theme = QStringLiteral("dark");
    bool centimetres = false;
    GizmoOptions gizmo;
    QStringList recentFiles;
    int historyMebibytes = 1024;
    QString language; ///< Empty for the system's.
    bool showsWelcome = true;
    bool asksBeforeDiscarding = true;
    TraceBookmarks bookmarks;
    TraceLanes lanes; ///< Only those of the recent files are stored.

    /// What is missing or makes no sense has its default.
    [[nodiscard]] static Preferences load();
    void store() const;
};

} // namespace fl
