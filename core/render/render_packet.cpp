#include "core/render/render_packet.h"

#include "core/base/overloaded.h"
#include "core/model/events/events.h"
#include "core/model/events/runs.h"

namespace fl {

RenderCommandKind RenderCommand::kind() const {
    return std::visit([]<class Kind>(const Kind&) { return Kind::kind; }, body);
}

void RenderPacket::record(const RenderCommand& command) {
    const std::uint32_t sender = command.component;
    const RenderCommandSent sent{.epoch = command.epoch, .kind = command.kind()};
    std::visit(Overloaded{
                   [&](const CreateProxy& create) {
                       ProxyRow row = create.info->proxy->row;
                       row.world = create.world;
                       row.type = create.info->proxy.type().index;
                       emit(sender, ProxySent{sent, row});
                   },
                   [&](const AddToScene&) { emit(sender, sent); },
                   [&](const RemoveProxy&) { emit(sender, sent); },
                   // It follows the taking of its entry.
                   [&](const UpdateTransform& update) { emitInRun(sender, TransformSent{sent, update.recorded()}); },
                   [&](const UpdateDynamicData& update) {
                       const SkinnedPose* pose = update.data->asPose();
                       const std::size_t joints = pose != nullptr ? pose->joints.size() : 0;
                       emit(sender, DynamicDataSent{sent, static_cast<std::uint32_t>(joints)});
                   },
                   [&](const UpdateCVars& update) {
                       const CVar cvar = update.changed;
                       emit(sender, CVarsSent{sent, {cvar, update.cvars->value(cvar), update.cvars->setBy(cvar)}});
                   },
                   [&](const UpdateViews& update) {
                       emitAt(now(), sender, ViewsSent{sent}, update.views.size_bytes(), [&](std::byte* to) {
                           std::uninitialized_copy(update.views.begin(), update.views.end(),
                                                   reinterpret_cast<View*>(to));
                       });
                   },
                   [&](const UpdateCullVolumes& update) {
                       emit(sender, CullVolumesSent{sent, static_cast<std::uint32_t>(update.volumes->size())});
                   },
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
