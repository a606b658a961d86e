// Which square metres of the ground are blocked, within 256 m of the origin.
#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <vector>

namespace fl {

/// Cells from the first up to, but not including, the end.
struct CellRect {
    std::int16_t firstX = 0;
    std::int16_t firstZ = 0;
    std::int16_t endX = 0;
    std::int16_t endZ = 0;

    [[nodiscard]] std::uint32_t area() const { return static_cast<std::uint32_t>((endX - firstX) * (endZ - firstZ)); }
    bool operator==(const CellRect&) const = default;
};

class NavigationGrid {
public:
    [[nodiscard]] static CellRect cellsUnder(const Box& bounds);

    void moveBlocker(const CellRect& from, const CellRect& to);
    [[nodiscard]] bool isWalkable(Vec3 position) const;

private:
    static constexpr int side = 512;
    void add(const CellRect& cells, int blockers);

    std::vector<std::int32_t> blockers_; ///< Empty until something blocks.
};

} // namespace fl
