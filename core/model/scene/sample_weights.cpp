#include "core/model/scene/sample_weights.h"

namespace fl {

void weighSamples(std::span<const SampleDesc> samples, int axes, float x, float y, std::span<float> weights) {
    if (samples.empty()) {
        return;
    }
    // Each axis is measured in its own range, since speed and direction have different units.
    const auto [left, right] = std::ranges::minmax_element(samples, {}, &SampleDesc::x);
    const auto [bottom, top] = std::ranges::minmax_element(samples, {}, &SampleDesc::y);
    const glm::dvec3 low(left->x, bottom->y, 0);
    const glm::dvec3 range = glm::dvec3(right->x, top->y, 0) - low;
    const auto inverse = [](double length) { return length > 0 ? 1 / length : 0; };
    const glm::dvec3 scale(inverse(range.x), axes > 1 ? inverse(range.y) : 0, 0);
    const auto normalized = [&](float across, float up) {
        return glm::clamp((glm::dvec3(across, up, 0) - low) * scale, 0.0, 1.0);
    };
    const glm::dvec3 point = normalized(x, y);
    float total = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const glm::dvec3 samplePoint = normalized(samples[i].x, samples[i].y);
        double weight = 1;
        for (const SampleDesc& other : samples) {
            if (const glm::dvec3 toOther = normalized(other.x, other.y) - samplePoint; glm::dot(toOther, toOther) > 0) {
                weight = std::min(weight, 1 - glm::dot(point - samplePoint, toOther) / glm::dot(toOther, toOther));
            }
        }
        constexpr double negligibleWeight = 1e-6;
        weights[i] = weight > negligibleWeight ? static_cast<float>(weight) : 0;
        total += weights[i];
    }
    // The nearest sample has at least a half, so the total is never 0.
    for (float& weight : weights) {
        weight /= total;
    }
}

} // namespace fl
