#include "core/analysis/explain/console.h"
#include "core/analysis/state/render_queue.h"
#include "core/analysis/wording/event_wording.h"
#include "core/record/span_names.h"
#include "tests/support/scenes.h"

namespace fl::test {
namespace {

TEST(EventWording, AStateFromBeforeAnEditOfAssetsServesForTheEventsAfterIt) {
    Rig rig(sceneOf({cube("A"), person("Ann")}));
    rig.run(2);
    const FrameState before = rig.state();
    Scene edited = rig.scene->scene;
    edited.materials.push_back({.name = "Moss"});
    edited.clipEdits.push_back({.name = "idle", .notifies = std::vector<ClipMark>{{"Blink", 0.1F}}});
    rig.engine.apply(ReplaceDefinitions{std::make_shared<const Scene>(definitionsOf(edited)),
                                        require(prepareScene(edited))->context->assets});
    rig.set("A", "material", std::string("Moss"));
    rig.run(12);
    const EventList events(rig.engine.history().records());
    std::vector<std::string> lines;
    lines.reserve(events.size());
    for (std::size_t i = 0; i < events.size(); ++i) {
        lines.push_back(describeEvent(before, events[i]).english());
    }
    EXPECT_THAT(lines, testing::Contains(testing::HasSubstr("with Cube in Moss")));
    EXPECT_THAT(lines, testing::Contains(testing::HasSubstr("Ann fires the notify Blink of the clip idle")));
}

TEST(EventStepping, VisitsEveryEventOnceInEitherDirectionAndEachHasASentence) {
    Rig rig(require(loadScene("demo:queues")), {.workers = 2, .keyframeInterval = 2});
    rig.run(3);
    rig.engine.apply(MoveActor{rig.id("Carrier").actor, {9, 0, 0}, {.sweep = true}, 2});
    rig.engine.apply(ResetCVar{CVar::DetailMode});
    rig.act("Rebuilt", Act::Destroy);
    const std::vector<RecordPtr> records = rig.engine.history().records();
    const EventList all(records);
    StateBuilder builder;
    Cursor cursor{0, 0};
    std::set<EventTopic> topics;
    for (std::size_t i = 0; i < all.size(); ++i) {
        cursor = nextEvent(records, cursor, builder.events().get()).value();
        const FrameState& state = builder.seek(records, cursor);
        ASSERT_EQ((*builder.events())[builder.eventsApplied() - 1].place, all[i].place);
        EXPECT_THAT(describeEvent(state, all[i]).english(),
                    testing::AllOf(testing::EndsWith("."), testing::Not(testing::ContainsRegex("%|unknown"))));
        topics.insert(all[i].topic());
    }
    EXPECT_EQ(topics.size(), enumCount<EventTopic>);
    EXPECT_FALSE(nextEvent(records, cursor));
    cursor = headOf(records);
    for (std::size_t i = all.size(); i-- > 0;) {
        builder.seek(records, cursor);
        cursor = previousEvent(records, *builder.events(), cursor).value();
        ASSERT_EQ(cursor, all.cursorOn(i));
    }
    builder.seek(records, cursor);
    EXPECT_FALSE(previousEvent(records, *builder.events(), cursor));
}

TEST(EventStepping, CommandsThatWaitForTheNextFrameComeAfterThisOnesRenderHalf) {
    Rig rig(sceneOf({cube("A")}));
    rig.stepUntil(Phase::SceneUpdate);
    rig.act("A", Act::DirtyTransform);
    std::vector<RecordPtr> records = rig.engine.history().records();
    const Cursor from = lastEventBeforeHead(records, EventList(records));
    EXPECT_FALSE(nextEvent(records, from));
    rig.engine.stepPhase();
    records = rig.engine.history().records();
    EXPECT_EQ(nextEvent(records, from), (Cursor{0, raw(Phase::SceneUpdate), 1}));
}

TEST(EventStepping, AFrameWithAKeyframeBeginsWithTheLastFlushAndTransitionAsAnyOtherDoes) {
    Rig rig(require(loadScene("demo:queues")), {.workers = 2, .keyframeInterval = 2});
    rig.run(6);
    const std::vector<RecordPtr> records = rig.engine.history().records();
    ASSERT_NE(records[4]->keyframe, nullptr);
    StateBuilder stepping;
    for (std::uint32_t frame = 1; frame < 6; ++frame) {
        StateBuilder fresh;
        for (StateBuilder* builder : {&stepping, &fresh}) {
            const FrameState& state = builder->seek(records, {frame, 0});
            EXPECT_EQ(state.flushedFrame, frame - 1);
            EXPECT_TRUE(state.lastTransition);
        }
    }
}

TEST(RenderQueue, ListsEachCommandInTheOrderOfItsEffectWithTheEventThatRanIt) {
    Rig rig(sceneOf({cube("A"), cube("B").set("updateOnGameThread", true), person("C"), cube("D")}));
    rig.act("D", Act::Unregister);
    rig.cvar(CVar::ViewDistanceScale, 2);
    rig.engine.apply(MoveActor{rig.id("B").actor, axisX});
    rig.act("A", Act::DirtyRenderState);
    const FrameRecord& record = rig.run();
    const EventList events(rig.engine.history().records());
    std::vector<std::string> lines;
    std::size_t lastRun = 0;
    for (const auto& [sent, run] : renderQueueOf(events, events.size())) {
        lines.push_back(describeEvent(rig.state(), events[sent]).english());
        ASSERT_GT(run.value_or(0), lastRun);
        lastRun = run.value_or(0);
        EXPECT_EQ(events[lastRun].event->subject, events[sent].event->subject);
    }
    using testing::StartsWith;
    EXPECT_THAT(lines, testing::ElementsAre(
                           StartsWith("D sends RemovePrimitive"),
                           "The world sends UpdateCVars, with all CVars, with r.ViewDistanceScale now 2.",
                           StartsWith("A sends RemovePrimitive"), StartsWith("A sends CreateRenderThreadResources"),
                           StartsWith("A sends AddPrimitive"),
                           StartsWith("B sends UpdateTransform, with position (1.00, 0.00, -10.00)"),
                           "C sends UpdateDynamicData, with a pose of 64 joints.",
                           StartsWith("The world sends UpdateViews, with Camera at")));
    EXPECT_EQ(std::ssize(lines), record.counter(Counter::RenderCommands));
    for (const QueuedCommand& command : renderQueueOf(events, events.countAt({0, gamePhaseCount}))) {
        EXPECT_FALSE(command.run);
    }
}

TEST(Console, ReadsEachFormInAnyLetterCase) {
    const auto read = [](const char* line) { return require(parseConsoleLine(line)); };
    EXPECT_FALSE(std::get<ShowCVar>(read(" R.DETAILMODE ")).withHelp);
    EXPECT_TRUE(std::get<ShowCVar>(read("r.DetailMode ?")).withHelp);
    EXPECT_TRUE(std::get<ShowCVar>(read("r.DetailMode?")).withHelp);
    for (const char* line : {"r.detailmode 2", "r.DetailMode=2", "r.DetailMode \t= 2"}) {
        EXPECT_EQ(std::get<CVarWrite>(read(line)).value, 2);
    }
    EXPECT_EQ(std::get<ToggleStat>(read("STAT  initviews")).group, StatGroup::InitViews);
    EXPECT_EQ(std::get<ToggleStat>(read("stat none")).group, std::nullopt);
}

TEST(Console, NamesWhatIsWrongWithALine) {
    const auto refusal = [](const char* line) { return parseConsoleLine(line).error().message.english(); };
    EXPECT_THAT(refusal("r.DetailMode 9"), testing::HasSubstr("from 0 to 3"));
    EXPECT_THAT(refusal("FreezeRenderng"), testing::HasSubstr("The nearest is \"FreezeRendering\""));
    EXPECT_THAT(refusal("stat fps"), testing::HasSubstr("stat takes unit"));
}

TEST(Console, CompletesOnlyToLinesThatItReads) {
    for (const Completion& completion : completeConsoleLine("")) {
        EXPECT_TRUE(parseConsoleLine(completion.text)) << completion.text;
    }
}

TEST(Console, CompletionsThatBeginWithTheTextComeFirst) {
    EXPECT_THAT(completeConsoleLine("stat").front().text, "stat unit");
    EXPECT_THAT(completeConsoleLine("stat").back().text, "r.DoLazyStaticMeshUpdate");
}

TEST(Stats, EveryTimerIsOneThatTheEngineRecords) {
    Rig rig(require(loadScene("demo:town")), {.workers = 2, .cvars = {{CVar::UroForceRate, 2}}});
    rig.set("Cart 1/Porter", "updateRateOptimizations", true);
    rig.act("Cart 1", Act::DirtyRenderState);
    Rig rocks(
        SceneBuilder({placed("Near", "Rock", {0, 0, -2}), placed("Far", "Rock", {0, 0, -20})}).rockAndPond().prepare());
    rocks.run();
    rocks.set("Near", "position", Vec3(0, 2, -2));
    const std::array records{&rig.run(), &rocks.run()};
    for (std::size_t group = 0; group < statGroupNames.size(); ++group) {
        const FrameRecord& record = *records[group == raw(StatGroup::Nanite) ? 1 : 0];
        for (const Stat& stat : statsOf(record, static_cast<StatGroup>(group))) {
            const std::string name = stat.label.english();
            // Whether a thread had to wait, or a helper was in time, is up to the operating system.
            const bool mayBeAbsent =
                name.starts_with("Wait") || name == "ParallelFor helper" || name == spans::lookingForWork;
            if (stat.isTime && group != raw(StatGroup::Unit)) {
                EXPECT_EQ(stat.calls, std::ssize(timedOf(record, name))) << name;
                EXPECT_TRUE(stat.calls > 0 || mayBeAbsent) << name;
            }
        }
    }
}

void freezeAndMoveTheCamera(Rig& rig) {
    rig.engine.apply(ToggleFreezeRendering{});
    rig.run();
    rig.engine.apply(MoveActor{rig.id("Camera").actor, {50, 0, 0}});
    rig.run();
}

TEST(FreezeRendering, HoldsTheCullingViewWhileTheCameraMovesUntilItIsToggledAgain) {
    Rig rig(sceneOf({cube("A")}));
    freezeAndMoveTheCamera(rig);
    EXPECT_EQ(rig.cull("A"), Cull::None);
    EXPECT_EQ(rig.state().view(0)->view.unfrozen.value_or(Lens()).world.position().x, 50);
    rig.engine.apply(ToggleFreezeRendering{});
    rig.run();
    EXPECT_EQ(rig.cull("A"), Cull::OutsideFrustum);
}

TEST(FreezeRendering, SurvivesARestore) {
    Rig rig(sceneOf({cube("A")}));
    freezeAndMoveTheCamera(rig);
    Engine restored(rig.engine.snapshot());
    restored.runFrame();
    restored.stop();
    EXPECT_EQ(restored.history().find(2)->stateHash, rig.run().stateHash);
}

} // namespace
} // namespace fl::test
