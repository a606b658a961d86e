#include "core/profiles/profile_sums.h"

#include "core/io/traces/timer_table.h"
#include "core/profiles/frame_markers.h"
#include "core/profiles/frame_walk.h"

namespace fl {
namespace {

constexpr EnumTable<FrameStage, std::string_view> threadsOfStages{{FrameStage::Game, "GameThread"},
                                                                  {FrameStage::Render, "RenderThread"},
                                                                  {FrameStage::Rhi, "RHIThread"},
                                                                  {FrameStage::Gpu, "GPU"}};
constexpr std::string_view unknownThread = "Any thread";

std::string_view threadOf(const TraceFile& file, const FrameColumn& column) {
    // PresentMon knows nothing of a program's threads.
    if (!column.stage || (file.format == TraceFormat::PresentMon && column.stage != FrameStage::Gpu)) {
        return unknownThread;
    }
    return threadsOfStages[*column.stage];
}

/// A stage's total is its work, so its other columns are parts of that, and its waits are beside it.
void addColumns(const TraceFile& file, std::uint32_t frame, SpanSummer& summer) {
    EnumArray<FrameStage, double> parts{};
    EnumArray<FrameStage, std::string> totals;
    for (const FrameColumn& column : file.columns) {
        if (column.stage && column.isTotal) {
            totals[*column.stage] = column.name;
        } else if (column.stage && !column.isWait) {
            parts[*column.stage] += double{column.ms[frame]};
        }
    }
    for (const FrameColumn& column : file.columns) {
        const double ms = column.ms[frame];
        SpanSummer::Total total{.thread = std::string(threadOf(file, column)),
                                .name = column.name,
                                .kind = column.isWait ? SpanKind::Wait : SpanKind::Work,
                                .figures = {1, ms, ms, column.isWait ? 0 : ms},
                                .frame = frame};
        if (column.stage && column.isTotal) {
            total.figures.exclusive = std::max(ms - parts[*column.stage], 0.0);
        } else if (column.stage && !column.isWait) {
            total.outer = totals[*column.stage];
        }
        summer.addTotal(total);
    }
}

SpanSums sumsOfTotals(const Profile& profile) {
    SpanSummer summer;
    for (const TimerTotal& timer : profile.file->totals) {
        const bool waits = isKnownWait(timer.name);
        const double own = timer.exclusiveMs.value_or(timer.inclusiveMs);
        summer.addTotal({.thread = std::string(unknownThread),
                         .name = timer.name,
                         .kind = waits ? SpanKind::Wait : SpanKind::Work,
                         .figures = {timer.calls, timer.inclusiveMs, own, waits ? 0 : own}});
    }
    SpanSums sums = summer.finish(profile.frameCount);
    // The file does not say what ran inside what.
    sums.tree = {};
    return sums;
}

} // namespace

std::optional<FrameRange> steadyFramesOf(const Profile& profile) {
    if (profile.frameTimes.empty()) {
        return std::nullopt;
    }
    return FrameRange{static_cast<std::uint32_t>(profile.startUpFrames),
                      static_cast<std::uint32_t>(profile.frameCount - 1)};
}

SpanSums sumsOf(const Profile& profile, std::span<const FrameRange> frames, const Progress& progress) {
    if (profile.file->hasOnlyTotals()) {
        return sumsOfTotals(profile);
    }
    const Trace& trace = *profile.trace;
    if (frames.empty()) {
        return sumsOf(trace, {trace.start, trace.end}, progress);
    }
    // A marker may have each frame's number in its name.
    std::vector<std::string> names = trace.names;
    const std::vector<bool> isMarker = namesOfMarker(trace, profile.marker);
    for (std::size_t name = 0; name < names.size(); ++name) {
        if (isMarker[name]) {
            names[name] = profile.marker;
        }
    }
    SpanSummer summer;
    std::vector<SummedStretch> stretches;
    for (const auto [first, last] : frames) {
        for (std::uint32_t frame = first; frame <= last && !progress.stop.stop_requested(); ++frame) {
            const TraceFrame& own = trace.frames[frame];
            stretches.push_back({{own.start, own.end}, frame > 0 ? trace.frames[frame - 1].end : own.start});
            addColumns(*profile.file, frame, summer);
        }
    }
    summer.addSpans(trace, stretches, progress, names);
    SpanSums sums = summer.finish(stretches.size());
    sums.hasCalls = !profile.file->isTableOfFrames();
    return sums;
}

std::vector<double> timesOfTimer(const Profile& profile, const std::string& timer, FrameRange frames,
                                 const Progress& progress) {
    std::vector<double> times(frames.count());
    const std::uint32_t place = indexOfName(profile.timers, timer);
    FrameWalk walk(profile);
    for (std::size_t i = 0;
         place != noIndex && i < times.size() && progress.reached(widened(i) / widened(times.size())); ++i) {
        walk.walk(profile.trace->frames[frames.first + i]);
        times[i] = widened(walk.sumOf(place).inclusive) / 1e6;
    }
    return times;
}

} // namespace fl
