#include "core/base/trig.h"

#include <algorithm>
#include <cmath>

namespace fl {

double sine(double radians) {
    const double halfTurns = std::floor(radians / pi + 0.5);
    const double x = radians - halfTurns * pi;
    // Taylor's series to x^15, nested; within a quarter turn its error is below 1e-11.
    double sum = 1;
    for (const double factor : {1 / 210.0, 1 / 156.0, 1 / 110.0, 1 / 72.0, 1 / 42.0, 1 / 20.0, 1 / 6.0}) {
        sum = 1 - x * x * factor * sum;
    }
    const bool odd = std::floor(halfTurns / 2) * 2 != halfTurns;
    return odd ? -x * sum : x * sum;
}

double cosine(double radians) {
    return sine(radians + pi / 2);
}

double arcTangent(double y, double x) {
    const double larger = std::max(std::abs(x), std::abs(y));
    if (larger == 0) {
        return 0;
    }
    // Halving the angle twice brings it under 12 degrees, where the series converges quickly.
    double t = std::min(std::abs(x), std::abs(y)) / larger;
    t /= 1 + std::sqrt(1 + t * t);
    t /= 1 + std::sqrt(1 + t * t);
    double sum = 0;
    for (const double term : {1 / 13.0, 1 / 11.0, 1 / 9.0, 1 / 7.0, 1 / 5.0, 1 / 3.0, 1.0}) {
        sum = term - t * t * sum;
    }
    double angle = 4 * t * sum;
    if (std::abs(y) > std::abs(x)) {
        angle = pi / 2 - angle;
    }
    if (x < 0) {
        angle = pi - angle;
    }
    return y < 0 ? -angle : angle;
}

double arcCosine(double x) {
    x = std::clamp(x, -1.0, 1.0);
    return arcTangent(std::sqrt(1 - x * x), x);
}

} // namespace fl
