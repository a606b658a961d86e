#include "core/assets/humanoid.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/base/message.h"
#include "tests/benchmarks/rows.h"

#include <glm/mat4x4.hpp>

#include <random>
#include <stdexcept>

namespace fl::bench {
namespace {

constexpr std::size_t characters = 1000;
constexpr std::size_t keysInAClip = 61;
constexpr float clipSeconds = 2;

Quat shortMix(Quat a, Quat b, float share) {
    return glm::normalize(a * (1 - share) + b * (glm::dot(a, b) < 0 ? -share : share));
}

Vec3 shortMix(Vec3 a, Vec3 b, float share) {
    return glm::mix(a, b, share);
}

/// The baseline's: one channel of one joint, with its own times, as a glTF file has it.
template <class T>
struct KeyTrack {
    std::vector<float> times;
    std::vector<T> values;

    [[nodiscard]] T at(float time) const {
        const auto next =
            static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin());
        return shortMix(values[next - 1], values[next], (time - times[next - 1]) / (times[next] - times[next - 1]));
    }
    void add(float time, T value) {
        times.push_back(time);
        values.push_back(value);
    }
};

struct JointTracks {
    KeyTrack<Vec3> position;
    KeyTrack<Quat> rotation;
    KeyTrack<Vec3> scale;
};

struct BothClips {
    Clip ours{.duration = clipSeconds, .parts = {{}}};
    std::vector<JointTracks> plain;

    BothClips(const Skeleton& skeleton, std::mt19937& random) : plain(skeleton.parents.size()) {
        std::uniform_real_distribution<float> number(-1, 1);
        const auto vector = [&] { return Vec3{number(random), number(random), number(random)}; };
        for (std::size_t key = 0; key < keysInAClip; ++key) {
            const float time = clipSeconds * static_cast<float>(key) / (keysInAClip - 1);
            Pose& pose = ours.parts[0].keys.edit().emplace_back(skeleton.rest);
            for (std::size_t joint = 0; joint < plain.size(); ++joint) {
                const Transform local{pose.joint(joint).position + vector() * 0.01F, fromEulerDegrees(vector() * 40.0F),
                                      1.0F + vector() * 0.02F};
                pose.setJoint(joint, local);
                plain[joint].position.add(time, local.position);
                plain[joint].rotation.add(time, local.rotation);
                plain[joint].scale.add(time, local.scale);
            }
        }
    }
};

void posePlainly(const Skeleton& skeleton, const std::array<BothClips, 2>& clips, Vec3 timesAndAlpha,
                 std::span<glm::mat4> out) {
    const auto [first, second, alpha] =
        std::array{timesAndAlpha.x * clipSeconds, timesAndAlpha.y * clipSeconds, timesAndAlpha.z};
    for (std::size_t joint = 0; joint < out.size(); ++joint) {
        const JointTracks& a = clips[0].plain[joint];
        const JointTracks& b = clips[1].plain[joint];
        const Vec3 scale = shortMix(a.scale.at(first), b.scale.at(second), alpha);
        glm::mat4 local = glm::mat4_cast(shortMix(a.rotation.at(first), b.rotation.at(second), alpha));
        for (int axis = 0; axis < 3; ++axis) {
            local[axis] *= scale[axis];
        }
        local[3] = Vec4(shortMix(a.position.at(first), b.position.at(second), alpha), 1);
        out[joint] = skeleton.parents[joint] != noIndex ? out[skeleton.parents[joint]] * local : local;
    }
}

} // namespace

Measurement animPose() {
    const Skeleton skeleton = humanoidSkeleton();
    const std::size_t joints = skeleton.parents.size();
    std::mt19937 random(1);
    const std::array clips{BothClips(skeleton, random), BothClips(skeleton, random)};
    std::uniform_real_distribution<float> share(0, 1);
    std::vector<Vec3> inputs(characters);
    std::ranges::generate(inputs, [&] { return Vec3{share(random), share(random), share(random)}; });

    std::vector<glm::mat4> expected(characters * joints);
    std::vector<Affine> actual(characters * joints);
    std::array poses{skeleton.rest, skeleton.rest};
    const auto plainly = [&] {
        for (std::size_t i = 0; i < characters; ++i) {
            posePlainly(skeleton, clips, inputs[i], std::span(expected).subspan(i * joints, joints));
        }
    };
    const auto ourWay = [&] {
        for (std::size_t i = 0; i < characters; ++i) {
            sampleClip(clips[0].ours, clips[0].ours.parts[0], skeleton.rest, inputs[i].x * clipSeconds, poses[0]);
            sampleClip(clips[1].ours, clips[1].ours.parts[0], skeleton.rest, inputs[i].y * clipSeconds, poses[1]);
            blendPoses(poses[0], poses[1], inputs[i].z, poses[0]);
            toComponentSpace(skeleton, poses[0], std::span(actual).subspan(i * joints, joints));
        }
    };
    const auto [plain, ours] =
        interleavedMedians(41, [&] { return millisecondsOf(plainly); }, [&] { return millisecondsOf(ourWay); });
    for (std::size_t i = 0; i < actual.size(); ++i) {
        if (glm::distance(actual[i].point(Vec3(0.1F)), Vec3(expected[i] * Vec4(Vec3(0.1F), 1))) > 1e-3F) {
            throw std::runtime_error("The two sides of anim-pose disagree.");
        }
    }
    return {plain / ours, "glm " + decimal(plain, 2) + " ms, FrameLens " + decimal(ours, 2) + " ms"};
}

} // namespace fl::bench
