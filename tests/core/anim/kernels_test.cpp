#include "core/anim/pose_kernel.h"
#include "core/model/expression.h"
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
        const Clip clip{.duration = 2,
                        .keys = {randomPose(joints, random), randomPose(joints, random), randomPose(joints, random)}};
        std::vector<glm::mat4> expected;
        for (std::size_t joint = 0; joint < joints; ++joint) {
            const Transform a = clip.keys[1].joint(joint);
            const Transform b = clip.keys[2].joint(joint);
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
            sampleClip(clip, 1.25F, local);
            toComponentSpace(skeleton, local, actual);
            EXPECT_NEAR(local.curve(0), glm::mix(clip.keys[1].curve(0), clip.keys[2].curve(0), 0.25F), 1e-6);
            for (std::size_t joint = 0; joint < joints; ++joint) {
                EXPECT_LT(glm::distance(actual[joint].point({1, 2, 3}), Vec3(expected[joint] * Vec4(1, 2, 3, 1))),
                          1e-4F);
            }
            first = first.empty() ? actual : first;
            EXPECT_TRUE(actual == first);
        });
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
