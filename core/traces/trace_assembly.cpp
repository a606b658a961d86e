#include "core/traces/trace_assembly.h"

#include "core/traces/timer_table.h"
#include "core/traces/trace_text.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace fl {
namespace {

constexpr std::array<std::pair<std::string_view, const char*>, 13> quirkNames{{
    {"not_an_event", phrase("an entry that is empty, or has no type (ph)")},
    {"no_time", phrase("an event with no usable time (ts)")},
    {"no_duration", phrase("a span whose duration is negative or not a number")},
    {"bad_row", phrase("a row with a missing or unreadable value")},
    {"end_without_begin", phrase("an end with no beginning")},
    {"async_end_without_begin", phrase("an async end with no beginning")},
    {"lone_flow", phrase("one end of a flow without the other")},
    {"counter_without_number", phrase("a counter event with no number")},
    {"too_many_at_once", phrase("an async or overlapping span beyond the limit of rows")},
    {"never_ended", phrase("a span that never ends, shown up to the end of the trace")},
    {"trimmed", phrase("a span that overlaps another by a microsecond or less, trimmed to fit")},
    {"overlapping", phrase("a span that overlaps another without nesting, shown in a lane of its own")},
    {"shared_flow_id", phrase("a flow whose id another had open, tied to the latest start")},
}};

/// Writers that round a start and a duration apart are wrong by up to this.
constexpr Nanoseconds roundingSlack = 1000;

void sortOutermostFirst(std::vector<TraceSpan>& spans) {
    // No span has a frame yet, so that field can keep the sort stable.
    std::uint32_t place = 0;
    for (TraceSpan& span : spans) {
        span.frame = place++;
    }
    std::ranges::sort(spans, [](const TraceSpan& a, const TraceSpan& b) {
        return a.start != b.start ? a.start < b.start : a.end != b.end ? a.end > b.end : a.frame > b.frame;
    });
    for (TraceSpan& span : spans) {
        span.frame = noIndex;
    }
}

std::vector<SpanRow> asSpanRows(std::vector<std::vector<TraceSpan>> rows) {
    return {std::make_move_iterator(rows.begin()), std::make_move_iterator(rows.end())};
}

/// The innermost that is not an instant. At a time when one span ends and the next starts, it is the next.
std::optional<SpanRef> spanAround(const Trace& trace, Moment at) {
    std::optional<SpanRef> found;
    const std::vector<SpanRow>& rows = trace.threads[at.thread].rows;
    for (std::size_t depth = 0; depth < rows.size(); ++depth) {
        const auto touching = rows[depth].between(at.time, at.time);
        if (touching.empty() || (found && touching.back().start < trace[*found].start)) {
            break;
        }
        found = touching.back().role != SpanRole::Instant ? trace.refOf(at.thread, depth, touching.back()) : found;
    }
    return found;
}

std::optional<SpanRef> spanStartingAfter(const Trace& trace, Moment at) {
    std::optional<SpanRef> found;
    const std::vector<SpanRow>& rows = trace.threads[at.thread].rows;
    for (std::size_t depth = 0; depth < rows.size(); ++depth) {
        const auto spans = rows[depth].spans();
        const auto next = std::ranges::lower_bound(spans, at.time, {}, &TraceSpan::start);
        if (next != spans.end() && next->role != SpanRole::Instant && (!found || next->start < trace[*found].start)) {
            found = trace.refOf(at.thread, depth, *next);
        }
    }
    return found;
}

} // namespace

std::uint32_t TraceAssembly::nameId(std::string_view name) {
    if (const auto known = nameIds_.find(name); known != nameIds_.end()) {
        return known->second;
    }
    const auto id = static_cast<std::uint32_t>(names_.size());
    nameIds_.emplace(names_.emplace_back(name), id);
    kinds_.push_back(isKnownWait(name) ? SpanKind::Wait : SpanKind::Work);
    return id;
}

TraceSpan TraceAssembly::spanOf(std::string_view name, Nanoseconds start, Nanoseconds end) {
    const std::uint32_t id = nameId(name);
    return {.start = start, .end = end, .name = id, .kind = kinds_[id]};
}

