#include "core/assets/lods/build_cache.h"
#include "core/assets/lods/cluster_tree.h"
#include "core/assets/lods/mesh_building.h"
#include "core/assets/lods/patch.h"
#include "core/assets/shapes.h"
#include "core/base/parallel.h"
#include "tests/support/surfaces.h"
#include "tests/support/temporary_folder.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

Mesh withLods(Mesh mesh, const BuildOptions& options = {}) {
    addLods(std::array{LodRequest{&mesh}}, options);
    return mesh;
}

Mesh withClusters(Mesh mesh, const BuildOptions& options = {}) {
    addClusterTrees(std::array{&mesh}, options);
    return mesh;
}

bool areBuiltAlike(Mesh a, Mesh b) {
    if (a.clusters && b.clusters && *a.clusters == *b.clusters) {
        a.clusters = b.clusters = nullptr;
    }
    return a == b;
}

struct Building {
    const char* folder;
    Mesh (*build)(Mesh, const BuildOptions&);
};

constexpr std::array buildings{Building{"lods", withLods}, Building{"clusters", withClusters}};

TEST(MeshBuilding, TheCacheSparesTheBuildUnlessItsFileIsDamagedOrOfAnotherMesh) {
    for (const Building& kind : buildings) {
        SCOPED_TRACE(kind.folder);
        const TemporaryFolder folder;
        Mesh mesh = closedMesh(Shape::Rock, 12);
        const auto isBuilt = [&](const std::string& where) {
            bool built = false;
            const Mesh made = kind.build(mesh, {{{}, [&built](double) { built = true; }}, folder.path(where)});
            EXPECT_TRUE(areBuiltAlike(made, kind.build(mesh, {})));
            return built;
        };
        EXPECT_TRUE(isBuilt("cache"));
        EXPECT_FALSE(isBuilt("cache"));
        const std::string name =
            std::filesystem::directory_iterator(folder.path("cache/") + kind.folder)->path().string();
        const std::string whole = folder.read(name);
        for (const std::size_t place : {std::size_t{0}, std::size_t{7}, whole.size() / 2, whole.size() - 1}) {
            folder.write(name, whole.substr(0, place));
            EXPECT_TRUE(isBuilt("cache"));
            folder.write(name, std::string(whole).replace(place, 1, 1, static_cast<char>(~whole[place])));
            EXPECT_TRUE(isBuilt("cache"));
            EXPECT_FALSE(isBuilt("cache"));
        }
        EXPECT_TRUE(isBuilt(name + "/under a file"));
        mesh.sections.front().material = MaterialId{7};
        EXPECT_FALSE(isBuilt("cache"));
        mesh.vertices.edit()[5].position.x += 0.1F;
        EXPECT_TRUE(isBuilt("cache"));
    }
}

TEST(MeshBuilding, WorkThatIsStoppedLeavesTheMeshAndTheCacheAsTheyWere) {
    const Mesh mesh = closedMesh(Shape::Rock, 12);
    for (const Building& kind : buildings) {
        const TemporaryFolder folder;
        std::stop_source stop;
        const Progress stopping{stop.get_token(), [&stop](double) { stop.request_stop(); }};
        EXPECT_TRUE(kind.build(mesh, {stopping, folder.path("cache")}) == mesh);
        EXPECT_EQ(folder.fileCount(), 0);
    }
}

TEST(MeshBuilding, ALargeMeshGivesTheSameOnOneCoreAsOnAll) {
    const Mesh mesh = closedMesh(Shape::Rock, 76);
    for (const Building& kind : buildings) {
        const Mesh onAll = kind.build(mesh, {});
        isSharingLoop = true;
        EXPECT_TRUE(areBuiltAlike(kind.build(mesh, {}), onAll));
        isSharingLoop = false;
    }
}

