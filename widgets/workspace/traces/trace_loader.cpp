#include "widgets/workspace/traces/trace_loader.h"

#include "core/analysis/timing/trace_builder.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/view_choices.h"

namespace fl {
namespace {

/// A trace of this many tasks, with their spans, takes a few hundred megabytes.
constexpr std::int64_t mostTasksInTrace = 750'000;

/// The place of the last record that starts by then, or of the first.
std::ptrdiff_t placeAt(std::span<const RecordPtr> records, Nanoseconds time) {
    const auto startOf = [](const RecordPtr& record) { return record->start; };
    return std::max<std::ptrdiff_t>(std::ranges::upper_bound(records, time, {}, startOf) - records.begin() - 1, 0);
}

std::span<const RecordPtr> slice(std::span<const RecordPtr> records, std::ptrdiff_t first, std::ptrdiff_t last) {
    return {records.begin() + std::max<std::ptrdiff_t>(first, 0),
            records.begin() + std::min(last + 1, std::ssize(records))};
}

} // namespace

TraceLoader::Frames::Frames(std::span<const RecordPtr> records)
    : first(records.front()->index), last(records.back()->index) {
    std::ranges::copy_if(records, std::back_inserter(unfinished),
                         [](const RecordPtr& each) { return !each->isFinal(); });
}

bool TraceLoader::Frames::covers(std::span<const RecordPtr> records) const {
    const std::uint32_t from = records.front()->index;
    return first <= from && records.back()->index <= last &&
           std::ranges::all_of(unfinished, [&](const RecordPtr& kept) {
               return kept->index - from >= records.size() || records[kept->index - from] == kept;
           });
}

TraceLoader::TraceLoader(const TraceLoaderParts& parts) : parts_(parts), job_(parts.jobs()) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &TraceLoader::update);
    connect(&session_, &TraceSession::selected, this, &TraceLoader::moveCursorToSelection);
    connect(&session_, &TraceSession::rangeSelected, this, [this] {
        const std::vector<RecordPtr> records = selectedRecords();
        parts_.choices().setRange(
            session_.range() ? std::optional(FrameRange{records.front()->index, records.back()->index}) : std::nullopt);
    });
    connect(&parts.playhead(), &Playhead::historyReplaced, this, [this] {
        job_.stop();
        loaded_ = loading_ = {};
        session_.clear();
    });
}

void TraceLoader::request() {
    soon_.start(0);
}

void TraceLoader::setView(TimeRange view) {
    if (std::exchange(view_, view) != view) {
        request();
    }
}

void TraceLoader::moveCursorToSelection() {
    if (parts_.playhead().isPlaying() || session_.frame().index != parts_.playhead().cursor().frame) {
        // What is being built is for a frame that the user has now left.
        job_.stop();
        loading_ = {};
        parts_.transport().setCursor({session_.frame().index});
    }
}

std::size_t TraceLoader::mostFrames() const {
    const std::span<const RecordPtr> records = parts_.playhead().records();
    const std::int64_t tasks =
        std::max(records.front()->counter(Counter::TasksRun), records[records.size() / 2]->counter(Counter::TasksRun));
    return static_cast<std::size_t>(std::max<std::int64_t>(mostTasksInTrace / (tasks + 20), 8));
}

std::optional<Nanoseconds> TraceLoader::cursorTime() const {
    if (const LaneEvent* event = parts_.playhead().currentEvent()) {
        return event->time();
    }
    const Trace& trace = session_.trace();
    const Cursor cursor = parts_.playhead().cursor();
    const auto phase = std::ranges::find_if(trace.phases, [&](const TracePhase& each) {
        return each.frame == cursor.frame && cursor.phases > 0 &&
               trace.names[each.name] == phaseNames[allOf<Phase>[cursor.phases - 1]];
    });
    return phase != trace.phases.end() ? std::optional(phase->end) : std::nullopt;
}

double TraceLoader::longestView() const {
    const std::span<const RecordPtr> records = parts_.playhead().records();
    const auto whole = static_cast<double>(records.back()->end - records.front()->start);
    return whole * std::min(1.1, static_cast<double>(mostFrames() - 5) / static_cast<double>(records.size()));
}

std::vector<RecordPtr> TraceLoader::selectedRecords() const {
    const std::span<const RecordPtr> records = parts_.playhead().records();
    const TimeRange range = session_.range().value_or(TimeRange{session_.frame().start, session_.frame().start});
    const auto chosen = slice(records, placeAt(records, range.start), placeAt(records, range.end));
    return {chosen.begin(), chosen.end()};
}

void TraceLoader::update() {
    if (!parts_.playhead().hasScene()) {
        return;
    }
    if (parts_.playhead().isPlaying()) {
        session_.setRange(std::nullopt);
    }
    const std::span<const RecordPtr> records = parts_.playhead().records();
    const FrameRecord& focus = parts_.playhead().record();
    const auto most = static_cast<std::ptrdiff_t>(mostFrames());
    // A frame's render half runs into the next, and the sleep that follows it is recorded by the next.
    std::ptrdiff_t first = placeAt(records, focus.start + view_.start) - 2;
    std::ptrdiff_t last = std::min(placeAt(records, focus.start + view_.end) + 1, first + most);
    const std::ptrdiff_t margin = parts_.playhead().isPlaying() ? 0 : (last - first) / 2;
    for (const TimeRange also :
         {TimeRange{focus.start, focus.start}, session_.range().value_or(TimeRange{focus.start, focus.start})}) {
        const std::ptrdiff_t from = std::min(first, placeAt(records, also.start) - 2);
        const std::ptrdiff_t to = std::max(last, placeAt(records, also.end) + 1);
        if (to - from <= most) {
            first = from;
            last = to;
        }
    }
    const std::span<const RecordPtr> needed = slice(records, first, last);
    if (loaded_.covers(needed)) {
        job_.stop();
        loading_ = {};
        session_.setFrame(traceFrameOf(focus));
    } else if (!loading_.covers(needed) && !(parts_.playhead().isPlaying() && job_.isBusy())) {
        const std::ptrdiff_t room = std::min(margin, (most - (last - first)) / 2);
        load(slice(records, first - room, last + room), focus);
    }
}

void TraceLoader::load(std::span<const RecordPtr> records, const FrameRecord& focus) {
    loading_ = Frames(records);
    const auto build = [kept = std::vector(records.begin(), records.end()),
                        names = subjectNamesOf(parts_.playhead().state())](Job& job) {
        const auto report = [&job](double share) { job.progress = share; };
        return std::make_shared<const Trace>(buildTrace(kept, {names, job.stop.get_token(), report}));
    };
    job_.start(tr("Loading frames into the timeline"), build, [this, frame = traceFrameOf(focus)](TracePtr trace) {
        loaded_ = std::exchange(loading_, {});
        const bool cursorIsIn =
            trace->findFrame(parts_.playhead().cursor().frame) != nullptr && !parts_.playhead().isPlaying();
        session_.setTrace(std::move(trace), cursorIsIn ? traceFrameOf(parts_.playhead().record()) : frame);
        if (!parts_.playhead().isPlaying()) {
            request();
        }
    });
}

} // namespace fl
