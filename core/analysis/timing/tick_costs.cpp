#include "core/analysis/timing/tick_costs.h"

#include "core/model/events/runs.h"
#include "core/model/rows/excluded_time.h"
#include "core/record/span_names.h"

#include <unordered_map>

namespace fl {
namespace {

class TickTally {
public:
    TickTally(const FrameState& state, TickGrouping grouping)
        : state_(state), grouping_(grouping), rowOf_(state.game.components.size(), noIndex) {}

    void add(const FrameRecord& record) {
        if (record.ticks && record.ticks != table_) {
            table_ = record.ticks;
            for (const TickRow& tick : *table_) {
                addSetup(tick);
            }
        }
        std::vector<const Event*> tasks;
        for (const LaneEvents& lane : record.lanes) {
            forEachEvent(lane, [&](const Event& event, EventPlace) {
                if (event.is<TaskEvent>()) {
                    tasks.push_back(&event);
                } else if (TickCost* row = event.is<Moved>() ? find(instigatorOf(event).tick) : nullptr) {
                    ++row->moved;
                }
            });
        }
        // A parent is made before its children.
        std::ranges::sort(tasks, {}, [](const Event* event) { return event->get<TaskEvent>().id; });
        std::unordered_map<std::uint32_t, TickCost*> owners;
        const ExcludedTime excluded(record);
        for (const Event* event : tasks) {
            addTask(*event, excluded, owners);
        }
    }

    std::vector<TickCost> finish() {
        for (TickCost& row : rows_) {
            std::ranges::sort(row.prerequisites);
            row.prerequisites.erase(std::ranges::unique(row.prerequisites).begin(), row.prerequisites.end());
        }
        std::ranges::stable_sort(rows_, std::greater(), &TickCost::total);
        return std::move(rows_);
    }

private:
    TickCost* find(std::uint32_t component) {
        return component < rowOf_.size() && rowOf_[component] != noIndex ? &rows_[rowOf_[component]] : nullptr;
    }

    void addTask(const Event& event, const ExcludedTime& excluded,
                 std::unordered_map<std::uint32_t, TickCost*>& owners) {
        const auto& task = event.get<TaskEvent>();
        const bool isTick = std::string_view(task.name) == spans::tickComponent;
        const auto parent = owners.find(task.parent);
        TickCost* row = nullptr;
        if (isTick || std::string_view(task.name) == spans::tickCompletion) {
            row = find(event.subject);
        } else if (parent != owners.end()) {
            row = parent->second;
        }
        if (row != nullptr) {
            owners[task.id] = row;
            row->ticks += isTick ? 1 : 0;
            Nanoseconds& sum = task.ranOn == gameLane ? row->onGameThread : row->onWorkers;
            sum += excluded.ownTime(task.ranOn, task.started, task.ended);
        }
    }

    void addSetup(const TickRow& tick) {
        const ComponentRow& component = state_.game.components[tick.component];
        if (!component.flags.has(ComponentFlag::Exists)) {
            return;
        }
        if (find(tick.component) == nullptr) {
            const std::uint32_t root = state_.indexOf({component.id.actor});
            std::uint32_t key = tick.component;
            if (grouping_ == TickGrouping::ByClass) {
                key = component.type;
            } else if (grouping_ == TickGrouping::ByActor && root != noIndex) {
                key = root;
            }
            const auto [known, added] = rowByKey_.try_emplace(key, rows_.size());
            if (added) {
                const bool byClass = grouping_ == TickGrouping::ByClass;
                const std::string& className = state_.context->types.components[component.type].name;
                rows_.push_back({.name = byClass ? className : state_.pathOf(known->first),
                                 .className = grouping_ == TickGrouping::ByComponent ? className : "",
                                 .component = byClass ? noIndex : known->first,
                                 .shortestInterval = tick.interval});
            }
            rowOf_[tick.component] = known->second;
        }
        TickCost& row = *find(tick.component);
        row.groups.set(tick.group);
        row.delayed = row.delayed || tick.group != tick.askedGroup;
        row.shortestInterval = std::min(row.shortestInterval, tick.interval);
        row.longestInterval = std::max(row.longestInterval, tick.interval);
        row.prerequisites.insert(row.prerequisites.end(), tick.prerequisites.begin(), tick.prerequisites.end());
    }

    const FrameState& state_;
    TickGrouping grouping_;
    std::shared_ptr<const TickTable> table_;
    std::vector<TickCost> rows_;
    std::vector<std::uint32_t> rowOf_; ///< By component.
    std::unordered_map<std::uint32_t, std::uint32_t> rowByKey_;
};

} // namespace

std::vector<TickCost> tickCostsOf(std::span<const RecordPtr> records, const FrameState& state, TickGrouping grouping,
                                  const std::stop_token& stop) {
    TickTally tally(state, grouping);
    for (std::size_t i = 0; i < records.size() && !stop.stop_requested(); ++i) {
        tally.add(*records[i]);
    }
    return tally.finish();
}

} // namespace fl
