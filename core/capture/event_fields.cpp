#include "core/capture/event_fields.h"

#include "core/capture/payload_fields.h"

namespace fl {

namespace {

/// A kind's code in a file is its place here, so a new kind goes at the end, wherever it stands in its enum.
constexpr auto storedKinds = [] {
    using enum EventKind;
    const auto numbers = [](auto... kinds) { return std::array{raw(kinds)...}; };
    return numbers(TimingKind::Span, TimingKind::Task, TimingKind::TaskState, TimingKind::TaskNested, TimingKind::Loop,
                   TimingKind::LoopPart, TimingKind::Phase, CommandApplied, CVarsChanged, FreezeToggled, Violated,
                   ComponentChanged, Swept, MoveHeld, Moved, BoundsUpdated, NavigationChanged, Marked, MarkMerged,
                   Demoted, DirtyNotQueued, MarkWithoutState, MarkIgnored, MarkCleared, FlushBegan, EntryTaken,
                   RenderStateRecreated, EntryFlushed, ActPutOff, FlushEnded, UpdateOfUnregistered, RenderCommandSent,
                   AnimStateEntered, AnimNodeUpdated, AnimNodeEvaluated, AnimMontageStepped, AnimNotified, AnimStalled,
                   AnimUpdated, ProxyChanged, ProxyRemoved, ProxyMoved, ProxyPosed, RenderCommandRun,
                   VisibilityComputed, VerdictChanged, DynamicCollected, CommandsDropped, Collected, PassesBuilt,
                   Submitted);
}();
static_assert(storedKinds.size() == raw(TimingKind::Phase) + 1 + raw(EventKind::Submitted) + 1 - firstDecisionKind);

constexpr auto codesOfKinds = [] {
    std::array<std::uint8_t, 256> codes{};
    for (std::size_t code = 0; code < storedKinds.size(); ++code) {
        codes[storedKinds[code]] = static_cast<std::uint8_t>(code);
    }
    return codes;
}();

const GraphInfo& storedGraph(const Archive& archive, std::uint32_t version) {
    archive.require(version < archive.context->graphs->size(), phrase("graph"));
    return (*archive.context->graphs)[version];
}

void walkPoseRow(PayloadWalk& walk) {
    const auto row = walk.one<PoseRow>();
    walk.plain(row.byteSize() - sizeof(PoseRow));
}

void walkInstance(PayloadWalk& walk, std::size_t place) {
    const auto row = walk.one<InstanceRow>();
    const GraphInfo& graph = storedGraph(walk.archive, row.graph);
    walk.archive.require(row.nodeCount == graph.nodes.size() && row.variableCount == graph.desc.variables.size() &&
                             row.valueCount == graph.values.size() &&
                             (row.kind != InstanceKind::Linked || row.host < place),
                         phrase("animation"));
    for (const NodeDesc& node : graph.desc.nodes) {
        const std::size_t active = walk.one<NodeRow>().active;
        walk.archive.require(active == 0 ||
                                 active < std::max({node.states.size(), node.samples.size(), node.inputs.size()}),
                             phrase("animation"));
    }
    walk.plain((std::size_t{row.variableCount} + row.valueCount) * sizeof(float));
}

void walkAnimRow(PayloadWalk& walk) {
    const auto row = walk.one<AnimRow>();
    const std::vector<Montage>& montages = walk.archive.context->assets->montages;
    walk.archive.require(row.instanceCount > 0 && row.instanceCount <= mostAnimInstances && row.rate.frames > 0,
                         phrase("animation"));
    for (std::size_t i = 0; i < row.montageCount; ++i) {
        const auto playing = walk.one<MontageRow>();
        walk.archive.require(playing.montage < montages.size() &&
                                 playing.section < montages[playing.montage].sections.size(),
                             phrase("montage"));
    }
    walk.plain(row.curveCount * sizeof(float));
    for (std::size_t i = 0; i < row.instanceCount; ++i) {
        walkInstance(walk, i);
    }
}

void blobFields(Archive& archive, Blob& blob, void (*walkRow)(PayloadWalk&)) {
    PayloadWalk walk(archive);
    walk.begin(blob.bytes());
    walkRow(walk);
    if (archive.reads()) {
        blob = Blob::make(walk.built().size(), [&walk](std::byte* to) { std::ranges::copy(walk.built(), to); });
    }
}

/// Each of its functions transfers the payloads of some kinds, and gives whether the event is one that could have
/// happened: views index tables by its fields.
class EventWalk {
public:
    EventWalk(Archive& archive, const FrameRecord& record, std::size_t lanes)
        : archive_(archive), walk_(archive), record_(record), lanes_(lanes) {}

