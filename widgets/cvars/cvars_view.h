// A searchable table of the CVars, whose values can be edited.
#pragma once

#include "widgets/workspace/view.h"

class QTreeView;

namespace fl {

class CVarModel;

class CVarsView : public WorkspaceView {
    Q_OBJECT

public:
    explicit CVarsView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    CVarModel* model_;
    QTreeView* table_;
};

} // namespace fl