TEST(MeshBuilding, PruningDeletesTheEntriesThatWereUsedLongestAgoAndNothingElse) {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    const std::array names{"lods/1.lods", "clusters/2.clusters", "lods/3.lods", "lods/notes.txt", "shaders/4.lods"};
    for (std::size_t age = 0; age < names.size(); ++age) {
        fs::last_write_time(folder.write(names[age], std::string(10'000, 'x')),
                            fs::file_time_type::clock::now() - std::chrono::hours(age));
    }
    pruneBuildCache(folder.path(""), 25'000);
    for (const std::string name : names) {
        EXPECT_EQ(fs::exists(folder.path(name)), name != "lods/3.lods") << name;
    }
}

TEST(MeshLods, OfAMeshThatIsSimplifiedInPiecesHalveAndHaveNoCracks) {
    const Mesh mesh = withLods(closedMesh(Shape::Rock, 110));
    ASSERT_GT(mesh.trianglesOf(1), mostTrianglesInPiece);
    ASSERT_EQ(mesh.coarser.size(), maxLods - 1);
    for (std::size_t lod = 1; lod < maxLods; ++lod) {
        const Section section = mesh.sectionsOf(lod).front();
        std::vector<Triangle> triangles;
        appendTriangles(triangles, mesh, std::span(mesh.indices).subspan(section.firstIndex, section.indexCount));
        EXPECT_EQ(openEdgesOf(triangles).size(), 0) << lod;
        EXPECT_NEAR(static_cast<double>(triangles.size() << lod) / static_cast<double>(mesh.trianglesOf(0)), 1, 0.01);
    }
}

TEST(MeshLods, ALargeMeshOfLooseCardsGetsThemToo) {
    const MeshPart leaves{.shape = Shape::Plane, .material = "Grey", .repeat = {200, 1, 200}, .step = Vec3(2)};
    const Mesh mesh = finishedMesh({"Leaves", {leaves}});
    ASSERT_GT(mesh.trianglesOf(0), mostTrianglesInPiece);
    EXPECT_THAT(mesh.coarser, testing::Not(testing::IsEmpty()));
}

TEST(MeshLods, CopiesThatLieOnEachOtherGetNoneSinceThatWouldTakeHours) {
    for (const float step : {2.0F, 0.0F}) {
        const MeshPart part{.shape = Shape::Sphere, .material = "Grey", .repeat = {20, 20, 1}, .step = Vec3(step)};
        EXPECT_EQ(finishedMesh({"Balls", {part}}).coarser.empty(), step == 0);
    }
}

TEST(MeshDrafts, ALargeMeshIsFirstADraftOfItsSize) {
    const MeshPart part{
        .shape = Shape::Cylinder, .material = "Grey", .sides = 64, .repeat = {30, 1, 30}, .step = Vec3(2)};
    const std::array recipes{MeshRecipe{"Small", {{Shape::Sphere, "Grey"}}}, MeshRecipe{"Posts", {part}}};
    Assets assets = require(buildAssets({{"Grey"}}, recipes));
    EXPECT_FALSE(assets.meshes[0].isDraft);
    const Mesh draft = assets.meshes[1];
    EXPECT_TRUE(draft.isDraft);
    EXPECT_LT(draft.trianglesOf(0), 100);
    finishDrafts(assets, recipes, {});
    EXPECT_FALSE(assets.meshes[1].isDraft);
    EXPECT_EQ(assets.meshes[1].trianglesOf(0), 900 * 252);
    EXPECT_LT(glm::distance(draft.bounds.extent, assets.meshes[1].bounds.extent), 0.1F);
}

TEST(MeshDrafts, TheTrianglesOfEveryShapeAreKnownBeforeItIsMade) {
    for (const Shape shape : allOf<Shape>) {
        for (const int sides : {3, 4, 7, 12}) {
            EXPECT_EQ(unitShapeTriangles(shape, sides), unitShape(shape, sides).indices.size() / 3)
                << shapeNames[shape];
        }
    }
}

} // namespace
} // namespace fl::test
