#include "widgets/timeline/timeline_view.h"

#include "core/analysis/timing/trace_builder.h"
#include "widgets/timeline/timeline_pane.h"
#include "widgets/timeline/timer_actions.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/traces/sources.h"
#include "widgets/workspace/traces/trace_loader.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace fl {

TimelineView::TimelineView(const TimelineViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 250), session_(parts.traceLoader().session()),
      pane_(new TimelinePane(session_, this)), framesToFit_(new QComboBox(this)), search_(parts.jobs()) {
    for (const int frames : {1, 2, 3, 5, 10, 30}) {
        framesToFit_->addItem(frames == 1 ? tr("1 frame") : tr("%1 frames").arg(frames), frames);
    }
    framesToFit_->setObjectName(QStringLiteral("framesToFit"));
    framesToFit_->setAccessibleName(tr("Frames to fit"));
    framesToFit_->setToolTip(tr("How many frames to show side by side, up to the cursor's."));
    framesToFit_->setFocusPolicy(Qt::TabFocus);
    pane_->addControl(framesToFit_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pane_);

    TimelineCanvas* canvas = &pane_->canvas();
    canvas->setEmptyText(tr("Nothing has run yet. Play or step to record a frame."));
    canvas->showCounter(std::string(queuedTasksCounter), true);
    connect(framesToFit_, &QComboBox::activated, this, &TimelineView::fit);
    connect(canvas, &TimelineCanvas::fitRequested, this, &TimelineView::fit);
    connect(&parts.playhead(), &Playhead::historyReplaced, this, [this] {
        search_.stop();
        pendingMatch_.reset();
        fit();
    });
    connect(&parts.navigation(), &Navigation::spansRequested, this, [this](const QString& name) {
        pane_->setFindText(name);
        fit();
    });
    connect(canvas, &TimelineCanvas::viewMoved, this, [this] {
        fits_ = false;
        requestView();
    });
    connect(canvas, &TimelineCanvas::spanClicked, this,
            [this, parts](SpanRef span) { parts.selection().selectComponent(session_.trace()[span].subject); });
    connect(canvas, &TimelineCanvas::spanMenuRequested, this, [this, parts](QMenu* menu, SpanRef span) {
        addTimerActions(*menu, parts.sources().engine(), session_.trace().names[session_.trace()[span].name]);
    });
    connect(&session_, &TraceSession::selected, this, [parts] { parts.notices().note({}); });
    connect(pane_, &TimelinePane::findRanOut, this, &TimelineView::findInHistory);
    connect(&session_, &TraceSession::frameChanged, this, &TimelineView::followFrame);
    connect(&session_, &TraceSession::changed, this, [this, parts] {
        if (session_.range() && parts.playhead().isPlaying()) {
            parts.transport().setCursor({session_.frame().index});
        }
        showCursor();
        selectPendingMatch();
    });
}

void TimelineView::showCursor() {
    const bool isPartWay =
        parts().playhead().hasScene() && parts().playhead().cursor().phases < parts().playhead().record().phasesDone;
    pane_->canvas().setCursorTime(isPartWay ? parts().traceLoader().cursorTime() : std::nullopt);
}

void TimelineView::refresh() {
    const std::span<const RecordPtr> records = parts().playhead().records();
    pane_->canvas().setLimits({records.front()->start, records.back()->end}, parts().traceLoader().longestView());
    pane_->canvas().setHoldsLanes(parts().playhead().isPlaying());
    std::vector<std::uint32_t> subjects;
    if (const std::optional<ObjectId> selection = parts().selection().object()) {
        for (const Directory::Entry& entry :
             parts().playhead().state().game.directory->componentsOf(selection->actor)) {
            if (selection->component == 0 || entry.id == *selection) {
                subjects.push_back(entry.handle.index);
            }
        }
    }
    std::ranges::sort(subjects);
    pane_->canvas().setMarkedSubjects(std::move(subjects));
    showCursor();
    requestView();
    parts().traceLoader().request();
}

void TimelineView::hideEvent(QHideEvent* event) {
    WorkspaceView::hideEvent(event);
    parts().traceLoader().setView({});
    invalidate();
}

