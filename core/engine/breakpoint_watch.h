// Looks through what a frame has recorded for the events that breakpoints wait for. It belongs to the game thread.
#pragma once

#include "core/model/commands/breakpoint.h"
#include "core/world/world.h"

namespace fl {

struct OpenFrame;

/// How far the watch has looked in one frame.
struct WatchedSoFar {
    std::vector<std::size_t> laneBytes;
    std::size_t phases = 0;
};

class BreakpointWatch {
public:
    void set(std::vector<Breakpoint> breakpoints) { breakpoints_ = std::move(breakpoints); }
    [[nodiscard]] bool isArmed() const { return !breakpoints_.empty(); }

    /// Looks at what is new in a frame whose first `phases` phases have ended. Returns whether anything was hit.
    bool look(OpenFrame& frame, std::size_t phases, const World& world, const RecordContext& context,
              bool stops = true);
    [[nodiscard]] std::vector<BreakHit> takeHits() { return std::exchange(hits_, {}); }

private:
    void lookAtCounters(const OpenFrame& frame, std::size_t phase);

    std::vector<Breakpoint> breakpoints_;
    std::vector<BreakHit> hits_;
};

} // namespace fl
