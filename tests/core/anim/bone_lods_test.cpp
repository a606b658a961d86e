#include "core/assets/lods/bone_lods.h"
#include "core/assets/poses/pose_kernel.h"
#include "tests/support/characters.h"

namespace fl::test {
namespace {

Character runnerAt(int lod, EngineOptions options = {.workers = 2}) {
    const GraphDesc graph = graphOf(
        "Main", {node("Mix", "BlendByAlpha", {"Run", "Punch"}), player("Run", "run"), player("Punch", "punch")});
    return Character({graph}, ann().set("minLod", lod), std::move(options));
}

TEST(BoneLods, TheCoarsestOfTheHumanoidEvaluatesAtMostHalf) {
    const std::int64_t all = runnerAt(0).run().counter(Counter::AnimBones);
    EXPECT_EQ(all, 64);
    EXPECT_LT(runnerAt(1).run().counter(Counter::AnimBones), all);
    EXPECT_LE(runnerAt(maxLods - 1).run().counter(Counter::AnimBones), all / 2);
}

TEST(BoneLods, RequiredBonesMoveAsBeforeAndTheOthersRest) {
    Character fine = runnerAt(0);
    Character coarse = runnerAt(2);
    fine.run(30);
    coarse.run(30);
    const Skeleton& skeleton = fine.scene->context->assets->skeletons.front();
    const auto required = static_cast<std::ptrdiff_t>(skeleton.jointsRequiredAt(2));
    std::vector<Affine> expected = fine.pose();
    for (auto joint = static_cast<std::size_t>(required); joint < expected.size(); ++joint) {
        expected[joint] = expected[skeleton.parents[joint]] * toAffine(skeleton.rest.joint(joint));
    }
    EXPECT_LT(distanceBetween(coarse.pose(), expected), 0.005F);
    EXPECT_GT(distanceBetween(coarse.pose(), fine.pose()), 0.01F);
}

TEST(BoneLods, ARecordLeavesOutTheBonesAtRest) {
    Character coarse = runnerAt(maxLods - 1);
    coarse.run(30);
    const std::uint32_t character = coarse.index("Ann");
    EXPECT_LE(coarse.state().pose(character)->jointCount, 32);
    EXPECT_EQ(coarse.pose().size(), 64);
}

TEST(BoneLods, AnyChangeToAJointKeepsItFromBeingLeftOut) {
    const Pose rest(38, 2);
    EXPECT_EQ(rest.jointsUnlike(rest), 0);
    for (std::size_t joint = 0; joint < rest.jointCount(); ++joint) {
        for (int channel = Pose::Tx; channel < Pose::Curves; ++channel) {
            Pose moved = rest;
            moved.channel(static_cast<Pose::Channel>(channel))[joint] += 0.001F;
            EXPECT_EQ(moved.jointsUnlike(rest), std::min(joint / 4 * 4 + 4, rest.jointCount()));
        }
    }
}

TEST(BoneLods, ARigGoesByTheMeshesThatFollowIt) {
    const auto bonesAt = [](float distance) {
        const auto body = part("Body", "SkeletalMesh").set("mesh", "Person").set("followParentPose", true);
        Rig rig(sceneOf(
            {actor("Ann", "Rig").set("mesh", "Person").set("graph", "Gait").at({0, -1, -distance}).with(body)}));
        return rig.run(4).counter(Counter::AnimBones);
    };
    EXPECT_LT(bonesAt(90), bonesAt(2));
}

TEST(BoneLods, KernelsLeaveLaterJointsAlone) {
    Pose moved(40, 0);
    moved.setJoint(3, {.position = axisX});
    moved.setJoint(35, {.position = axisX});
    Pose out(40, 0);
    blendPoses(out, moved, 1, out, 20);
    EXPECT_EQ(out.joint(3).position, axisX);
    EXPECT_EQ(out.joint(35).position, Vec3(0));
}

/// The humanoid, as if it came from a file.
Assets withAssumedLods(const std::set<std::string>& alwaysRequired = {}) {
    Assets assets = *sceneOf({person("Ann")})->context->assets;
    assets.skeletons.front().lastLods.clear();
    assumeBoneLods(assets, alwaysRequired);
    return assets;
}

bool isAlwaysRequired(const Skeleton& skeleton, std::string_view name) {
    return skeleton.jointNamed(name) < skeleton.jointsRequiredAt(maxLods - 1);
}

TEST(AssumedBoneLods, LeaveOutFingersAndKeepLimbs) {
    const Skeleton skeleton = withAssumedLods().skeletons.front();
    EXPECT_FALSE(isAlwaysRequired(skeleton, "middle_2_l"));
    EXPECT_TRUE(isAlwaysRequired(skeleton, "upper_arm_l"));
    for (std::size_t joint = 1; joint < skeleton.parents.size(); ++joint) {
        EXPECT_LT(skeleton.parents[joint], joint);
    }
}

TEST(AssumedBoneLods, KeepABoneThatSomethingHangsFromWithItsParents) {
    EXPECT_TRUE(isAlwaysRequired(withAssumedLods({"little_3_r"}).skeletons.front(), "little_1_r"));
}

} // namespace
} // namespace fl::test
