// Where the states of two runs differ. Objects are matched by their persistent ids.
#pragma once

#include "core/analysis/state/frame_state.h"

#include <map>

namespace fl {

struct StateDifference {
    ObjectId object;
    std::string name;
    Message how;
};

/// The object of the lowest id whose existence, world transform or pose differs; or with none, one whose verdict does,
/// since verdicts follow from the rest.
[[nodiscard]] std::optional<StateDifference> firstDifference(const FrameState& recorded, const FrameState& replayed);

/// Consecutive frames in which one primitive has the same two verdicts. None is a run that does not have it.
struct VerdictRun {
    std::uint32_t firstFrame = 0;
    std::uint32_t lastFrame = 0;
    std::optional<Verdict> before;
    std::optional<Verdict> after;
};

struct ChangedPrimitive {
    std::string name;
    std::vector<VerdictRun> runs;

    [[nodiscard]] std::size_t frames() const;
    /// Null if both had the same verdict there.
    [[nodiscard]] const VerdictRun* at(std::uint32_t frame) const;
};

using VerdictChanges = std::map<ObjectId, ChangedPrimitive>;

/// Of the first view. Frames must be given in order.
void noteVerdictChanges(VerdictChanges& changes, std::uint32_t frame, const FrameState& before,
                        const FrameState& after);

/// Both verdicts, with an arrow between.
[[nodiscard]] Message wordsFor(const VerdictRun& run);

} // namespace fl
