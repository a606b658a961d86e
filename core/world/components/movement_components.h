// The components that make things move by themselves.
#pragma once

#include "core/world/components/scene_component.h"

namespace fl {

/// Takes its actor round a closed path, facing +Z along it. The points are measured from where the actor was authored,
/// so moving or turning the actor moves the path.
class PathFollower : public Component {
public:
    PathFollower() { tickEnabled_ = tickOnAnyThread_ = true; }
    static void describeType(TypeBuilder<Component, PathFollower> type);

protected:
    void onRegistered() override;
    void onPropertyChanged(const PropertyDesc& property) override;
    void tick(TickContext& context) override;

private:
    [[nodiscard]] Move placeOnPath(const Transform& frame, float length) const;
    /// Both points are in the space of the root's parent.
    [[nodiscard]] Vec3 onGround(const SceneComponent& root, Vec3 position) const;
    void askForGround();
    [[nodiscard]] float pathLength() const;
    [[nodiscard]] Vec3 pointAt(float distance, float length) const;
    [[nodiscard]] float wantedSpeed() const;

    std::vector<Vec3> points_;
    float speed_ = 1.3F;
    float start_ = 0;
    float cornerRadius_ = 1;
    float moveSeconds_ = 10;
    float restSeconds_ = 0;
    bool faceForward_ = true;
    bool followGround_ = false;
    float heightAboveGround_ = 0;

    double time_ = 0;
    float travelled_ = 0;
    float currentSpeed_ = 0;
};

/// Turns about one of its own axes, and so turns what is attached to it.
class Rotator : public SceneComponent {
public:
    Rotator() {
        tickEnabled_ = true;
        tickGroup_ = TickGroup::PostPhysics;
    }
    static void describeType(TypeBuilder<Component, Rotator> type);

protected:
    void tick(TickContext& context) override;

private:
    enum class Axis : std::uint8_t { X, Y, Z };
    Axis axis_ = Axis::Y;
    float degreesPerSecond_ = 0;
    float degreesPerMetre_ = 0;
    double degrees_ = 0;
};

} // namespace fl
