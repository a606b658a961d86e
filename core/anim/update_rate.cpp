#include "core/anim/update_rate.h"

#include "core/assets/poses/pose_kernel.h"

namespace fl {
namespace {

constexpr double slowestRate = 60;

std::pair<double, RateCause> rateAndCause(const RateRules& rules, const RateInputs& inputs, const CVars& cvars) {
    if (!cvars.isOn(CVar::UroEnable)) {
        return {1, RateCause::OffByCVar};
    }
    if (inputs.needsRootMotion && !inputs.rootMotionFromEverything) {
        return {1, RateCause::RootMotion};
    }
    if (cvars.value(CVar::UroForceRate) > 0) {
        return {cvars.value(CVar::UroForceRate), RateCause::Forced};
    }
    if (!inputs.wasRendered) {
        return {rules.whenNotRendered, RateCause::NotRendered};
    }
    if (rules.byLod.empty()) {
        int frames = 3;
        if (inputs.screenSize > rules.everyFrameAbove) {
            frames = 1;
        } else if (inputs.screenSize > rules.everySecondAbove) {
            frames = 2;
        }
        return {frames, RateCause::ScreenSize};
    }
    // x is a LOD and y its rate. The coarsest LOD that has been reached wins; with none, it updates every frame.
    Vec3 entry(-1, 1, 0);
    for (const Vec3 each : rules.byLod) {
        if (each.x <= static_cast<float>(inputs.lod) && each.x > entry.x) {
            entry = each;
        }
    }
    return {entry.y, RateCause::LodMap};
}

} // namespace

UpdateRate chooseRate(const RateRules& rules, const RateInputs& inputs, const CVars& cvars) {
    const auto [rate, cause] = rateAndCause(rules, inputs, cvars);
    const auto frames = static_cast<std::uint8_t>(std::clamp(rate, 1.0, slowestRate));
    const bool wantsInterpolation = rules.interpolates || cvars.isOn(CVar::UroForceInterpolation);
    const bool interpolates = frames > 1 && wantsInterpolation && !cvars.isOn(CVar::UroDisableInterpolation);
    return {inputs, frames, cause, interpolates};
}

Pose& PoseInterpolator::target(const Skeleton& skeleton) {
    if (!hasTarget()) {
        target_ = skeleton.rest;
    }
    return target_;
}

const Pose& PoseInterpolator::step(int framesLeft, std::size_t requiredJoints) {
    if (shown_.jointCount() == 0 || framesLeft <= 1) {
        shown_ = target_;
    } else {
        blendPoses(shown_, target_, 1 / static_cast<float>(framesLeft), shown_, requiredJoints);
        shown_.copyJointsFrom(requiredJoints, target_);
    }
    return shown_;
}

void PoseInterpolator::reset() {
    if (hasTarget()) {
        *this = {};
    }
}

} // namespace fl