    /// Gives the payload that was read.
    std::span<const std::byte> transfer(Event& event, std::span<const std::byte> payload) {
        std::uint8_t code = codesOfKinds[event.kind];
        std::uint32_t subject = event.subject + 1; // So that noIndex is 0.
        archive_(code, event.phase, subject, event.detail);
        archive_.require(code < storedKinds.size() && event.phase < phaseCount, phrase("event"));
        event.kind = storedKinds[code];
        event.subject = subject - 1;
        if (kindOf(event) == EventKind::CVarsChanged ||
            (kindOf(event) == EventKind::Violated && event.detail == raw(Violation::CVarHeld))) {
            auto cvar = static_cast<CVar>(event.value);
            archive_(cvar);
            event.value = raw(cvar);
        } else {
            archive_(event.value);
        }
        archive_.tick(event.tick);
        walk_.begin(payload);
        const EventKind kind = kindOf(event);
        archive_.require(event.kind < firstDecisionKind         ? timing(event)
                         : kind < EventKind::Marked             ? change(event)
                         : kind < EventKind::RenderCommandSent  ? mark(event)
                         : kind == EventKind::RenderCommandSent ? renderCommand(event)
                         : kind < EventKind::ProxyChanged       ? animation(event)
                                                                : rendering(event),
                         phrase("event"));
        return walk_.built();
    }

private:
    static bool hasSubject(const Event& event) { return event.subject < indexLimit; }

    static bool detailIsUpTo(const Event& event, auto last) { return event.detail <= raw(last); }

    bool timing(const Event& event) {
        switch (static_cast<TimingKind>(event.kind)) {
        case TimingKind::Task: {
            const auto task = walk_.one<TaskPayload>();
            walk_.rest<std::uint32_t>();
            return std::max({task.createdOn, task.launchedOn, task.scheduledOn, task.ranOn}) < lanes_;
        }
        case TimingKind::TaskState: return std::ranges::count(allTaskStates, event.detail, raw<TaskState>) > 0;
        case TimingKind::TaskNested: return true;
        case TimingKind::Loop: return walk_.one<LoopPayload>().end >= event.tick;
        case TimingKind::LoopPart:
            return walk_.one<LoopPartPayload>().end != 0 && detailIsUpTo(event, LoopPart::HelperStart);
        default: return walk_.one<SpanPayload>().end != 0 && detailIsUpTo(event, SpanKind::Overhead);
        }
    }

    bool change(const Event& event) {
        switch (kindOf(event)) {
        case EventKind::CommandApplied: return event.value < record_.commands.size();
        case EventKind::CVarsChanged: walk_.one<CVars>(); return true;
        case EventKind::FreezeToggled: return true;
        case EventKind::Violated: return detailIsUpTo(event, Violation::FlushRefused);
        case EventKind::ComponentChanged: {
            const TypeDesc& type = archive_.context->types.components[walk_.one<ComponentRow>().type];
            return hasSubject(event) && detailIsUpTo(event, RowChange::Parent) &&
                   (event.detail != raw(RowChange::Property) || event.value < type.properties.size());
        }
        case EventKind::Swept: walk_.one<SweepPayload>(); return detailIsUpTo(event, SweepOutcome::NoShape);
        case EventKind::Moved:
            walk_.one<MovedPayload>();
            return hasSubject(event) && (event.value == noIndex || event.value < indexLimit);
        default: return hasSubject(event);
        }
    }

    bool mark(const Event& event) {
        const bool hasSlot = hasSubject(event) && event.value < indexLimit;
        if (isMarkRequest(kindOf(event))) {
            walk_.one<Asker>();
            const MarkDetail detail = MarkDetail::unpack(event.detail);
            return (kindOf(event) >= EventKind::DirtyNotQueued ? hasSubject(event) : hasSlot) &&
                   detail.cause <= MarkCause::Debugger && detail.reason <= ListReason::NoWorkers &&
                   detail.state <= MarkState::MarkedForGameThread;
        }
        switch (kindOf(event)) {
        case EventKind::MarkCleared: return hasSlot && detailIsUpTo(event, HoleCause::Demoted);
        case EventKind::EntryTaken: return hasSlot && detailIsUpTo(event, List::GameThread);
        case EventKind::EntryFlushed: return hasSlot;
        case EventKind::FlushBegan:
        case EventKind::FlushEnded: return true;
        default: return hasSubject(event);
        }
    }

    bool renderCommand(const Event& event) {
        switch (static_cast<RenderCommandKind>(event.detail)) {
        case RenderCommandKind::CreateProxy: walk_.one<ProxyRow>(); break;
        case RenderCommandKind::UpdateTransform: walk_.one<Affine>(); break;
        case RenderCommandKind::UpdateDynamicData:
        case RenderCommandKind::UpdateCullVolumes: walk_.one<std::uint32_t>(); break;
        case RenderCommandKind::UpdateCVars: walk_.one<CVarWrite>(); break;
        case RenderCommandKind::UpdateViews: walk_.rest<View>(); break;
        default: break;
        }
        return detailIsUpTo(event, RenderCommandKind::UpdateCullVolumes);
    }

