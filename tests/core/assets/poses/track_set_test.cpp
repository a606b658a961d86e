#include "core/assets/poses/clip_sampling.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/assets/poses/track_set.h"
#include "tests/support/vector_widths.h"

#include <random>

namespace fl::test {
namespace {

/// With times from 0 to 2 s, of which some repeat, and turns of any size between keys.
KeyTrack randomTrack(Pose::Channel channel, std::uint32_t index, std::size_t mostKeys, std::mt19937& random) {
    std::uniform_real_distribution<float> number(-1, 1);
    KeyTrack track{channel, index, static_cast<Interpolation>(random() % 3)};
    track.times.resize(1 + random() % mostKeys);
    std::ranges::generate(track.times, [&] { return random() % 4 == 0 ? 0.5F : 1 + number(random); });
    std::ranges::sort(track.times);
    track.values.resize(track.times.size() * (track.interpolation == Interpolation::Cubic ? 3 : 1));
    for (Vec4& value : track.values) {
        value = glm::normalize(Vec4{number(random), number(random), number(random), number(random)});
    }
    return track;
}

/// As the glTF specification's appendix gives it, in doubles and with glm's slerp.
glm::dvec4 specifiedValue(const KeyTrack& track, float time) {
    const bool isCubic = track.interpolation == Interpolation::Cubic;
    const auto stored = [&](std::size_t key, std::size_t part) {
        return glm::dvec4(track.values[isCubic ? 3 * key + part : key]);
    };
    std::size_t key = 0;
    while (key + 1 < track.times.size() && track.times[key + 1] <= time) {
        ++key;
    }
    if (time < track.times[0] || key + 1 == track.times.size() || track.interpolation == Interpolation::Step) {
        return stored(key, 1);
    }
    const double span = track.times[key + 1] - track.times[key];
    const double t = (time - track.times[key]) / span;
    const glm::dvec4 a = stored(key, 1);
    const glm::dvec4 b = stored(key + 1, 1);
    if (isCubic) {
        return (2 * t * t * t - 3 * t * t + 1) * a + span * (t * t * t - 2 * t * t + t) * stored(key, 2) +
               (-2 * t * t * t + 3 * t * t) * b + span * (t * t * t - t * t) * stored(key + 1, 0);
    }
    if (track.channel != Pose::Rx) {
        return glm::mix(a, b, t);
    }
    const glm::dquat turned = glm::slerp(glm::dquat(a.w, a.x, a.y, a.z), glm::dquat(b.w, b.x, b.y, b.z), t);
    return {turned.x, turned.y, turned.z, turned.w};
}

Pose specifiedPose(std::span<const KeyTrack> tracks, Pose pose, float time) {
    for (const KeyTrack& track : tracks) {
        const glm::dvec4 given = specifiedValue(track, time);
        const Vec4 value(track.channel == Pose::Rx ? glm::normalize(given) : given);
        for (std::size_t component = 0; component < componentCountOf(track.channel); ++component) {
            pose.channel(static_cast<Pose::Channel>(track.channel + component))[track.index] =
                value[static_cast<int>(component)];
        }
    }
    return pose;
}

void expectAlike(const Transform& actual, const Transform& expected) {
    constexpr float tolerance = 2e-4F;
    EXPECT_LT(glm::distance(actual.position, expected.position), tolerance);
    EXPECT_LT(glm::distance(actual.scale, expected.scale), tolerance);
    EXPECT_LT(
        std::min(glm::length(actual.rotation - expected.rotation), glm::length(actual.rotation + expected.rotation)),
        tolerance);
}

TEST(TrackSet, AnyKeysAreSampledAsGltfSpecifiesWithTheSameBitsAtEveryWidth) {
    for (const std::uint32_t joints : {1, 5, 16, 37, 130}) {
        std::mt19937 random(joints);
        const Pose rest(joints, joints);
        std::vector<KeyTrack> tracks;
        // Some targets get none, and some several, of which the last counts.
        for (std::uint32_t track = 0; track < 4 * joints; ++track) {
            const Pose::Channel channel = std::array{Pose::Tx, Pose::Sx, Pose::Rx, Pose::Curves}[random() % 4];
            tracks.push_back(randomTrack(channel, static_cast<std::uint32_t>(random() % joints), 9, random));
        }
        const Clip clip{.duration = 2};
        const ClipPart part{.tracks = TrackSet(tracks)};
        for (int step = -1; step <= 41 && !HasFailure(); ++step) {
            const float time = static_cast<float>(step) / 20;
            SCOPED_TRACE(testing::Message() << joints << " joints at " << time);
            const Pose expected = specifiedPose(tracks, rest, time);
            Pose sampled;
            sampleClip(clip, part, rest, time, sampled);
            for (std::uint32_t joint = 0; joint < joints; ++joint) {
                expectAlike(sampled.joint(joint), expected.joint(joint));
                expectAlike(sampleJoint(clip, part, rest, joint, time), expected.joint(joint));
                EXPECT_NEAR(sampled.curve(joint), expected.curve(joint), 2e-4);
            }
            atEveryVectorWidth([&] {
                Pose again;
                sampleClip(clip, part, rest, time, again);
                EXPECT_TRUE(again == sampled);
            });
        }
    }
}

TEST(TrackSet, LongTracksWithNoTimeInCommonTakeOnlyAFewTimesTheirOwnMemory) {
    std::vector<KeyTrack> tracks;
    constexpr int keys = 5000;
    for (std::uint32_t joint = 0; joint < 16; ++joint) {
        KeyTrack& track = tracks.emplace_back(KeyTrack{Pose::Tx, joint});
        for (int key = 0; key < keys; ++key) {
            track.times.push_back(static_cast<float>(16 * key + joint));
            track.values.emplace_back(key, joint, 0, 0);
        }
    }
    const ClipPart part{.tracks = TrackSet(tracks)};
    EXPECT_LT(part.tracks.layout()->values.size(), 5 * (3 * 16 * keys));
    Pose pose;
    sampleClip({}, part, Pose(16, 0), 1608, pose);
    EXPECT_EQ(pose.joint(0).position, Vec3(100.5F, 0, 0));
    EXPECT_EQ(pose.joint(8).position, Vec3(100, 8, 0));
}

TEST(TrackSet, ASplineThroughZeroGivesNoRotationThere) {
    const Vec4 flat(0);
    const KeyTrack track{Pose::Rx, 0, Interpolation::Cubic, {0, 1}, {flat, flat, flat, flat, Vec4(1, 0, 0, 0), flat}};
    Pose pose;
    sampleClip({}, {.tracks = TrackSet({track})}, Pose(1, 0), 0, pose);
    EXPECT_EQ(pose.joint(0).rotation, noRotation);
}

} // namespace
} // namespace fl::test
