// The tree of actors and components, with a filter.
#pragma once

#include "widgets/workspace/view.h"

class QLineEdit;
class QTreeView;

namespace fl {

class OutlinerModel;

class OutlinerView : public WorkspaceView {
    Q_OBJECT

public:
    explicit OutlinerView(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    void focusRequested();

protected:
    void refresh() override;

private:
    void applyFilter();
    void selectTyped();
    void followSelection();

    OutlinerModel* model_;
    QLineEdit* search_;
    QTreeView* tree_;
    bool following_ = false;
};

} // namespace fl
