// One test for each CVar. The switch has no default, so a CVar without one does not compile with warnings as errors.
#include "app/cli/cli.h"
#include "core/analysis/explain/console.h"
#include "core/record/span_names.h"
#include "tests/support/scenes.h"
#include "tests/support/temporary_folder.h"

#include <sstream>

namespace fl::test {
namespace {

/// What is seen at the default, and at the other value.
struct Effect {
    double value = 0;
    std::function<double(Rig&, const FrameRecord&)> observe;
    double atDefault = 0;
    double changed = 0;
};

PreparedScenePtr sceneForCVars(bool multiThreadedAnimation) {
    SceneBuilder builder({cube("Mover").with(part("Path", "PathFollower")
                                                 .set("speed", 6)
                                                 .set("cornerRadius", 0.01)
                                                 .set("points", std::vector<Vec3>{{0, 0, 0}, {9, 0, 0}})),
                          cube("Twin"), cube("Detail").set("detailMode", 2).set("material", "Blue"),
                          cube("Far").at({0, 0, -50}).set("maxDrawDistance", 30), cube("Corner").at({11.1F, 0, -10}),
                          cube("Behind").at({0, 0, 20}), person("Ann")});
    builder.scene.multiThreadedAnimation = multiThreadedAnimation;
    return builder.rockAndPond().prepare();
}

/// The declared target of the first task with that name, or -1 if there is none.
auto targetOf(std::string_view name, const char* path = nullptr) {
    return [=](Rig& rig, const FrameRecord& record) {
        const RecordPtr kept = rig.engine.history().find(record.index);
        const EventList events({&kept, 1});
        for (std::size_t i = 0; i < events.size(); ++i) {
            const Event& event = *events[i].event;
            if (events[i].isTask() && event.get<TaskEvent>().name == name &&
                (path == nullptr || event.subject == rig.index(path))) {
                return static_cast<double>(event.get<TaskEvent>().target);
            }
        }
        return -1.0;
    };
}

auto counterIn(Counter counter) {
    return [counter](Rig&, const FrameRecord& record) { return static_cast<double>(record.counter(counter)); };
}

auto cullOn(const char* path) {
    return [path](Rig& rig, const FrameRecord&) { return static_cast<double>(rig.cull(path)); };
}

/// The wall is only just larger than what it hides.
auto cullBehindAWall(int frames) {
    return [frames](Rig& rig, const FrameRecord&) {
        rig.set("Twin", "useAsOccluder", true);
        rig.set("Twin", "position", Vec3(0, 0, -9));
        rig.run(frames);
        return static_cast<double>(rig.cull("Detail"));
    };
}

/// The frame after one in which it is the character's turn.
const FrameRecord& runSkipping(Rig& rig, bool interpolates) {
    rig.set("Ann", "updateRateOptimizations", true);
    rig.set("Ann", "ratesByLod", std::vector<Vec3>{{0, 30, 0}});
    rig.set("Ann", "interpolateSkippedFrames", interpolates);
    while (rig.run().counter(Counter::AnimEvaluated) == 0) {
    }
    return rig.run();
}

auto countWhileSkipping(Counter counter, bool interpolates) {
    return [=](Rig& rig, const FrameRecord&) {
        return static_cast<double>(runSkipping(rig, interpolates).counter(counter));
    };
}

double lodOfTheBall(Rig& rig, const FrameRecord& /*record*/) {
    rig.set("Twin", "mesh", std::string("Ball"));
    rig.set("Twin", "position", Vec3(0, 0, -2));
    const ViewCollection& view = rig.run().drawing.collection->views.front();
    return view.batchesOf(view.rowsOf(rig.index("Twin")).front()).front().lod;
}

auto withARock(bool (*holds)(const FrameRecord&)) {
    return [holds](Rig& rig, const FrameRecord&) {
        rig.set("Twin", "mesh", std::string("Rock"));
        rig.set("Twin", "position", Vec3(0, 0, -3));
        return holds(rig.run()) ? 1.0 : 0.0;
    };
}

double loopEnclosesTheGameThreadList(Rig& /*rig*/, const FrameRecord& record) {
    return timedOf(record, "Parallel list").at(0).start <= timedOf(record, "Game-thread list").at(0).start ? 1 : 0;
}

double isPublishedWhenTheGameHalfEnds(Rig& rig, const FrameRecord& record) {
    rig.engine.runFrame();
    return rig.engine.history().find(record.index + 1) ? 1 : 0;
}

/// Pacing belongs to whatever drives the engine, which here is the command line.
double sleepsBetweenFrames(Rig& rig, const FrameRecord& /*record*/) {
    const TemporaryFolder folder;
    const std::string trace = folder.path("trace.json");
    std::ostringstream out;
    runCli(std::vector<std::string>{"run", "demo:queues", "--frames=3", "--set",
                                    "t.MaxFPS=" + shortest(rig.engine.cvars().value(CVar::MaxFps)), "--trace", trace},
           out, out);
    return folder.read("trace.json").find("\"Pacing\"") != std::string::npos ? 1 : 0;
}

Effect effectOf(CVar cvar) {
    switch (cvar) {
    case CVar::AllowAsyncRenderThreadUpdates: return {0, counterIn(Counter::EofGameThread), 0, 2};
    case CVar::AllowAsyncUpdatesDuringGameThreadUpdates: return {0, loopEnclosesTheGameThreadList, 1, 0};
    case CVar::AllowAsyncComponentTicks:
        return {0, targetOf(spans::tickComponent, "Mover/Path"), raw(Target::AnyWorker), raw(Target::Game)};
    case CVar::MaxFps: return {1000, sleepsBetweenFrames, 0, 1};
    case CVar::OneFrameThreadLag: return {0, isPublishedWhenTheGameHalfEnds, 0, 1};
    case CVar::RhiThread: return {0, targetOf("Build command list"), raw(Target::Rhi), raw(Target::Render)};
    case CVar::ParallelAnimEvaluation: return {0, targetOf("ParallelAnimationEvaluation"), raw(Target::AnyWorker), -1};
    case CVar::ParallelAnimUpdate: return {0, counterIn(Counter::AnimGameThreadUpdates), 0, 1};
    case CVar::ForceParallelAnimUpdate: return {1, counterIn(Counter::AnimGameThreadUpdates), 1, 0};
    case CVar::ParallelAnimInterpolation:
        return {0,
                [](Rig& rig, const FrameRecord&) {
                    return timedOf(runSkipping(rig, true), "InterpolatePose").at(0).lane == gameLane ? 1 : 0;
                },
                0, 1};
    case CVar::UroEnable: return {0, countWhileSkipping(Counter::AnimEvaluated, true), 0, 1};
    case CVar::UroForceRate: return {1, countWhileSkipping(Counter::AnimEvaluated, true), 0, 1};
    case CVar::UroForceInterpolation: return {1, countWhileSkipping(Counter::AnimInterpolated, false), 0, 1};
    case CVar::UroDisableInterpolation: return {1, countWhileSkipping(Counter::AnimInterpolated, true), 1, 0};
    case CVar::UroDraw:
        return {1,
                [](Rig& rig, const FrameRecord&) {
                    runSkipping(rig, true);
                    const std::uint32_t ann = rig.index("Ann");
                    return rig.state().pose(ann)->drawnRate;
                },
                0, 30};
    case CVar::DetailMode: return {1, cullOn("Detail"), raw(Cull::None), raw(Cull::NoProxy)};
    case CVar::ViewDistanceScale: return {2, cullOn("Far"), raw(Cull::TooFar), raw(Cull::None)};
    case CVar::SphereTestFirst: return {1, counterIn(Counter::BoxTests), 6, 5};
    case CVar::AllowOcclusionQueries: return {0, cullBehindAWall(2), raw(Cull::Occluded), raw(Cull::None)};
    case CVar::HzbOcclusion: return {1, cullBehindAWall(2), raw(Cull::Occluded), raw(Cull::None)};
    case CVar::NumBufferedOcclusionQueries: return {0, cullBehindAWall(1), raw(Cull::None), raw(Cull::Occluded)};
    case CVar::LazyStaticMeshUpdate:
        return {
            1,
            [](Rig& rig, const FrameRecord&) { return rig.proxy("Behind").flags.has(ProxyFlag::InDrawLists) ? 1 : 0; },
            1, 0};
    case CVar::DynamicInstancing:
        return {0,
                [](Rig&, const FrameRecord& record) {
                    return record.counter(Counter::DrawCommands) - record.counter(Counter::DrawsSubmitted);
                },
                1, 0};
    case CVar::VisualizeOccludedPrimitives:
        return {1,
                [](Rig& rig, const FrameRecord& record) {
                    cullBehindAWall(2)(rig, record);
                    return rig.state().render.submitted.commandList->front().outlines.empty() ? 0 : 1;
                },
                0, 1};
    case CVar::ForceLod: return {2, lodOfTheBall, 0, 2};
    case CVar::LodDistanceScale: return {100, lodOfTheBall, 0, 2};
    case CVar::UseCachedCommands:
        return {0, [](Rig& rig, const FrameRecord&) { return rig.run().counter(Counter::CacheHits); }, 3, 0};
    case CVar::Nanite:
        return {0, withARock([](const FrameRecord& record) { return record.counter(Counter::ClustersDrawn) > 0; }), 1,
                0};
    case CVar::NaniteMaxPixels:
        return {100, withARock([](const FrameRecord& record) { return record.counter(Counter::ClustersDrawn) > 1; }), 1,
                0};
    case CVar::NaniteHardwarePixels:
        return {0,
                withARock([](const FrameRecord& record) { return record.counter(Counter::ClustersForHardware) > 0; }),
                0, 1};
    case CVar::InvalidateOnMove:
        return {1, [](Rig& rig, const FrameRecord&) { return rig.run().counter(Counter::CacheDrops); }, 0, 1};
    case CVar::InvalidateOnLodSwitch:
        return {1,
                [](Rig& rig, const FrameRecord& record) {
                    lodOfTheBall(rig, record);
                    rig.cvar(CVar::ForceLod, 1);
                    return rig.run().counter(Counter::CacheDrops);
                },
                0, 1};
    case CVar::SphereOnly: return {1, cullOn("Corner"), raw(Cull::OutsideFrustum), raw(Cull::None)};
    case CVar::TimeDilation:
        return {2, [](Rig& rig, const FrameRecord&) { return std::round(rig.row("Mover").world.position().x * 10); }, 1,
                2};
    }
    return {};
}

class EachCVar : public testing::TestWithParam<std::size_t> {};

TEST_P(EachCVar, ChangesWhatTheEngineDoes) {
    const CVar cvar = allCVars()[GetParam()].id;
    const Effect effect = effectOf(cvar);
    const auto observeAt = [&](double value) {
        Rig rig(sceneForCVars(cvar != CVar::ForceParallelAnimUpdate));
        rig.cvar(cvar, value);
        // A primitive that is added after the change.
        rig.act("Behind", Act::Unregister);
        rig.act("Behind", Act::Register);
        return effect.observe(rig, rig.run());
    };
    EXPECT_NE(effect.atDefault, effect.changed);
    EXPECT_EQ(observeAt(infoOf(cvar).defaultValue), effect.atDefault);
    EXPECT_EQ(observeAt(effect.value), effect.changed);
}

INSTANTIATE_TEST_SUITE_P(All, EachCVar, testing::Range(std::size_t{0}, enumCount<CVar>), [](const auto& each) {
    std::string name(allCVars()[each.param].name);
    std::ranges::replace(name, '.', '_');
    return name;
});

TEST(CVarSources, AnIgnoredWriteIsRecordedWithItsHolderAndAResetLetsWeakerOnesInAgain) {
    Rig rig(SceneBuilder().every(1, CVarWrite{CVar::DetailMode, 1, CVarSource::Code}).prepare());
    const auto reports = [&rig] {
        std::vector<std::string> lines;
        for (const CVarChange& change : rig.run().cvarChanges) {
            lines.push_back(describeCVarChange(change).english());
        }
        return lines;
    };
    rig.cvar(CVar::DetailMode, 2);
    EXPECT_THAT(reports(),
                testing::ElementsAre("r.DetailMode changed from 3 to 2, and is held by Console.",
                                     "r.DetailMode was not set to 1 by Code: a stronger source, Console, holds it."));
    rig.engine.apply(ResetCVar{CVar::DetailMode});
    EXPECT_THAT(reports(), testing::ElementsAre("r.DetailMode changed from 2 to 3, and is held by Constructor.",
                                                "r.DetailMode changed from 3 to 1, and is held by Code."));
    EXPECT_THAT(reports(), testing::IsEmpty());
}

} // namespace
} // namespace fl::test
