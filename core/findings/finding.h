// Something in a run's frames that is worth fixing, with its evidence. docs/findings.md says when each kind is
// reported.
#pragma once

#include "core/analysis/state/frame_state.h"
#include "core/findings/fix.h"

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
    UnmergedDraws,
    NoDrawDistance,
    SmallShadowCasters,
    NeverSeen,
    UselessOcclusion,
    AnimOnGameThread,
    PinsOffFastPath,
    CostlyEventGraph,
    CostlyNotifies,
    CollisionMovedByBones,
    UnseenAtFullRate,
    NoUpdateRates,
    IdleTicks,
    RepeatedMoves,
    Stall,
    UnbalancedLoop,
    Hitch,
    CostlyTimer, ///< Only in another program's trace, like the next.
    StartUp,
};

struct FindingInfo {
    std::string_view key; ///< Of JSON output.
    const char* title = "";
    const char* inUnreal = "";   ///< What to do there, by the names in its editor.
    bool isFault = false;        ///< It makes something wrong. The others only cost time.
    bool needsAllDetail = false; ///< A recording that leaves detail out could give it falsely.
    bool isSampled = false;      ///< It is looked for only in some frames.
};
[[nodiscard]] const FindingInfo& infoOf(FindingKind kind);

/// The work in a frame that a finding puts down to one object.
struct Claim {
    ObjectId object;
    Unit unit{};
    double count = 0; ///< 0 for work that is not counted, and is only a part of the unit's time.
    double ms = 0;    ///< Measured here.
};

/// How much of a counter a finding is about, in a frame. Its fix has to lower that.
struct Excess {
    Counter counter{};
    double count = 0;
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
    std::uint32_t frame = 0;              ///< One that shows it. noIndex in a file of totals.
    std::string span;                     ///< The name to look for in that frame's timeline, if there is one.
    double ms = 0;                        ///< Measured here, in a frame on average. No other finding has any of it.
    std::optional<Fix> fix;               ///< Until it has a proof, it is only an idea, and is not offered.
    std::vector<std::uint32_t> frames;    ///< Of a hitch: all that have it, in order.
    std::vector<ObjectId> furtherObjects; ///< Those past `mostObjects`, which can be selected but are not listed.

    std::optional<Message> ownInUnreal;        ///< In place of its kind's.
    std::optional<std::uint32_t> stoppedAfter; ///< The last frame that had it, if it has not gone on.
    std::optional<Excess> excess;              ///< With none, its fix has to make the finding go.
    std::vector<Claim> claims;                 ///< Until it is ranked.

    // From rankFindings().
    double estimatedMs = 0;        ///< The same work on the cost set's device. The list is ranked by it.
    bool isPriced = false;         ///< The set has a cost for some of it. Otherwise the estimate is `ms`.
    bool isPartlyMeasured = false; ///< It lacks one for the rest.
    bool isMinor = false;
    std::optional<FindingKind> sharesTimeWith; ///< One that ranks higher, and has some of the same work.

    // From proveFixes().
    std::optional<Proof> proof;
    std::optional<Message> whyNotOffered;

    static constexpr std::size_t mostObjects = 1000;

    [[nodiscard]] bool isFault() const { return infoOf(kind).isFault; }
    [[nodiscard]] Message inUnreal() const { return ownInUnreal.value_or(say(infoOf(kind).inUnreal)); }
    /// Null unless it has been proven to help.
    [[nodiscard]] const Fix* offeredFix() const { return fix && proof && !whyNotOffered ? &*fix : nullptr; }
    /// What the offered fix gives up. With any, it is a trade.
    [[nodiscard]] std::vector<Message> trades() const;
};

struct Findings {
    FrameRange frames;
    std::vector<Finding> list; ///< The worst first.
    std::vector<double> frameTimes;
    FrameState last;
    bool isByTotals = false;       ///< Of a trace with no frames. Its times are then not those of a frame.
    bool isOfTrace = false;        ///< Then there is no scene, and the objects are timers.
    std::vector<Message> overview; ///< The first things to say of a trace.
    std::optional<Message> caveat; ///< What could not be looked for.
    std::string costs;             ///< The name of the set that they are priced by.
    double frameMs = 0;            ///< The frame that a finding is minor beside.

    /// They come first.
    [[nodiscard]] std::size_t majorCount() const { return std::ranges::count(list, false, &Finding::isMinor); }
};

/// What came of trying every fix in turn.
struct FixPass {
    struct Tried {
        FindingKind kind{};
        Message words;
        std::vector<FoundObject> objects;
        std::size_t objectCount = 0;
        Message why; ///< It was rejected.
    };

    std::vector<Tried> applied;
    std::vector<Tried> rejected;
    std::vector<Command> commands; ///< Of all that were applied.
    Proof proof;                   ///< Of them all together.
};

} // namespace fl
