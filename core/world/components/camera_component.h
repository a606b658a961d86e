#pragma once

#include "core/world/components/scene_component.h"

namespace fl {

enum class CameraProjection : std::uint8_t { Perspective, Orthographic };

/// One of the engine's views, while it is registered and active. It looks along its own -Z. It may follow a flight:
/// keys of position and rotation, evenly spaced in frames.
class CameraComponent : public SceneComponent {
public:
    CameraComponent() { tickGroup_ = TickGroup::PostUpdateWork; }

    [[nodiscard]] bool isActive() const { return active_ && isRegistered(); }
    [[nodiscard]] View view() const {
        const float aspect = static_cast<float>(width_) / static_cast<float>(height_);
        const float orthoHeight = projection_ == CameraProjection::Orthographic ? orthoWidth_ / aspect : 0;
        return {index(),
                {worldTransform(), fieldOfView_, aspect, nearDistance_, farDistance_, orthoHeight},
                std::nullopt,
                height_};
    }

    static void describeType(TypeBuilder<Component, CameraComponent> type) {
        using Self = CameraComponent;
        describeTransform(type);
        type.group(phrase("Camera"))
            .property(&Self::active_, {"active", phrase("Each active camera is a view, with verdicts of its own.")},
                      {phrase("Active")})
            .property(&Self::projection_,
                      {.name = "projection",
                       .help = phrase("An orthographic camera shows things at the same size at any distance."),
                       .choices = {"perspective", "orthographic"}},
                      {.label = phrase("Projection Mode"), .captions = {phrase("Perspective"), phrase("Orthographic")}})
            .property(&Self::fieldOfView_,
                      {"fieldOfView", phrase("From the bottom edge to the top, in degrees."), {}, 1, 170},
                      {phrase("Vertical Field of View"), "°"})
            .property(&Self::orthoWidth_,
                      {"orthoWidth",
                       phrase("What an orthographic camera sees from the left edge to the right, in metres."),
                       {},
                       0.001,
                       largestCoordinate},
                      {phrase("Ortho Width")})
            .property(&Self::width_, {"width", phrase("Of the picture, in pixels."), {}, 1, 16384},
                      {phrase("Width"), "px"})
            .property(&Self::height_, {"height", phrase("Of the picture, in pixels."), {}, 1, 16384},
                      {phrase("Height"), "px"})
            .property(&Self::nearDistance_, {"near", phrase("The distance to the near plane, in metres."), {}, 0.001},
                      {phrase("Near Clip Plane")})
            .property(&Self::farDistance_,
                      {"far", phrase("The distance to the far plane, in metres."), {}, 0.01, largestCoordinate},
                      {phrase("Far Clip Plane")});
        constexpr auto restarts = PropertyEffect::Ticking;
        type.group(phrase("Flight"))
            .property(&Self::followFlight_,
                      {"followFlight",
                       phrase("Flies through the keys below, and stays at the last. Setting it starts again."),
                       restarts},
                      {phrase("Follow Flight")})
            .property(
                &Self::flightPositions_,
                {"flightPositions", phrase("One for each 6 frames, in metres from its authored position."), restarts},
                {phrase("Flight Locations")})
            .property(&Self::flightRotations_,
                      {"flightRotations", phrase("One for each position, in degrees."), restarts},
                      {phrase("Flight Rotations"), "°"});
        type.lengths({"orthoWidth", "near", "far", "flightPositions"});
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
    CameraProjection projection_ = CameraProjection::Perspective;
    float fieldOfView_ = 50;
    float orthoWidth_ = 20;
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
