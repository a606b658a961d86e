// The only way from the game side to the render side: one frame's named commands, each carrying its own values.
//
// Outside a flush only the game thread sends, and commands keep their order. During one, any of the engine's threads
// may send, and the commands take effect in the order of their components whichever thread sent them.
#pragma once

#include "core/cvars/cvars.h"
#include "core/render/primitive_proxy.h"
#include "core/tasks/scheduler.h"

namespace fl {

struct CreateProxy {
    static constexpr auto kind = RenderCommandKind::CreateProxy;
    std::unique_ptr<SceneInfo> info;
    Affine world;
};
struct AddToScene {
    static constexpr auto kind = RenderCommandKind::AddToScene;
};
struct RemoveProxy {
    static constexpr auto kind = RenderCommandKind::RemoveProxy;
    DropCause cause = DropCause::Removed;
};
struct UpdateTransform {
    static constexpr auto kind = RenderCommandKind::UpdateTransform;
    Affine world;
    const Affine* inRecord = nullptr; ///< The same in this frame's record, if it has it.

    /// For a thread that is recording.
    [[nodiscard]] const Affine* recorded() const {
        return inRecord != nullptr ? inRecord : recordingContext.events->keep(world);
    }
};
struct UpdateDynamicData {
    static constexpr auto kind = RenderCommandKind::UpdateDynamicData;
    std::shared_ptr<const DynamicData> data;
    Box localBounds; ///< It counts only with a pose.
};
struct UpdateCVars {
    static constexpr auto kind = RenderCommandKind::UpdateCVars;
    std::unique_ptr<CVars> cvars;
    CVar changed{};
};
struct UpdateViews {
    static constexpr auto kind = RenderCommandKind::UpdateViews;
    std::span<const View> views;    ///< In the packet's viewStorage().
    std::size_t primitiveCount = 0; ///< Those without a proxy included.
};

struct UpdateCullVolumes {
    static constexpr auto kind = RenderCommandKind::UpdateCullVolumes;
    std::shared_ptr<const CullVolumes> volumes;
};

struct RenderCommand {
    using Body = std::variant<CreateProxy, AddToScene, RemoveProxy, UpdateTransform, UpdateDynamicData, UpdateCVars,
                              UpdateViews, UpdateCullVolumes>;

    std::uint32_t epoch = 0; ///< Odd during a flush.
    std::uint32_t component = noIndex;
    Body body;

    [[nodiscard]] RenderCommandKind kind() const;
};

class RenderPacket {
public:
    template <class Body>
    void send(std::uint32_t component, Body&& body) {
        std::vector<RenderCommand>& commands = lanes_[recordingContext.lane].commands;
        commands.push_back({epoch_, component, std::forward<Body>(body)});
        if (isRecording(RecordDetail::Lists)) {
            record(commands.back());
        }
    }
    /// For the one UpdateViews of each frame, which then needs no allocation.
    [[nodiscard]] std::vector<View>& viewStorage() { return views_; }
    /// At the start and at the end of each flush.
    void crossFlushBoundary() { ++epoch_; }
    [[nodiscard]] std::uint32_t epoch() const { return epoch_; }

    /// Visits the commands in the order in which they take effect, and empties the packet. Each comes with one that is
    /// a few places later, whose memory the visitor can ask for.
    void drain(const std::function<void(RenderCommand& command, const RenderCommand& later)>& visit);

    /// If they have been edited. The render side takes them before any command.
    std::shared_ptr<const Assets> assets;

private:
    struct alignas(64) LaneCommands {
        std::vector<RenderCommand> commands;
    };
    struct Ordered {
        std::uint64_t key;
        RenderCommand* command;
    };

    static void record(const RenderCommand& command);

    std::uint32_t epoch_ = 0;
    std::vector<View> views_;
    std::vector<Ordered> order_;
    std::array<LaneCommands, firstWorkerLane + Scheduler::maxWorkers> lanes_;
};

} // namespace fl
