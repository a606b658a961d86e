// Recording less: the menu that chooses it, and the notice over a panel that then has less to show.
#pragma once

#include "widgets/workspace/view.h"
#include "widgets/workspace/workspace.h"

#include <QMenu>

namespace fl {

class RecordingDetailMenu : public QMenu {
    Q_OBJECT

public:
    RecordingDetailMenu(Workspace& workspace, QWidget* parent);
};

using DetailNoticeParts = Parts<Playhead, Selection, Session>;

/// Holds a panel's content, under a notice while the cursor's frame lacks any of the details that it `needs`.
class DetailNotice : public WorkspaceView<DetailNoticeParts> {
    Q_OBJECT

public:
    DetailNotice(const DetailNoticeParts& parts, QWidget* content, Omissions needs);

protected:
    void refresh() override;

private:
    Omissions needs_;
    QLabel* notice_;
};

} // namespace fl
