// Trigonometry from +, -, *, / and square roots alone. The C library's gives other bits on other processors.
#pragma once

#include <numbers>

namespace fl {

inline constexpr double pi = std::numbers::pi;

constexpr double toRadians(double degrees) {
    return degrees * (pi / 180);
}

[[nodiscard]] double sine(double radians);
[[nodiscard]] double cosine(double radians);
/// The angle of (x, y) from the X axis, in -pi to pi.
[[nodiscard]] double arcTangent(double y, double x);
/// Clamps its argument to -1 to 1.
[[nodiscard]] double arcCosine(double x);

} // namespace fl
