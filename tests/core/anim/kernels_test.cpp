#include "core/analysis/picture/pick.h"
#include "core/anim/nodes/bone_controls.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/model/scene/expression.h"
#include "tests/support/scenes.h"
#include "tests/support/vector_widths.h"

#include <glm/gtc/matrix_transform.hpp>

#include <random>

namespace fl {
namespace {

Pose randomPose(std::size_t joints, std::mt19937& random) {
    std::uniform_real_distribution<float> number(-1, 1);
    const auto vector = [&] { return Vec3{number(random), number(random), number(random)}; };
    Pose pose(joints, 1);
    for (std::size_t joint = 0; joint < joints; ++joint) {
        const float w = number(random);
        pose.setJoint(joint, {vector(), glm::normalize(Quat(w, vector())), Vec3(1) + vector() * 0.2F});
    }
    pose.setCurve(0, number(random));
    return pose;
}

TEST(PoseKernels, AgreeWithScalarMatricesAndGiveTheSameBitsAtEveryWidth) {
    for (const std::size_t joints : {1, 7, 16, 37, 64}) {
        std::mt19937 random(joints);
        Skeleton skeleton{.parents = {noIndex}};
        while (skeleton.parents.size() < joints) {
            skeleton.parents.push_back(static_cast<std::uint32_t>(random() % skeleton.parents.size()));
        }
        const Clip clip{.duration = 2};
        const ClipPart part{
            .keys = std::vector{randomPose(joints, random), randomPose(joints, random), randomPose(joints, random)}};
        std::vector<glm::mat4> expected;
        for (std::size_t joint = 0; joint < joints; ++joint) {
            const Transform a = part.keys[1].joint(joint);
            const Transform b = part.keys[2].joint(joint);
            const Quat rotation = glm::normalize(a.rotation * 0.75F +
                                                 b.rotation * (glm::dot(a.rotation, b.rotation) < 0 ? -0.25F : 0.25F));
            const glm::mat4 parent = joint == 0 ? glm::mat4(1) : expected[skeleton.parents[joint]];
            expected.push_back(
                glm::scale(glm::translate(parent, glm::mix(a.position, b.position, 0.25F)) * glm::mat4_cast(rotation),
                           glm::mix(a.scale, b.scale, 0.25F)));
        }
        std::vector<Affine> first;
        test::atEveryVectorWidth([&] {
            Pose local(joints, 1);
            std::vector<Affine> actual(joints);
            sampleClip(clip, part, skeleton.rest, 1.25F, local);
            toComponentSpace(skeleton, local, actual);
            EXPECT_NEAR(local.curve(0), glm::mix(part.keys[1].curve(0), part.keys[2].curve(0), 0.25F), 1e-6);
            for (std::size_t joint = 0; joint < joints; ++joint) {
                EXPECT_LT(glm::distance(actual[joint].point({1, 2, 3}), Vec3(expected[joint] * Vec4(1, 2, 3, 1))),
                          1e-4F);
            }
            if (first.empty()) {
                first = actual;
            }
            EXPECT_TRUE(actual == first);
        });
    }
}

Skeleton randomSkeleton(std::size_t joints, std::mt19937& random) {
    Skeleton skeleton{.parents = {noIndex, 0, 1}};
    while (skeleton.parents.size() < joints) {
        skeleton.parents.push_back(static_cast<std::uint32_t>(random() % skeleton.parents.size()));
    }
    return skeleton;
}

Quat mixedRotation(Quat a, Quat b, float share) {
    return glm::normalize(a * (1 - share) + b * (glm::dot(a, b) < 0 ? -share : share));
}

void expectSameJoint(const Transform& actual, const Transform& expected) {
    EXPECT_LT(glm::distance(toAffine(actual).point({1, 2, 3}), toAffine(expected).point({1, 2, 3})), 1e-4F);
}

TEST(PoseKernels, LayersAndAdditivesAgreeWithScalarQuaternionsAtEveryWidth) {
    for (const std::size_t joints : {3, 16, 37}) {
        std::mt19937 random(joints);
        const Pose base = randomPose(joints, random);
        const Pose other = randomPose(joints, random);
        const Pose rest = randomPose(joints, random);
        std::vector<float> mask(base.stride());
        std::ranges::generate(mask, [&] { return static_cast<float>(random() % 5) / 4; });
        test::atEveryVectorWidth([&] {
            Pose layered = base;
            Pose added = base;
            layerPose(other, mask, 0.8F, layered);
            addPose(other, rest, 0.6F, added);
            for (std::size_t joint = 0; joint < joints; ++joint) {
                const auto [a, b, r] = std::tuple(base.joint(joint), other.joint(joint), rest.joint(joint));
                const float share = mask[joint] * 0.8F;
                expectSameJoint(layered.joint(joint),
                                {glm::mix(a.position, b.position, share), mixedRotation(a.rotation, b.rotation, share),
                                 glm::mix(a.scale, b.scale, share)});
                expectSameJoint(added.joint(joint),
                                {a.position + (b.position - r.position) * 0.6F,
                                 mixedRotation(noRotation, b.rotation * glm::inverse(r.rotation), 0.6F) * a.rotation,
                                 a.scale + (b.scale - r.scale) * 0.6F});
            }
        });
    }
}

TEST(Skinning, AgreesWithWeightedScalarMatricesOnRandomSkeletons) {
    std::mt19937 random(4);
    for (const std::size_t count : {3, 20, 64}) {
        const Skeleton skeleton = randomSkeleton(count, random);
        const Pose local = randomPose(count, random);
        std::vector<glm::mat4> expected;
        for (std::size_t joint = 0; joint < count; ++joint) {
            const auto [position, rotation, scale] = local.joint(joint);
            expected.push_back(
                glm::scale(glm::translate(joint > 0 ? expected[skeleton.parents[joint]] : glm::mat4(1), position) *
                               glm::mat4_cast(rotation),
                           scale));
        }
        std::vector<Affine> joints(count);
        toComponentSpace(skeleton, local, joints);
        for (int vertex = 0; vertex < 50; ++vertex) {
            Mesh mesh{.vertices = std::vector<Vertex>{{randomPose(1, random).joint(0).position}},
                      .skin = std::vector<SkinWeights>{{{}, {0.4F, 0.3F, 0.2F, 0.1F}}}};
            glm::mat4 blended(0);
            for (int k = 0; k < 4; ++k) {
                mesh.skin.edit()[0].joints[k] = static_cast<std::uint16_t>(random() % count);
                blended += expected[mesh.skin[0].joints[k]] * mesh.skin[0].weights[k];
            }
            EXPECT_LT(glm::distance(posedVertex(mesh, 0, joints).position,
                                    Vec3(blended * Vec4(mesh.vertices[0].position, 1))),
                      1e-4F);
        }
    }
}

TEST(TwoBoneIk, ReachesEveryReachableTargetAndKeepsItsBonesLengths) {
    std::mt19937 random(9);
    std::uniform_real_distribution<float> share(0, 1);
    for (int round = 0; round < 3000; ++round) {
        const Skeleton skeleton = randomSkeleton(8, random);
        Pose pose = randomPose(8, random);
        localToComponent(skeleton, pose);
        const auto at = [&pose](std::size_t joint) { return pose.joint(joint).position; };
        const float upper = glm::distance(at(0), at(1));
        const float lower = glm::distance(at(1), at(2));
        // Among them: fully folded, fully stretched, out of reach, straight back along the limb, and with no hint
        // across it.
        const float stretch = std::array{share(random), 0.0F, 1.0F, 1.5F}[round % 4];
        const Vec3 direction = glm::normalize(round % 5 == 0 ? at(0) - at(1) : randomPose(1, random).joint(0).position);
        const auto targetAt = [&](float part) {
            return at(0) + direction * glm::mix(std::abs(upper - lower), upper + lower, part);
        };
        solveTwoBoneIk(skeleton, pose, 2, targetAt(stretch), round % 7 == 0 ? direction : axisY);
        componentToLocal(skeleton, pose);
        localToComponent(skeleton, pose);
        ASSERT_LT(glm::distance(at(2), targetAt(std::min(stretch, 1.0F))), 2e-4F) << round;
        ASSERT_NEAR(glm::distance(at(0), at(1)), upper, 1e-4);
    }
}

const std::vector<VariableDesc> someVariables{{"speed"}, {"armed"}};

float valueOf(std::string_view text) {
    return test::require(Expression::compile(text, someVariables)).evaluate(std::array{3.0F, 0.0F});
}

TEST(Expression, FollowsThePrecedenceOfC) {
    EXPECT_EQ(valueOf("1 + 2 * speed - 8 / 4 / 2"), 6);
    EXPECT_EQ(valueOf("-(1 + 2) * -speed"), 9);
    EXPECT_EQ(valueOf("10 - 3 - 2"), 5);
    EXPECT_EQ(valueOf("armed && speed > 1 || speed <= 3 == true"), 1);
    EXPECT_EQ(valueOf("!armed && speed != 3"), 0);
    EXPECT_EQ(valueOf("speed / armed"), 0);
}

TEST(Expression, AMistakeIsNamed) {
    const auto refusal = [](const std::string& text) {
        const Result<Expression> compiled = Expression::compile(text, someVariables);
        return compiled ? "accepted" : compiled.error().message.english();
    };
    EXPECT_THAT(refusal("sped > 1"), testing::HasSubstr("The nearest is \"speed\""));
    EXPECT_THAT(refusal("(speed > "), testing::HasSubstr("ends too early"));
    EXPECT_THAT(refusal("speed = 1"), testing::HasSubstr("from \"= 1\" on"));
    EXPECT_THAT(refusal(std::string(100'000, '(')), testing::HasSubstr("at most 64 terms"));
}

} // namespace
} // namespace fl
