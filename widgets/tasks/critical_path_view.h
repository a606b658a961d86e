// What set the length of the cursor's frame: the three threads' work and waiting, and the critical path step by step.
#pragma once

#include "core/analysis/timing/critical_path.h"
#include "widgets/workspace/traces/trace_session.h"
#include "widgets/workspace/view.h"

class QLabel;
class QToolButton;

namespace fl {

class Table;
class ThreadBars;

using CriticalPathViewParts = Parts<Playhead, Selection, TraceLoader>;

class CriticalPathView : public WorkspaceView<CriticalPathViewParts> {
    Q_OBJECT

public:
    explicit CriticalPathView(const CriticalPathViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLoad();
    void showPath();
    void select(std::size_t row);

    TraceSession& session_;
    TracePtr trace_; ///< That of the steps.
    CriticalPath steps_;
    ThreadBars* load_;
    QLabel* total_;
    QToolButton* ofFrame_;
    QToolButton* toTask_;
    Table* table_;
};

} // namespace fl
