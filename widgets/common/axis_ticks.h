// Round numbers for the ticks of an axis.
#pragma once

#include <cmath>

namespace fl {

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
[[nodiscard]] inline double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (power * factor >= least) {
            return power * factor;
        }
    }
    return power * 10;
}

} // namespace fl
