// The statistics of the engine's frames.
#pragma once

#include "widgets/workspace/view.h"

namespace fl {

class StatisticsPane;

class StatisticsView : public WorkspaceView {
    Q_OBJECT

public:
    explicit StatisticsView(Workspace& workspace, QWidget* parent = nullptr);

    void exportCsv(const QString& path);

protected:
    void refresh() override;

private:
    StatisticsPane* pane_;
};

} // namespace fl
