// Random acts on the end-of-frame lists, against a model that is written as plainly as it can be.
#include "core/analysis/state/slot_check.h"
#include "tests/support/probe.h"

#include <random>

namespace fl::test {
namespace {

constexpr std::uint32_t modelledCubes = 10;
/// The camera and the probe come first.
constexpr std::uint32_t firstCubeIndex = 2;

struct ListModel {
    struct Cube {
        bool registered = true;
        bool destroyed = false;
        Flags<Dirty> dirty;
    };
    std::array<Cube, modelledCubes> cubes;
    EnumArray<List, std::vector<std::uint32_t>> lists; ///< noIndex is a hole.
    bool allOnGameThread = false;

    void clear(std::uint32_t cube) {
        for (auto& list : lists) {
            std::ranges::replace(list, cube, noIndex);
        }
    }
    void mark(std::uint32_t cube, bool forced) {
        const bool parallel = std::ranges::count(lists[List::Parallel], cube) > 0;
        if (std::ranges::count(lists[List::GameThread], cube) == 0 && (forced || !parallel)) {
            clear(cube);
            lists[forced || allOnGameThread ? List::GameThread : List::Parallel].push_back(cube);
        }
    }
    void flush() {
        for (const auto& list : std::exchange(lists, {})) {
            for (const std::uint32_t cube : list) {
                if (cube != noIndex && cubes[cube].registered) {
                    cubes[cube].dirty = {};
                }
            }
        }
    }
    void act(std::uint32_t index, Act act) {
        Cube& cube = cubes[index];
        if (act <= Act::DirtyDynamicData && cube.registered) {
            cube.dirty.set(std::array{Dirty::Transform, Dirty::RenderState, Dirty::DynamicData}[raw(act)]);
            mark(index, false);
        } else if (act == Act::ForceGameThread) {
            mark(index, true);
        } else if (act == Act::Register && !cube.registered && !cube.destroyed) {
            cube = {};
        } else if (act == Act::ClearMark || act == Act::Unregister || (act == Act::Destroy && !cube.destroyed)) {
            clear(index);
            cube.registered = cube.registered && act == Act::ClearMark;
            cube.destroyed = cube.destroyed || act == Act::Destroy;
        }
    }
};

class RandomActs : public testing::TestWithParam<int> {
protected:
    RandomActs() {
        rig_.run();
        model_.allOnGameThread = workers() == 0;
    }

    static int workers() { return std::array{0, 1, 3, 7}[GetParam() % 4]; }

    PreparedScenePtr makeScene() {
        std::vector actors{probe("Spy")};
        for (std::uint32_t i = 0; i < modelledCubes; ++i) {
            actors.push_back(cube("Cube" + std::to_string(i)));
        }
        return sceneOf(actors, probeTypes({.tick = [this](Probe& self, TickContext&) { world_ = self.world(); }}));
    }

    std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(random_() % limit); }
    /// Null once it has been freed. The engine is stopped whenever the test looks.
    [[nodiscard]] const Component* engineCube(std::uint32_t cube) const {
        return world_->find({firstCubeIndex + cube, 0});
    }

    void takeStep() {
        const std::uint32_t cube = below(modelledCubes);
        const std::uint32_t choice = below(100);
        if (choice < 4) {
            rig_.run();
            model_.flush();
        } else if (choice < 8) {
            rig_.engine.apply(FlushNow{});
            model_.flush();
        } else if (choice < 10) {
            const bool off = below(2) == 0;
            rig_.cvar(CVar::AllowAsyncRenderThreadUpdates, off ? 0 : 1);
            model_.allOnGameThread = off || workers() == 0;
        } else if (engineCube(cube) != nullptr) {
            const Act act = choice < 13 ? Act::Destroy : static_cast<Act>(below(raw(Act::Destroy)));
            rig_.act("Cube" + std::to_string(cube), act);
            model_.act(cube, act);
        }
    }

    void compareLists(List list) {
        std::vector<std::uint32_t> inEngine;
        for (const Component* component : world_->lists().slots(list)) {
            inEngine.push_back(component != nullptr ? component->index() - firstCubeIndex : noIndex);
        }
        std::vector<std::uint32_t> rebuilt;
        for (const SlotRow& slot : rig_.state().lists[list]) {
            rebuilt.push_back(slot.isHeld() ? slot.component - firstCubeIndex : noIndex);
        }
        ASSERT_EQ(inEngine, model_.lists[list]);
        ASSERT_EQ(rebuilt, inEngine);
    }

