#include "core/render/render_packet.h"

#include "core/model/events.h"

namespace fl {

void RenderPacket::drain(const std::function<void(RenderCommand&)>& visit) {
    order_.clear();
    for (LaneCommands& lane : lanes_) {
        for (RenderCommand& command : lane.commands) {
            const bool inFlush = command.epoch % 2 == 1;
            order_.push_back({std::uint64_t{command.epoch} << 32 | (inFlush ? command.component : 0), &command});
        }
    }
    // Commands with equal keys come from one lane, so a stable sort keeps the order in which they were sent.
    if (!std::ranges::is_sorted(order_, {}, &Ordered::key)) {
        std::ranges::stable_sort(order_, {}, &Ordered::key);
    }
    for (const Ordered& next : order_) {
        visit(*next.command);
    }
    count(Counter::RenderCommands, order_.size());
    for (LaneCommands& lane : lanes_) {
        lane.commands.clear();
    }
    epoch_ = 0;
}

} // namespace fl
