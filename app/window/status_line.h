// The bottom line: loading, the frame's main counts, settings that are not Unreal's, and what the history holds.
#pragma once

#include "widgets/workspace/view.h"

class QLabel;

namespace fl {

class StatusLine : public WorkspaceView {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, QWidget* parent);

protected:
    void refresh() override;

private:
    bool describeCursor();
    [[nodiscard]] QStringList describeRun(bool onEvent) const;
    [[nodiscard]] QString describeCost() const;

    QLabel* counts_;
    QLabel* event_;
    QLabel* warning_;
    QLabel* cost_;
    QLabel* history_;
};

} // namespace fl