    bool animation(const Event& event) {
        const Assets& assets = *archive_.context->assets;
        archive_.require(hasSubject(event), phrase("event"));
        switch (kindOf(event)) {
        case EventKind::AnimStateEntered: {
            const GraphInfo& graph = storedGraph(archive_, walk_.one<std::uint32_t>());
            const NodeDesc* node = event.value < graph.nodes.size() ? &graph.desc.nodes[event.value] : nullptr;
            return node != nullptr && event.detail < node->transitions.size() &&
                   std::max(node->transitions[event.detail].from, node->transitions[event.detail].to) <
                       node->states.size();
        }
        case EventKind::AnimNodeUpdated:
        case EventKind::AnimNodeEvaluated: {
            const GraphInfo& graph = storedGraph(archive_, walk_.one<NodePayload>().graph);
            if (kindOf(event) == EventKind::AnimNodeEvaluated) {
                walkPoseRow(walk_);
            }
            return event.value < graph.nodes.size() && event.detail < mostAnimInstances;
        }
        case EventKind::AnimMontageStepped: {
            const auto section = walk_.one<std::uint32_t>();
            return event.value < assets.montages.size() && section < assets.montages[event.value].sections.size() &&
                   detailIsUpTo(event, MontageStep::Ended);
        }
        case EventKind::AnimNotified:
            walk_.one<float>();
            return event.value < assets.clips.size() && event.detail < assets.clips[event.value].notifies.size();
        case EventKind::AnimStalled: walk_.one<Tick>(); return event.value < indexLimit;
        default:
            if (walk_.hasMore()) {
                walkAnimRow(walk_);
            }
            return true;
        }
    }

    bool rendering(const Event& event) {
        const std::size_t views = record_.visibility->size();
        switch (kindOf(event)) {
        case EventKind::ProxyChanged:
            walk_.one<ProxyRow>();
            return hasSubject(event) && detailIsUpTo(event, ProxyStep::EnteredDrawLists);
        case EventKind::ProxyRemoved: return hasSubject(event);
        case EventKind::ProxyMoved: walk_.one<Affine>(); return hasSubject(event);
        case EventKind::ProxyPosed: walkPoseRow(walk_); return hasSubject(event);
        case EventKind::RenderCommandRun: return detailIsUpTo(event, RenderCommandKind::UpdateCullVolumes);
        case EventKind::VisibilityComputed: return event.subject == noIndex || event.value < views;
        case EventKind::VerdictChanged: {
            const VerdictChange change = VerdictChange::unpack(event.detail);
            return hasSubject(event) && event.value < views &&
                   std::max(change.before, change.after) <= Verdict::Visible;
        }
        case EventKind::DynamicCollected: walk_.one<bool>(); return event.detail < views;
        case EventKind::CommandsDropped: return hasSubject(event) && event.detail < dropCauseCount;
        default: return true;
        }
    }

    Archive& archive_;
    PayloadWalk walk_;
    const FrameRecord& record_;
    std::size_t lanes_;
};

} // namespace

void writeEvents(Archive& archive, const FrameRecord& record) {
    EventWalk walk(archive, record, archive.count(record.lanes.size(), 0));
    for (const LaneEvents& lane : record.lanes) {
        std::size_t events = 0;
        lane.forEach([&events](const Event&) { ++events; });
        archive.count(events, sizeof(Event));
        lane.forEach([&walk](const Event& event) {
            Event header = event;
            walk.transfer(header, event.bytes());
        });
    }
}

void readEvents(Archive& archive, FrameRecord& record, const std::shared_ptr<BlockPool>& blocks) {
    const std::size_t lanes = archive.count(0, 0);
    archive.require(lanes >= firstWorkerLane && lanes <= std::numeric_limits<Lane>::max(), phrase("number of threads"));
    const auto storage = std::make_shared<Recording>(blocks, lanes);
    EventWalk walk(archive, record, lanes);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        for (std::size_t left = archive.count(0, sizeof(Event)); left > 0; --left) {
            Event event;
            const std::span<const std::byte> payload = walk.transfer(event, {});
            event.payloadBytes = static_cast<std::uint32_t>(payload.size());
            storage->lane(static_cast<Lane>(lane)).append(event, [payload](std::byte* to) {
                std::ranges::copy(payload, to);
            });
        }
    }
    record.lanes = storage->capture();
    record.storage = storage;
}

void animRowFields(Archive& archive, Blob& blob) {
    blobFields(archive, blob, walkAnimRow);
}

void poseRowFields(Archive& archive, Blob& blob) {
    blobFields(archive, blob, walkPoseRow);
}

} // namespace fl
