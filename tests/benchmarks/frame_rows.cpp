// The rows that run whole frames of demo:stress.
#include "core/engine/engine.h"
#include "core/io/scene/scene_file.h"
#include "tests/benchmarks/rows.h"
#include "tests/support/require.h"

#include <fmt/core.h>

#include <stdexcept>

#ifdef __GLIBC__
#include <malloc.h>

#include <fstream>
#endif

namespace fl::bench {
namespace {

constexpr int framesPerSample = 100;

/// An engine, and sums over the final records of its latest sample.
class Subject {
public:
    Subject(PreparedScenePtr scene, bool recording, std::optional<int> workers = std::nullopt, Omissions omitted = {},
            std::size_t historyGibibytes = 1)
        : engine_(std::move(scene), {.workers = workers,
                                     .recording = recording,
                                     .omitted = omitted,
                                     .historyBytes = historyGibibytes << 30U,
                                     .onPublished = [this](const RecordPtr& record) { add(*record); }}) {}

    /// The wall time of a frame, in milliseconds.
    double sample() {
        bytes = recordingCost = 0;
        const auto run = [this] {
            for (int frame = 0; frame < framesPerSample; ++frame) {
                engine_.runFrame();
            }
            engine_.stop();
        };
        return millisecondsOf(run) / framesPerSample;
    }

    [[nodiscard]] bool historyIsFull() const { return engine_.history().records().front()->index > 0; }

    /// Steady frames reuse the memory of the oldest ones, which starts once the history is full.
    void warmUp() {
        while (!historyIsFull()) {
            sample();
        }
    }

    double bytes = 0;         ///< A frame.
    double recordingCost = 0; ///< As the status bar has it.
    FrameRecord last;

    [[nodiscard]] const History& history() const { return engine_.history(); }

private:
    void add(const FrameRecord& record) {
        if (record.isFinal()) {

            bytes += static_cast<double>(record.bytes) / framesPerSample;
            recordingCost += record.ms.recording / framesPerSample;
            last.stateHash = record.stateHash;
            last.counters = record.counters;
        }
    }

    Engine engine_;
};

/// As Linux gives it.
double residentBytes() {
    std::ifstream file("/proc/self/statm");
    std::array<double, 2> pages{};
    file >> pages[0] >> pages[1];
    return pages[1] * 4096;
}

/// What the heap holds for the scene, its engine, and 100 frames of history.
double bytesForStress(double scale) {
    const double before = heapInUse();
    Subject subject(test::require(loadScene("demo:stress", {scale})), true);
    subject.sample();
    return heapInUse() - before;
}

double medianFrameOf(Subject& subject, int samples) {
    std::vector<double> times(static_cast<std::size_t>(samples));
    std::ranges::generate(times, [&subject] { return subject.sample(); });
    return median(times);
}

} // namespace

void printFrameFigures(std::ostream& out) {
    const Omissions both = Omissions(RecordDetail::ObjectTasks).set(RecordDetail::Lists);
    for (const auto& [name, scale, omitted, history] : {std::tuple("stress-frame", 1.0, Omissions(), 1),
                                                        {"stress-frame-less-detail", 1.0, both, 1},
                                                        {"stress-frame-scale-10", 10.0, Omissions(), 1},
                                                        {"stress-frame-scale-10-history-4096", 10.0, Omissions(), 4}}) {
        const double before = heapInUse();
        Subject subject(test::require(loadScene("demo:stress", {scale})), true, std::nullopt, omitted, history);
        subject.warmUp();
        const double frame = medianFrameOf(subject, scale > 1 ? 3 : 9);
        out << fmt::format("{} {:.2f} ms; {:.2f} MB of history and {:.2f} ms of recording a frame; {:.0f} MB on the "
                           "heap, of which {:.0f} MB are history\n",
                           name, frame, subject.bytes / 1e6, subject.recordingCost, (heapInUse() - before) / 1e6,
                           static_cast<double>(subject.history().bytes()) / 1e6)
            << std::flush;
    }
}

void runLong(int minutes, std::ostream& out) {
    Subject subject(test::require(loadScene("demo:stress")), true);
    double milliseconds = 0;
    for (int tenth = 1; tenth <= 10; ++tenth) {
        double mostResident = 0;
        std::size_t mostHistory = 0;
        while (milliseconds < 6000.0 * minutes * tenth) {
            milliseconds += subject.sample() * framesPerSample;
            mostResident = std::max(mostResident, residentBytes());
            mostHistory = std::max(mostHistory, subject.history().bytes());
        }
        out << fmt::format("{:.0f} min, frame {}: at most {:.0f} MiB resident and {} MiB of history\n",
                           milliseconds / 60000, subject.history().records().back()->index, mostResident / (1 << 20),
                           mostHistory >> 20)
            << std::flush;
    }
}

Measurement recordFrame() {
    const PreparedScenePtr scene = test::require(loadScene("demo:stress"));
    Subject on(scene, true);
    Subject off(scene, false);
    // Both run as many frames, so that their hashes can be compared.
    while (!on.historyIsFull()) {
        on.sample();
        off.sample();
    }
    const auto [withRecording, without] =
        interleavedMedians(9, [&on] { return on.sample(); }, [&off] { return off.sample(); });
    if (on.last.stateHash != off.last.stateHash) {
        throw std::runtime_error("Recording changed the state hash.");
    }
    return {withRecording / without,
            fmt::format("recording on {:.2f} ms a frame, off {:.2f} ms; {:.0f} bytes of history a frame", withRecording,
                        without, on.bytes)};
}

Measurement frameThreads() {
    const PreparedScenePtr scene = test::require(loadScene("demo:stress"));
    Subject one(scene, true, 0);
    Subject many(scene, true);
    while (!one.historyIsFull() || !many.historyIsFull()) {
        one.sample();
        many.sample();
    }
    const auto [alone, shared] =
        interleavedMedians(5, [&one] { return one.sample(); }, [&many] { return many.sample(); });
    if (one.last.stateHash != many.last.stateHash) {
        throw std::runtime_error("The number of workers changed the state hash.");
    }
    return {alone / shared,
            fmt::format("{:.2f} ms a frame on one thread, and {:.2f} ms with the default threads", alone, shared)};
}

Measurement frameScale() {
    const double fullBytes = bytesForStress(1);
    const double tenthBytes = bytesForStress(0.1);
    Subject full(test::require(loadScene("demo:stress")), true);
    Subject tenth(test::require(loadScene("demo:stress", {0.1})), true);
    full.warmUp();
    tenth.warmUp();
    const auto [fullTime, tenthTime] =
        interleavedMedians(7, [&full] { return full.sample(); }, [&tenth] { return tenth.sample(); });
    if (std::abs(full.last.counter(Counter::PrimsTotal) - 10 * tenth.last.counter(Counter::PrimsTotal)) > 100) {
        throw std::runtime_error("The scenes do not differ by a factor of ten.");
    }
    return {std::max(fullTime / tenthTime, fullBytes / tenthBytes),
            fmt::format("{:.2f} ms a frame over {:.2f} ms; {:.0f} MB over {:.0f} MB with 100 frames of history",
                        fullTime, tenthTime, fullBytes / 1e6, tenthBytes / 1e6)};
}

} // namespace fl::bench
