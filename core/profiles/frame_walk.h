// Sums one frame's spans by timer, by area and by thread. For a table of frames it gives the same from a row.
#pragma once

#include "core/profiles/profile.h"

namespace fl {

/// An area's place in allAreas(), counted from 1. 0 is for none.
using AreaNumber = std::uint8_t;

[[nodiscard]] AreaNumber numberOfArea(const Area* area);
[[nodiscard]] const Area* areaOfNumber(AreaNumber number);

/// A timer in one frame, exactly. The fields are TimerSample's.
struct TimerSum {
    Nanoseconds inclusive = 0;
    Nanoseconds exclusive = 0;
    Nanoseconds work = 0;
    Nanoseconds longest = -1; ///< Of the spans that have an end.
    std::uint32_t calls = 0;
    std::uint16_t open = 0; ///< During the walk, how many of the enclosing spans have this name.
    std::uint16_t depth = 0;
    AreaNumber area = 0;
    bool isTouched = false;
    bool isWait = false;
    bool hasGuess = false; ///< A span that began in the frame has no known end.
    bool isOnMarkerThread = false;
    bool outlastsFrame = false;

    [[nodiscard]] bool hasEnd() const { return longest >= 0; }
    [[nodiscard]] TimerSample sample(std::uint32_t frame) const;
};

class FrameWalk {
public:
    /// It needs the profile's trace and `nameMeanings`, and how many timers it has.
    explicit FrameWalk(const Profile& profile);

    /// The figures below are then this frame's. Going through frames in order is quickest.
    void walk(const TraceFrame& frame);

    /// Places in the profile's timers.
    [[nodiscard]] std::span<const std::uint32_t> timers() const { return touched_; }
    [[nodiscard]] const TimerSum& sumOf(std::uint32_t timer) const { return sums_[timer]; }
    /// By AreaNumber. The GPU's is not in it.
    [[nodiscard]] std::span<const Nanoseconds> workByArea() const { return workByArea_; }
    /// Nothing for a stage that the file does not have.
    [[nodiscard]] const EnumArray<FrameStage, std::optional<Nanoseconds>>& workByStage() const { return workByStage_; }
    [[nodiscard]] Nanoseconds workOfLane(std::size_t lane) const { return lanes_[lane].work; }
    [[nodiscard]] std::optional<FrameStage> stageOfLane(std::size_t lane) const { return lanes_[lane].stage; }
    /// How often, in all the frames so far, a span had begun in an earlier one.
    [[nodiscard]] std::size_t crossings() const { return crossings_; }

private:
    struct Part {
        Nanoseconds time = 0;
        Nanoseconds work = 0;
        Nanoseconds excluded = 0; ///< The part of `time` that counts for no span around it.
    };

    /// What is left of a row, with its first span at hand.
    struct Cursor {
        SpanRange rest;
        TraceSpan first;

        void readFirst() { first = rest.empty() ? TraceSpan{.start = never} : rest.front(); }
    };

    struct Lane {
        std::vector<Cursor> rows;
        std::optional<FrameStage> stage;
        Nanoseconds work = 0;
    };

    void seek(Nanoseconds time);
    void addLanes();
    void addColumns();
    [[nodiscard]] TimerSum& touch(std::uint32_t timer);
    Part addRow(std::size_t depth, Nanoseconds end, AreaNumber area);
    Part addSpan(const TraceSpan& span, std::size_t depth, AreaNumber outerArea);

    const Profile& profile_;
    std::vector<Lane> lanes_;
    std::vector<TimerSum> sums_; ///< The last is for the names that have no timer.
    std::vector<std::uint32_t> touched_;
    std::vector<Nanoseconds> workByArea_;
    EnumArray<FrameStage, std::optional<Nanoseconds>> workByStage_;
    std::size_t crossings_ = 0;

    TraceFrame frame_{.index = noIndex};
    Nanoseconds firstStart_ = 0; ///< The end of the frame before. A call that begins between the two is this one's.
    Nanoseconds lastStart_ = 0;  ///< A span that starts before this is the frame's.
    std::span<Cursor> rows_;
    bool nests_ = true;
    bool isMarkerThread_ = false;
    Nanoseconds laneWork_ = 0;
};

} // namespace fl
