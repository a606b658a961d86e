#pragma once

#include <cstdint>

namespace fl {

/// Consecutive frames, with both ends.
struct FrameRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0;

    [[nodiscard]] std::uint32_t count() const { return last - first + 1; }
    [[nodiscard]] bool holds(std::uint32_t frame) const { return frame >= first && frame <= last; }
    bool operator==(const FrameRange&) const = default;
};

} // namespace fl
