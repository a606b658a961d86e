#include "core/assets/humanoid.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/base/message.h"
#include "core/base/trig.h"
#include "core/engine/prepared_scene.h"
#include "core/io/gltf/model_file.h"
#include "tests/benchmarks/rows.h"
#include "tests/support/models.h"
#include "tests/support/require.h"

#include <glm/mat4x4.hpp>

#include <random>
#include <stdexcept>

namespace fl::bench {
namespace {

constexpr std::size_t characters = 1000;
constexpr std::size_t keysInAClip = 61;
constexpr float clipSeconds = 2;

Quat nlerp(Quat from, Quat to, float alpha) {
    return glm::normalize(from * (1 - alpha) + to * (glm::dot(from, to) < 0 ? -alpha : alpha));
}

/// The baseline's: one channel of one joint, with its own times, as a glTF file has it. With one key it is absent.
template <class T>
struct PlainTrack {
    std::vector<float> times;
    std::vector<T> values;

    template <class Mix>
    [[nodiscard]] T at(float time, Mix mix) const {
        if (times.size() == 1) {
            return values.front();
        }
        const auto next =
            static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin());
        return mix(values[next - 1], values[next], (time - times[next - 1]) / (times[next] - times[next - 1]));
    }
    void add(float time, T value) {
        times.push_back(time);
        values.push_back(value);
    }
};

struct JointTracks {
    PlainTrack<Vec3> position;
    PlainTrack<Quat> rotation;
    PlainTrack<Vec3> scale;
};

using PlainClip = std::vector<JointTracks>;

/// Two clips of one skeleton, each in both forms.
struct PoseWorkload {
    Skeleton skeleton;
    std::vector<Clip> ours;
    std::array<PlainClip, 2> plain;
};

Vec3 randomVector(std::mt19937& random) {
    std::uniform_real_distribution<float> number(-1, 1);
    return {number(random), number(random), number(random)};
}

PoseWorkload evenClips(std::mt19937& random) {
    PoseWorkload work{humanoidSkeleton()};
    for (PlainClip& plain : work.plain) {
        plain.resize(work.skeleton.parents.size());
        Clip& ours = work.ours.emplace_back(Clip{.duration = clipSeconds, .parts = {{}}});
        for (std::size_t key = 0; key < keysInAClip; ++key) {
            const float time = clipSeconds * static_cast<float>(key) / (keysInAClip - 1);
            Pose& pose = ours.parts[0].keys.edit().emplace_back(work.skeleton.rest);
            for (std::size_t joint = 0; joint < plain.size(); ++joint) {
                const Transform local{pose.joint(joint).position + randomVector(random) * 0.01F,
                                      fromEulerDegrees(randomVector(random) * 40.0F),
                                      1.0F + randomVector(random) * 0.02F};
                pose.setJoint(joint, local);
                plain[joint].position.add(time, local.position);
                plain[joint].rotation.add(time, local.rotation);
                plain[joint].scale.add(time, local.scale);
            }
        }
    }
    return work;
}

/// From 8 to 61 keys, at times that no other track has.
std::vector<float> unevenTimes(std::mt19937& random) {
    std::vector<float> times(std::uniform_int_distribution<std::size_t>(8, keysInAClip)(random));
    std::uniform_real_distribution<float> gap(1, 4);
    for (std::size_t key = 1; key < times.size(); ++key) {
        times[key] = times[key - 1] + gap(random);
    }
    std::ranges::transform(times, times.begin(), [end = times.back()](float time) { return time / end * clipSeconds; });
    return times;
}

/// Most joints turn, half of them move, and a quarter are scaled.
JointTracks unevenTracks(const Transform& rest, std::mt19937& random) {
    const auto timesOf = [&random](double chance) {
        return std::bernoulli_distribution(chance)(random) ? unevenTimes(random) : std::vector{0.0F};
    };
    JointTracks tracks;
    Quat rotation = rest.rotation;
    for (const float time : timesOf(0.9)) {
        tracks.rotation.add(time, rotation);
        const double degrees = std::uniform_real_distribution<double>(0, 40)(random);
        rotation = glm::normalize(rotationAbout(glm::normalize(randomVector(random)), toRadians(degrees)) * rotation);
    }
    for (const float time : timesOf(0.5)) {
        tracks.position.add(time, rest.position + randomVector(random) * time * 0.01F);
    }
    for (const float time : timesOf(0.25)) {
        tracks.scale.add(time, 1.0F + randomVector(random) * time * 0.01F);
    }
    return tracks;
}

template <class T>
void writeTrack(test::ModelBuilder& model, const PlainTrack<T>& track, std::size_t node, const char* path, int clip) {
    constexpr bool isRotation = std::same_as<T, Quat>;
    std::vector<float> numbers;
    for (const T& value : track.values) {
        numbers.insert(numbers.end(), {value.x, value.y, value.z});
        if constexpr (isRotation) {
            numbers.push_back(value.w);
        }
    }
    if (track.times.size() > 1) {
        model.animate(static_cast<int>(node), path, "LINEAR", track.times, numbers, isRotation ? "VEC4" : "VEC3", clip);
    }
}

/// Ours are what the importer makes of a glTF file of the plain ones.
PoseWorkload importedClips(std::mt19937& random) {
    const Skeleton humanoid = humanoidSkeleton();
    PoseWorkload work;
    test::ModelBuilder model;
    nlohmann::json& nodes = model.json["nodes"];
    for (std::size_t joint = 0; joint < humanoid.parents.size(); ++joint) {
        const auto [position, rotation, scale] = humanoid.rest.joint(joint);
        nodes.push_back({{"name", humanoid.jointNames[joint]},
                         {"translation", {position.x, position.y, position.z}},
                         {"rotation", {rotation.x, rotation.y, rotation.z, rotation.w}}});
        if (humanoid.parents[joint] != noIndex) {
            nodes[humanoid.parents[joint]]["children"].push_back(joint);
        }
        model.json["skins"][0]["joints"].push_back(joint);
        for (int clip = 0; clip < 2; ++clip) {
            const JointTracks& tracks = work.plain[clip].emplace_back(unevenTracks(humanoid.rest.joint(joint), random));
            writeTrack(model, tracks.position, joint, "translation", clip);
            writeTrack(model, tracks.rotation, joint, "rotation", clip);
            writeTrack(model, tracks.scale, joint, "scale", clip);
        }
    }
    nlohmann::json& attributes = model.json["meshes"][0]["primitives"][0]["attributes"];
    attributes["JOINTS_0"] = model.add(std::vector<std::uint8_t>(16), "VEC4");
    attributes["WEIGHTS_0"] = model.add(std::vector(16, 0.25F), "VEC4");
    nodes.push_back({{"mesh", 0}, {"skin", 0}});

    const test::TemporaryFolder folder;
    const Assets assets =
        test::require(readModel(importOf(model.write(folder), ImportRole::Assets), catalogOf(nullptr))).assets;
    work.skeleton = assets.skeletons.at(0);
    work.ours = assets.clips;
    // The importer has its own order of joints.
    for (PlainClip& plain : work.plain) {
        const PlainClip inFileOrder = std::exchange(plain, {});
        for (const std::string& name : work.skeleton.jointNames) {
            plain.push_back(inFileOrder.at(humanoid.jointNamed(name)));
        }
    }
    return work;
}

template <class MixKeys>
void posePlainly(const PoseWorkload& work, Vec3 timesAndAlpha, MixKeys mixRotations, std::span<glm::mat4> out) {
    const auto [first, second, alpha] =
        std::array{timesAndAlpha.x * clipSeconds, timesAndAlpha.y * clipSeconds, timesAndAlpha.z};
    const auto mix = [](Vec3 from, Vec3 to, float weight) { return glm::mix(from, to, weight); };
    for (std::size_t joint = 0; joint < out.size(); ++joint) {
        const JointTracks& a = work.plain[0][joint];
        const JointTracks& b = work.plain[1][joint];
        const Vec3 scale = mix(a.scale.at(first, mix), b.scale.at(second, mix), alpha);
        glm::mat4 local =
            glm::mat4_cast(nlerp(a.rotation.at(first, mixRotations), b.rotation.at(second, mixRotations), alpha));
        for (int axis = 0; axis < 3; ++axis) {
            local[axis] *= scale[axis];
        }
        local[3] = Vec4(mix(a.position.at(first, mix), b.position.at(second, mix), alpha), 1);
        const std::uint32_t parent = work.skeleton.parents[joint];
        out[joint] = parent != noIndex ? out[parent] * local : local;
    }
}

template <class MixKeys>
Measurement measurePoses(const PoseWorkload& work, MixKeys mixRotations, std::mt19937& random) {
    const Skeleton& skeleton = work.skeleton;
    const std::vector<Clip>& clips = work.ours;
    const std::size_t joints = skeleton.parents.size();
    std::uniform_real_distribution<float> share(0, 1);
    std::vector<Vec3> inputs(characters);
    std::ranges::generate(inputs, [&] { return Vec3{share(random), share(random), share(random)}; });

    std::vector<glm::mat4> expected(characters * joints);
    std::vector<Affine> actual(characters * joints);
    std::array poses{skeleton.rest, skeleton.rest};
    const auto plainly = [&] {
        for (std::size_t i = 0; i < characters; ++i) {
            posePlainly(work, inputs[i], mixRotations, std::span(expected).subspan(i * joints, joints));
        }
    };
    const auto ourWay = [&] {
        for (std::size_t i = 0; i < characters; ++i) {
            sampleClip(clips[0], clips[0].parts[0], skeleton.rest, inputs[i].x * clipSeconds, poses[0]);
            sampleClip(clips[1], clips[1].parts[0], skeleton.rest, inputs[i].y * clipSeconds, poses[1]);
            blendPoses(poses[0], poses[1], inputs[i].z, poses[0]);
            toComponentSpace(skeleton, poses[0], std::span(actual).subspan(i * joints, joints));
        }
    };
    const auto [plain, ours] =
        interleavedMedians(41, [&] { return millisecondsOf(plainly); }, [&] { return millisecondsOf(ourWay); });
    for (std::size_t i = 0; i < actual.size(); ++i) {
        if (glm::distance(actual[i].point(Vec3(0.1F)), Vec3(expected[i] * Vec4(Vec3(0.1F), 1))) > 1e-3F) {
            throw std::runtime_error("The two sides give different poses.");
        }
    }
    return {plain / ours, "glm " + decimal(plain, 2) + " ms, FrameLens " + decimal(ours, 2) + " ms"};
}

} // namespace

Measurement animPose() {
    std::mt19937 random(1);
    return measurePoses(
        evenClips(random), [](Quat from, Quat to, float alpha) { return nlerp(from, to, alpha); }, random);
}

Measurement animImported() {
    std::mt19937 random(1);
    // With keys this far apart only a slerp, which glTF asks for, gives the right rotation.
    const auto slerp = [](Quat from, Quat to, float alpha) { return glm::slerp(from, to, alpha); };
    return measurePoses(importedClips(random), slerp, random);
}

} // namespace fl::bench
