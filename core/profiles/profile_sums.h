// The sums of some of a trace's frames, whichever kind of file it is from.
#pragma once

#include "core/analysis/timing/span_sums.h"
#include "core/model/rows/frame_range.h"
#include "core/profiles/profile.h"

namespace fl {

/// Those after start-up. Nothing if it has no single frames.
[[nodiscard]] std::optional<FrameRange> steadyFramesOf(const Profile& profile);

/// With no frames given, it is all of the file: by frame if its totals have a count of those, and otherwise in all.
[[nodiscard]] SpanSums sumsOf(const Profile& profile, std::span<const FrameRange> frames,
                              const Progress& progress = {});

/// A timer's inclusive milliseconds in each of the frames.
[[nodiscard]] std::vector<double> timesOfTimer(const Profile& profile, const std::string& timer, FrameRange frames,
                                               const Progress& progress = {});

} // namespace fl
