// The statistics of the engine's frames.
#pragma once

#include "widgets/workspace/view.h"

namespace fl {

class StatisticsPane;

using StatisticsViewParts =
    Parts<Playhead, Selection, Session, Opening, ViewChoices, Notices, Jobs, SceneStore, TraceLoader>;

class StatisticsView : public WorkspaceView<StatisticsViewParts> {
    Q_OBJECT

public:
    explicit StatisticsView(const StatisticsViewParts& parts, QWidget* parent = nullptr);

    void exportCsv(const QString& path);

protected:
    void refresh() override;

private:
    StatisticsPane* pane_;
};

} // namespace fl
