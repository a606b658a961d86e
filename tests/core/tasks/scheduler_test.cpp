#include "core/tasks/scheduler.h"

#include <gmock/gmock.h>

#include <latch>
#include <random>
#include <set>

namespace fl {
namespace {

using testing::ElementsAre;

class AnyWorkerCount : public testing::TestWithParam<int> {
protected:
    Scheduler scheduler_{GetParam()};
    Scheduler::GameThreadScope game_{scheduler_};
};
INSTANTIATE_TEST_SUITE_P(Tasks, AnyWorkerCount, testing::Values(0, 1, 3, 7));

TEST(Tasks, ThePoolHasCoresLessOneWorkersAndAtLeastOne) {
    EXPECT_EQ(Scheduler::defaultWorkerCount(),
              std::clamp<int>(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, Scheduler::maxWorkers));
}

TEST(Tasks, EveryWorkerIsAThreadOfItsOwnAlsoWithTwoSchedulers) {
    constexpr int each = 7;
    std::latch allRunning(std::ptrdiff_t{2} * each);
    std::mutex mutex;
    std::set<std::thread::id> threads;
    Scheduler first(each);
    Scheduler second(each);
    for (Scheduler* scheduler : {&first, &second}) {
        for (int i = 0; i < each; ++i) {
            scheduler->add({}, [&] {
                mutex.lock();
                threads.insert(std::this_thread::get_id());
                mutex.unlock();
                allRunning.arrive_and_wait();
            });
        }
    }
    allRunning.wait();
    EXPECT_EQ(threads.size(), 2 * each);
}

TEST(Tasks, WithNoWorkersTheCallerPlaysEveryNamedThread) {
    Scheduler scheduler(0);
    const Scheduler::GameThreadScope game(scheduler);
    std::vector<Lane> lanes;
    TaskHandle last;
    for (const Target target : {Target::Render, Target::AnyWorker, Target::Rhi, Target::Game}) {
        last = scheduler.addAfter({.target = target}, last, [&lanes, target, caller = std::this_thread::get_id()] {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            EXPECT_EQ(declaredTarget, target);
            lanes.push_back(TaskContext::lane());
        });
    }
    scheduler.wait(last);
    EXPECT_THAT(lanes, ElementsAre(renderLane, gameLane, rhiLane, gameLane));
}

TEST_P(AnyWorkerCount, ATaskStaysReadyWhileItIsHeldOrAPrerequisiteIsUnfinished) {
    const TaskHandle held = scheduler_.add({.target = Target::Game, .held = true}, [] {});
    const TaskHandle after = scheduler_.addAfter({}, held, [] {});
    scheduler_.wait(scheduler_.add({}, [] {}));
    EXPECT_EQ(held.state(), TaskState::Ready);
    EXPECT_TRUE(scheduler_.launch(held));
    EXPECT_FALSE(scheduler_.launch(held));
    EXPECT_EQ(held.state(), TaskState::Scheduled);
    EXPECT_EQ(after.state(), TaskState::Ready);
    scheduler_.wait(after);
    EXPECT_EQ(held.state(), TaskState::Completed);
}

TEST_P(AnyWorkerCount, ARunningTaskCanPutOffItsCompletionUntilANestedOneEnds) {
    const TaskHandle nested = scheduler_.add({.held = true}, [] {});
    const TaskHandle outer = scheduler_.add({.target = Target::Game, .held = true},
                                            [&nested](TaskContext& task) { task.completeAfter(nested); });
    const TaskHandle after = scheduler_.addAfter({}, outer, [&nested] { EXPECT_TRUE(nested.isDone()); });
    scheduler_.launchAndRun(outer);
    EXPECT_EQ(outer.state(), TaskState::Completed);
    EXPECT_FALSE(outer.isDone());
    EXPECT_EQ(after.state(), TaskState::Ready);
    scheduler_.launch(nested);
    scheduler_.wait(after);
    EXPECT_TRUE(outer.isDone());
}

TEST_P(AnyWorkerCount, RandomGraphsNeverStartATaskBeforeItsPrerequisitesEnd) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        std::mt19937 random(seed);
        constexpr std::size_t size = 300;
        std::vector<std::atomic<int>> runs(size);
        std::atomic<int> early = 0;
        std::vector<TaskHandle> tasks;
        for (std::size_t i = 0; i < size; ++i) {
            std::vector<std::size_t> before(i == 0 ? 0 : random() % 5);
            std::vector<TaskHandle> prerequisites;
            for (std::size_t& each : before) {
                each = random() % i;
                prerequisites.push_back(tasks[each]);
            }
            const TaskOptions options{.target = static_cast<Target>(std::min<unsigned>(random() % 8, 3)),
                                      .priority = static_cast<Priority>(random() % enumCount<Priority>),
                                      .held = random() % 4 == 0};
            tasks.push_back(scheduler_.add(options, prerequisites, [&runs, &early, i, before] {
                early += static_cast<int>(
                    std::ranges::count_if(before, [&runs](std::size_t each) { return runs[each] == 0; }));
                ++runs[i];
            }));
        }
        std::ranges::shuffle(tasks, random);
        for (const TaskHandle& task : tasks) {
            scheduler_.launch(task);
        }
        scheduler_.wait(scheduler_.join("All", tasks));
        ASSERT_EQ(early, 0) << "seed " << seed;
        ASSERT_TRUE(std::ranges::all_of(runs, [](const std::atomic<int>& count) { return count == 1; }))
            << "seed " << seed;
    }
}

