#include "core/analysis/frame_costs.h"

#include "core/analysis/task_wording.h"

#include <unordered_map>

namespace fl {

std::vector<TimedWork> workIn(const FrameRecord& record) {
    std::vector<TimedWork> work;
    const auto add = [&](CostGroup group, const char* name, const Event& event, Tick start, Tick end) {
        work.push_back({group, name, event.subject, start, end,
                        static_cast<double>(record.clock.timeOf(end) - record.clock.timeOf(start)) / 1e6});
    };
    for (const LaneEvents& lane : record.lanes) {
        lane.forEach([&](const Event& event) {
            const bool counts = event.detail == raw(SpanKind::Work) || event.detail == raw(SpanKind::Wait);
            if (event.kind == raw(TimingKind::Phase) || (event.kind == raw(TimingKind::Span) && counts)) {
                const auto& span = event.payload<SpanPayload>();
                add(event.kind == raw(TimingKind::Phase) ? CostGroup::Phases : CostGroup::Spans, span.name, event,
                    event.tick, span.end);
            } else if (event.kind == raw(TimingKind::Loop)) {
                const auto& loop = event.payload<LoopPayload>();
                add(CostGroup::Spans, loop.name, event, event.tick, loop.end);
            } else if (event.kind == raw(TimingKind::Task) && event.tick != 0) {
                const auto& task = event.payload<TaskPayload>();
                add(CostGroup::Tasks, task.name, event, task.started, std::max(task.started, task.ended));
            }
        });
    }
    return work;
}

FrameCosts costsOf(const FrameRecord& record, std::span<const TimedWork> work) {
    // By address first, since a frame has many thousands of spans and few names.
    std::array<std::unordered_map<const char*, double>, costGroupCount> sums;
    for (const TimedWork& each : work) {
        sums[raw(each.group)][each.name] += each.ms;
    }
    FrameCosts costs;
    for (std::size_t group = 0; group < costGroupCount; ++group) {
        for (const auto& [name, ms] : sums[group]) {
            costs[{static_cast<CostGroup>(group), name}] += ms;
        }
    }
    const std::array threads{record.ms.frame, record.ms.game, record.ms.render, record.ms.rhi};
    for (std::size_t i = 0; i < threads.size(); ++i) {
        costs[{CostGroup::Threads, std::string(threadCostNames[i])}] = threads[i];
    }
    return costs;
}

void CostSeries::add(const FrameCosts& costs) {
    for (const auto& [key, ms] : costs) {
        std::vector<float>& series = series_[key];
        series.resize(frames_);
        series.push_back(static_cast<float>(ms));
    }
    ++frames_;
}

std::vector<CostKey> CostSeries::keys() const {
    std::vector<CostKey> keys;
    std::ranges::transform(series_, std::back_inserter(keys), [](const auto& entry) { return entry.first; });
    return keys;
}

std::vector<double> CostSeries::of(const CostKey& key) const {
    std::vector<double> values(frames_);
    if (const auto found = series_.find(key); found != series_.end()) {
        std::ranges::copy(found->second, values.begin());
    }
    return values;
}

std::string_view nameOf(CostGroup group) {
    return std::array{"thread", "phase", "task", "span"}[raw(group)];
}

Message wordsFor(CostGroup group) {
    return say(std::array{phrase("Thread"), phrase("Phase"), phrase("Task"), phrase("Span")}[raw(group)]);
}

Message millisecondWords(double ms) {
    return durationWords(std::llround(ms * 1e6));
}

} // namespace fl
