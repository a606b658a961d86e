// How one view's primitives became draws: the funnel, and beside it a tab for each part of the way.
#pragma once

#include "widgets/workspace/view.h"

class QTabWidget;

namespace fl {

class FunnelCanvas;

class CollectionView : public WorkspaceView {
    Q_OBJECT

public:
    explicit CollectionView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    FunnelCanvas* funnel_;
    QTabWidget* tabs_;
};

} // namespace fl
