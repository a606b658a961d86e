// The selected character's graph, with its variables and where its update ran.
#pragma once

#include "widgets/workspace/view.h"

class QLabel;

namespace fl {

class GraphCanvas;

class AnimView : public WorkspaceView {
    Q_OBJECT

public:
    explicit AnimView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    GraphCanvas* canvas_;
    QLabel* values_;
};

} // namespace fl
