#include "core/tasks/parallel_for.h"

#include <algorithm>

namespace fl {
namespace {

/// Shared with the helpers, which may start after the call has returned. By then no item is left to claim, so they
/// never reach `body`.
struct Loop {
    Scheduler* scheduler = nullptr;
    const LoopBody* body = nullptr;
    LoopOptions options;
    std::size_t count = 0;
    std::size_t block = 1;
    std::atomic<std::size_t> claimed = 0;
    std::atomic<std::size_t> finished = 0;
    Parker caller;

    [[nodiscard]] bool isFinished() const { return finished.load(std::memory_order_acquire) == count; }

    void takeItems() {
        const DeclaredTargetScope declared(Target::AnyWorker);
        for (std::size_t begin = claimed.fetch_add(block); begin < count; begin = claimed.fetch_add(block)) {
            const std::size_t size = std::min(block, count - begin);
            {
                const Span span(options.name);
                (*body)(begin, begin + size);
            }
            if (finished.fetch_add(size, std::memory_order_acq_rel) + size == count) {
                caller.unpark();
            }
        }
    }

    void waitForHelpers() {
        if (isFinished()) {
            return;
        }
        const bool pump = options.pumpRenderThread && recordingContext.lane == renderLane;
        while (!isFinished()) {
            const Tick start = now();
            if (!spinBriefly([this] { return isFinished(); })) {
                pump ? caller.parkFor(std::chrono::milliseconds(1)) : caller.park();
            }
            Scheduler::noteWait("WaitForHelpers", start);
            if (pump) {
                scheduler->drainLocalQueue();
            }
        }
    }
};

/// Each helper starts the next, so the caller pays for one launch however many there are.
void startHelpers(const std::shared_ptr<Loop>& loop, std::size_t helpers) {
    if (helpers == 0 || loop->claimed.load() >= loop->count) {
        return;
    }
    const Priority priority = loop->options.backgroundPriority ? Priority::BackgroundNormal : Priority::High;
    loop->scheduler->add({.name = "ParallelFor helper", .priority = priority}, [loop, helpers] {
        startHelpers(loop, helpers - 1);
        loop->takeItems();
    });
}

void runLoop(Scheduler& scheduler, const LoopOptions& options, std::size_t count, const std::function<void()>& preWork,
             const LoopBody& body) {
    const std::size_t forOthers = preWork || count == 0 ? count : count - 1;
    const std::size_t helpers =
        options.forceSingleThread ? 0 : std::min(static_cast<std::size_t>(scheduler.workerCount()), forOthers);
    // Four blocks a thread even out a late start without making claims frequent.
    const std::size_t evenShare = helpers == 0 ? count : count / (4 * (helpers + 1));
    const auto loop = std::make_shared<Loop>();
    loop->scheduler = &scheduler;
    loop->body = &body;
    loop->options = options;
    loop->count = count;
    loop->block = options.unbalanced ? 1 : std::max<std::size_t>(evenShare, 1);

    startHelpers(loop, helpers);
    if (preWork) {
        preWork();
    }
    loop->takeItems();
    loop->waitForHelpers();
}

} // namespace

void parallelFor(Scheduler& scheduler, const LoopOptions& options, std::size_t count, const LoopBody& body) {
    runLoop(scheduler, options, count, nullptr, body);
}

void parallelForWithPreWork(Scheduler& scheduler, const LoopOptions& options, std::size_t count,
                            const std::function<void()>& preWork, const LoopBody& body) {
    runLoop(scheduler, options, count, preWork, body);
}

} // namespace fl
