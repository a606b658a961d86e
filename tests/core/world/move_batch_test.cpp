#include "tests/support/probe.h"
#include "tests/support/vector_widths.h"

#include <random>

namespace fl::test {
namespace {

constexpr std::uint32_t cartCount = 150;
constexpr std::uint32_t firstCart = 2;

/// Each has a child and a grandchild, turned and scaled unevenly.
std::vector<ObjectBuilder> cartsWith(bool ticksOnAnyThread) {
    const ObjectBuilder rider = cubePart("Rider").at({0, 1, 2}).turned({10, 20, 30}).scaled({1, 2, 3});
    const ObjectBuilder hat = cubePart("Hat").at({0.3F, 1, 0}).turned({45, 0, 0});
    std::vector<ObjectBuilder> carts;
    carts.reserve(cartCount);
    for (std::uint32_t cart = 0; cart < cartCount; ++cart) {
        carts.push_back(probe(std::to_string(cart))
                            .scaled({2, 1, 0.5F})
                            .set("tickOnAnyThread", ticksOnAnyThread)
                            .with(rider)
                            .with(hat, 1));
    }
    return carts;
}

/// Some move a child before or after the root, or the root twice, so that what was planned no longer holds.
void moveCartAtRandom(Probe& self, TickContext& context) {
    const auto cart = static_cast<std::uint32_t>(std::stoi(self.tag()));
    std::mt19937 random(cart);
    const auto move = [&](std::uint32_t component) {
        const auto number = [&random] { return static_cast<float>(random() % 2000) / 100 - 10; };
        context.move(self.world()->handleOf({{firstCart + cart}, component}),
                     {{number(), number(), number()}, glm::normalize(Quat{number(), number(), number(), 11})});
    };
    const std::array<std::vector<std::uint32_t>, 5> orders{{{0}, {1, 0}, {0, 1}, {0, 0}, {2, 0, 1}}};
    std::ranges::for_each(orders[cart % orders.size()], move);
}

TEST(MoveBatch, QueuedMovesGiveTheSameBitsAsMovesMadeOneByOne) {
    const auto types = probeTypes({.tick = moveCartAtRandom});
    Rig direct(sceneOf(cartsWith(false), types), {.workers = 0});
    const FrameRecord& expected = direct.run();
    const PreparedScenePtr queued = sceneOf(cartsWith(true), types);
    atEveryVectorWidth([&] {
        for (const int workers : {0, 3}) {
            Rig rig(queued, {.workers = workers});
            const FrameRecord& record = rig.run();
            EXPECT_EQ(timedOf(record, "Compute world transforms").empty(), workers == 0);
            EXPECT_EQ(record.stateHash, expected.stateHash);
            EXPECT_EQ(record.counter(Counter::TransformsUpdated), expected.counter(Counter::TransformsUpdated));
            for (const char* path : {"0/Hat", "1/Hat", "2/Hat", "3/Rider", "149/Hat"}) {
                EXPECT_EQ(rig.proxy(path).world, direct.proxy(path).world) << path;
            }
        }
    });
}

TEST(CrowdedTickGroup, TheGameThreadTakesTicksFromACrowdedGroupInsteadOfSleeping) {
    std::atomic<bool> hasHelped = false;
    // The one worker gets no further than its first tick until the game thread has run another.
    const auto tick = [&hasHelped](Probe&, TickContext&) {
        if (recordingContext.lane == gameLane) {
            hasHelped = true;
            hasHelped.notify_all();
        }
        hasHelped.wait(false);
    };
    std::vector<ObjectBuilder> crowd;
    std::generate_n(std::back_inserter(crowd), 300,
                    [n = 0]() mutable { return probe(std::to_string(n++)).set("tickOnAnyThread", true); });
    Rig rig(sceneOf(crowd, probeTypes({.tick = tick})), {.workers = 1});
    EXPECT_EQ(rig.run().counter(Counter::TicksRun), 300);
}

} // namespace
} // namespace fl::test
