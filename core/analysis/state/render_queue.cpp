#include "core/analysis/state/render_queue.h"

namespace fl {

namespace {

/// 0 for an event that carries out no command.
std::uint32_t commandsBegunAt(const LaneEvent& entry) {
    if (entry.phase() != Phase::SceneUpdate || entry.isTask()) {
        return 0;
    }
    return visitDecision(*entry.event, [](const auto& body) -> std::uint32_t {
        if constexpr (requires { body.commandsBegun; }) {
            return body.commandsBegun;
        } else {
            return 0;
        }
    });
}

} // namespace

std::vector<QueuedCommand> renderQueueOf(const EventList& events, std::size_t count) {
    std::vector<QueuedCommand> queue;
    for (std::size_t i = 0; i < count; ++i) {
        if (events[i].is<RenderCommandSent>()) {
            queue.push_back({i});
        }
    }
    std::ranges::stable_sort(queue, {}, [&events](const QueuedCommand& command) {
        const LaneEvent& sent = events[command.sent];
        return std::pair(sent.record->index,
                         renderCommandOrder(sent.event->get<RenderCommandSent>().epoch, sent.event->subject));
    });
    for (std::size_t i = 0; i < count; ++i) {
        const LaneEvent& entry = events[i];
        if (const std::uint32_t begun = commandsBegunAt(entry); begun > 0) {
            const auto frameOf = [&events](const QueuedCommand& command) { return events[command.sent].record->index; };
            const auto packet = std::ranges::equal_range(queue, entry.record->index, {}, frameOf);
            if (begun <= packet.size()) {
                QueuedCommand& command = packet[begun - 1];
                command.run = command.run.value_or(i);
            }
        }
    }
    return queue;
}

} // namespace fl