std::uint32_t TraceAssembly::keepArguments(std::string_view json) {
    if (json.size() <= 2) {
        return noIndex;
    }
    file.argumentText += json.substr(0, TraceLimits::argumentBytes);
    file.argumentEnds.push_back(static_cast<std::uint32_t>(file.argumentText.size()));
    return static_cast<std::uint32_t>(file.argumentEnds.size() - 1);
}

void TraceAssembly::addAsyncEdge(const std::string& key, std::uint32_t thread, const TraceSpan& edge) {
    async_.try_emplace(key, thread, std::vector<TraceSpan>()).first->second.second.push_back(edge);
}

void TraceAssembly::addFlowStep(const std::string& key, std::uint32_t name, Moment at, FlowStep step) {
    flows_[key].push_back({name, at, step});
}

void TraceAssembly::addSample(const std::string& counter, Nanoseconds time, double value) {
    samples_[counter].push_back({time, value});
}

Oddity& TraceAssembly::oddityOf(std::string_view kind, const Message& words, bool isSkipped) {
    const auto known = std::ranges::find(file.oddities, kind, &Oddity::kind);
    return known != file.oddities.end() ? *known
                                        : file.oddities.emplace_back(Oddity{std::string(kind), words, 0, 0, isSkipped});
}

Oddity& TraceAssembly::oddityOf(Quirk quirk) {
    return oddityOf(quirkNames[raw(quirk)].first, say(quirkNames[raw(quirk)].second), quirk < Quirk::NeverEnded);
}

void TraceAssembly::note(Quirk quirk, std::size_t count) {
    if (count > 0) {
        oddityOf(quirk).count += count;
    }
}

void TraceAssembly::noteAt(Quirk quirk, const std::function<std::size_t()>& line) {
    if (Oddity& oddity = oddityOf(quirk); oddity.count++ == 0) {
        oddity.firstLine = line();
    }
}

void TraceAssembly::noteUnused(std::string_view type, const std::function<std::size_t()>& line) {
    // Every real type is one letter or sign, so the list stays short whatever a file holds.
    const std::string shown(type.size() == 1 ? type : "?");
    if (Oddity& oddity = oddityOf("type_" + shown, say("an event of type %1, which is not shown", shown), true);
        oddity.count++ == 0) {
        oddity.firstLine = line();
    }
}

Result<> TraceAssembly::checkLimits(std::size_t events) const {
    if (events > TraceLimits::events) {
        return fail(say("It has more than the limit of %1 events. Export a shorter range.", TraceLimits::events));
    }
    if (threads.size() > TraceLimits::threads) {
        return fail(say("It has more than the limit of %1 threads.", TraceLimits::threads));
    }
    if (samples_.size() > TraceLimits::counters) {
        return fail(say("It has more than the limit of %1 counters.", TraceLimits::counters));
    }
    return {};
}

void TraceAssembly::findExtent() {
    const auto reach = [this](Nanoseconds time) {
        extent_ = {std::min(extent_.start, time), std::max(extent_.end, time)};
    };
    const auto cover = [&reach](const std::vector<TraceSpan>& spans) {
        for (const TraceSpan& span : spans) {
            reach(span.start);
            reach(span.end != never ? span.end : span.start);
        }
    };
    for (const Thread& thread : threads) {
        cover(thread.spans);
        cover(thread.edges);
    }
    for (const auto& [key, operation] : async_) {
        cover(operation.second);
    }
    for (const auto& [name, samples] : samples_) {
        std::ranges::for_each(samples, reach, &CounterTrack::Sample::time);
    }
    extent_ = extent_.start != never ? extent_ : TimeRange();
}

void TraceAssembly::pairEdges(std::vector<TraceSpan>& edges, std::vector<TraceSpan>& spans, Quirk loneEnd) {
    if (!std::ranges::is_sorted(edges, {}, &TraceSpan::start)) {
        std::ranges::stable_sort(edges, {}, &TraceSpan::start);
    }
    std::vector<TraceSpan> open;
    std::size_t lone = 0;
    for (const TraceSpan& edge : edges) {
        if (edge.end == never) {
            open.push_back(edge);
        } else if (open.empty()) {
            ++lone;
        } else {
            // An end need not be named, and then it closes the innermost.
            const auto last = open.rbegin() + std::min<std::ptrdiff_t>(std::ssize(open), TraceLimits::depth);
            const auto named = std::ranges::find(open.rbegin(), last, edge.name, &TraceSpan::name);
            const auto closed = std::prev(named != last && !names_[edge.name].empty() ? named.base() : open.end());
            spans.emplace_back(*closed).end = edge.start;
            spans.back().link = closed->link != noIndex ? closed->link : edge.link;
            open.erase(closed);
        }
    }
    spans.insert(spans.end(), open.rbegin(), open.rend());
    note(loneEnd, lone);
    edges = {};
}

