// One frame of a character as values that can be followed from frame to frame.
#pragma once

#include "core/analysis/anim_frame.h"

namespace fl {

/// In the order in which they are shown.
enum class TrackGroup : std::uint8_t { Work, State, Montage, Notify, SyncLeader, Rate, Variable, Curve, Weight };

struct TrackSample {
    TrackGroup group{};
    Message track;
    std::optional<Message> label; ///< A track has either words or numbers.
    float value = 0;              ///< With words: how much they count, from 0 to 1.
    int kind = -1;                ///< For words of the engine's own, which of them: 0 is the ordinary case.
};

/// None for a frame in which the character did not tick.
[[nodiscard]] std::vector<TrackSample> tracksOf(const AnimFrame& frame, const Skeleton& skeleton);
[[nodiscard]] Message wordsFor(TrackGroup group);

} // namespace fl
