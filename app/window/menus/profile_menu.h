// The Profile menu, which acts on the current source, whichever kind that is.
#pragma once

#include "widgets/workspace/traces/sources.h"

#include <QMenu>

namespace fl {

class ProfileMenu : public QMenu {
    Q_OBJECT

public:
    ProfileMenu(Sources& sources, QWidget* window);

Q_SIGNALS:
    void findRequested();
    void nextSourceRequested();

private:
    /// It does nothing until the source has something to show.
    QAction* add(const char* id, const QString& text, const QKeySequence& key,
                 const std::function<void(ProfiledSource&)>& act);
    void addTraceActions();

    Sources& sources_;
};

} // namespace fl
