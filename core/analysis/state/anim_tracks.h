// One frame of a character as values that can be followed from frame to frame.
#pragma once

#include "core/analysis/state/anim_frame.h"

namespace fl {

/// In the order in which they are shown.
enum class TrackGroup : std::uint8_t { Work, State, Montage, Notify, SyncLeader, Rate, Variable, Curve, Weight };

enum class WorkKind : std::uint8_t { Done, Interpolated, Skipped, OnGameThread, MontagesOnly };

struct TrackSample {
    TrackGroup group{};
    Message track;
    std::optional<Message> label; ///< A track has either words or numbers.
    float value = 0;              ///< With words: how much they count, from 0 to 1.
    std::optional<WorkKind> kind; ///< For words of the engine's own.
};

/// None for a frame in which the character did not tick.
[[nodiscard]] std::vector<TrackSample> tracksOf(const AnimFrame& frame, const Skeleton& skeleton);
[[nodiscard]] Message wordsFor(TrackGroup group);
[[nodiscard]] Message wordsFor(WorkKind kind);

} // namespace fl
