#include "core/engine/runner.h"

namespace fl {
namespace {

EngineOptions notifying(EngineOptions options, const std::function<void()>& changed) {
    options.onPublished = [&changed](const RecordPtr&) { changed(); };
    return options;
}

} // namespace

Runner::Runner(PreparedScenePtr scene, EngineOptions options, std::function<void()> changed)
    : changed_(std::move(changed)), engine_(std::move(scene), notifying(std::move(options), changed_)),
      status_{.workers = engine_.workerCount()}, thread_([this] { serve(); }) {}

Runner::Runner(const SnapshotPtr& snapshot, std::size_t phases, EngineOptions options, std::function<void()> changed)
    : changed_(std::move(changed)), engine_(snapshot, notifying(std::move(options), changed_)),
      status_{.workers = engine_.workerCount()} {
    for (std::size_t phase = 0; phase < phases; ++phase) {
        engine_.stepPhase();
    }
    thread_ = std::thread([this] { serve(); });
}

Runner::~Runner() {
    request([this] { quitting_ = true; });
    thread_.join();
}

void Runner::request(const std::function<void()>& change) {
    const std::scoped_lock lock(mutex_);
    change();
    requested_ = true;
    status_.idle = false;
    wake_.notify_one();
}

void Runner::play() {
    request([this] {
        status_.playing = true;
        lastFrame_.reset();
    });
}

void Runner::runTo(std::uint32_t frames) {
    request([&] {
        status_.playing = true;
        lastFrame_ = frames;
    });
}

void Runner::pause() {
    request([this] { status_.playing = false; });
}

void Runner::stepFrame() {
    request([this] {
        status_.playing = false;
        steps_.push_back(Step::OneFrame);
    });
}

void Runner::stepPhase() {
    request([this] {
        status_.playing = false;
        steps_.push_back(Step::OnePhase);
    });
}

void Runner::post(Command command) {
    request([&] { engine_.post(std::move(command)); });
}

void Runner::setWorkerCount(int workers) {
    request([&] { status_.workers = workers; });
}

void Runner::setOmissions(Omissions omitted) {
    request([&] { newOmissions_ = omitted; });
}

void Runner::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    request([&] { newBreakpoints_ = std::move(breakpoints); });
}

std::vector<BreakHit> Runner::takeHits() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(hits_, {});
}

void Runner::collectHits() {
    const std::vector<BreakHit> hits = engine_.takeHits();
    hits_.insert(hits_.end(), hits.begin(), hits.end());
    if (std::ranges::any_of(hits, &BreakHit::stopped)) {
        status_.playing = false;
        lastFrame_.reset();
        steps_.clear();
    }
}

Runner::Status Runner::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Runner::serve() {
    std::unique_lock lock(mutex_);
    while (!quitting_) {
        engine_.setWorkerCount(status_.workers);
        if (const auto omitted = std::exchange(newOmissions_, std::nullopt)) {
            engine_.setOmissions(*omitted);
        }
        if (auto breakpoints = std::exchange(newBreakpoints_, std::nullopt)) {
            engine_.setBreakpoints(std::move(*breakpoints));
        }
        if (lastFrame_ && engine_.position().frame >= *lastFrame_) {
            status_.playing = false;
            lastFrame_.reset();
        }
        if (status_.playing && steps_.empty()) {
            playOneFrame(lock);
        } else {
            serveWhilePaused(lock);
        }
    }
}

void Runner::playOneFrame(std::unique_lock<std::mutex>& lock) {
    if (!lastFrame_) {
        constexpr double realTime = 1 / baseTimeStep;
        const double rate = std::min(frameCapOf(engine_.cvars()).value_or(realTime), realTime);
        const Tick sleptFrom = now();
        wake_.wait_until(lock, pacer_.nextFrame(rate), [&] { return quitting_ || !status_.playing; });
        if (quitting_ || !status_.playing) {
            return;
        }
        pacer_.beginFrame(rate);
        engine_.notePacing(sleptFrom);
    }
    requested_ = false;
    lock.unlock();
    engine_.runFrame();
    lock.lock();
    collectHits();
}

void Runner::serveWhilePaused(std::unique_lock<std::mutex>& lock) {
    requested_ = false;
    Step step = Step::None;
    if (!steps_.empty()) {
        step = steps_.front();
        steps_.pop_front();
    }
    lock.unlock();
    engine_.applyPosted();
    if (step == Step::OneFrame) {
        engine_.runFrame();
    } else if (step == Step::OnePhase) {
        engine_.stepPhase();
    }
    engine_.stop();
    lock.lock();
    collectHits();
    if (!requested_ && steps_.empty() && !status_.playing) {
        status_.idle = true;
        lock.unlock();
        changed_();
        lock.lock();
        wake_.wait(lock, [this] { return requested_; });
    }
}

} // namespace fl
