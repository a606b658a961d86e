#include "core/analysis/render_queue.h"

namespace fl {

std::vector<QueuedCommand> renderQueueOf(const EventList& events, std::size_t count) {
    std::vector<QueuedCommand> queue;
    for (std::size_t i = 0; i < count; ++i) {
        if (events[i].is(EventKind::RenderCommandSent)) {
            queue.push_back({i});
        }
    }
    std::ranges::stable_sort(queue, {}, [&events](const QueuedCommand& command) {
        const LaneEvent& sent = events[command.sent];
        return std::pair(sent.record->index, renderCommandOrder(sent.event->value, sent.event->subject));
    });
    for (std::size_t i = 0; i < count; ++i) {
        const LaneEvent& entry = events[i];
        if (entry.phase() == Phase::SceneUpdate && !entry.isTask() && entry.event->value > 0) {
            const auto frameOf = [&events](const QueuedCommand& command) { return events[command.sent].record->index; };
            const auto packet = std::ranges::equal_range(queue, entry.record->index, {}, frameOf);
            if (entry.event->value <= packet.size()) {
                QueuedCommand& command = packet[entry.event->value - 1];
                command.run = command.run.value_or(i);
            }
        }
    }
    return queue;
}

} // namespace fl
