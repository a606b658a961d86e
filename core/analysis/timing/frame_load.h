// Which of the three named threads a frame waits on.
#pragma once

#include "core/model/rows/frame_record.h"

namespace fl {

/// In milliseconds.
struct ThreadLoad {
    double work = 0;
    double waitForTasks = 0;   ///< Blocked on tasks that it gave to others.
    double waitForThreads = 0; ///< The game thread's wait for rendering, or the others' wait for work.
    double overhead = 0;       ///< FrameLens's own bookkeeping.

    [[nodiscard]] double busy() const { return work + waitForTasks; }
};

struct FrameLoad {
    std::array<ThreadLoad, firstWorkerLane> threads;
    Lane limiting = gameLane; ///< The one that is busy for longest.
};

[[nodiscard]] FrameLoad loadOf(const FrameTimes& ms);
/// Names the limiting thread, and then gives the other two.
[[nodiscard]] Message explainLoad(const FrameRecord& record);

} // namespace fl