void TraceAssembly::settleTimes(std::vector<TraceSpan>& spans) {
    note(Quirk::NeverEnded, static_cast<std::size_t>(std::ranges::count(spans, never, &TraceSpan::end)));
    for (TraceSpan& span : spans) {
        span.start -= extent_.start;
        span.end = std::min(span.end, extent_.end) - extent_.start;
    }
    sortOutermostFirst(spans);
}

Result<> TraceAssembly::addLanes(Thread& thread, const std::string& name) {
    pairEdges(thread.edges, thread.spans, Quirk::EndWithoutBegin);
    settleTimes(thread.spans);
    std::vector<std::vector<TraceSpan>> rows;
    std::vector<TraceSpan> overlapping;
    std::size_t depth = 0;
    std::size_t trims = 0;
    for (TraceSpan span : std::exchange(thread.spans, {})) {
        for (; depth > 0; --depth) {
            TraceSpan& outer = rows[depth - 1].back();
            const Nanoseconds shared = outer.end - span.start;
            if (shared > 0 && (shared > roundingSlack || shared >= span.end - outer.end)) {
                break;
            }
            trims += shared > 0 ? 1 : 0;
            outer.end = std::min(outer.end, span.start);
        }
        if (const Nanoseconds beyond = depth > 0 ? span.end - rows[depth - 1].back().end : 0; beyond > roundingSlack) {
            overlapping.push_back(span);
            continue;
        } else if (beyond > 0) { // NOLINT(readability-else-after-return)
            span.end -= beyond;
            ++trims;
        }
        if (depth == TraceLimits::depth) {
            return fail(
                say("The spans of %1 are nested more deeply than the limit of %2. Beginnings may lack their ends.",
                    name, TraceLimits::depth));
        }
        rows.resize(std::max(rows.size(), depth + 1));
        rows[depth++].push_back(span);
    }
    note(Quirk::Trimmed, trims);
    note(Quirk::Overlapping, overlapping.size());
    file.trace.threads.push_back({name, asSpanRows(std::move(rows))});
    if (!overlapping.empty()) {
        addLooseLane(name + " (overlapping)", overlapping, false);
    }
    return {};
}

/// Each span goes in the first row that is free.
void TraceAssembly::addLooseLane(std::string name, std::span<const TraceSpan> spans, bool isAsync) {
    std::vector<std::vector<TraceSpan>> rows;
    std::size_t dropped = 0;
    for (const TraceSpan& span : spans) {
        const auto row =
            std::ranges::find_if(rows, [&span](const auto& each) { return each.back().end <= span.start; });
        if (row != rows.end()) {
            row->push_back(span);
        } else if (rows.size() < TraceLimits::depth) {
            rows.push_back({span});
        } else {
            ++dropped;
        }
    }
    note(Quirk::TooManyAtOnce, dropped);
    file.trace.threads.push_back(
        {std::move(name), asSpanRows(std::move(rows)), isAsync ? LaneKind::Async : LaneKind::Overlapping});
}

void TraceAssembly::addAsyncLanes(bool namesProcesses) {
    std::map<std::string, std::vector<TraceSpan>> byProcess;
    for (auto& [key, operation] : async_) {
        pairEdges(operation.second, byProcess[threads[operation.first].process], Quirk::AsyncEndWithoutBegin);
    }
    for (auto& [process, spans] : byProcess) {
        file.asyncSpans += spans.size();
        settleTimes(spans);
        if (!spans.empty()) {
            addLooseLane(namesProcesses ? "Async · " + process : "Async", spans, true);
        }
    }
}

