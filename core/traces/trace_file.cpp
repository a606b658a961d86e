#include "core/traces/trace_file.h"

#include "core/base/text.h"
#include "core/capture/capture.h"
#include "core/io/text_file.h"
#include "core/traces/chrome_reader.h"
#include "core/traces/table_reader.h"
#include "core/traces/trace_text.h"

#include "core/analysis/frame_costs.h"
#include "core/traces/trace_assembly.h"
#include <array>

namespace fl {
namespace {

constexpr std::array<std::pair<std::string_view, const char*>, 5> traceFormatNames{{
    {"chrome_json", phrase("Chrome trace JSON")},
    {"insights_events", phrase("Unreal Insights timing events")},
    {"insights_timers", phrase("Unreal Insights timer statistics")},
    {"tracy_events", phrase("Tracy zones")},
    {"tracy_timers", phrase("Tracy zone statistics")},
}};

/// A quick count, of lines or of the key that every event has, so that too many are refused before any is read.
std::size_t likelyEventsIn(std::string_view text, bool isJson) {
    if (text.size() < TraceLimits::events * 8) {
        return 0;
    }
    std::size_t count = 0;
    const char last = isJson ? 'h' : '\n';
    for (std::size_t at = text.find(last, 2); at != std::string_view::npos; at = text.find(last, at + 1)) {
        count +=
            (isJson ? text.substr(at - 2).starts_with("\"ph\"") : text[at - 1] != '\n' && text[at - 2] != '\n') ? 1 : 0;
    }
    // A table's first line is its header.
    return count - std::min<std::size_t>(count, isJson ? 0 : 1);
}

std::size_t countOf(std::span<const Oddity> oddities, bool areSkipped) {
    std::size_t count = 0;
    for (const Oddity& oddity : oddities) {
        count += oddity.isSkipped == areSkipped ? oddity.count : 0;
    }
    return count;
}

Result<TraceFile> readAnyTrace(const std::string& path, const Progress& progress) {
    const std::string name = lowered(path);
    if (name.ends_with(".utrace") || name.ends_with(".tracy")) {
        return fail(say("It is a profiler's own binary file. Export it as CSV first: with Unreal Insights, or with "
                        "tracy-csvexport --unwrap."));
    }
    return readTraceText(path, progress.part(0, 0.15)).and_then([&](std::string text) -> Result<TraceFile> {
        const std::size_t first = text.find_first_not_of(" \t\r\n");
        if (first == std::string::npos) {
            return fail(say("It is empty. Chrome trace JSON, or CSV from Unreal Insights or Tracy, was expected."));
        }
        const bool isJson = text[first] == '[' || text[first] == '{';
        if (const Result<> within = TraceAssembly().checkLimits(likelyEventsIn(text, isJson)); !within) {
            return tl::unexpected(within.error());
        }
        const std::size_t replaced = text.find(replacementCharacter);
        const std::size_t replacedLine = replaced != std::string::npos ? lineAt(text, replaced) : 0;
        Result<TraceFile> file = isJson ? readChromeTrace(std::move(text), progress.part(0.15, 1))
                                        : readTraceTable(text, path, progress.part(0.15, 1));
        if (file && replacedLine > 0) {
            file->warnings.push_back(
                say("It has bytes that are not UTF-8, the first on line %1. Names that differ only "
                    "in those count as one. Save it as UTF-8 to tell them apart.",
                    replacedLine));
        }
        return file;
    });
}

} // namespace

Message Oddity::sentence() const {
    const Message counted = say(isSkipped ? phrase("Skipped: %1 × %2") : phrase("Mended: %1 × %2"), count, words);
    return firstLine > 0 ? say("%1, the first on line %2.", counted, firstLine) : say("%1.", counted);
}

std::string_view TraceFile::argumentsOf(const TraceSpan& span) const {
    if (span.link >= argumentEnds.size()) {
        return {};
    }
    const std::size_t start = span.link > 0 ? argumentEnds[span.link - 1] : 0;
    return std::string_view(argumentText).substr(start, argumentEnds[span.link] - start);
}

std::string TraceFile::name() const {
    return utf8FromPath(pathFromUtf8(path).filename());
}

std::size_t TraceFile::skipped() const {
    return countOf(oddities, true);
}

std::size_t TraceFile::mended() const {
    return countOf(oddities, false);
}

std::vector<Message> TraceFile::allWarnings() const {
    std::vector<Message> all = warnings;
    for (const Oddity& oddity : oddities) {
        if (oddity.mayChangeAnswers) {
            all.push_back(oddity.sentence());
        }
    }
    return all;
}

Message TraceFile::contents() const {
    return hasOnlyTotals()
               ? say("Timers: %1. It has totals, and no events.", totals.size())
               : say("Spans: %1. Threads: %2. Flows: %3. Instants: %4. Async spans: %5. Counters: %6. Length: %7.",
                     spans, threads, trace.flows.size(), instants, asyncSpans, trace.counters.size(),
                     millisecondWords(widened(trace.end) / 1e6));
}

std::string_view nameOf(TraceFormat format) {
    return traceFormatNames[raw(format)].first;
}

Message wordsFor(TraceFormat format) {
    return say(traceFormatNames[raw(format)].second);
}

bool isTracePath(const std::string& source) {
    const std::string name = lowered(source);
    const std::string extension = utf8FromPath(pathFromUtf8(name).extension());
    constexpr std::array<std::string_view, 5> own{".flscene", ".flcap", ".gltf", ".glb", ".ini"};
    std::error_code ignored;
    return !name.starts_with("demo:") && std::ranges::count(own, extension) == 0 &&
           (!extension.empty() || std::filesystem::is_regular_file(pathFromUtf8(source), ignored)) &&
           !isCapturePath(source);
}

Result<TraceFilePtr> readTraceFile(const std::string& path, const Progress& progress) {
    return readAnyTrace(path, progress)
        .map([&path](TraceFile file) {
            file.path = path;
            return std::make_shared<const TraceFile>(std::move(file));
        })
        .map_error([&path](const Error& error) { return Error{say("%1: %2", path, error.message)}; });
}

} // namespace fl
