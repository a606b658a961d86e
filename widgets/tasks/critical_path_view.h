// What set the length of a frame: the critical path step by step, and for the engine, its threads' work and waiting.
#pragma once

#include "core/analysis/timing/critical_path.h"
#include "widgets/workspace/source_view.h"
#include "widgets/workspace/traces/trace_session.h"

class QLabel;
class QToolButton;

namespace fl {

class Table;
class ThreadBars;

class CriticalPathView : public SourceView {
    Q_OBJECT

public:
    explicit CriticalPathView(ProfiledSource& source);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLoad(const FrameTimes& ms);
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
