// The timing of a camera's flight.
#pragma once

#include <cstddef>

namespace fl {

inline constexpr std::size_t framesPerFlightKey = 6;
/// A flight waits at its first key until the latest occlusion results are from there.
inline constexpr std::size_t framesBeforeFlight = 6;

/// From its start until it is at its last key.
constexpr std::size_t framesOfFlight(std::size_t keys) {
    return framesBeforeFlight + (keys > 0 ? keys - 1 : 0) * framesPerFlightKey + 1;
}

} // namespace fl