void TraceAssembly::addFlow(const FlowPoint& from, const FlowPoint& to) {
    const Trace& trace = file.trace;
    TraceFlow flow{from.name, from.at, to.at, spanAround(trace, from.at)};
    if (to.step == FlowStep::EndAtNextSpan) {
        flow.target = spanStartingAfter(trace, to.at);
        flow.to.time = flow.target ? trace[*flow.target].start : to.at.time;
    }
    flow.target = flow.target ? flow.target : spanAround(trace, to.at);
    file.trace.flows.push_back(flow);
}

void TraceAssembly::addFlows(std::span<const std::uint32_t> laneOfThread) {
    std::size_t lone = 0;
    std::size_t shared = 0;
    for (auto& [key, points] : flows_) {
        for (FlowPoint& point : points) {
            point.at = {point.at.time - extent_.start, laneOfThread[point.at.thread]};
        }
        // Two processes' clocks may disagree, so an id that is used once pairs up whichever end comes first.
        std::ranges::stable_sort(points, {}, [isOnePair = points.size() == 2](const FlowPoint& point) {
            return std::pair(isOnePair ? 0 : point.at.time, point.step);
        });
        // The latest open start is taken, so that one lost end does not shift every later pair.
        std::vector<std::pair<FlowPoint, bool>> open; // Each with whether an arrow has led to it.
        for (const FlowPoint& point : points) {
            const bool arrives = point.step != FlowStep::Start && !open.empty();
            if (arrives) {
                shared += open.size() > 1 ? 1 : 0;
                addFlow(open.back().first, point);
                open.pop_back();
            }
            if (point.step <= FlowStep::Step) {
                open.emplace_back(point, arrives);
            } else if (!arrives) {
                ++lone;
            }
        }
        lone += static_cast<std::size_t>(std::ranges::count(open, false, &std::pair<FlowPoint, bool>::second));
    }
    note(Quirk::SharedFlowId, shared);
    note(Quirk::LoneFlow, lone);
    std::ranges::sort(file.trace.flows, {}, [](const TraceFlow& flow) {
        return std::tuple(flow.to.time, flow.to.thread, flow.from.time, flow.from.thread, flow.name);
    });
}

Result<TraceFile> TraceAssembly::finish(const Progress& progress) {
    findExtent();
    std::vector<bool> hasFlows(threads.size());
    for (const FlowPoint& point : flows_ | std::views::values | std::views::join) {
        hasFlows[point.at.thread] = true;
    }
    std::vector<std::uint32_t> shown;
    for (std::uint32_t thread = 0; thread < threads.size(); ++thread) {
        if (!threads[thread].spans.empty() || !threads[thread].edges.empty() || hasFlows[thread]) {
            shown.push_back(thread);
        }
    }
    std::ranges::stable_sort(shown, {}, [this](std::uint32_t thread) { return threads[thread].order; });
    const bool namesProcesses = std::ranges::any_of(
        shown, [&](std::uint32_t thread) { return threads[thread].process != threads[shown.front()].process; });

    std::vector<std::uint32_t> laneOfThread(threads.size());
    for (std::size_t done = 0; const std::uint32_t index : shown) {
        Thread& thread = threads[index];
        laneOfThread[index] = static_cast<std::uint32_t>(file.trace.threads.size());
        const auto isSpan = [](const TraceSpan& span) { return span.role != SpanRole::Instant; };
        file.threads +=
            std::ranges::any_of(thread.spans, isSpan) || std::ranges::count(thread.edges, never, &TraceSpan::end) > 0
                ? 1
                : 0;
        if (const Result<> added =
                addLanes(thread, namesProcesses ? thread.name + " · " + thread.process : thread.name);
            !added) {
            return tl::unexpected(added.error());
        }
        if (!progress.reached(widened(++done) / widened(shown.size()))) {
            return cancelledReading();
        }
    }
    addAsyncLanes(namesProcesses);
    addFlows(laneOfThread);
    for (auto& [name, samples] : samples_) {
        std::ranges::stable_sort(samples, {}, &CounterTrack::Sample::time);
        std::ranges::for_each(samples, [this](CounterTrack::Sample& sample) { sample.time -= extent_.start; });
        file.trace.counters.emplace_back(name, std::move(samples));
    }
    file.trace.names.assign(std::make_move_iterator(names_.begin()), std::make_move_iterator(names_.end()));
    file.trace.end = extent_.length();
    file.trace.isImported = true;
    return std::move(file);
}

} // namespace fl
