#include "core/analysis/state/anim_tracks.h"

#include "core/analysis/wording/wording.h"

#include <set>

namespace fl {
namespace {

WorkKind workKindOf(PoseWork work) {
    switch (work) {
    case PoseWork::Kept: return WorkKind::Skipped;
    case PoseWork::Evaluated: return WorkKind::Done;
    case PoseWork::Interpolated: return WorkKind::Interpolated;
    }
    unreachable();
}

void addWork(const AnimFrame& frame, const AnimRow& row, std::vector<TrackSample>& samples) {
    using enum TrackGroup;
    const WorkKind pose = workKindOf(row.poseWork);
    samples.push_back({Work, say("Pose"), pose == WorkKind::Done ? say("Evaluated") : wordsFor(pose), 1, pose});
    const WorkKind ticked = row.instance(0).immediate.any() ? WorkKind::OnGameThread : WorkKind::Done;
    WorkKind update = WorkKind::Skipped;
    if (row.ticking == AnimTicking::Ticked) {
        update = ticked;
    } else if (row.ticking == AnimTicking::MontagesOnly) {
        update = WorkKind::MontagesOnly;
    }
    samples.push_back(
        {Work, say("Graph update"), update == WorkKind::Done ? say("As a task") : wordsFor(update), 1, update});
    samples.push_back({Work, say("Cost, µs"), {}, std::round(static_cast<float>(frame.cost()) / 100) / 10});
    const RateInputs& inputs = row.rate.inputs;
    samples.push_back({Rate, say("Frames per update"), {}, static_cast<float>(row.rate.frames)});
    samples.push_back({Rate, say("Screen size"), {}, inputs.screenSize});
    samples.push_back({Rate, say("LOD"), {}, static_cast<float>(inputs.lod)});
    samples.push_back({Rate, say("Rendered"), inputs.wasRendered ? say("Yes") : say("No"), 1,
                       inputs.wasRendered ? WorkKind::Done : WorkKind::Skipped});
    samples.push_back({Rate, say("Needs root motion"), inputs.needsRootMotion ? say("Yes") : say("No"), 1,
                       inputs.needsRootMotion ? WorkKind::Done : WorkKind::Skipped});
}

void addInstance(const GraphInfo& graph, const InstanceRow& instance, std::set<std::string_view>& variablesSeen,
                 std::vector<TrackSample>& samples) {
    for (std::size_t node = 0; node < instance.nodeCount; ++node) {
        const NodeDesc& desc = graph.desc.nodes[node];
        const NodeRow& row = instance.nodes()[node];
        const Message name =
            instance.kind == InstanceKind::Main ? asValue(desc.name) : say("%1 (%2)", desc.name, graph.desc.name);
        if (graph.nodes[node].isReached && row.active < desc.states.size()) {
            const std::uint32_t input = desc.input(row.active);
            samples.push_back({TrackGroup::State, name, asValue(desc.states[row.active]),
                               input != noIndex ? instance.nodes()[input].weight : row.weight});
        }
        if (row.weight > 0 && row.notes.has(NodeNote::Leads)) {
            samples.push_back({TrackGroup::SyncLeader, asValue(desc.text("syncGroup")),
                               desc.samples.empty() ? name : say("%1: %2", name, desc.samples[row.active].clip), 1});
        }
        if (node > 0 && graph.nodes[node].isReached) {
            samples.push_back({TrackGroup::Weight, name, {}, row.weight});
        }
    }
    for (std::size_t i = 0; i < instance.variableCount; ++i) {
        if (variablesSeen.insert(graph.desc.variables[i].name).second) {
            samples.push_back(
                {TrackGroup::Variable, asValue(graph.desc.variables[i].name), {}, instance.variables()[i]});
        }
    }
}

} // namespace

std::vector<TrackSample> tracksOf(const AnimFrame& frame, const Skeleton& skeleton) {
    std::vector<TrackSample> samples;
    if (frame.row == nullptr || frame.row->ticking == AnimTicking::NotYet || frame.steps.empty()) {
        return samples;
    }
    const AnimRow& row = *frame.row;
    const RecordContext& context = *frame.record->context;
    addWork(frame, row, samples);
    std::set<std::string_view> variablesSeen;
    for (std::size_t i = 0; i < row.instanceCount; ++i) {
        addInstance((*context.graphs)[row.instance(i).graph], row.instance(i), variablesSeen, samples);
    }
    for (const MontageRow& playing : row.montages()) {
        const Montage& montage = context.assets->montages[playing.montage];
        // A montage that interrupts itself has two rows; the later one is shown.
        samples.push_back({TrackGroup::Montage, asValue(montage.name), asValue(montage.sections[playing.section].name),
                           playing.weight});
    }
    for (std::size_t i = 0; i < std::min(skeleton.curveNames.size(), row.curves().size()); ++i) {
        samples.push_back({TrackGroup::Curve, asValue(skeleton.curveNames[i]), {}, row.curves()[i]});
    }
    std::vector<Message> notifies;
    for (const LaneEvent& entry : frame.events) {
        if (const auto* notified = entry.as<AnimNotified>()) {
            notifies.push_back(asValue((*context.assets)[notified->clip].notifies[notified->notify].name));
        }
    }
    if (!notifies.empty()) {
        samples.push_back({TrackGroup::Notify, say("Fired"), listOf(notifies), 1});
    }
    return samples;
}

Message wordsFor(TrackGroup group) {
    switch (group) {
    case TrackGroup::Work: return say("Work");
    case TrackGroup::State: return say("States");
    case TrackGroup::Montage: return say("Montages");
    case TrackGroup::Notify: return say("Notifies");
    case TrackGroup::SyncLeader: return say("Sync leaders");
    case TrackGroup::Rate: return say("Update rate");
    case TrackGroup::Variable: return say("Variables");
    case TrackGroup::Curve: return say("Curves");
    case TrackGroup::Weight: return say("Weights");
    }
    unreachable();
}

Message wordsFor(WorkKind kind) {
    switch (kind) {
    case WorkKind::Done: return say("Done");
    case WorkKind::Interpolated: return say("Interpolated");
    case WorkKind::Skipped: return say("Skipped");
    case WorkKind::OnGameThread: return say("On the game thread");
    case WorkKind::MontagesOnly: return say("Montages only");
    }
    unreachable();
}

} // namespace fl
