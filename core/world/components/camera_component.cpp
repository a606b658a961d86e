#include "core/world/components/camera_component.h"

#include "core/model/scene/flight.h"
#include "core/world/world.h"

namespace fl {

void CameraComponent::onSpawned() {
    tickEnabled_ = followFlight_ && !flightPositions_.empty();
    SceneComponent::onSpawned();
}

void CameraComponent::onPropertyChanged(const PropertyDesc& property) {
    if (property.effect == PropertyEffect::Ticking) {
        tickEnabled_ = followFlight_ && !flightPositions_.empty();
        framesFlown_ = 0;
    }
    SceneComponent::onPropertyChanged(property);
}

void CameraComponent::tick(TickContext& context) {
    if (flightPositions_.empty()) {
        return;
    }
    const std::size_t frame = std::max(framesFlown_++, framesBeforeFlight) - framesBeforeFlight;
    const float alpha = static_cast<float>(frame % framesPerFlightKey) / framesPerFlightKey;
    const auto keyAt = [&](std::size_t key) {
        key = std::min(key, flightPositions_.size() - 1);
        return Move{flightPositions_[key],
                    key < flightRotations_.size() ? fromEulerDegrees(flightRotations_[key]) : base().rotation};
    };
    const Move from = keyAt(frame / framesPerFlightKey);
    const Move to = keyAt(frame / framesPerFlightKey + 1);
    const Quat nearer = glm::dot(from.rotation, to.rotation) < 0 ? -to.rotation : to.rotation;
    context.move(handle(), {base().position + from.position + (to.position - from.position) * alpha,
                            glm::normalize(from.rotation + (nearer - from.rotation) * alpha)});
}

} // namespace fl
