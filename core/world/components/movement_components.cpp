#include "core/world/components/movement_components.h"

#include "core/base/trig.h"
#include "core/world/world.h"

#include <cmath>

namespace fl {
namespace {

/// In metres a second, each second.
constexpr float pathAcceleration = 3.5F;
constexpr float shortestPath = 0.001F;

/// The turn about Y that takes +Z to a level direction, by the half-way vector.
std::optional<Quat> facing(Vec3 direction) {
    const float length = std::sqrt(direction.x * direction.x + direction.z * direction.z);
    constexpr float leastLength = 1e-5F;
    if (length < leastLength) {
        return std::nullopt;
    }
    if (direction.z > 0) {
        return glm::normalize(Quat(length + direction.z, 0, direction.x, 0));
    }
    return glm::normalize(Quat(direction.x, 0, length - direction.z, 0));
}

} // namespace

void PathFollower::describeType(TypeBuilder<Component, PathFollower> type) {
    using Self = PathFollower;
    type.movesRoot()
        .group(phrase("Path"))
        .property(&Self::points_,
                  {"points", phrase("The corners of a closed path, in metres from the actor's position.")},
                  {phrase("Points")})
        .property(&Self::speed_, {"speed", phrase("In metres a second."), {}, 0, 1000}, {phrase("Speed"), "m/s"})
        .property(&Self::start_, {"start", phrase("How far round the path it begins, from 0 to 1."), {}, 0, 1},
                  {phrase("Start Offset")})
        .property(&Self::cornerRadius_,
                  {"cornerRadius", phrase("How many metres ahead of a corner it starts to turn."), {}, 0.01, 1000},
                  {phrase("Corner Radius")})
        .property(&Self::moveSeconds_, {"moveSeconds", phrase("How long it moves between rests."), {}, 0.01, 3600},
                  {phrase("Move Time"), "s"})
        .property(&Self::restSeconds_, {"restSeconds", phrase("How long each rest is; 0 for none."), {}, 0, 3600},
                  {phrase("Rest Time"), "s"})
        .property(&Self::faceForward_, {"faceForward", phrase("Turns the actor to face along the path.")},
                  {phrase("Orient to Movement")})
        .property(&Self::followGround_,
                  {"followGround", phrase("Keeps the actor on the ground that is nearest to the path.")},
                  {phrase("Follow Ground")})
        .property(&Self::heightAboveGround_,
                  {"heightAboveGround", phrase("How far above that its origin is, in metres.")},
                  {phrase("Height Above Ground")});
    type.lengths({"points", "cornerRadius", "heightAboveGround"});
    describeTick(type);
}

float PathFollower::pathLength() const {
    float length = 0;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        length += glm::distance(points_[i], points_[i + 1 < points_.size() ? i + 1 : 0]);
    }
    return length;
}

Vec3 PathFollower::pointAt(float distance, float length) const {
    distance -= std::floor(distance / length) * length;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const Vec3 side = points_[i + 1 < points_.size() ? i + 1 : 0] - points_[i];
        const float sideLength = glm::length(side);
        if (distance < sideLength && sideLength > 0) {
            return points_[i] + side * (distance / sideLength);
        }
        distance -= sideLength;
    }
    return points_.front();
}

float PathFollower::wantedSpeed() const {
    // Actors that start at different places also rest at different times.
    const double cycle = moveSeconds_ + restSeconds_;
    constexpr double cyclesPerLap = 7;
    const double cycles = time_ / cycle + cyclesPerLap * start_;
    const bool isMoving = restSeconds_ == 0 || (cycles - std::floor(cycles)) * cycle < moveSeconds_;
    return isMoving ? speed_ : 0;
}

void PathFollower::tick(TickContext& context) {
    const auto* root = world()->find<SceneComponent>(actorRoot());
    const float length = pathLength();
    if (root == nullptr || length < shortestPath) {
        return;
    }
    const float change = time_ == 0 ? speed_ : pathAcceleration * context.deltaTime();
    currentSpeed_ = std::clamp(wantedSpeed(), currentSpeed_ - change, currentSpeed_ + change);
    time_ += context.deltaTime();
    travelled_ += currentSpeed_ * context.deltaTime();
    travelled_ -= std::floor(travelled_ / length) * length;
    Move move = placeOnPath(root->base(), length);
    move.position = onGround(*root, move.position);
    context.move(actorRoot(), move);
}

Vec3 PathFollower::onGround(const SceneComponent& root, Vec3 position) const {
    if (!followGround_ || world()->ground() == nullptr) {
        return position;
    }
    const Affine space = world()->spaceOfPath(root.handle());
    Vec3 point = space.point(position);
    const std::optional<float> height = world()->ground()->heightNear(point);
    if (!height || !std::isnormal(space.determinant())) {
        return position;
    }
    point.y = *height + heightAboveGround_;
    return inverse(space).point(point);
}

void PathFollower::askForGround() {
    if (followGround_ && world() != nullptr) {
        world()->needGround();
    }
}

void PathFollower::onPropertyChanged(const PropertyDesc& property) {
    Component::onPropertyChanged(property);
    askForGround();
}

void PathFollower::onRegistered() {
    askForGround();
    auto* root = world() != nullptr ? world()->edit<SceneComponent>(actorRoot()) : nullptr;
    if (const float length = pathLength(); root != nullptr && length >= shortestPath) {
        root->move(placeOnPath(root->base(), length));
    }
}

Move PathFollower::placeOnPath(const Transform& frame, float length) const {
    const float here = start_ * length + travelled_;
    const Vec3 behind = pointAt(here - cornerRadius_, length);
    const Vec3 ahead = pointAt(here + cornerRadius_, length);
    // The mean of three points along the path rounds its corners.
    const Vec3 onPath = (behind + pointAt(here, length) + ahead) / 3.0F;
    const Quat heading = faceForward_ ? facing(ahead - behind).value_or(noRotation) : noRotation;
    return {frame.position + frame.rotation * onPath, frame.rotation * heading, currentSpeed_};
}

void Rotator::describeType(TypeBuilder<Component, Rotator> type) {
    describeTransform(type);
    type.group(phrase("Turning"))
        .property(&Rotator::axis_,
                  {.name = "axis", .help = phrase("The axis that it turns about."), .choices = {"x", "y", "z"}},
                  {.label = phrase("Axis"), .captions = {phrase("X"), phrase("Y"), phrase("Z")}})
        .property(&Rotator::degreesPerSecond_, {"degreesPerSecond", phrase("How fast it turns by itself.")},
                  {phrase("Rotation Rate"), "°/s"})
        .property(&Rotator::degreesPerMetre_,
                  {"degreesPerMetre", phrase("How far it turns as its actor travels, like a wheel.")},
                  {phrase("Roll Rate"), "°/m"});
    describeVisibility(type);
    describeTick(type);
}

void Rotator::tick(TickContext& context) {
    degrees_ += (degreesPerSecond_ + degreesPerMetre_ * context.actorSpeed()) * context.deltaTime();
    degrees_ -= std::floor(degrees_ / 360) * 360;
    static constexpr EnumTable<Axis, Vec3> directions{{Axis::X, axisX}, {Axis::Y, axisY}, {Axis::Z, axisZ}};
    const Vec3 axis = directions[axis_];
    context.move(handle(), {base().position, base().rotation * rotationAbout(axis, toRadians(degrees_))});
}

} // namespace fl
