#include "core/render/render_packet.h"

#include "core/base/overloaded.h"
#include "core/model/events.h"

namespace fl {

void RenderPacket::record(const RenderCommand& command) {
    constexpr EventKind sent = EventKind::RenderCommandSent;
    const EventFields fields{command.component, command.epoch, raw(command.kind())};
    std::visit(Overloaded{
                   [&](const CreateProxy& create) {
                       ProxyRow row = create.info->proxy->row;
                       row.world = create.world;
                       row.type = create.info->proxy.type().index;
                       emit(sent, fields, row);
                   },
                   [&](const UpdateTransform& update) { emit(sent, fields, update.world); },
                   [&](const UpdateDynamicData& update) {
                       emit(sent, fields,
                            static_cast<std::uint32_t>(
                                update.data->asPose() != nullptr ? update.data->asPose()->joints.size() : 0));
                   },
                   [&](const UpdateCVars& update) {
                       const CVar cvar = update.changed;
                       emit(sent, fields, CVarWrite{cvar, update.cvars->value(cvar), update.cvars->setBy(cvar)});
                   },
                   [&](const UpdateViews& update) {
                       emitAt(now(), sent, fields, std::span(update.views).size_bytes(), [&](std::byte* to) {
                           std::uninitialized_copy(update.views.begin(), update.views.end(),
                                                   reinterpret_cast<View*>(to));
                       });
                   },
                   [&](const UpdateCullVolumes& update) {
                       emit(sent, fields, static_cast<std::uint32_t>(update.volumes->size()));
                   },
                   [&](const auto&) { emit(sent, fields); },
               },
               command.body);
}

void RenderPacket::drain(const std::function<void(RenderCommand&, const RenderCommand&)>& visit) {
    order_.clear();
    for (LaneCommands& lane : lanes_) {
        for (RenderCommand& command : lane.commands) {
            order_.push_back({renderCommandOrder(command.epoch, command.component), &command});
        }
    }
    // Commands with equal keys come from one lane, so a stable sort keeps the order in which they were sent.
    if (!std::ranges::is_sorted(order_, {}, &Ordered::key)) {
        std::ranges::stable_sort(order_, {}, &Ordered::key);
    }
    for (std::size_t i = 0; i < order_.size(); ++i) {
        visit(*order_[i].command, *order_[std::min(i + prefetchDistance, order_.size() - 1)].command);
    }
    count(Counter::RenderCommands, order_.size());
    for (LaneCommands& lane : lanes_) {
        lane.commands.clear();
    }
    epoch_ = 0;
}

} // namespace fl
