#include "core/traces/frame_markers.h"

#include "core/analysis/estimates.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace fl {
namespace {

constexpr std::size_t mostCandidates = 8;
constexpr std::size_t leastFramesOfACandidate = 3;

double bonusOfName(std::string_view name) {
    constexpr std::array<std::string_view, 9> hints{"tick",    "loop", "update", "draw", "render",
                                                    "present", "swap", "step",   "vsync"};
    const std::vector<std::string> words = wordsOfName(name);
    return name == unrealFrameMarker                                 ? 100
           : std::ranges::count(words, "frame") > 0                  ? 4 + 2 / widened(words.size())
           : std::ranges::find_first_of(words, hints) != words.end() ? 2
                                                                     : 1;
}

struct Recurrence {
    std::vector<Nanoseconds> starts;
    Nanoseconds total = 0;
    std::size_t depth = 0;
};

double scoreOf(Recurrence& seen, std::string_view name, Nanoseconds traceLength) {
    if (seen.starts.size() < leastFramesOfACandidate) {
        return 0;
    }
    if (!std::ranges::is_sorted(seen.starts)) {
        std::ranges::sort(seen.starts);
    }
    // A sample of them tells as well whether it is steady.
    const std::size_t stride = seen.starts.size() / 128 | 1;
    std::vector<double> periods;
    periods.reserve(seen.starts.size() / stride + 1);
    for (std::size_t i = 1; i < seen.starts.size(); i += stride) {
        periods.push_back(widened(seen.starts[i] - seen.starts[i - 1]));
    }
    const Quartiles period = quartilesOf(std::move(periods));
    const double covered = widened(seen.starts.back() - seen.starts.front());
    if (period.median <= 0) {
        return 0;
    }
    // Steady, over the whole trace, at a rate that frames have, and taking up much of each.
    const double steadiness = std::max(period.lower / period.upper, 0.01) *
                              std::min(period.median * widened(seen.starts.size()) / covered, 1.0);
    const double rate = period.median < 1e6 || period.median > 5e8 ? 0.2 : 1;
    const double fill = 1 + std::min(widened(seen.total) / covered, 1.0);
    return bonusOfName(name) * steadiness * rate * fill * covered / widened(traceLength) /
           std::sqrt(widened(seen.depth + 1));
}

std::vector<std::string> markerNamesOf(const TraceFile& file) {
    return file.hasOnlyTotals() ? namesOf(file.totals) : file.trace.names;
}

} // namespace

std::vector<MarkerCandidate> likelyMarkers(const TraceFile& file) {
    std::vector<std::pair<double, MarkerCandidate>> scored;
    for (const TimerTotal& total : file.totals) {
        if (bonusOfName(total.name) > 1 && total.calls >= leastFramesOfACandidate && !isKnownWait(total.name)) {
            scored.push_back(
                {bonusOfName(total.name) * total.inclusiveMs, {total.name, static_cast<std::size_t>(total.calls)}});
        }
    }
    constexpr std::size_t deepest = 4;
    for (const TraceThread& thread : file.trace.threads) {
        std::unordered_map<std::uint32_t, Recurrence> byName;
        for (std::size_t depth = 0; depth < std::min(thread.rows.size(), deepest); ++depth) {
            for (const TraceSpan& span : thread.rows[depth].spans()) {
                Recurrence& seen = byName.try_emplace(span.name, Recurrence{.depth = depth}).first->second;
                seen.starts.push_back(span.start);
                seen.total += span.isWork() ? span.duration() : 0;
            }
        }
        for (auto& [name, seen] : byName) {
            scored.push_back(
                {scoreOf(seen, file.trace.names[name], file.trace.end), {file.trace.names[name], seen.starts.size()}});
        }
    }
    std::ranges::sort(scored, {},
                      [](const auto& entry) { return std::pair(-entry.first, std::string_view(entry.second.name)); });
    std::vector<MarkerCandidate> best;
    for (const auto& [score, candidate] : scored) {
        if (score > 0 && best.size() < mostCandidates && !candidate.name.empty() &&
            indexOfName(best, candidate.name) == noIndex) {
            best.push_back(candidate);
        }
    }
    return best;
}

Result<std::string> chooseMarker(const TraceFile& file, const MarkerChoice& choice) {
    const std::vector<std::string> names = markerNamesOf(file);
    if (!choice.name) {
        // FrameLens's export has an instant at the start of each frame, which is more exact than any span.
        const bool isOurs =
            std::ranges::any_of(names, [](const std::string& name) { return name.starts_with("FrameLens: "); });
        const std::string_view usual = isOurs ? "Frame" : unrealFrameMarker;
        return std::string(std::ranges::count(names, usual) > 0 ? usual : "");
    }
    if (choice.name->empty() || std::ranges::count(names, *choice.name) > 0) {
        return *choice.name;
    }
    const auto alike = std::ranges::find(names, lowered(trimmed(*choice.name)), lowered);
    return alike != names.end() ? Result<std::string>(*alike)
                                : fail(unknownName(say("span or instant"), *choice.name, names));
}

Result<std::vector<TraceFrame>> framesMarkedBy(const Trace& trace, std::string_view marker) {
    const auto name = static_cast<std::uint32_t>(std::ranges::find(trace.names, marker) - trace.names.begin());
    std::vector<TraceFrame> frames;
    for (std::uint32_t thread = 0; thread < trace.threads.size(); ++thread) {
        std::vector<const TraceSpan*> marks;
        for (const SpanRow& row : trace.threads[thread].rows) {
            for (const TraceSpan& span : row.spans()) {
                if (span.name == name) {
                    marks.push_back(&span);
                }
            }
        }
        if (!std::ranges::is_sorted(marks, {}, &TraceSpan::start)) {
            std::ranges::stable_sort(marks, {}, &TraceSpan::start);
        }
        std::vector<TraceFrame> own;
        Nanoseconds busyUntil = -1;
        for (const TraceSpan* mark : marks) {
            // A marker inside another is not a frame.
            if (mark->start >= busyUntil) {
                busyUntil = std::max(mark->end, mark->start + 1);
                own.push_back({static_cast<std::uint32_t>(own.size()), mark->start,
                               mark->role == SpanRole::Instant ? trace.end : mark->end, thread});
            }
        }
        if (own.size() > frames.size()) {
            frames = std::move(own);
        }
    }
    if (frames.empty()) {
        return fail(say("No span or instant is named %1, so it marks no frames.", marker));
    }
    if (frames.size() > TraceLimits::frames) {
        return fail(say("%1 would mark more than the limit of %2 frames.", marker, TraceLimits::frames));
    }
    for (std::size_t i = 1; i < frames.size(); ++i) {
        frames[i - 1].end = frames[i].start;
    }
    return frames;
}

} // namespace fl
