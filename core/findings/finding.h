// Something in a run's frames that is worth fixing, with its evidence. docs/findings.md says when each kind is
// reported.
#pragma once

#include "core/analysis/state/frame_state.h"
#include "core/model/rows/frame_range.h"

namespace fl {

enum class FindingKind : std::uint8_t {
    Violation,
    SmallBounds,
    Flicker,
    RecreatedProxies,
    CacheThrash,
    AllocatingProxies,
    RebuiltGeometry,
    WastedPrimitives,
    CouldBeInstanced,
    UselessOcclusion,
    AnimOnGameThread,
    PinsOffFastPath,
    CostlyEventGraph,
    CostlyNotifies,
    CollisionMovedByBones,
    UnseenAtFullRate,
    IdleTicks,
    RepeatedMoves,
    Stall,
    UnbalancedLoop,
    Hitch,
    CostlyTimer, ///< Only in another program's trace.
};

struct FindingInfo {
    std::string_view key; ///< Of JSON output.
    const char* title = "";
    bool isFault = false;        ///< It makes something wrong. The others only cost time.
    bool needsAllDetail = false; ///< A recording that leaves detail out could give it falsely.
};
[[nodiscard]] const FindingInfo& infoOf(FindingKind kind);

/// A change to try as a what-if.
struct Fix {
    Message words;
    std::vector<Command> commands;
};

struct FoundObject {
    ObjectId id;
    std::string name;
};

struct Finding {
    FindingKind kind{};
    Message summary;
    std::vector<Message> counts;
    std::vector<Message> times;
    Message advice;
    std::vector<FoundObject> objects; ///< The worst first, and no more than `mostObjects`.
    std::size_t objectCount = 0;
    std::uint32_t frame = 0; ///< One that shows it. noIndex in a file of totals.
    std::string span;        ///< The name to look for in that frame's timeline, if there is one.
    double ms = 0;           ///< In a frame, on average, that it costs. The list is ranked by it.
    std::optional<Fix> fix;
    std::vector<ObjectId> furtherObjects; ///< Those past `mostObjects`, which can be selected but are not listed.

    static constexpr std::size_t mostObjects = 1000;

    [[nodiscard]] bool isFault() const { return infoOf(kind).isFault; }
};

struct Findings {
    FrameRange frames;
    std::vector<Finding> list; ///< The worst first.
    std::vector<double> frameTimes;
    FrameState last;
    bool isOfTrace = false;        ///< Then there is no scene, and the objects are timers.
    std::optional<Message> caveat; ///< What could not be looked for.
};

} // namespace fl
