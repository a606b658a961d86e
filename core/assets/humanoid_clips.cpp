// The clips are made from where the feet must be: each ankle follows a path, and the leg is solved to reach it.
#include "core/assets/humanoid.h"
#include "core/base/trig.h"

#include <algorithm>
#include <cmath>

namespace fl {
namespace {

constexpr double keysPerSecond = 30;
constexpr double legBone = 0.42;
constexpr double ankleHeight = 0.08;

/// Lengths are in metres and angles in degrees.
struct Gait {
    double period;
    double speed;
    double stance; ///< The share of the cycle that a foot is on the ground.
    double reach;  ///< How far ahead of the hip it lands.
    double crouch;
    double bob; ///< The rise at mid-stance; a run sinks there.
    double lift;
    double lean;
    double armSwing;
    double elbow;
    double start = 0; ///< The phase that its clip begins at.
};
constexpr Gait walking{1, 1.3, 0.6, 0.32, 0.03, 0.02, 0.06, 3, 20, 16};
constexpr Gait running{2.0 / 3, 3.3, 0.34, 0.26, 0.055, -0.03, 0.27, 10, 38, 82};
constexpr Gait sneaking{1.4, 0.6, 0.7, 0.27, 0.2, 0.01, 0.08, 26, 8, 75, 0.5};

/// An ankle seen from the side. Positive pitch points the toes down.
struct Ankle {
    double z = 0;
    double y = ankleHeight;
    double pitch = 0;
};

double smoothStep(double t) {
    t = std::clamp(t, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

double oscillation(double cycles) {
    return cosine(2 * pi * cycles);
}

/// The foot rolls over its heel as it lands and over its ball as it leaves; the point that it rolls over stays put.
Ankle plantedAnkle(const Gait& gait, double progress) {
    const double flatZ = gait.reach - gait.speed * gait.period * gait.stance * progress;
    const double pitch =
        -14 * (1 - smoothStep(progress / 0.2)) + 48 * std::max(0.0, progress - 0.55) * smoothStep(progress) / 0.45;
    const double pivotZ = pitch < 0 ? -0.06 : 0.13;
    const double pivotY = pitch < 0 ? 0 : 0.02;
    const double c = cosine(toRadians(pitch));
    const double s = sine(toRadians(pitch));
    return {flatZ + pivotZ - pivotZ * c + (ankleHeight - pivotY) * s, pivotY + (ankleHeight - pivotY) * c + pivotZ * s,
            pitch};
}

Ankle ankleAt(const Gait& gait, double phase) {
    if (phase < gait.stance) {
        return plantedAnkle(gait, phase / gait.stance);
    }
    const double t = (phase - gait.stance) / (1 - gait.stance);
    const Ankle from = plantedAnkle(gait, 1);
    const Ankle to = plantedAnkle(gait, 0);
    // It leaves and lands moving backwards, with the ground.
    const double drift = -0.35 * gait.speed * gait.period * (1 - gait.stance) * t * (1 - t) * (1 - 2 * t);
    return {from.z + (to.z - from.z) * smoothStep(t) + drift,
            from.y + (to.y - from.y) * smoothStep(t) + gait.lift * sine(pi * t) * (1.3 - t),
            from.pitch + (to.pitch - from.pitch) * smoothStep(t * 1.15)};
}

class Poser {
public:
    explicit Poser(const Skeleton& skeleton) : skeleton_(skeleton), pose_(skeleton.rest) {}

    void curlFingers() {
        for (const int side : {0, 1}) {
            for (const char* finger : {"index", "middle", "ring", "little"}) {
                for (const char* bone : {"_1", "_2", "_3"}) {
                    turn(sided(std::string(finger) + bone, side), 0, 0, side == 0 ? -14 : 14);
                }
            }
        }
    }

    void turn(const std::string& name, double pitch, double yaw = 0, double roll = 0) {
        setRotation(name, fromEulerDegrees(Vec3(pitch, yaw, roll)));
    }

    void placePelvis(Vec3 offset, double yaw, double roll) {
        const std::uint32_t joint = skeleton_.jointNamed("pelvis");
        pelvis_ = {pose_.joint(joint).position + offset, fromEulerDegrees(Vec3(0, yaw, roll))};
        pose_.setJoint(joint, pelvis_);
    }

    void placeLeg(int side, const Ankle& ankle, bool planted) {
        const Vec3 socket = pose_.joint(skeleton_.jointNamed(sided("thigh", side))).position;
        const Vec3 hip = toAffine(pelvis_).point(socket);
        const Vec3 toAnkle = Vec3(socket.x, ankle.y, ankle.z) - hip;
        // Two-bone IK. The bones are equally long, so they and the line from hip to ankle make an isosceles triangle.
        const double bend = arcCosine(glm::length(toAnkle) / (2 * legBone));
        const double swing = arcTangent(-toAnkle.z, -toAnkle.y);
        const Quat splay = rotationAbout(axisZ, arcTangent(toAnkle.x, -toAnkle.y));
        const Quat thigh = splay * rotationAbout(axisX, swing - bend);
        const Quat knee = rotationAbout(axisX, 2 * bend);
        setRotation(sided("thigh", side), glm::conjugate(pelvis_.rotation) * thigh);
        setRotation(sided("calf", side), knee);
        setRotation(sided("foot", side), glm::conjugate(thigh * knee) * rotationAbout(axisX, toRadians(ankle.pitch)));
        turn(sided("ball", side), -std::max(0.0, ankle.pitch) * (planted ? 1 : 0.6));
        const auto footDown = side == 0 ? LeftFootDown : RightFootDown;
        setCurve(footDown, planted ? 1 : 0);
    }

    /// Positive `forward` swings the arm ahead and positive `out` away from the body.
    void placeArm(int side, double forward, double out, double elbow) {
        turn(sided("upper_arm", side), -forward, 0, side == 0 ? out : -out);
        turn(sided("forearm", side), -elbow);
    }

    void setCurve(HumanoidCurve curve, double value) { pose_.setCurve(curve, static_cast<float>(value)); }
    Pose take() { return std::move(pose_); }

private:
    static std::string sided(const std::string& name, int side) { return name + (side == 0 ? "_l" : "_r"); }

    void setRotation(const std::string& name, Quat rotation) {
        const std::uint32_t joint = skeleton_.jointNamed(name);
        pose_.setJoint(joint, {pose_.joint(joint).position, rotation});
    }

    const Skeleton& skeleton_;
    Pose pose_;
    Transform pelvis_;
};

/// At phase 0 the left heel lands.
void stride(Poser& poser, const Gait& gait, double phase) {
    poser.curlFingers();
    const double overLeftFoot = oscillation(phase - gait.stance / 2);
    const double leftAhead = oscillation(phase);
    const double height = gait.bob * oscillation(2 * phase - gait.stance) - gait.crouch;
    poser.placePelvis(Vec3(0.018 * overLeftFoot, height, 0), -6 * leftAhead, 2.5 * overLeftFoot);
    poser.turn("spine_1", gait.lean, 3 * leftAhead, -2.5 * overLeftFoot);
    poser.turn("spine_2", 0, 4 * leftAhead);
    poser.turn("spine_3", 1, 4 * leftAhead);
    poser.turn("head", -gait.lean * 0.7, -5 * leftAhead);
    for (const int side : {0, 1}) {
        const double legPhase = std::fmod(phase + 0.5 * side, 1.0);
        poser.placeLeg(side, ankleAt(gait, legPhase), legPhase < gait.stance);
        const double swing = -oscillation(legPhase - 0.03);
        poser.placeArm(side, gait.armSwing * (swing - 0.25), 5, gait.elbow + 11 * swing);
    }
}

void stand(Poser& poser, double phase) {
    poser.curlFingers();
    const double breath = oscillation(phase);
    const double shift = oscillation(phase + 0.25);
    poser.placePelvis(Vec3(0.015 * shift, -0.008, 0), 2 * shift, shift);
    poser.turn("spine_2", breath, 0, -shift);
    poser.turn("head", 2 - breath, 22 * shift * std::abs(shift));
    for (const int side : {0, 1}) {
        poser.placeLeg(side, {.z = side == 0 ? 0.04 : -0.04}, true);
        poser.placeArm(side, breath - 2, 5, 12 + 2 * breath);
    }
}

void wave(Poser& poser, double phase) {
    stand(poser, phase);
    poser.turn("upper_arm_r", -15, 0, -100);
    poser.turn("forearm_r", 0, 0, -68 + 24 * oscillation(3 * phase));
}

/// Rises from 0 to 1 between the first two times, and falls back between the last two.
double envelope(double t, double rise, double top, double fall, double end) {
    return smoothStep((t - rise) / (top - rise)) * (1 - smoothStep((t - fall) / (end - fall)));
}

/// A guard is raised in the first quarter, and dropped in the last. Each fist strikes once between.
void punch(Poser& poser, double phase) {
    stand(poser, 0);
    const double guard = envelope(phase, 0, 0.22, 0.78, 1);
    const std::array strikes{envelope(phase, 0.25, 0.35, 0.37, 0.5), envelope(phase, 0.5, 0.6, 0.62, 0.75)};
    poser.turn("spine_2", 6 * guard, 28 * (strikes[1] - strikes[0]));
    poser.turn("head", 0, 24 * (strikes[0] - strikes[1]));
    for (const int side : {0, 1}) {
        poser.placeArm(side, 28 * guard + 62 * strikes[side], 5, 12 + 108 * guard - 112 * strikes[side]);
    }
    poser.setCurve(Effort, strikes[0] + strikes[1]);
}

void bow(Poser& poser, double phase) {
    stand(poser, 0);
    const double depth = envelope(phase, 0, 0.35, 0.6, 1);
    for (const char* joint : {"spine_1", "spine_2", "spine_3", "head"}) {
        poser.turn(joint, 18 * depth);
    }
    poser.placeArm(0, -35 * depth, 5 + 25 * depth, 12);
    poser.placeArm(1, 30 * depth, 5 - 25 * depth, 12 + 85 * depth);
}

constexpr double leapLength = 1.4;

/// On the ground for the first and the last fifth.
void leap(Poser& poser, double phase) {
    poser.curlFingers();
    const double flown = std::clamp((phase - 0.2) / 0.6, 0.0, 1.0);
    const double arc = 4 * flown * (1 - flown);
    const double grounded = std::min(std::min(phase, 1 - phase) / 0.2, 1.0);
    const double crouch = 0.07 * grounded + 0.13 * sine(pi * grounded);
    poser.placePelvis(Vec3(0, 0.36 * arc - crouch - 0.008, 0), 0, 0);
    poser.turn("spine_1", 110 * crouch);
    for (const int side : {0, 1}) {
        poser.placeLeg(side, {leapLength * (smoothStep(flown) - phase), ankleHeight + 0.52 * arc, 25 * arc}, arc == 0);
        poser.placeArm(side, 75 * arc - 200 * crouch * (1 - arc) * (1 - 2 * flown), 5 + 10 * arc, 12 + 30 * arc);
    }
    poser.setCurve(Effort, arc);
}

// The next two differ from the rest pose only in what they are to add to another.

void look(Poser& poser, double yaw, double pitch) {
    poser.turn("spine_3", -pitch * 0.2, yaw * 0.25);
    poser.turn("neck", -pitch * 0.3, yaw * 0.3);
    poser.turn("head", -pitch * 0.5, yaw * 0.45);
}

void breathe(Poser& poser, double phase) {
    const double full = (1 - oscillation(phase)) / 2;
    poser.turn("spine_3", -4 * full);
    poser.turn("clavicle_l", 0, 0, 6 * full);
    poser.turn("clavicle_r", 0, 0, -6 * full);
    poser.setCurve(Breath, full);
}

template <class PoseAt>
ClipPart bakePart(const Skeleton& skeleton, SkeletonId id, float duration, PoseAt poseAt) {
    ClipPart part{id};
    const auto steps = static_cast<int>(std::round(duration * keysPerSecond));
    for (int key = 0; key <= steps; ++key) {
        Poser poser(skeleton);
        poseAt(poser, static_cast<double>(key % steps) / steps);
        part.keys.edit().push_back(poser.take());
    }
    return part;
}

} // namespace

std::vector<Clip> humanoidClips(const Skeleton& skeleton, SkeletonId id) {
    const auto bake = [&](Clip clip, auto poseAt) {
        clip.parts.push_back(bakePart(skeleton, id, clip.duration, poseAt));
        return clip;
    };
    const auto moving = [&](const char* name, const Gait& gait) {
        Clip clip =
            bake({name, static_cast<float>(gait.period), {}, Vec3(0, 0, gait.speed)},
                 [&gait](Poser& poser, double phase) { stride(poser, gait, std::fmod(phase + gait.start, 1.0)); });
        const bool leftFirst = gait.start == 0;
        clip.markers = {{leftFirst ? "left" : "right", 0}, {leftFirst ? "right" : "left", clip.duration / 2}};
        for (const ClipMark& marker : clip.markers) {
            clip.notifies.push_back({"step_" + marker.name, marker.time + clip.duration / 32});
        }
        return clip;
    };
    const auto looking = [&](const char* name, double yaw, double pitch) {
        return bake({name, 0.1F}, [=](Poser& poser, double) { look(poser, yaw, pitch); });
    };
    return {bake({"idle", 4}, stand),
            bake({"wave", 2}, wave),
            moving("walk", walking),
            moving("run", running),
            moving("sneak", sneaking),
            bake({.name = "punch", .duration = 1.6F, .notifies = {{"hit_left", 0.56F}, {"hit_right", 0.96F}}}, punch),
            bake({"bow", 2}, bow),
            bake({"leap", 1, {}, Vec3(0, 0, leapLength), {{"take_off", 0.2F}, {"land", 0.8F}}}, leap),
            bake({"breathe", 3}, breathe),
            looking("look_ahead", 0, 0),
            looking("look_left", 70, 0),
            looking("look_right", -70, 0),
            looking("look_up", 0, 40),
            looking("look_down", 0, -40)};
}

} // namespace fl
