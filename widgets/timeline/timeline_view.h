// The engine's timeline. It follows the cursor, and keeps the user's zoom while it does.
#pragma once

#include "widgets/workspace/jobs.h"
#include "widgets/workspace/traces/trace_session.h"
#include "widgets/workspace/view.h"

class QComboBox;

namespace fl {

class TimelinePane;

using TimelineViewParts = Parts<Playhead, Selection, Transport, Notices, Navigation, Jobs, TraceLoader, Sources>;

class TimelineView : public WorkspaceView<TimelineViewParts> {
    Q_OBJECT

public:
    explicit TimelineView(const TimelineViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void fit();
    void followFrame();
    void showCursor();
    void requestView();
    /// Looks through the frames that are not loaded, and round to those that are.
    void findInHistory(bool forwards);
    void selectPendingMatch();

    TraceSession& session_;
    TimelinePane* pane_;
    QComboBox* framesToFit_;
    std::optional<Nanoseconds> frameStart_; ///< Of the frame that the view was last placed by.
    bool fits_ = true;
    JobSlot search_;
    struct Match {
        std::uint32_t frame = 0;
        bool forwards = true;
    };
    std::optional<Match> pendingMatch_; ///< To be selected once its frame has been loaded.
};

} // namespace fl
