// The bottom line: the frame's main counts, settings that are not Unreal's, and what the history holds.
#pragma once

#include "widgets/workspace/view.h"
#include "widgets/workspace/workspace.h"

class QLabel;

namespace fl {

using StatusLineParts = Parts<Playhead, Selection, Document, Session, ViewChoices, Breakpoints>;

class StatusLine : public WorkspaceView<StatusLineParts> {
    Q_OBJECT

public:
    StatusLine(const StatusLineParts& parts, QWidget* parent);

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
