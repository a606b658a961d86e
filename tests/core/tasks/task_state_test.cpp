#include "core/tasks/scheduler.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace fl {
namespace {

const std::set<int> elevenStates{0, 1, 2, 3, 6, 7, 14, 30, 38, 39, 62};

/// With no workers, a task runs only when the test waits.
class TaskStates : public testing::Test {
protected:
    void runQueue() {
        scheduler_.wait(scheduler_.add({.priority = Priority::BackgroundLow}, [] {}));
    }

    Scheduler scheduler_{0};
    Scheduler::GameThreadScope game_{scheduler_};
    TaskHandle task_;
};

/// Calls back when the body that holds it is destroyed, which is when a cancelled task is CanceledAndRunning.
std::shared_ptr<void> onDiscard(const std::function<void()>& call) {
    return {nullptr, [call](void*) { call(); }};
}

TEST_F(TaskStates, AHandleThatWasNeverSetReadsAsCompleted) {
    EXPECT_EQ(raw(task_.state()), 38);
    EXPECT_TRUE(task_.isDone());
}

TEST_F(TaskStates, APlainTaskIsReadyScheduledRunningAndCompleted) {
    std::vector<int> seen;
    task_ = scheduler_.add({.held = true}, [&] {
        seen.push_back(raw(task_.state()));
        EXPECT_FALSE(scheduler_.cancel(task_));
        EXPECT_FALSE(scheduler_.expedite(task_));
    });
    seen.push_back(raw(task_.state()));
    scheduler_.launch(task_);
    seen.push_back(raw(task_.state()));
    runQueue();
    seen.push_back(raw(task_.state()));
    EXPECT_THAT(seen, testing::ElementsAre(0, 2, 6, 38));
}

TEST_F(TaskStates, ACancelledTaskIsStillLaunchedSkipsItsBodyAndReleasesItsSubsequents) {
    std::vector<int> seen;
    const auto look = [&] { seen.push_back(raw(task_.state())); };
    task_ = scheduler_.add({.held = true}, [guard = onDiscard(look)] { ADD_FAILURE() << "The body ran."; });
    const TaskHandle after = scheduler_.addAfter({}, task_, [] {});
    for (const auto act : {&Scheduler::cancel, &Scheduler::revive, &Scheduler::cancel}) {
        EXPECT_TRUE((scheduler_.*act)(task_));
        look();
    }
    scheduler_.launch(task_);
    look();
    EXPECT_FALSE(scheduler_.expedite(task_));
    for (const auto act : {&Scheduler::revive, &Scheduler::cancel}) {
        EXPECT_TRUE((scheduler_.*act)(task_));
        look();
    }
    scheduler_.wait(after);
    look();
    EXPECT_FALSE(scheduler_.revive(task_));
    EXPECT_THAT(seen, testing::ElementsAre(1, 0, 1, 3, 2, 3, 7, 39));
}

TEST_F(TaskStates, AnExpediterThatFinishesFirstLeavesTheQueueToCompleteTheTask) {
    int runs = 0;
    task_ = scheduler_.add({}, [&runs] { ++runs; });
    EXPECT_TRUE(scheduler_.expedite(task_));
    EXPECT_EQ(raw(task_.state()), 30);
    EXPECT_TRUE(task_.isDone());
    runQueue();
    EXPECT_EQ(raw(task_.state()), 62);
    EXPECT_EQ(runs, 1);
}

TEST_F(TaskStates, AQueueThatLetsGoFirstLeavesTheExpediterToCompleteTheTask) {
    task_ = scheduler_.add({}, [this] {
        runQueue();
        EXPECT_EQ(raw(task_.state()), 14);
    });
    EXPECT_TRUE(scheduler_.expedite(task_));
    EXPECT_EQ(raw(task_.state()), 62);
}

TEST(TaskRaces, AMillionRacingCallsSeeOnlyTheElevenStatesAndRunNothingTwice) {
    constexpr std::size_t taskCount = 50'000;
    constexpr int racers = 4;
    std::vector<std::atomic<int>> bodies(taskCount);
    std::vector<std::atomic<int>> continuations(taskCount);
    std::array<std::set<int>, racers> seen;
    Scheduler scheduler(3);
    const Scheduler::GameThreadScope game(scheduler);
    std::vector<TaskHandle> tasks;
    std::vector<TaskHandle> afters;
    for (std::size_t i = 0; i < taskCount; ++i) {
        tasks.push_back(scheduler.add({.held = true}, [&bodies, i] { ++bodies[i]; }));
        afters.push_back(
            scheduler.addAfter({.target = Target::Inline}, tasks.back(), [&continuations, i] { ++continuations[i]; }));
    }
    // The racers share one position, so that they meet on the same task.
    std::atomic<std::size_t> calls = 0;
    const auto race = [&](int racer) {
        std::minstd_rand random(racer + 1);
        for (std::size_t call = calls++; call < taskCount * 20; call = calls++) {
            const TaskHandle& task = tasks[call / 20];
            switch (random() % 4) {
            case 0: scheduler.launch(task); break;
            case 1: scheduler.cancel(task); break;
            case 2: scheduler.revive(task); break;
            default: scheduler.expedite(task);
            }
            seen[racer].insert(raw(task.state()));
        }
    };
    {
        std::vector<std::jthread> threads;
        threads.reserve(racers);
        for (int racer = 0; racer < racers; ++racer) {
            threads.emplace_back(race, racer);
        }
    }
    for (const TaskHandle& task : tasks) {
        scheduler.launch(task);
    }
    scheduler.wait(scheduler.join(nullptr, afters));
    for (const std::set<int>& states : seen) {
        EXPECT_THAT(states, testing::IsSubsetOf(elevenStates));
    }
    for (std::size_t i = 0; i < taskCount; ++i) {
        ASSERT_EQ(bodies[i], hasFlag(tasks[i].state(), TaskFlag::Canceled) ? 0 : 1);
        ASSERT_EQ(continuations[i], 1);
    }
}

} // namespace
} // namespace fl