void TimelineView::requestView() {
    const TimeAxis& axis = pane_->canvas().axis();
    const Nanoseconds origin = session_.frame().start;
    if (isVisible() && frameStart_) {
        parts().traceLoader().setView({std::llround(axis.start) - origin, std::llround(axis.end()) - origin});
    }
}

void TimelineView::fit() {
    fits_ = true;
    frameStart_.reset();
    followFrame();
}

void TimelineView::followFrame() {
    if (!parts().playhead().hasScene() || session_.trace().frames.empty()) {
        return;
    }
    const TraceFrame& frame = session_.frame();
    TimelineCanvas& canvas = pane_->canvas();
    const TimeAxis& axis = canvas.axis();
    if (frameStart_ && frameStart_ != frame.start && session_.span()) {
        // The frame has changed because something in it was selected, so the picture stays where it is.
        fits_ = false;
    } else if (fits_) {
        const std::span<const RecordPtr> records = parts().playhead().records();
        const std::int64_t first =
            std::int64_t{frame.index} - records.front()->index - framesToFit_->currentData().toInt() + 1;
        const Nanoseconds start =
            std::min(records[std::clamp<std::int64_t>(first, 0, std::ssize(records) - 1)]->start, frame.start);
        // During play the scale holds until the frame no longer suits it, so that the picture does not pump.
        constexpr double shortestFitNanoseconds = 20e3;
        constexpr double sideMargin = 0.02;
        const double wanted =
            std::max(static_cast<double>(frame.end - start), shortestFitNanoseconds) * (1 + 2 * sideMargin);
        const bool keepsScale =
            frameStart_ && parts().playhead().isPlaying() && wanted <= axis.length && wanted > axis.length * 0.5;
        const double headroom = parts().playhead().isPlaying() ? 1.25 : 1;
        const double length = keepsScale ? axis.length : wanted * headroom;
        canvas.showRange(static_cast<double>(start) - length * sideMargin, length);
    } else {
        canvas.showRange(axis.start + static_cast<double>(frame.start - frameStart_.value_or(frame.start)),
                         axis.length);
    }
    frameStart_ = frame.start;
    requestView();
}

void TimelineView::findInHistory(bool forwards) {
    if (session_.trace().frames.empty()) {
        return;
    }
    std::vector records(parts().playhead().records().begin(), parts().playhead().records().end());
    const std::uint32_t edge =
        forwards ? session_.trace().frames.back().index + 1 : session_.trace().frames.front().index;
    std::ranges::rotate(records, std::ranges::lower_bound(records, edge, {}, &FrameRecord::index));
    if (!forwards) {
        std::ranges::reverse(records);
    }
    const auto search = [records, text = pane_->findText().toStdString(),
                         names = subjectNamesOf(parts().playhead().state())](Job& job) {
        for (std::size_t i = 0; i < records.size() && !job.stop.stop_requested(); ++i) {
            if (SpanSet::matching(buildTrace(std::span(records).subspan(i, 1), {names}), text).size() > 0) {
                return records[i]->index;
            }
            job.progress = static_cast<double>(i) / static_cast<double>(records.size());
        }
        return noIndex;
    };
    search_.start(tr("Searching the history"), search, [this, forwards, text = pane_->findText()](std::uint32_t frame) {
        if (frame == noIndex) {
            parts().notices().note(tr("Nothing in the history matches \"%1\"").arg(text));
            return;
        }
        pendingMatch_ = {frame, forwards};
        parts().transport().setCursor({frame});
        selectPendingMatch();
    });
}

void TimelineView::selectPendingMatch() {
    if (!pendingMatch_ || session_.frame().index != pendingMatch_->frame) {
        return;
    }
    const auto [frame, forwards] = *std::exchange(pendingMatch_, std::nullopt);
    const Trace& trace = session_.trace();
    const SpanSet& found = pane_->canvas().found();
    std::optional<SpanRef> match = found.next(forwards ? -never : never, {}, forwards);
    while (match && trace[*match].frame != frame) {
        match = found.next(trace[*match].start, *match, forwards);
    }
    session_.selectSpan(match);
}

} // namespace fl
