#pragma once

#include "core/world/scene_component.h"

namespace fl {

/// One of the engine's views, while it is registered and active. It looks along its own -Z. It may follow a flight:
/// keys of position and rotation, evenly spaced in frames.
class CameraComponent : public SceneComponent {
public:
    CameraComponent() { tickGroup_ = TickGroup::PostUpdateWork; }

    [[nodiscard]] bool isActive() const { return active_ && isRegistered(); }
    [[nodiscard]] View view() const {
        return {index(),
                {worldTransform(), fieldOfView_, static_cast<float>(width_) / static_cast<float>(height_),
                 nearDistance_, farDistance_},
                std::nullopt,
                height_};
    }

    static void describeType(TypeBuilder<Component, CameraComponent> type) {
        using Self = CameraComponent;
        describeTransform(type);
        type.group(phrase("Camera"))
            .property(&Self::active_, {"active", phrase("Each active camera is a view, with verdicts of its own.")})
            .property(&Self::fieldOfView_,
                      {"fieldOfView", phrase("From the bottom edge to the top, in degrees."), {}, 1, 170})
            .property(&Self::width_, {"width", phrase("Of the picture, in pixels."), {}, 1, 16384})
            .property(&Self::height_, {"height", phrase("Of the picture, in pixels."), {}, 1, 16384})
            .property(&Self::nearDistance_, {"near", phrase("The distance to the near plane, in metres."), {}, 0.001})
            .property(&Self::farDistance_, {"far", phrase("The distance to the far plane, in metres."), {}, 0.01});
        constexpr auto restarts = PropertyEffect::Ticking;
        type.group(phrase("Flight"))
            .property(&Self::followFlight_,
                      {"followFlight",
                       phrase("Flies through the keys below, and stays at the last. Setting it starts again."),
                       restarts})
            .property(
                &Self::flightPositions_,
                {"flightPositions", phrase("One for each 6 frames, in metres from its authored position."), restarts})
            .property(&Self::flightRotations_,
                      {"flightRotations", phrase("One for each position, in degrees."), restarts});
        type.lengths({"near", "far", "flightPositions"});
        describeVisibility(type);
    }

protected:
    void onSpawned() override;
    void onPropertyChanged(const PropertyDesc& property) override;
    void tick(TickContext& context) override;
    void describe(ComponentRow& row) const override {
        SceneComponent::describe(row);
        row.flags.set(ComponentFlag::Camera);
    }

private:
    bool active_ = true;
    float fieldOfView_ = 50;
    int width_ = 1920;
    int height_ = 1080;
    float nearDistance_ = 0.1F;
    float farDistance_ = 1000;
    bool followFlight_ = false;
    std::vector<Vec3> flightPositions_;
    std::vector<Vec3> flightRotations_;
    std::size_t framesFlown_ = 0;
};

} // namespace fl