TEST_P(AnyWorkerCount, ANamedThreadThatWaitsInATaskRunsItsLocalQueueAndLeavesItsMainOne) {
    std::vector<std::string> order;
    const auto note = [&](const char* name, NamedQueue queue, Priority priority) {
        return scheduler_.add({.target = Target::Render, .priority = priority, .queue = queue},
                              [&order, name] { order.emplace_back(name); });
    };
    scheduler_.wait(scheduler_.add({.target = Target::Render}, [&](TaskContext& task) {
        task.completeAfter(note("main", NamedQueue::Main, Priority::Normal));
        note("main high", NamedQueue::Main, Priority::High);
        const TaskHandle local = note("local", NamedQueue::Local, Priority::Normal);
        note("local high", NamedQueue::Local, Priority::High);
        scheduler_.wait(local);
        order.emplace_back("outer");
    }));
    EXPECT_THAT(order, ElementsAre("local high", "local", "outer", "main high", "main"));
}

TEST_P(AnyWorkerCount, AWorkerThatWaitsRunsOtherTasks) {
    const std::function<int(int)> depth = [&](int left) {
        int below = 0;
        if (left > 0) {
            scheduler_.wait(scheduler_.add({}, [&] { below = depth(left - 1); }));
        }
        return below + 1;
    };
    EXPECT_EQ(depth(20), 21);
}

TEST(Tasks, WorkersTakeTheFivePrioritiesInOrder) {
    Scheduler scheduler(1);
    std::vector<int> order;
    scheduler.wait(scheduler.add({}, [&](TaskContext& task) {
        for (const int priority : {4, 1, 3, 0, 2}) {
            task.completeAfter(scheduler.add({.priority = static_cast<Priority>(priority)},
                                             [&order, priority] { order.push_back(priority); }));
        }
    }));
    EXPECT_THAT(order, ElementsAre(0, 1, 2, 3, 4));
}

TEST(Tasks, APauseStopsThreadsBetweenTasksAndCanLetOneThrough) {
    Scheduler scheduler(2);
    const auto settle = [&scheduler] {
        while (scheduler.isBusy()) {
            std::this_thread::yield();
        }
    };
    const std::jthread game([&scheduler] {
        const Scheduler::GameThreadScope scope(scheduler);
        scheduler.processUntilReturn();
    });
    std::latch started(1);
    std::latch paused(1);
    const TaskHandle running = scheduler.add({}, [&] {
        started.count_down();
        paused.wait();
    });
    const TaskHandle low = scheduler.addAfter({.priority = Priority::BackgroundLow}, running, [] {});
    const TaskHandle high = scheduler.addAfter({.priority = Priority::High}, running, [] {});
    const TaskHandle render = scheduler.addAfter({.target = Target::Render}, low, [] {});
    started.wait();
    scheduler.setPaused(true);
    paused.count_down();
    const auto states = [&] {
        settle();
        return std::array{running.state(), high.state(), low.state(), render.state()};
    };
    using enum TaskState;
    EXPECT_THAT(states(), ElementsAre(Completed, Scheduled, Scheduled, Ready));
    EXPECT_TRUE(scheduler.admitOneTask());
    EXPECT_THAT(states(), ElementsAre(Completed, Completed, Scheduled, Ready));
    EXPECT_TRUE(scheduler.admitOneTask());
    EXPECT_THAT(states(), ElementsAre(Completed, Completed, Completed, Scheduled));
    scheduler.setPaused(false);
    EXPECT_THAT(states(), testing::Each(Completed));
    EXPECT_FALSE(scheduler.admitOneTask());
    scheduler.requestReturn(Target::Game);
}

struct Abandonable {
    std::atomic<int>* runs;
    std::atomic<int>* abandons;
    void operator()() const { ++*runs; }
    void abandon() const { ++*abandons; }
};

TEST(Tasks, ShutdownRunsOrAbandonsWhatIsQueuedAndDropsWhatIsHeld) {
    for (const int workers : {0, 1, 3, 7}) {
        std::atomic<int> runs = 0;
        std::atomic<int> abandons = 0;
        const auto heldByBody = std::make_shared<int>();
        {
            Scheduler scheduler(workers);
            scheduler.setPaused(workers == 3);
            scheduler.add({.target = Target::Game, .mayBeAbandoned = true}, Abandonable{&runs, &abandons});
            scheduler.add({.held = true}, [heldByBody, &runs] { runs += 1000; });
            for (int i = 0; i < 50; ++i) {
                scheduler.add({}, [&scheduler, &runs, &abandons, i] {
                    scheduler.wait(
                        scheduler.add({.target = static_cast<Target>(i % 4)}, Abandonable{&runs, &abandons}));
                });
            }
        }
        EXPECT_EQ(runs, 50);
        EXPECT_EQ(abandons, 1);
        EXPECT_EQ(heldByBody.use_count(), 1);
    }
}

} // namespace
} // namespace fl
