#include "core/engine/runner.h"
#include "tests/support/probe.h"

#include <semaphore>

namespace fl::test {
namespace {

TEST(Frame, TheGameThreadLeadsByOneFrameWithLagAndByNoneWithout) {
    Rig rig(sceneOf({cube("A")}));
    for (const std::uint32_t lag : {1, 0}) {
        rig.cvar(CVar::OneFrameThreadLag, lag);
        for (int i = 0; i < 5; ++i) {
            rig.engine.runFrame();
            const std::uint32_t ran = rig.engine.position().frame - 1;
            const RecordPtr own = rig.engine.history().find(ran);
            EXPECT_EQ(own && own->isFinal(), lag == 0);
            EXPECT_TRUE(ran == 0 || rig.engine.history().find(ran - 1)->isFinal());
        }
    }
}

/// A proxy whose first frame cannot end until the game thread has begun the next.
struct OverlapProxy : SkeletalMeshProxy {
    static inline std::binary_semaphore* nextFrameBegan = nullptr;

    void getDynamicMeshElements(const Assets& /*assets*/, const CullingView& /*sight*/,
                                MeshCollector& /*collector*/) const override {
        if (std::binary_semaphore* semaphore = std::exchange(nextFrameBegan, nullptr)) {
            semaphore->acquire();
        }
    }
};

struct OverlapComponent : Probe {
    [[nodiscard]] std::unique_ptr<PrimitiveProxy> createProxy() const override {
        return std::make_unique<OverlapProxy>();
    }
};

TEST(Frame, GameHalfNPlusOneOverlapsRenderHalfNOnNamedThreads) {
    std::binary_semaphore began(0);
    OverlapProxy::nextFrameBegan = &began;
    int ticks = 0;
    const auto types = probeTypes({.tick = [&](Probe&, TickContext&) {
        if (++ticks == 2) {
            began.release();
        }
    }});
    types->proxies.add<OverlapProxy>("OverlapProxy", "");
    auto type = types->components.add<OverlapComponent>("Overlap", "");
    PrimitiveComponent::describeType(type);
    Rig rig(sceneOf({actor("A", "Overlap").set("mesh", "Cube").at({0, 0, -5})}, types));
    const FrameRecord& second = rig.run(2);
    const FrameRecord& first = *rig.engine.history().find(0);
    EXPECT_LT(timedOf(second, "TG_PrePhysics").at(0).start, timedOf(first, "Collect batches").at(0).end);
    EXPECT_EQ(timedOf(first, "FEngineLoop::Tick").at(0).lane, gameLane);
    EXPECT_EQ(timedOf(first, "InitViews").at(0).lane, renderLane);
    EXPECT_EQ(first.context->types.proxies[rig.proxy("A").type].name, "OverlapProxy");
}

TEST(Frame, AFlushsCommandsTakeEffectInIdOrderWhicheverListSentThem) {
    Rig rig(sceneOf({cube("A"), cube("B").set("updateOnGameThread", true), cube("C")}));
    for (const char* name : {"C", "B", "A"}) {
        rig.act(name, Act::DirtyTransform);
    }
    std::vector<std::uint32_t> moved;
    for (const LaneEvent& entry : FrameDecisions(rig.run())) {
        if (entry.event->is<ProxyMoved>()) {
            moved.push_back(entry.event->subject);
        }
    }
    EXPECT_THAT(moved, testing::ElementsAre(rig.index("A"), rig.index("B"), rig.index("C")));
}

TEST(Stepping, EachPhaseIsPublishedAsFarAsItHasComeAndOldRecordsNeverChange) {
    Rig rig(sceneOf({person("Ann")}));
    std::vector<std::pair<RecordPtr, std::size_t>> published;
    for (std::size_t phase = 0; phase < phaseCount; ++phase) {
        EXPECT_EQ(rig.engine.position(), (EnginePosition{0, static_cast<Phase>(phase)}));
        rig.engine.stepPhase();
        const RecordPtr record = rig.engine.history().find(0);
        EXPECT_EQ(record->phasesDone, phase + 1);
        published.emplace_back(record, timedOf(*record).size());
        EXPECT_EQ(rig.engine.snapshot() != nullptr, record->isFinal());
    }
    for (const auto& [record, spans] : published) {
        EXPECT_EQ(timedOf(*record).size(), spans);
    }
    EXPECT_EQ(published.back().first->stateHash, Rig(rig.scene).run().stateHash);
}

TEST(Stepping, ACommandAfterTheFlushIsShownAtOnceAndIsPartOfTheNextFramesInput) {
    Rig rig(sceneOf({cube("A")}));
    rig.stepUntil(Phase::SceneUpdate);
    rig.set("A", "position", Vec3(0, 0, 10));
    rig.cvar(CVar::ViewDistanceScale, 2);
    EXPECT_EQ(rig.row("A").mark, MarkState::Marked);
    EXPECT_EQ(rig.engine.commandLog().at(0).frame, 1);
    EXPECT_EQ(rig.engine.commandLog().at(0).phase, Phase::Input);
    EXPECT_EQ(rig.run().visibility->front().distanceScale, 1);
    EXPECT_EQ(rig.cull("A"), Cull::None);
    EXPECT_EQ(rig.row("A").mark, MarkState::Marked);
    EXPECT_EQ(rig.run().visibility->front().distanceScale, 2);
    EXPECT_EQ(rig.cull("A"), Cull::OutsideFrustum);
}

TEST(Stepping, AClockStandsStillDuringItsStops) {
    const FrameClock clock{1000, 2, {{1100, 1600}, {1700, 5000}}};
    EXPECT_EQ(clock.timeOf(1050), 100);
    EXPECT_EQ(clock.timeOf(1300), 200);
    EXPECT_EQ(clock.timeOf(5010), 420);
}

TEST(Stepping, TimeSpentStoppedIsLeftOut) {
    Rig rig(sceneOf({cube("A")}));
    rig.engine.stepPhase();
    const Tick stopped = now();
    const Tick stillStopped = now();
    const FrameRecord& record = rig.run();
    EXPECT_EQ(record.clock.timeOf(stopped), record.clock.timeOf(stillStopped));
    EXPECT_LT(record.clock.timeOf(stopped), record.end);
}

TEST(Commands, OneThatCannotBeCarriedOutIsAViolationAndChangesNothing) {
    Rig rig(sceneOf({cube("A")}));
    const std::uint64_t before = rig.run().stateHash;
    rig.set("A", "position", Vec3(std::nanf("")));
    rig.set("A", "mesh", std::string("Nothing"));
    rig.set("A", "colour", true);
    rig.set("A", "visible", 1.0);
    rig.engine.apply(SetAnimVariable{rig.id("A"), "go", 1});
    rig.cvar(CVar::DetailMode, 2);
    rig.engine.apply(CVarWrite{CVar::DetailMode, 1, CVarSource::Code});
    EXPECT_THAT(rig.violations(),
                testing::ElementsAre(Violation::BadValue, Violation::BadValue, Violation::BadValue, Violation::BadValue,
                                     Violation::NoSuchObject, Violation::CVarHeld));
    EXPECT_EQ(rig.run().stateHash, before);
}

TEST(History, StaysWithinItsBudgetAndAlwaysStartsAtAKeyframe) {
    constexpr std::size_t budget = std::size_t{20} << 20;
    Rig rig(require(loadScene("demo:town")), {.historyBytes = budget, .keyframeInterval = 20});
    std::weak_ptr<const FrameRecord> early;
    for (int frame = 0; frame < 400; ++frame) {
        rig.run();
        if (frame == 5) {
            early = rig.engine.history().find(5);
        }
        ASSERT_LE(rig.engine.history().bytes(), budget);
        ASSERT_NE(rig.engine.history().records().front()->keyframe, nullptr);
    }
    EXPECT_TRUE(early.expired());
    EXPECT_GT(rig.engine.history().bytes(), budget / 2);
}

TEST(Demos, CountersAddUpAndEachShowsWhatItIsFor) {
    for (const Demo& demo : listDemos()) {
        Rig rig(require(loadScene("demo:" + demo.name)));
        const FrameRecord& record = rig.run(4);
        const auto counter = [&record](Counter which) { return record.counter(which); };
        EXPECT_EQ(counter(Counter::PrimsTotal), counter(Counter::PrimsHidden) + counter(Counter::PrimsDistance) +
                                                    counter(Counter::PrimsFrustum) + counter(Counter::PrimsOccluded) +
                                                    counter(Counter::PrimsVisible));
        EXPECT_EQ(counter(Counter::Violations), demo.name == "queues" ? 1 : 0);
        if (demo.name == "stress") {
            EXPECT_EQ(counter(Counter::PrimsTotal), 100'000);
            EXPECT_GE(counter(Counter::EofParallel) + counter(Counter::EofGameThread), 10'000);
            EXPECT_GE(counter(Counter::PrimsVisible), 10'000);
            EXPECT_GE(counter(Counter::AnimEvaluated), 400);
            EXPECT_EQ(counter(Counter::AnimEvaluated) + counter(Counter::AnimSkipped), 1000);
        } else if (demo.name == "town" || demo.name == "queues") {
            EXPECT_GT(counter(Counter::EofHoles), 0);
            EXPECT_GT(counter(Counter::EofGameThread), 0);
        }
    }
}

TEST(Pacer, MakesUpForALateWakeButNotForASlowFrame) {
    using std::chrono::milliseconds;
    Pacer pacer;
    const auto start = Pacer::Clock::now();
    pacer.beginFrame(100, start);
    pacer.beginFrame(100, start + milliseconds(11));
    EXPECT_EQ(pacer.nextFrame(100), start + milliseconds(20));
    pacer.beginFrame(100, start + milliseconds(90));
    EXPECT_EQ(pacer.nextFrame(100), start + milliseconds(100));
}

struct WatchedRunner {
    /// Waits until it is idle, and gives how far it has come.
    Cursor settle() {
        while (!runner.status().idle) {
            news.acquire();
        }
        return headOf(runner.history().records());
    }

    std::counting_semaphore<> news{0};
    Runner runner{sceneOf({cube("A")}), {.workers = 1}, [this] { news.release(); }};
};

TEST(Runner, CarriesOutEveryRequestOnItsOwnThread) {
    WatchedRunner watched;
    Runner& runner = watched.runner;
    runner.runTo(10);
    EXPECT_EQ(watched.settle(), (Cursor{9}));
    runner.stepFrame();
    runner.stepPhase();
    runner.stepPhase();
    EXPECT_EQ(watched.settle(), (Cursor{11, 2}));
}

TEST(Runner, ALowFrameCapHoldsNothingUp) {
    WatchedRunner watched;
    Runner& runner = watched.runner;
    runner.runTo(10);
    watched.settle();
    // It would be a frame in three hours.
    runner.post(CVarWrite{CVar::MaxFps, 0.0001});
    watched.settle();
    runner.play();
    while (headOf(runner.history().records()).frame < 15) {
        watched.news.acquire();
    }
    runner.pause();
    const Cursor paused = watched.settle();
    EXPECT_EQ(paused.phases, phaseCount);
    EXPECT_EQ(timedOf(*runner.history().find(14), "Pacing").size(), 1);
}

} // namespace
} // namespace fl::test