    void compareCube(std::uint32_t cube) {
        const Component* component = engineCube(cube);
        const ComponentRow inEngine = component != nullptr ? component->row() : ComponentRow();
        ASSERT_EQ(rig_.state().game.components[firstCubeIndex + cube], inEngine);
        const auto& list = model_.lists[listOf(inEngine.mark)];
        const auto entries = std::ranges::count(model_.lists[List::Parallel], cube) +
                             std::ranges::count(model_.lists[List::GameThread], cube);
        ASSERT_EQ(entries, inEngine.mark == MarkState::Unmarked ? 0 : 1);
        ASSERT_EQ(inEngine.slot, entries == 0 ? noIndex : std::ranges::find(list, cube) - list.begin());
        ASSERT_EQ(inEngine.flags.has(ComponentFlag::Registered), model_.cubes[cube].registered);
        ASSERT_TRUE(!model_.cubes[cube].registered || inEngine.dirty == model_.cubes[cube].dirty);
    }

    World* world_ = nullptr;
    Rig rig_{makeScene(), {.workers = workers(), .keyframeInterval = 3}};
    ListModel model_;
    std::mt19937 random_{static_cast<std::uint32_t>(GetParam())};
};

TEST_P(RandomActs, KeepTheEngineTheModelAndTheRebuiltStateInAgreementAndTheInvariantAtEveryEvent) {
    for (int step = 0; step < 250 && !HasFailure(); ++step) {
        SCOPED_TRACE(step);
        takeStep();
        compareLists(List::Parallel);
        compareLists(List::GameThread);
        for (std::uint32_t cube = 0; cube < modelledCubes; ++cube) {
            compareCube(cube);
        }
    }
    rig_.run();
    const std::vector<RecordPtr> records = rig_.engine.history().records();
    StateBuilder builder;
    std::size_t mostPairs = 0;
    for (std::optional<Cursor> cursor = Cursor{0, 0}; cursor;
         cursor = nextEvent(records, *cursor, builder.events().get())) {
        const SlotCheck check = checkSlots(builder.seek(records, *cursor));
        ASSERT_EQ(check.faults, 0) << check.firstFault.english();
        mostPairs = std::max(mostPairs, check.pairs);
    }
    EXPECT_GT(mostPairs, 2);
    for (std::uint32_t cube = 0; cube < modelledCubes; ++cube) {
        EXPECT_EQ(rig_.state().render.proxies[firstCubeIndex + cube].flags.has(ProxyFlag::InScene),
                  model_.cubes[cube].registered);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomActs, testing::Range(0, 12));

TEST(SlotCheck, FindsEachWayInWhichAComponentAndAListCanDisagree) {
    Rig rig(sceneOf({cube("A"), cube("B"), cube("C")}));
    rig.act("A", Act::DirtyTransform);
    rig.act("B", Act::DirtyTransform);
    const std::uint32_t a = rig.index("A");
    const std::uint32_t c = rig.index("C");
    const auto faultAfter = [&rig](const std::function<void(FrameState&)>& spoil) {
        FrameState state = rig.state();
        spoil(state);
        const SlotCheck check = checkSlots(state);
        return check.faults > 0 ? check.firstFault.english() : "";
    };
    EXPECT_EQ(faultAfter([](FrameState&) {}), "");
    EXPECT_EQ(faultAfter([&](FrameState& state) { state.game.components.edit(c).slot = 4; }),
              "C is Unmarked, but has the index 4.");
    EXPECT_EQ(faultAfter([&](FrameState& state) { state.game.components.edit(a).slot = 1; }),
              "A names slot 1 of the parallel list, which does not hold it.");
    EXPECT_EQ(faultAfter([&](FrameState& state) { state.lists[List::Parallel][0].state = SlotState::Hole; }),
              "A names slot 0 of the parallel list, which does not hold it.");
    EXPECT_EQ(faultAfter([&](FrameState& state) { state.lists[List::GameThread].push_back({a}); }),
              "Slot 0 of the game-thread list holds A, which does not name it.");
}

} // namespace
} // namespace fl::test
