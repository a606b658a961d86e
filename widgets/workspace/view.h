// The base of every view. It calls refresh() when what the view shows may have changed, and only while the view is on
// screen: at once when the engine is stopped, and at a limited rate while it plays.
#pragma once

#include "widgets/workspace/workspace.h"

#include <QWidget>

class QLabel;

namespace fl {

class WorkspaceView : public QWidget {
    Q_OBJECT

public:
    explicit WorkspaceView(Workspace& workspace, QWidget* parent = nullptr, int millisecondsWhilePlaying = 120);

    /// For whoever uncovers the view without showing it, as raising a tab does.
    void refreshNow();

protected:
    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    /// There is a scene whenever this is called.
    virtual void refresh() = 0;
    void invalidate();
    /// For what the user has done, which is shown at once even during play.
    void invalidateNow();

    /// For richText(). Its links select their components.
    [[nodiscard]] QLabel* makeLinkLabel();

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Workspace& workspace_;
    QTimer later_;
    bool stale_ = true;
};

} // namespace fl
