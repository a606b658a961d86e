#include "core/analysis/trace_builder.h"

#include "core/analysis/wording.h"

#include <unordered_map>

namespace fl {
namespace {

class TraceAssembler {
public:
    void add(const FrameRecord& record) {
        trace_.frames.push_back({record.index, record.start, record.end});
        spans_.resize(std::max(spans_.size(), record.lanes.size()));
        idle_.resize(spans_.size());
        for (std::size_t lane = 0; lane < record.lanes.size(); ++lane) {
            record.lanes[lane].forEach([&](const Event& event) { addEvent(record, lane, event); });
        }
    }

    Trace finish() {
        trace_.start = trace_.frames.empty() ? 0 : trace_.frames.front().start;
        trace_.end = trace_.frames.empty() ? 0 : trace_.frames.back().end;
        for (std::size_t lane = 0; lane < spans_.size(); ++lane) {
            placeIdleSpans(lane);
            for (const TraceSpan& span : spans_[lane]) {
                trace_.end = std::max(trace_.end, span.end);
            }
            trace_.threads.push_back({laneName(static_cast<Lane>(lane)), nestSpans(std::move(spans_[lane]))});
        }
        return std::move(trace_);
    }

private:
    std::uint32_t nameIndex(const char* name) {
        const auto [known, added] = byAddress_.try_emplace(name);
        if (added) {
            known->second = static_cast<std::uint32_t>(std::ranges::find(trace_.names, name) - trace_.names.begin());
            if (known->second == trace_.names.size()) {
                trace_.names.emplace_back(name);
            }
        }
        return known->second;
    }

    void addEvent(const FrameRecord& record, std::size_t lane, const Event& event) {
        const FrameClock& clock = record.clock;
        if (event.kind == raw(TimingKind::Span)) {
            const auto& payload = event.payload<SpanPayload>();
            const auto kind = static_cast<SpanKind>(event.detail);
            const bool betweenTasks = kind == SpanKind::Sleep || kind == SpanKind::Search;
            (betweenTasks ? idle_ : spans_)[lane].push_back({clock.timeOf(event.tick), clock.timeOf(payload.end),
                                                             nameIndex(payload.name), event.subject, record.index, 0,
                                                             kind});
        } else if (event.kind == raw(TimingKind::Task)) {
            const auto& task = event.payload<TaskPayload>();
            spans_[task.ranOn].push_back({clock.timeOf(task.started), clock.timeOf(task.ended), nameIndex(task.name),
                                          event.subject, record.index, event.value});
        }
    }

    /// A thread records how it idled when it next has work, and that frame's clock knows earlier stops only as a sum,
    /// which puts the idling too early. It cannot have begun before the thread's last work ended.
    void placeIdleSpans(std::size_t lane) {
        std::vector<Nanoseconds> ends{std::numeric_limits<Nanoseconds>::min()};
        for (const TraceSpan& span : spans_[lane]) {
            ends.push_back(span.end);
        }
        std::ranges::sort(ends);
        const std::vector<TraceSpan>& idle = idle_[lane];
        for (std::size_t i = 0; i < idle.size(); ++i) {
            const bool thenSleeps = idle[i].kind == SpanKind::Search && i + 1 < idle.size() &&
                                    idle[i + 1].kind == SpanKind::Sleep && idle[i + 1].start == idle[i].end;
            const Nanoseconds wakes = idle[thenSleeps ? i + 1 : i].end;
            TraceSpan first = idle[i];
            first.start = std::max(first.start, *std::prev(std::ranges::lower_bound(ends, wakes)));
            first.end = std::min(first.start + idle[i].duration(), wakes);
            spans_[lane].push_back(first);
            if (thenSleeps) {
                spans_[lane].emplace_back(idle[++i]).start = first.end;
            }
        }
    }

    Trace trace_;
    std::vector<std::vector<TraceSpan>> spans_;
    std::vector<std::vector<TraceSpan>> idle_;
    std::unordered_map<const char*, std::uint32_t> byAddress_;
};

} // namespace

Trace buildTrace(std::span<const RecordPtr> records) {
    TraceAssembler assembler;
    for (const RecordPtr& record : records) {
        assembler.add(*record);
    }
    return assembler.finish();
}

} // namespace fl
