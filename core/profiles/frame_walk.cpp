#include "core/profiles/frame_walk.h"

#include <cmath>

namespace fl {

AreaNumber numberOfArea(const Area* area) {
    return area != nullptr ? static_cast<AreaNumber>(area - allAreas().data() + 1) : 0;
}

const Area* areaOfNumber(AreaNumber number) {
    return number > 0 ? &allAreas()[number - 1U] : nullptr;
}

TimerSample TimerSum::sample(std::uint32_t frame) const {
    const auto ms = [](Nanoseconds time) { return static_cast<float>(widened(time) / 1e6); };
    return {frame, ms(inclusive), ms(exclusive), ms(work), calls, depth, isOnMarkerThread, outlastsFrame, area};
}

FrameWalk::FrameWalk(const Profile& profile)
    : profile_(profile), sums_(profile.timers.size() + 1), workByArea_(allAreas().size() + 1) {
    const Trace& trace = *profile.trace;
    const bool namesGameThread = std::ranges::any_of(
        trace.threads, [](const TraceThread& thread) { return stageOfThread(thread.name) == FrameStage::Game; });
    for (const TraceThread& thread : trace.threads) {
        Lane& lane = lanes_.emplace_back();
        // An async span is a latency, and no thread's time.
        lane.rows.resize(thread.kind != LaneKind::Async ? thread.rows.size() : 0);
        if (thread.kind == LaneKind::Thread && !thread.rows.empty()) {
            lane.stage = stageOfThread(thread.name);
        }
    }
    if (!namesGameThread && !trace.frames.empty() && trace.frames.front().limitingThread < lanes_.size()) {
        std::optional<FrameStage>& ofMarker = lanes_[trace.frames.front().limitingThread].stage;
        ofMarker = ofMarker.value_or(FrameStage::Game);
    }
}

void FrameWalk::walk(const TraceFrame& frame) {
    firstStart_ = frame.index > 0 ? profile_.trace->frames[frame.index - 1].end : frame.start;
    if (frame_.index == noIndex || frame.index != frame_.index + 1) {
        seek(firstStart_);
    }
    frame_ = frame;
    lastStart_ = frame.end >= profile_.trace->end ? never : frame.end;
    for (const std::uint32_t timer : touched_) {
        sums_[timer] = TimerSum();
    }
    touched_.clear();
    sums_.back() = {.isTouched = true};
    std::ranges::fill(workByArea_, 0);
    workByStage_ = {};
    addLanes();
    addColumns();
}

void FrameWalk::seek(Nanoseconds time) {
    for (std::size_t thread = 0; thread < lanes_.size(); ++thread) {
        for (std::size_t depth = 0; depth < lanes_[thread].rows.size(); ++depth) {
            Cursor& cursor = lanes_[thread].rows[depth];
            const SpanRange all = profile_.trace->threads[thread].rows[depth].spans();
            cursor.rest = {std::ranges::lower_bound(all, time, {}, &TraceSpan::end), all.end()};
            cursor.readFirst();
        }
    }
}

void FrameWalk::addLanes() {
    for (std::size_t thread = 0; thread < lanes_.size(); ++thread) {
        rows_ = lanes_[thread].rows;
        nests_ = profile_.trace->threads[thread].kind == LaneKind::Thread;
        isMarkerThread_ = thread == frame_.limitingThread;
        laneWork_ = 0;
        for (std::size_t depth = 0; depth < (nests_ ? 1 : rows_.size()); ++depth) {
            addRow(depth, never, 0);
        }
        lanes_[thread].work = laneWork_;
        if (const std::optional<FrameStage> stage = lanes_[thread].stage) {
            workByStage_[*stage] = std::max(workByStage_[*stage].value_or(0), laneWork_);
        }
    }
}

/// A stage's total is the timer round its other columns.
void FrameWalk::addColumns() {
    const std::vector<FrameColumn>& columns = profile_.file->columns;
    const auto timeOf = [this](const FrameColumn& column) {
        return std::llround(double{column.ms[frame_.index]} * 1e6);
    };
    EnumArray<FrameStage, Nanoseconds> parts{};
    for (const FrameColumn& column : columns) {
        if (column.stage && !column.isWait && !column.isTotal) {
            parts[*column.stage] += timeOf(column);
            workByStage_[*column.stage] = parts[*column.stage];
        }
    }
    for (std::size_t name = 0; name < columns.size(); ++name) {
        const FrameColumn& column = columns[name];
        const NameMeaning meaning = profile_.nameMeanings[name];
        TimerSum& sum = touch(meaning.timer);
        sum.inclusive = sum.exclusive = sum.longest = timeOf(column);
        sum.work = column.isWait ? 0 : sum.inclusive;
        sum.calls = 1;
        sum.depth = column.isTotal ? 0 : 1;
        sum.area = meaning.area;
        sum.isWait = column.isWait;
        sum.isOnMarkerThread = column.stage == FrameStage::Game;
        if (column.isTotal && column.stage) {
            sum.exclusive = std::max<Nanoseconds>(sum.inclusive - parts[*column.stage], 0);
            workByStage_[*column.stage] = sum.inclusive;
        }
        if (!column.isWait && column.stage != FrameStage::Gpu) {
            workByArea_[meaning.area] += sum.exclusive;
        }
    }
}

TimerSum& FrameWalk::touch(std::uint32_t timer) {
    TimerSum& sum = sums_[timer];
    if (!sum.isTouched) {
        sum.isTouched = true;
        touched_.push_back(timer);
    }
    return sum;
}

/// Takes a row's spans that start before `end`. One that goes on into the next frame stays for that.
FrameWalk::Part FrameWalk::addRow(std::size_t depth, Nanoseconds end, AreaNumber area) {
    Part total;
    if (depth >= rows_.size()) {
        return total;
    }
    Cursor& cursor = rows_[depth];
    while (cursor.first.start < std::min(end, lastStart_)) {
        const TraceSpan& span = cursor.first;
        if (span.end > frame_.start || span.start >= firstStart_) {
            const Part part = addSpan(span, depth, area);
            total = {total.time + part.time, total.work + part.work, total.excluded + part.excluded};
        }
        if (span.end > frame_.end) {
            break;
        }
        cursor.rest.advance(1);
        cursor.readFirst();
    }
    return total;
}

FrameWalk::Part FrameWalk::addSpan(const TraceSpan& span, std::size_t depth, AreaNumber outerArea) {
    const Nanoseconds inside =
        std::max<Nanoseconds>(std::min(span.end, frame_.end) - std::max(span.start, frame_.start), 0);
    const bool beginsHere = span.start >= frame_.start;
    const NameMeaning meaning = profile_.nameMeanings[span.name];
    const AreaNumber area = meaning.area != 0 ? meaning.area : outerArea;
    TimerSum& sum = touch(meaning.timer);
    crossings_ += span.start >= firstStart_ ? 0 : 1;
    if (span.endIsGuess) {
        sum.hasGuess = sum.hasGuess || beginsHere;
        return {inside, nests_ ? addRow(depth + 1, span.end, area).work : 0};
    }
    if (inside > sum.longest) {
        sum.longest = inside;
        sum.isWait = !span.isWork();
        sum.depth = static_cast<std::uint16_t>(depth);
        sum.area = area;
        sum.isOnMarkerThread = isMarkerThread_;
        sum.outlastsFrame = !beginsHere && span.end > frame_.end;
    }
    ++sum.open;
    const Part children = nests_ ? addRow(depth + 1, span.end, area) : Part();
    const Nanoseconds exclusive = std::max<Nanoseconds>(inside - children.time, 0);
    const Part own{inside, children.work + (span.isWork() ? exclusive : 0),
                   isExcluded(span.kind) ? inside : children.excluded};
    if (--sum.open == 0) {
        sum.inclusive += own.time - children.excluded;
        sum.work += own.work;
    }
    sum.exclusive += exclusive;
    sum.calls += span.start >= firstStart_ ? 1 : 0;
    if (span.kind == SpanKind::Work) {
        workByArea_[area] += exclusive;
        laneWork_ += exclusive;
    }
    return own;
}

} // namespace fl
