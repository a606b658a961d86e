// A tab for the scene and for each open trace, with the current trace's controls. It is hidden while no trace is open.
#pragma once

#include "widgets/workspace/workspace.h"

#include <QToolBar>

class QTabBar;

namespace fl {

class SourceBar : public QToolBar {
    Q_OBJECT

public:
    SourceBar(Workspace& workspace, QWidget* parent);

    void refresh();
    /// Going round at the end.
    void showNext();

private:
    [[nodiscard]] QWidget* makeCloseButton(OpenTrace& trace);

    Workspace& workspace_;
    QTabBar* tabs_;
    std::vector<OpenTrace*> listed_; ///< By tab. Null is the engine.
};

} // namespace fl
