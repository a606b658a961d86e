// A trace, and what the user has selected in it. The timeline, the task inspector and the tables all show one of these.
// A selection carries over when the trace is replaced by one that covers other frames.
#pragma once

#include "core/analysis/timing/critical_path.h"
#include "core/io/traces/trace_file.h"
#include "widgets/workspace/traces/lane_choices.h"

#include <QObject>

namespace fl {

/// The user's own, unlike those that a game writes.
struct Bookmark {
    Nanoseconds time = 0;
    QString name;
};

class TraceSession : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Trace& trace() const { return *trace_; }
    [[nodiscard]] const TracePtr& sharedTrace() const { return trace_; }
    /// The frame that times count from, and that has the focus.
    [[nodiscard]] const TraceFrame& frame() const { return frame_; }
    void setTrace(TracePtr trace, const TraceFrame& frame);
    /// A selection in another frame is dropped.
    void setFrame(const TraceFrame& frame) { setTrace(trace_, frame); }
    void clear();

    /// A task that has not started has no span, and most spans are not tasks.
    [[nodiscard]] std::optional<SpanRef> span() const { return span_; }
    [[nodiscard]] std::uint32_t task() const { return task_; }
    /// The loop that the selection is a part or a helper of, or noIndex.
    [[nodiscard]] std::uint32_t loop() const;
    /// The selected task, or else the innermost that holds the selected span.
    [[nodiscard]] std::uint32_t enclosingTask() const;
    /// The span's frame becomes the session's.
    void selectSpan(std::optional<SpanRef> span);
    void selectTask(std::uint32_t task);
    /// To what held the selection up, or to what it held up. False if there is none.
    bool followDependency(bool forwards);

    /// Of another trace of the same run. It is selected now, or as soon as the session has a trace with it.
    void selectSpanLike(std::uint32_t frame, std::uint32_t thread, TimeRange times, const std::string& name);

    /// The name that is lit in the timeline and plotted across frames, or empty. Selecting a span chooses its name.
    [[nodiscard]] const std::string& timer() const { return timer_; }
    void chooseTimer(const std::string& name);

    /// What the trace was read from, for its notes and its spans' arguments. Null for the engine's.
    [[nodiscard]] const TraceFile* file() const { return file_.get(); }
    /// A new trace has to follow.
    void setFile(TraceFilePtr file) { file_ = std::move(file); }

    [[nodiscard]] const LaneChoices& lanes() const { return lanes_; }
    void changeLanes(const std::function<void(LaneChoices&)>& change);

    /// By time.
    [[nodiscard]] const std::vector<Bookmark>& bookmarks() const { return bookmarks_; }
    void setBookmarks(std::vector<Bookmark> bookmarks);
    /// Puts the marker there, and brings it into sight.
    void goToTime(Nanoseconds time);

    /// The time at which queues are shown. Selecting a task puts it where that was queued.
    [[nodiscard]] std::optional<Nanoseconds> marker() const { return marker_; }
    void setMarker(Nanoseconds time);
    [[nodiscard]] std::optional<TimeRange> range() const { return range_; }
    void setRange(std::optional<TimeRange> range);

    /// Of the frame, or up to pathTask().
    [[nodiscard]] const CriticalPath& path() const;
    [[nodiscard]] std::uint32_t pathTask() const { return trace_->findTask(pathTaskId_); }
    /// noIndex is the frame. The path is then shown.
    void setPathTask(std::uint32_t task);
    /// Up to the enclosing task, or in another program's trace, to the selected span.
    void setPathToSelection();
    [[nodiscard]] bool pathEndsAtSpan() const { return pathSpan_.has_value(); }
    [[nodiscard]] bool showsPath() const { return showsPath_; }
    void setShowsPath(bool shows);

Q_SIGNALS:
    /// Anything at all. The others are emitted first.
    void changed();
    void frameChanged();
    /// Something was selected, and not merely carried over.
    void selected();
    void markerPlaced();
    void timerChosen();
    void lanesChanged();
    void bookmarksChanged();
    /// Or taken away.
    void rangeSelected();
    /// A view of the trace should frame the selection.
    void zoomRequested();
    /// A view of the trace should bring these times into sight.
    void revealRequested(fl::TimeRange times);

private:
    /// What finds the selection again in another trace.
    struct SelectionKey {
        std::uint32_t taskId = 0;
        std::uint32_t frame = noIndex;
        std::uint32_t thread = 0;
        TimeRange times;
        std::string name;
    };

    void select(std::optional<SpanRef> span, std::uint32_t task);
    [[nodiscard]] std::uint32_t dependentOf(std::uint32_t task) const;
    bool followFlow(bool forwards);
    void findSelection();

    TracePtr trace_ = std::make_shared<const Trace>();
    TraceFrame frame_;
    TraceFilePtr file_;
    std::string timer_;
    LaneChoices lanes_;
    std::vector<Bookmark> bookmarks_;
    bool awaitsSelection_ = false;
    std::optional<SelectionKey> selectionKey_;
    std::optional<SpanRef> span_;
    std::uint32_t task_ = noIndex;
    std::vector<std::uint32_t> cameFrom_; ///< The ids of the tasks that were left by following prerequisites.
    std::optional<Nanoseconds> marker_;
    std::optional<TimeRange> range_;
    std::uint32_t pathTaskId_ = 0;
    std::optional<SpanRef> pathSpan_;
    bool showsPath_ = false;
    mutable std::optional<CriticalPath> path_;
};

} // namespace fl
