// Keeps a session's trace built, in the background, for the frames that the views need: those round the cursor, those
// in the timeline's view, and those in the selected range. It also keeps the session's frame and the cursor together.
#pragma once

#include "core/model/rows/frame_record.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/parts.h"
#include "widgets/workspace/traces/trace_session.h"

#include <QTimer>

namespace fl {

using TraceLoaderParts = Parts<Playhead, Transport, ViewChoices, Jobs>;

class TraceLoader : public QObject {
    Q_OBJECT

public:
    explicit TraceLoader(const TraceLoaderParts& parts);

    [[nodiscard]] TraceSession& session() { return session_; }
    /// For a view that is on screen, whenever it refreshes. With no such view, nothing is built.
    void request();
    /// Counted from the start of the session's frame, since the view moves with that.
    void setView(TimeRange view);
    [[nodiscard]] bool isPending() const { return soon_.isActive(); }

    /// Where the cursor is in the trace, if that has its phase.
    [[nodiscard]] std::optional<Nanoseconds> cursorTime() const;
    /// The longest time that one trace may cover.
    [[nodiscard]] double longestView() const;
    /// The records in the selected range, or else that of the session's frame.
    [[nodiscard]] std::vector<RecordPtr> selectedRecords() const;

private:
    /// Consecutive frames, as they were at some time.
    struct Frames {
        std::uint32_t first = 1;
        std::uint32_t last = 0;
        std::vector<RecordPtr> unfinished; ///< Those that may be published again.

        Frames() = default;
        explicit Frames(std::span<const RecordPtr> records);
        [[nodiscard]] bool covers(std::span<const RecordPtr> records) const;
    };

    void update();
    void load(std::span<const RecordPtr> records, const FrameRecord& focus);
    void moveCursorToSelection();
    [[nodiscard]] std::size_t mostFrames() const;

    TraceLoaderParts parts_;
    TraceSession session_;
    TimeRange view_;
    Frames loaded_;
    Frames loading_;
    QTimer soon_;
    JobSlot job_;
};

} // namespace fl
