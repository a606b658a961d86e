// The rows that open content from its file, as a user would.
#include "core/engine/engine.h"
#include "core/io/gltf/model_file.h"
#include "core/io/scene/scene_file.h"
#include "tests/benchmarks/large_content.h"
#include "tests/benchmarks/rows.h"
#include "tests/support/require.h"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

namespace fl::bench {
namespace {

struct Cost {
    double milliseconds = 0;
    double bytes = 0; ///< That the scene and its engine hold at the end.
    std::int64_t primitives = 0;
    std::uint64_t stateHash = 0;
    std::unique_ptr<Engine> engine;
};

using Preparation = void (*)(const Assets&);

Cost openAndRun(const std::string& path, int frames, const SceneLoadOptions& options = {},
                Preparation prepare = nullptr) {
    Cost cost;
    const double heapBefore = heapInUse();
    std::unique_ptr<Engine>& engine = cost.engine;
    cost.milliseconds = millisecondsOf([&] {
        const PreparedScenePtr scene = test::require(loadScene(path, options));
        if (prepare != nullptr) {
            prepare(*scene->context->assets);
        }
        engine = std::make_unique<Engine>(scene, EngineOptions());
        for (int frame = 0; frame < frames; ++frame) {
            engine->runFrame();
        }
        engine->stop();
    });
    cost.bytes = heapInUse() - heapBefore;
    const RecordPtr last = engine->history().find(frames - 1);
    cost.primitives = last->counter(Counter::PrimsTotal);
    cost.stateHash = last->stateHash;
    return cost;
}

struct Axis {
    const char* name;
    std::string (*write)(const test::TemporaryFolder&, int);
    int size;
    Preparation prepare = nullptr;
};

constexpr std::array axes{
    Axis{"characters in one model", writeCharacters, 10},
    Axis{"collision shapes", writeColliders, 2000},
    Axis{"distinct meshes", writeDistinctMeshes, 6000},
    Axis{"distinct materials", writeDistinctMaterials, 2000},
    Axis{"animated nodes in one clip", writeNodesInOneClip, 1000},
    Axis{"a clip for each animated node", writeClipForEachNode, 300},
    Axis{"joints of one skeleton, with a mesh on each", writeJoints, 500},
    Axis{"a chain of tick prerequisites", writeTickChain, 6000},
    Axis{"generated meshes", writeGeneratedMeshes, 1000},
#ifdef FRAMELENS_WINDOW
    Axis{"textures, prepared for the viewport", writeTextures, 10, prepareTextures},
#endif
};

} // namespace

void printGrowthSample(std::size_t axis, const std::string& path, std::ostream& out) {
    const Cost cost = openAndRun(path, 3, {}, axes.at(axis).prepare);
    out << cost.milliseconds << ' ' << cost.bytes << ' ' << cost.primitives << '\n' << std::flush;
    // Freeing it all would add a sixth to the time that the row takes.
    std::_Exit(0);
}

/// Each sample has a process of its own, as an opening does. The heap that a large sample leaves would slow the next.
Measurement growth() {
    Measurement worst;
    for (const Axis& axis : axes) {
        const std::array<test::TemporaryFolder, 2> folders;
        const std::array paths{axis.write(folders[0], axis.size), axis.write(folders[1], 10 * axis.size)};
        std::array<Cost, 2> costs;
        const auto measure = [&](std::size_t which) {
            std::istringstream line(
                lineFromOwnProcess(fmt::format("{} {} '{}'", growthFlag, &axis - axes.data(), paths[which])));
            line >> costs[which].milliseconds >> costs[which].bytes >> costs[which].primitives;
            return costs[which].milliseconds;
        };
        const auto [small, large] = interleavedMedians(5, [&] { return measure(0); }, [&] { return measure(1); });
        if (costs[1].primitives != 10 * costs[0].primitives) {
            throw std::runtime_error(fmt::format("The scenes of {} do not differ by a factor of ten.", axis.name));
        }
        const double memory = costs[1].bytes / costs[0].bytes;
        worst.ratio = std::max({worst.ratio, large / small, memory});
        worst.details +=
            fmt::format("{}{}, from {}: time {:.1f} ({:.0f} ms over {:.0f} ms), memory {:.1f}",
                        worst.details.empty() ? "" : "\n  ", axis.name, axis.size, large / small, large, small, memory);
    }
    return worst;
}

Measurement modelOpen() {
    constexpr int meshes = 100;
    constexpr int trianglesInEach = 30'000;
    const test::TemporaryFolder folder;
    const std::string path = writeTerrain(folder, meshes, trianglesInEach);
    const SceneLoadOptions options{.buildCache = folder.path("cache")};
    const Cost first = openAndRun(path, 1, options);
    const auto open = [&] {
        releaseFreeMemory();
        const Cost again = openAndRun(path, 1, options);
        if (again.stateHash != first.stateHash || again.primitives != meshes) {
            throw std::runtime_error("The second opening differs from the first.");
        }
        return again.milliseconds;
    };
    const auto inspect = [&] {
        releaseFreeMemory();
        ModelFacts facts;
        const double milliseconds =
            millisecondsOf([&] { facts = test::require(inspectModel(path, catalogOf(nullptr), std::nullopt)); });
        if (facts.triangles != std::uint64_t{meshes} * trianglesInEach) {
            throw std::runtime_error("inspect counts other triangles.");
        }
        return milliseconds;
    };
    const auto [ours, baseline] = interleavedMedians(15, open, inspect);
    return {ours / baseline,
            fmt::format("opened again in {:.0f} ms, inspected in {:.0f} ms; the first opening took {:.0f} ms", ours,
                        baseline, first.milliseconds)};
}

} // namespace fl::bench
