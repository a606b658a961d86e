#include "widgets/workspace/traces/trace_session.h"

#include "core/analysis/timing/flow_path.h"
#include "core/analysis/timing/span_search.h"
#include "core/analysis/timing/task_history.h"

namespace fl {

void TraceSession::setTrace(TracePtr trace, const TraceFrame& frame) {
    const bool isOtherFrame = frame.index != frame_.index;
    const bool moved = isOtherFrame || frame.start != frame_.start || frame.end != frame_.end;
    if (!moved && trace == trace_) {
        return;
    }
    trace_ = std::move(trace);
    frame_ = frame;
    path_.reset();
    if (isOtherFrame && (!selectionKey_ || selectionKey_->frame != frame.index)) {
        selectionKey_.reset();
        marker_.reset();
    }
    if (isOtherFrame) {
        pathTaskId_ = 0;
    }
    pathSpan_.reset();
    findSelection();
    if (moved) {
        Q_EMIT frameChanged();
    }
    Q_EMIT changed();
    if (span_ && std::exchange(awaitsSelection_, false)) {
        selectSpan(span_);
        Q_EMIT zoomRequested();
    }
}

void TraceSession::findSelection() {
    task_ = selectionKey_ ? trace_->findTask(selectionKey_->taskId) : noIndex;
    if (task_ != noIndex) {
        span_ = trace_->spanOfTask(task_);
    } else {
        const auto hasName = [this](const TraceSpan& span) { return trace_->names[span.name] == selectionKey_->name; };
        span_ = selectionKey_ ? trace_->findSpan(selectionKey_->thread, selectionKey_->times, hasName) : std::nullopt;
    }
}

void TraceSession::selectSpanLike(std::uint32_t frame, std::uint32_t thread, TimeRange times, const std::string& name) {
    selectionKey_ = {0, frame, thread, times, name};
    findSelection();
    awaitsSelection_ = !span_;
    if (span_) {
        selectSpan(span_);
        Q_EMIT zoomRequested();
    }
}

void TraceSession::chooseTimer(const std::string& name) {
    timer_ = name;
    Q_EMIT timerChosen();
    Q_EMIT changed();
}

void TraceSession::changeLanes(const std::function<void(LaneChoices&)>& change) {
    change(lanes_);
    Q_EMIT lanesChanged();
    Q_EMIT changed();
}

void TraceSession::setBookmarks(std::vector<Bookmark> bookmarks) {
    bookmarks_ = std::move(bookmarks);
    std::ranges::stable_sort(bookmarks_, {}, &Bookmark::time);
    Q_EMIT bookmarksChanged();
    Q_EMIT changed();
}

void TraceSession::goToTime(Nanoseconds time) {
    if (const TraceFrame* frame = trace_->isImported ? trace_->frameAt(time) : nullptr) {
        setFrame(*frame);
    }
    setMarker(time);
    Q_EMIT revealRequested({time, time});
}

void TraceSession::clear() {
    selectionKey_.reset();
    marker_.reset();
    range_.reset();
    pathTaskId_ = 0;
    timer_.clear();
    // The engine's times mean nothing in another run.
    if (!file_) {
        bookmarks_.clear();
    }
    setTrace(std::make_shared<const Trace>(), {});
}

std::uint32_t TraceSession::loop() const {
    if (task_ != noIndex) {
        return trace_->tasks[task_].loop;
    }
    return span_ ? trace()[*span_].loop() : noIndex;
}

std::uint32_t TraceSession::enclosingTask() const {
    for (std::optional<SpanRef> span = span_; span; span = relativeOf(trace(), *span, Relative::Parent)) {
        if (trace()[*span].task() != noIndex) {
            return trace()[*span].task();
        }
    }
    return task_;
}

void TraceSession::selectSpan(std::optional<SpanRef> span) {
    // Another program's tasks are followed by their flows.
    select(span, span && !trace_->isImported ? trace()[*span].task() : noIndex);
}

void TraceSession::selectTask(std::uint32_t task) {
    select(task != noIndex ? trace_->spanOfTask(task) : std::nullopt, task);
}

void TraceSession::select(std::optional<SpanRef> span, std::uint32_t task) {
    span_ = span;
    task_ = task;
    selectionKey_.reset();
    cameFrom_.clear();
    awaitsSelection_ = false;
    if (task != noIndex) {
        const TraceTask& own = trace_->tasks[task];
        selectionKey_ = {own.id, own.frame};
        marker_ = own.scheduled.happened() ? std::optional(own.scheduled.time) : std::nullopt;
    } else if (span) {
        const TraceSpan& own = trace()[*span];
        // A span that reaches into the session's frame does not take it to another.
        const TraceFrame* around =
            own.start < frame_.end && own.end > frame_.start ? &frame_ : trace_->frameAt(own.start);
        selectionKey_ = {0,
                         trace_->isImported && around != nullptr ? around->index : own.frame,
                         span->thread,
                         {own.start, own.end},
                         trace_->names[own.name]};
        marker_ = trace_->isImported ? std::nullopt : std::optional(own.start);
    }
    if (const TraceFrame* frame = selectionKey_ ? trace_->findFrame(selectionKey_->frame) : nullptr) {
        setFrame(*frame);
    }
    timer_ = span_ ? trace_->names[trace()[*span_].name] : std::string();
    Q_EMIT timerChosen();
    if (selectionKey_) {
        Q_EMIT selected();
    }
    if (span_) {
        Q_EMIT revealRequested({trace()[*span_].start, trace()[*span_].end});
    }
    Q_EMIT changed();
}

/// A nested task holds up what its outer task does.
std::uint32_t TraceSession::dependentOf(std::uint32_t task) const {
    for (const auto* edges : {&trace_->subsequents, &trace_->children}) {
        if (!(*edges)[task].empty()) {
            return std::ranges::min((*edges)[task], {},
                                    [this](std::uint32_t each) { return trace_->tasks[each].started.time; });
        }
    }
    const std::uint32_t outer = trace_->tasks[task].parent;
    const bool isNested = outer != noIndex && std::ranges::count(trace_->nested[outer], task) > 0;
    return isNested && !trace_->subsequents[outer].empty() ? dependentOf(outer) : noIndex;
}

bool TraceSession::followFlow(bool forwards) {
    constexpr std::size_t mostFlowsSearched = 1000;
    const std::vector<const TraceFlow*> flows =
        span_ ? flowsOf(trace(), *span_, forwards, mostFlowsSearched) : std::vector<const TraceFlow*>();
    const auto otherEnd = [forwards](const TraceFlow* flow) { return forwards ? flow->target : flow->source; };
    const auto found =
        std::ranges::find_if(flows, [&](const TraceFlow* flow) { return otherEnd(flow) && otherEnd(flow) != span_; });
    if (found != flows.end()) {
        selectSpan(otherEnd(*found));
    }
    return found != flows.end();
}

bool TraceSession::followDependency(bool forwards) {
    if (trace_->isImported) {
        return followFlow(forwards);
    }
    std::vector<std::uint32_t> trail = cameFrom_;
    const std::uint32_t from = enclosingTask();
    std::uint32_t to = noIndex;
    if (forwards && !trail.empty()) {
        to = trace_->findTask(trail.back());
        trail.pop_back();
    } else if (!forwards && span_ && trace()[*span_].role == SpanRole::TaskWait) {
        to = trace()[*span_].link;
    } else if (from != noIndex && forwards) {
        to = dependentOf(from);
    } else if (from != noIndex) {
        to = trace_->prerequisites[from].empty() ? trace_->tasks[from].parent : lastPrerequisite(trace(), from);
        trail.push_back(trace_->tasks[from].id);
    }
    if (to != noIndex) {
        selectTask(to);
        cameFrom_ = std::move(trail);
    }
    return to != noIndex;
}

void TraceSession::setMarker(Nanoseconds time) {
    marker_ = time;
    Q_EMIT markerPlaced();
    Q_EMIT changed();
}

void TraceSession::setRange(std::optional<TimeRange> range) {
    if (std::exchange(range_, range) != range) {
        Q_EMIT rangeSelected();
        Q_EMIT changed();
    }
}

const CriticalPath& TraceSession::path() const {
    if (!path_ && trace_->isImported) {
        const std::optional<SpanRef> end = pathSpan_ || !trace_->frames.empty() ? pathSpan_ : lastFlowTarget(trace());
        if (end) {
            path_ = flowPathTo(trace(), *end);
        } else if (trace_->frames.empty()) {
            path_ = CriticalPath();
        } else {
            path_ = flowPathOfFrame(trace(), frame_);
        }
    } else if (!path_) {
        if (pathTask() != noIndex) {
            path_ = criticalPathToTask(trace(), pathTask());
        } else {
            path_ = criticalPathOfFrame(trace(), frame_.index);
        }
    }
    return *path_;
}

void TraceSession::setPathTask(std::uint32_t task) {
    pathTaskId_ = task != noIndex ? trace_->tasks[task].id : 0;
    pathSpan_.reset();
    path_.reset();
    setShowsPath(true);
}

void TraceSession::setPathToSelection() {
    if (!trace_->isImported) {
        setPathTask(enclosingTask());
        return;
    }
    pathSpan_ = span_;
    path_.reset();
    setShowsPath(true);
}

void TraceSession::setShowsPath(bool shows) {
    showsPath_ = shows && (!trace_->isImported || !trace_->flows.empty());
    Q_EMIT changed();
}

} // namespace fl
