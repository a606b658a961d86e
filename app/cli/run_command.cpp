#include "app/cli/commands.h"
#include "core/analysis/state_builder.h"
#include "core/io/chrome_trace_writer.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace fl {
namespace {

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::string frameAsJson(const FrameRecord& record) {
    auto counters = nlohmann::ordered_json::object();
    for (std::size_t i = 0; i < counterNames.size(); ++i) {
        counters[std::string(counterNames[i])] = record.counters[i];
    }
    const auto rounded = [](double ms) { return std::round(ms * 1e4) / 1e4; };
    return nlohmann::ordered_json{{"index", record.index},
                                  {"state_hash", hashText(record.stateHash)},
                                  {"ms",
                                   {{"frame", rounded(record.ms.frame)},
                                    {"game", rounded(record.ms.game)},
                                    {"render", rounded(record.ms.render)},
                                    {"rhi", rounded(record.ms.rhi)}}},
                                  {"counters", counters},
                                  {"history_bytes", record.bytes}}
        .dump();
}

class RunSummary {
public:
    void add(const FrameRecord& record) {
        times_.push_back(record.ms);
        for (std::size_t i = 0; i < counterNames.size(); ++i) {
            counters_[i].sum += record.counters[i];
            counters_[i].most = std::max(counters_[i].most, record.counters[i]);
        }
        lastHash_ = record.stateHash;
    }

    void print(std::ostream& out) {
        out << fmt::format("{:<26}{:>12}{:>12}\n", "Milliseconds", "median", "longest");
        for (const auto& [name, field] : {std::pair{"frame", &FrameTimes::frame},
                                          {"game", &FrameTimes::game},
                                          {"render", &FrameTimes::render},
                                          {"rhi", &FrameTimes::rhi}}) {
            std::ranges::sort(times_, {}, field);
            out << fmt::format("  {:<24}{:>12.3f}{:>12.3f}\n", name, times_[times_.size() / 2].*field,
                               times_.back().*field);
        }
        out << fmt::format("\n{:<26}{:>12}{:>12}\n", "Counts per frame", "mean", "most");
        for (std::size_t i = 0; i < counterNames.size(); ++i) {
            out << fmt::format("  {:<24}{:>12.1f}{:>12}\n", counterNames[i],
                               static_cast<double>(counters_[i].sum) / static_cast<double>(times_.size()),
                               counters_[i].most);
        }
        out << fmt::format("\nstate_hash of frame {}: {}\n", times_.size() - 1, hashText(lastHash_));
    }

private:
    struct Total {
        std::int64_t sum = 0;
        std::int64_t most = 0;
    };
    std::vector<FrameTimes> times_;
    std::array<Total, counterNames.size()> counters_;
    std::uint64_t lastHash_ = 0;
};

/// Keeps records until there are many, and writes them while the engine is stopped, so that writing is in no frame.
class TraceOutput {
public:
    TraceOutput(const std::string& path, std::string source) : file_(path), source_(std::move(source)) {}

    [[nodiscard]] const Result<>& status() const { return file_.status(); }

    void keep(const RecordPtr& record) {
        if (!writer_) {
            const std::array first{record};
            StateBuilder builder;
            writer_.emplace(file_, "FrameLens " + source_, subjectNamesOf(builder.seek(first, headOf(first))));
        }
        if (record->isFinal()) {
            kept_.push_back(record);
            keptBytes_ += record->bytes;
        }
    }

    void writeIfFull(Engine& engine) {
        if (keptBytes_ > std::size_t{128} << 20) {
            engine.stop();
            writeKept();
        }
    }

    Result<> finish() {
        writeKept();
        writer_->finish();
        return file_.commit();
    }

private:
    void writeKept() {
        for (RecordPtr& record : std::exchange(kept_, {})) {
            writer_->add(std::move(record));
        }
        keptBytes_ = 0;
    }

    OutputFile file_;
    std::string source_;
    std::optional<ChromeTraceWriter> writer_;
    std::vector<RecordPtr> kept_;
    std::size_t keptBytes_ = 0;
};

Result<> runAndReport(const CliArguments& arguments, Launch launch, std::ostream& out) {
    std::optional<TraceOutput> trace;
    if (arguments.trace && !trace.emplace(*arguments.trace, arguments.run.source).status()) {
        return trace->status();
    }
    RunSummary summary;
    launch.options.onPublished = [&](const RecordPtr& record) {
        if (trace) {
            trace->keep(record);
        }
        if (record->isFinal() && arguments.json) {
            out << (record->index == 0 ? "{\"frames\":[\n" : ",\n") << frameAsJson(*record);
        } else if (record->isFinal()) {
            summary.add(*record);
        }
    };
    Engine engine(launch.scene, launch.options);
    runFrames(engine, arguments.frames, [&] {
        if (trace) {
            trace->writeIfFull(engine);
        }
        return !trace || trace->status();
    });
    if (arguments.json) {
        out << "\n]}\n";
    } else {
        out << fmt::format("{}  frames: {}  workers: {}\n\n", printable(arguments.run.source), engine.position().frame,
                           engine.workerCount());
        summary.print(out);
    }
    return trace ? trace->finish() : Result<>();
}

} // namespace

Result<> runCommand(const CliArguments& arguments, const Launch& launch, std::ostream& out) {
    return runAndReport(arguments, launch, out);
}

} // namespace fl
