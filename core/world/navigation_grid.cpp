#include "core/world/navigation_grid.h"

#include <cmath>

namespace fl {

CellRect NavigationGrid::cellsUnder(const Box& bounds) {
    const auto cell = [](float metres) {
        return static_cast<std::int16_t>(std::fmin(std::fmax(metres + side / 2.0F, 0.0F), float{side}));
    };
    return {cell(std::floor(bounds.low().x)), cell(std::floor(bounds.low().z)), cell(std::floor(bounds.high().x) + 1),
            cell(std::floor(bounds.high().z) + 1)};
}

void NavigationGrid::moveBlocker(const CellRect& from, const CellRect& to) {
    blockers_.resize(std::size_t{side} * side);
    add(from, -1);
    add(to, 1);
}

void NavigationGrid::add(const CellRect& cells, int blockers) {
    for (int z = cells.firstZ; z < cells.endZ; ++z) {
        for (int x = cells.firstX; x < cells.endX; ++x) {
            blockers_[z * side + x] += blockers;
        }
    }
}

bool NavigationGrid::isWalkable(Vec3 position) const {
    const CellRect cell = cellsUnder({position, Vec3(0)});
    return blockers_.empty() || cell.area() == 0 || blockers_[cell.firstZ * side + cell.firstX] == 0;
}

} // namespace fl
