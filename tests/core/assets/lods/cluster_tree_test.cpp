#include "core/assets/lods/patch.h"
#include "core/base/trig.h"
#include "core/model/rows/cluster_cut.h"
#include "tests/support/models.h"
#include "tests/support/scenes.h"
#include "tests/support/surfaces.h"

#include <random>
#include <ranges>
#include <set>

namespace fl::test {
namespace {

/// With two sections, and a seam in its texture coordinates.
Mesh seamedRock() {
    Mesh mesh = closedMesh(Shape::Rock, 36);
    const auto vertices = static_cast<std::uint32_t>(mesh.vertices.size());
    const std::uint32_t sixth = mesh.sections[0].indexCount / 6;
    const std::vector<Vertex> own = mesh.vertices.copy();
    mesh.vertices.edit().insert(mesh.vertices.edit().end(), own.begin(), own.end());
    mesh.paint.edit().resize(vertices);
    mesh.paint.edit().resize(mesh.vertices.size(), {{1, 1}});
    std::ranges::for_each(std::span(mesh.indices.edit()).first(sixth),
                          [vertices](std::uint32_t& index) { index += vertices; });
    mesh.sections = {{0, 4 * sixth, MaterialId{0}}, {4 * sixth, 2 * sixth, MaterialId{0}}};
    return mesh;
}

/// How many times they cover the sky, seen from the origin (Van Oosterom and Strackee's solid angle).
double coverOf(std::span<const Triangle> triangles) {
    double sum = 0;
    for (const Triangle& triangle : triangles) {
        const auto [a, b, c] =
            std::array{glm::normalize(glm::dvec3(triangle[0])), glm::normalize(glm::dvec3(triangle[1])),
                       glm::normalize(glm::dvec3(triangle[2]))};
        sum += 2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return sum / (4 * pi);
}

/// By the least-squares foot of the point, or else by the nearest edge.
double distanceTo(glm::dvec3 point, const Triangle& triangle) {
    const glm::dvec3 u = triangle[1] - triangle[0];
    const glm::dvec3 v = triangle[2] - triangle[0];
    const glm::dvec3 offset = point - glm::dvec3(triangle[0]);
    const glm::dvec2 foot = glm::inverse(glm::dmat2(glm::dot(u, u), glm::dot(u, v), glm::dot(u, v), glm::dot(v, v))) *
                            glm::dvec2(glm::dot(offset, u), glm::dot(offset, v));
    double nearest =
        foot.x >= 0 && foot.y >= 0 && foot.x + foot.y <= 1 ? glm::length(offset - u * foot.x - v * foot.y) : 1e9;
    for (std::size_t k = 0; k < 3; ++k) {
        const glm::dvec3 from = triangle[k];
        const glm::dvec3 edge = glm::dvec3(triangle[(k + 1) % 3]) - from;
        nearest = std::fmin(
            nearest, glm::distance(point, from + edge * std::clamp(glm::dot(point - from, edge) / glm::dot(edge, edge),
                                                                   0.0, 1.0)));
    }
    return nearest;
}

bool isWithin(Vec3 point, float reach, std::span<const Triangle> triangles) {
    const auto isBeside = [reach](float at, float a, float b, float c) {
        return (a < at - reach && b < at - reach && c < at - reach) ||
               (a > at + reach && b > at + reach && c > at + reach);
    };
    return std::ranges::any_of(triangles, [&](const Triangle& each) {
        const auto& [a, b, c] = each;
        return !isBeside(point.x, a.x, b.x, c.x) && !isBeside(point.y, a.y, b.y, c.y) &&
               distanceTo(point, each) <= reach;
    });
}

class RandomCuts {
public:
    explicit RandomCuts(const Mesh& mesh)
        : mesh_(mesh), tree_(std::make_shared<const ClusterTree>(buildClusterTree(mesh).value())) {
        for (const Section& section : mesh.sections) {
            appendTriangles(source_, mesh, std::span(mesh.indices).subspan(section.firstIndex, section.indexCount));
        }
    }

    /// From another view, of another instance.
    std::vector<Triangle> next() {
        world_ = toAffine({vector() * 50.0F, fromEulerDegrees(vector() * 180.0F),
                           (vector() * 0.3F + 1.0F) * std::exp2(unit() * 4 - 2)});
        const Vec3 away = glm::normalize(vector()) * mesh_.bounds.radius() * std::exp2(unit() * unit() * 7 - 1);
        rule_ = {world_.point(mesh_.bounds.center + away), 900, 0.01F, 0.5F + 4 * unit()};
        std::vector<Triangle> cut;
        std::set<std::uint32_t> levels;
        InstanceCut(rule_, *tree_, world_).forEachCluster([&](std::uint32_t index) {
            appendTriangles(cut, mesh_, tree_->indicesOf(tree_->clusters[index]));
            levels.insert(tree_->clusters[index].level);
        });
        mixedCuts += levels.size() > 1 ? 1 : 0;
        return cut;
    }

    /// Of random points on each surface: the other is within the rule's pixels of them.
    void expectWithinError(const std::vector<Triangle>& cut) {
        std::array surfaces{source_, cut};
        for (std::vector<Triangle>& surface : surfaces) {
            std::ranges::for_each(surface | std::views::join, [this](Vec3& corner) { corner = world_.point(corner); });
        }
        for (std::size_t sample = 0; sample < 120; ++sample) {
            const Triangle& on = surfaces[sample % 2][random_() % surfaces[sample % 2].size()];
            const Vec3 point = glm::mix(glm::mix(on[0], on[1], unit()), on[2], unit() * unit());
            const float allowed = rule_.mostError * std::max(glm::distance(point, rule_.eye), rule_.nearDistance) /
                                  rule_.pixelsAtOneMetre;
            EXPECT_TRUE(isWithin(point, allowed + 2e-5F, surfaces[1 - sample % 2])) << "sample " << sample;
        }
    }

    [[nodiscard]] const std::vector<Triangle>& source() const { return source_; }

    int mixedCuts = 0;

private:
    float unit() { return static_cast<float>(random_() >> 8) / 16777216.0F; }
    Vec3 vector() { return Vec3{unit(), unit(), unit()} * 2.0F - 1.0F; }

    const Mesh& mesh_;
    std::shared_ptr<const ClusterTree> tree_;
    std::vector<Triangle> source_;
    std::mt19937 random_{7}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
    Affine world_;
    CutRule rule_;
};

TEST(ClusterTree, OnRandomViewsTheCutOfAClosedMeshIsWatertightCoversItOnceAndIsWithinTheError) {
    for (const Mesh& mesh : {closedMesh(Shape::Rock, 44), closedMesh(Shape::Sphere, 140), seamedRock()}) {
        RandomCuts cuts(mesh);
        for (int view = 0; view < 25 && !HasFailure(); ++view) {
            SCOPED_TRACE(testing::Message() << mesh.trianglesOf(0) << " triangles, view " << view);
            const std::vector<Triangle> cut = cuts.next();
            EXPECT_EQ(openEdgesOf(cut).size(), 0);
            EXPECT_NEAR(coverOf(cut), 1, 1e-6);
            cuts.expectWithinError(cut);
        }
        // Cracks could only be where levels meet.
        EXPECT_GE(cuts.mixedCuts, 2);
    }
}

TEST(ClusterTree, ItHalvesUpToOneRootAndNeitherErrorsNorSpheresShrinkOnTheWayUp) {
    const Mesh mesh = closedMesh(Shape::Rock, 40);
    const ClusterTree tree = buildClusterTree(mesh).value();
    std::vector<std::size_t> triangles(tree.levelCount());
    for (const Cluster& cluster : tree.clusters) {
        EXPECT_LE(cluster.triangleCount, trianglesPerCluster);
        triangles[cluster.level] += cluster.triangleCount;
        if (cluster.source != noIndex) {
            const ClusterGroup& above = tree.groups[cluster.group];
            const ClusterGroup& below = tree.groups[cluster.source];
            EXPECT_GE(above.error, below.error);
            EXPECT_TRUE(cluster.group == 0 || above.radius >= glm::distance(above.center, below.center) + below.radius);
        }
    }
    EXPECT_EQ(triangles[0], mesh.trianglesOf(0));
    EXPECT_NEAR(static_cast<double>(triangles[1]) / static_cast<double>(triangles[0]), 0.5, 0.06);
    EXPECT_EQ(tree.groups.front().clusterCount, 1);
    EXPECT_TRUE(tree.fits(mesh));
}

TEST(ClusterTree, BuildingReportsItsProgress) {
    const Mesh mesh = closedMesh(Shape::Rock, 24);
    std::vector<double> shares;
    EXPECT_TRUE(buildClusterTree(mesh, {{}, [&shares](double share) { shares.push_back(share); }}));
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_THAT(shares.back(), testing::DoubleNear(0.97, 0.03));
}

TEST(ClusterTree, BuildingCanBeStopped) {
    const Mesh mesh = closedMesh(Shape::Rock, 24);
    std::stop_source stop;
    EXPECT_FALSE(buildClusterTree(mesh, {stop.get_token(), [&stop](double) { stop.request_stop(); }}));
}

TEST(ClusterTree, OneThatIsBuiltInPiecesIsWatertightToo) {
    const Mesh mesh = closedMesh(Shape::Rock, 76);
    ASSERT_GT(mesh.trianglesOf(0), mostTrianglesInPiece);
    RandomCuts cuts(mesh);
    for (int view = 0; view < 3; ++view) {
        const std::vector<Triangle> cut = cuts.next();
        EXPECT_EQ(openEdgesOf(cut).size(), 0);
        EXPECT_NEAR(coverOf(cut), 1, 1e-6);
    }
}

TEST(ClusterTree, EveryCutOfAPublicModelHasTheBorderOfItsMesh) {
    const std::vector files = corpusFiles("gltf", ".glb");
    if (files.empty()) {
        GTEST_SKIP() << noCorpus;
    }
    int simplified = 0;
    for (const std::filesystem::path& file : files) {
        const Result<PreparedScenePtr> scene = loadScene(file.string(), {.virtualizes = true});
        for (const Mesh& mesh : scene ? std::span((*scene)->context->assets->meshes) : std::span<const Mesh>()) {
            if (mesh.clusters && mesh.clusters->levelCount() > 1 && mesh.trianglesOf(0) < 20'000 &&
                ++simplified <= 30) {
                RandomCuts cuts(mesh);
                const auto border = openEdgesOf(cuts.source());
                EXPECT_TRUE(openEdgesOf(cuts.next()) == border && openEdgesOf(cuts.next()) == border)
                    << file << mesh.name;
            }
        }
    }
    EXPECT_GE(simplified, 3);
}

} // namespace
} // namespace fl::test
