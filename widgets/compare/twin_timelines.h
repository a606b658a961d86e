#pragma once
// The same frame of a comparison's two runs, one above the other, from the frame's start and at one scale.

#include "core/analysis/comparison.h"
#include "widgets/workspace/trace_session.h"
#include "widgets/workspace/view.h"
#include "widgets/workspace/workspace.h"

class QScrollBar;
class QSpinBox;

namespace fl {

class TimelineCanvas;

class TwinTimelines : public WorkspaceView {
    Q_OBJECT
public:
    TwinTimelines(Workspace& workspace, QWidget* parent);
    ~TwinTimelines() override;

    [[nodiscard]] const TimelineCanvas& canvas(std::size_t run) const { return *sides_[run].canvas; }
    [[nodiscard]] const TraceSession& session(std::size_t run) const { return sides_[run].session; }

protected:
    void refresh() override;

private:
    struct Side {
        TraceSession session;
        QLabel* title = nullptr;
        TimelineCanvas* canvas = nullptr;
    };

    void load();
    void fit();
    void follow(std::size_t leader);
    void fitScrollBar();

    std::shared_ptr<const Comparison> shown_;
    std::array<Side, 2> sides_;
    QSpinBox* frame_;
    QScrollBar* scrollBar_;
    JobSlot loading_;
};

} // namespace fl
