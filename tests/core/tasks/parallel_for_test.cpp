#include "core/tasks/parallel_for.h"

#include <gmock/gmock.h>

#include <latch>

namespace fl {
namespace {

/// Runs a loop on the game thread, and gives every task that it started, also those that ran after it had returned.
std::vector<TaskEvent> helpersOf(int workers, const std::function<void(Scheduler&)>& loop) {
    const auto recording = std::make_shared<Recording>(std::make_shared<BlockPool>(), firstWorkerLane + workers);
    {
        Scheduler scheduler(workers);
        const Scheduler::GameThreadScope game(scheduler);
        const RecordingScope scope(recording, gameLane, 0);
        loop(scheduler);
    }
    std::vector<TaskEvent> tasks;
    for (const LaneEvents& lane : recording->capture()) {
        lane.forEach([&tasks](const Event& event) {
            if (event.is<TaskEvent>()) {
                tasks.push_back(event.get<TaskEvent>());
            }
        });
    }
    return tasks;
}

TEST(ParallelFor, UsesTheFewerOfTheWorkersAndTheItemsLessOneAndTheCallerStartsOnlyTheFirst) {
    for (const auto& [workers, items] : {std::pair{3, 0}, {3, 1}, {3, 2}, {3, 4}, {7, 5}, {1, 2}}) {
        // No item ends until all have begun, so each needs a thread of its own.
        std::latch allBegun(items);
        const auto helpers = helpersOf(workers, [&allBegun, count = items](Scheduler& scheduler) {
            parallelFor(scheduler, {}, count, [&allBegun](std::size_t, std::size_t) { allBegun.arrive_and_wait(); });
        });
        EXPECT_EQ(helpers.size(), std::max(items - 1, 0));
        EXPECT_EQ(std::ranges::count(helpers, gameLane, &TaskEvent::createdOn), items > 1 ? 1 : 0);
        EXPECT_THAT(helpers, testing::Each(testing::Field(&TaskEvent::priority, Priority::High)));
    }
    EXPECT_LE(
        helpersOf(3, [](Scheduler& scheduler) { parallelFor(scheduler, {}, 10'000, [](std::size_t, std::size_t) {}); })
            .size(),
        3);
}

TEST(ParallelFor, WithPreWorkUsesAHelperForEachItemAndDoesThePreWorkOnceEvenForNone) {
    for (const int items : {0, 1, 3}) {
        std::latch allBegun(items + 1);
        int preWorks = 0;
        const auto helpers = helpersOf(3, [&](Scheduler& scheduler) {
            const auto preWork = [&] {
                ++preWorks;
                EXPECT_EQ(declaredTarget, Target::Game);
                allBegun.arrive_and_wait();
            };
            parallelForWithPreWork(scheduler, {}, items, preWork,
                                   [&allBegun](std::size_t, std::size_t) { allBegun.arrive_and_wait(); });
        });
        EXPECT_EQ(helpers.size(), items);
        EXPECT_EQ(preWorks, 1);
    }
}

TEST(ParallelFor, NestedLoopsTakeEveryItemOnceAndNeverDeadlock) {
    for (const int workers : {0, 1, 3, 7}) {
        constexpr std::size_t side = 60;
        std::vector<int> taken(side * side);
        helpersOf(workers, [&taken](Scheduler& scheduler) {
            parallelFor(scheduler, {.unbalanced = true}, side, [&](std::size_t row, std::size_t rowEnd) {
                EXPECT_EQ(rowEnd, row + 1);
                EXPECT_EQ(declaredTarget, Target::AnyWorker);
                parallelFor(scheduler, {}, side, [&](std::size_t begin, std::size_t end) {
                    std::for_each(&taken[row * side + begin], &taken[row * side + end - 1] + 1,
                                  [](int& count) { ++count; });
                });
            });
        });
        EXPECT_THAT(taken, testing::Each(1));
    }
}

TEST(ParallelFor, AHelperThatStartsAfterTheCallHasReturnedIsHarmless) {
    std::latch loopReturned(1);
    int calls = 0;
    const auto helpers = helpersOf(1, [&](Scheduler& scheduler) {
        std::latch busy(1);
        scheduler.add({}, [&busy, &loopReturned] {
            busy.count_down();
            loopReturned.wait();
        });
        busy.wait();
        parallelFor(scheduler, {}, 2, [&calls](std::size_t, std::size_t) { ++calls; });
        loopReturned.count_down();
    });
    EXPECT_EQ(helpers.size(), 1);
    EXPECT_EQ(calls, 2);
}

TEST(ParallelFor, AFlagForcesOneThread) {
    std::vector<int> order;
    EXPECT_THAT(helpersOf(3,
                          [&order](Scheduler& scheduler) {
                              parallelForWithPreWork(
                                  scheduler, {.forceSingleThread = true, .unbalanced = true}, 3,
                                  [&order] { order.push_back(-1); },
                                  [&order](std::size_t item, std::size_t) { order.push_back(static_cast<int>(item)); });
                          }),
                testing::IsEmpty());
    EXPECT_THAT(order, testing::ElementsAre(-1, 0, 1, 2));
}

TEST(ParallelFor, ItsFlagsLowerThePriorityAndPumpTheRenderThread) {
    std::latch bothBegun(2);
    const auto helpers = helpersOf(1, [&bothBegun](Scheduler& scheduler) {
        const auto item = [&](std::size_t, std::size_t) {
            bothBegun.arrive_and_wait();
            if (TaskContext::lane() != renderLane) {
                // Without the pump, the render thread would wait for this item for ever.
                scheduler.wait(scheduler.add({.target = Target::Render, .queue = NamedQueue::Local}, [] {}));
            }
        };
        scheduler.wait(scheduler.add({.name = "Loop", .target = Target::Render}, [&] {
            parallelFor(scheduler, {.backgroundPriority = true, .pumpRenderThread = true}, 2, item);
        }));
    });
    EXPECT_THAT(helpers, testing::Contains(testing::Field(&TaskEvent::priority, Priority::BackgroundNormal)));
}

} // namespace
} // namespace fl
