// An engine on a thread of its own, for a user interface. No call waits for the engine, and any thread may make them.
#pragma once

#include "core/engine/engine.h"
#include "core/engine/pacer.h"

#include <condition_variable>
#include <thread>

namespace fl {

class Runner : Pinned {
public:
    struct Status {
        bool playing = false;
        bool idle = true; ///< Stopped, with every request carried out and published.
        int workers = 0;
    };

    /// Builds the engine on the calling thread, and leaves it stopped. `changed` is called on the engine's thread after
    /// each new record and each change of status; it should only pass the news on.
    Runner(PreparedScenePtr scene, EngineOptions options, std::function<void()> changed);
    /// It first runs that many phases of the snapshot's frame.
    Runner(const SnapshotPtr& snapshot, std::size_t phases, EngineOptions options, std::function<void()> changed);
    ~Runner();

    /// Paced to the wall clock, or to t.MaxFPS if that is slower.
    void play();
    /// Runs flat out until `frames` frames are done, and pauses.
    void runTo(std::uint32_t frames);
    /// Stops at the end of the frame that is running.
    void pause();
    /// Each of these pauses first.
    void stepFrame();
    void stepPhase();

    void post(Command command);
    void watch(std::optional<ActorId> actor) { engine_.watch(actor); }
    void setWorkerCount(int workers);
    void setOmissions(Omissions omitted);
    /// A hit pauses, and drops the steps that are waiting.
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// Once the status is idle, the history has their events.
    [[nodiscard]] std::vector<BreakHit> takeHits();

    [[nodiscard]] Status status() const;
    [[nodiscard]] History& history() const { return engine_.history(); }
    [[nodiscard]] CommandLog commandLog() const { return engine_.commandLog(); }

private:
    enum class Step : std::uint8_t { None, OneFrame, OnePhase };

    void request(const std::function<void()>& change);
    void serve();
    void collectHits();
    void playOneFrame(std::unique_lock<std::mutex>& lock);
    void serveWhilePaused(std::unique_lock<std::mutex>& lock);

    std::function<void()> changed_;
    Engine engine_;
    Pacer pacer_;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    Status status_;
    std::optional<std::uint32_t> lastFrame_;
    std::deque<Step> steps_;
    std::optional<std::vector<Breakpoint>> newBreakpoints_;
    std::optional<Omissions> newOmissions_;
    std::vector<BreakHit> hits_;
    bool requested_ = false;
    bool quitting_ = false;

    std::thread thread_;
};

} // namespace fl
