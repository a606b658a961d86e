#include "core/assets/humanoid.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/assets/shapes.h"
#include "core/base/text.h"
#include "core/base/trig.h"
#include "tests/support/vector_widths.h"

namespace fl {
namespace {

/// Positive only if the triangles are closed and face outwards.
double signedVolume(const Mesh& mesh) {
    double volume = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

TEST(Shapes, EncloseTheVolumesThatGeometryGives) {
    for (const auto& [shape, volume] : {std::pair{Shape::Box, 1.0},
                                        {Shape::Cylinder, pi / 4},
                                        {Shape::Cone, pi / 12},
                                        {Shape::Sphere, pi / 6},
                                        {Shape::Gable, 0.5},
                                        {Shape::Pyramid, 1.0 / 3}}) {
        EXPECT_NEAR(signedVolume(unitShape(shape, 128)), volume, 1e-3) << shapeNames[shape];
    }
}

class Humanoid : public testing::Test {
protected:
    std::vector<Affine> poseAt(const Clip& clip, float time, Pose& local) const {
        std::vector<Affine> joints(skeleton_.parents.size());
        sampleClip(clip, clip.parts.at(0), skeleton_.rest, time, local);
        toComponentSpace(skeleton_, local, joints);
        return joints;
    }

    Skeleton skeleton_ = humanoidSkeleton();
    Mesh mesh_ = humanoidMesh(skeleton_, std::array<MaterialId, humanoidMaterialCount>{});
    std::vector<Clip> clips_ = humanoidClips(skeleton_, SkeletonId{0});
};

TEST_F(Humanoid, HasSixtyFourJointsAndTheVolumeOfAPerson) {
    EXPECT_EQ(skeleton_.parents.size(), 64);
    EXPECT_NEAR(signedVolume(mesh_), 0.08, 0.03);
}

TEST_F(Humanoid, StaysInsideItsBoundsInEveryClip) {
    Pose local = skeleton_.rest;
    for (const Clip& clip : clips_) {
        for (int step = 0; step < 20; ++step) {
            const std::vector<Affine> joints = poseAt(clip, clip.duration * static_cast<float>(step) / 20, local);
            for (std::size_t i = 0; i < mesh_.vertices.size(); ++i) {
                const std::uint16_t joint = mesh_.skin[i].joints[0];
                const Vec3 point = (joints[joint] * skeleton_.inverseBind[joint]).point(mesh_.vertices[i].position);
                ASSERT_TRUE(glm::all(glm::lessThanEqual(glm::abs(point - mesh_.bounds.center), mesh_.bounds.extent)))
                    << clip.name;
            }
        }
    }
}

TEST_F(Humanoid, APlantedFootDoesNotSlide) {
    Pose local = skeleton_.rest;
    const std::uint32_t ball = skeleton_.jointNamed("ball_l");
    for (const char* name : {"idle", "wave", "walk", "run", "sneak", "punch", "bow"}) {
        const Clip& clip = clips_[indexOfName(clips_, name)];
        std::vector<Vec3> planted;
        for (int step = 0; step < 100; ++step) {
            const float time = clip.duration * static_cast<float>(step) / 100;
            const Vec3 onGround = poseAt(clip, time, local)[ball].position() + clip.rootVelocity * time;
            // A clip that starts on the other foot has this one down twice, a stride apart.
            const bool isFirstStance =
                clip.markers.empty() || clip.markers.front().name == "left" || time >= clip.duration / 2;
            if (local.curve(0) == 1 && isFirstStance) {
                planted.push_back(onGround);
            }
        }
        ASSERT_GT(planted.size(), 25) << clip.name;
        for (const Vec3 point : planted) {
            EXPECT_NEAR(point.z, planted[planted.size() / 2].z, 0.035) << clip.name;
            EXPECT_NEAR(point.x, planted[planted.size() / 2].x, 0.02) << clip.name;
        }
    }
}

TEST_F(Humanoid, APackedPoseIsWithinTwoMillimetres) {
    Pose local = skeleton_.rest;
    const std::vector<Affine> joints = poseAt(clips_[indexOfName(clips_, "run")], 0.3F, local);
    test::atEveryVectorWidth([&joints] {
        std::vector<std::byte> packed(joints.size() * packedJointBytes);
        std::vector<Affine> unpacked(joints.size());
        packPose(joints, {}, packed.data());
        unpackPose(packed, {}, unpacked);
        for (std::size_t i = 0; i < joints.size(); ++i) {
            EXPECT_LT(glm::distance(unpacked[i].point(Vec3(0.05F)), joints[i].point(Vec3(0.05F))), 0.0015F);
        }
    });
}

} // namespace
} // namespace fl
