#include "core/findings/survey.h"

#include "core/analysis/state/state_builder.h"
#include "core/analysis/wording/wording.h"
#include "core/findings/ranking.h"
#include "core/findings/watcher.h"

namespace fl {
namespace {

/// By then, occlusion results have arrived however late they are.
constexpr std::size_t firstSampledFrame = 4;
constexpr std::size_t closelySampledFrames = 240;
constexpr std::size_t closeSampleInterval = 30;
constexpr std::size_t farSampleInterval = 300;

} // namespace

Survey::Survey() {
    for (const auto add :
         {addGameWatchers, addAnimWatchers, addDrawingWatchers, addDynamicPathWatchers, addInstancingWatcher,
          addRouteWatchers, addPictureWatchers, addTimingWatchers, addHitchWatcher}) {
        add(watchers_);
    }
}

Survey::~Survey() = default;

void Survey::add(const RecordPtr& record, const FrameState* start) {
    const std::size_t ordinal = costs_.frames();
    if (ordinal == 0) {
        state_ =
            start != nullptr ? *start : FrameState{record->context, record->keyframe->game, record->keyframe->render};
        frames_.first = record->index;
    }
    frames_.last = record->index;
    omitted_ = Omissions::fromBits(omitted_.bits() | record->omitted.bits());
    state_.violations.clear();
    const FrameDecisions decisions(*record);
    for (const LaneEvent& entry : decisions) {
        applyEvent(state_, entry);
    }
    const std::vector<TimedWork> work = workIn(*record);
    costs_.add(costsOf(*record, work));
    counters_.add(record->counters);
    noteChanges(*record, decisions);
    for (const auto& watcher : watchers_) {
        watcher->see({*record, state_, decisions, work});
    }
    if (ordinal % (ordinal < closelySampledFrames ? closeSampleInterval : farSampleInterval) == firstSampledFrame) {
        sample();
    }
}

void Survey::noteChanges(const FrameRecord& record, std::span<const LaneEvent> decisions) {
    changed_.resize(state_.game.components.size() / wordBits + 1);
    const auto note = [this](std::uint32_t component) {
        if (component < changed_.size() * wordBits) {
            setBit(changed_, component, true);
        }
    };
    // The first frame may be the one in which the scene was edited.
    for (const LaneEvent& entry : record.index != frames_.first ? decisions : std::span<const LaneEvent>()) {
        if (entry.is<Moved>() || entry.is<ComponentChanged>()) {
            note(entry.event->subject);
        }
    }
    if (std::exchange(ticks_, record.ticks) != record.ticks && ticks_) {
        std::ranges::for_each(*ticks_, note, &TickRow::component);
    }
}

void Survey::sample() {
    const SeenSample seen = SeenSample::of(state_, frames_.last);
    ++samples_;
    lastSample_ = frames_.last;
    commands_.resize(std::max(commands_.size(), seen.inView.size()));
    for (std::size_t primitive = 0; primitive < seen.inView.size(); ++primitive) {
        commands_[primitive] += (seen.inView[primitive] + seen.inShadow[primitive]).commands;
    }
    for (const auto& watcher : watchers_) {
        watcher->sample(seen);
    }
}

Findings Survey::finish(const Scene& scene, const CostSet& costs) {
    if (samples_ == 0) {
        sample();
    }
    Findings findings{frames_, {}, costs_.of({CostGroup::Threads, "frame"}), state_};
    const SeenRun run{scene,    state_,   frames_,     costs_,   Workload::of(counters_, costs_),
                      changed_, samples_, lastSample_, commands_};
    for (const auto& watcher : watchers_) {
        watcher->report(run, findings.list);
    }
    if (omitted_.any()) {
        std::erase_if(findings.list, [](const Finding& finding) { return infoOf(finding.kind).needsAllDetail; });
        findings.caveat = say("Frames were recorded without %1. So nothing is reported about ticks, moves, animation, "
                              "re-created proxies or hitches.",
                              wordsFor(omitted_));
    }
    rankFindings(findings, costs, run.work);
    return findings;
}

std::optional<Findings> surveyRecords(std::span<const RecordPtr> records, FrameRange frames, const Scene& scene,
                                      const CostSet& costs, const Progress& progress) {
    std::vector<RecordPtr> chosen;
    std::ranges::copy_if(records, std::back_inserter(chosen), [frames](const RecordPtr& record) {
        return record->isFinal() && frames.holds(record->index);
    });
    if (chosen.empty()) {
        return std::nullopt;
    }
    StateBuilder builder;
    const FrameState& start = builder.seek(records, {chosen.front()->index, 0});
    Survey survey;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (!progress.reached(static_cast<double>(i) / static_cast<double>(chosen.size()))) {
            return std::nullopt;
        }
        survey.add(chosen[i], &start);
    }
    return survey.finish(scene, costs);
}

} // namespace fl
