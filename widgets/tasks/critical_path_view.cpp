#include "widgets/tasks/critical_path_view.h"

#include "core/analysis/timing/frame_load.h"
#include "core/analysis/wording/task_wording.h"
#include "core/analysis/wording/wording.h"
#include "widgets/common/table.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/tasks/thread_bars.h"
#include "widgets/timeline/timer_actions.h"
#include "widgets/timeline/trace_keys.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fl {

CriticalPathView::CriticalPathView(ProfiledSource& source)
    : SourceView(source), session_(source.session()), load_(new ThreadBars(this, tr("Work and waiting by thread"))),
      total_(plainLabel(this)), ofFrame_(new QToolButton(this)), toTask_(new QToolButton(this)) {
    const auto stepName = [this](std::size_t row) {
        const PathStep& step = steps_[row];
        if (trace_->isImported) {
            return toQt(trace_->names[step.name]);
        }
        return step.task != noIndex ? plainText(taskLink(*trace_, step.task))
                                    : tr("%1, the thread's own code").arg(nameText(trace_->names[step.name]));
    };
    const auto part = [this](Nanoseconds (PathStep::*time)() const) {
        return [this, time](std::size_t row) { return (steps_[row].*time)(); };
    };
    table_ = new Table(
        this, tr("Critical path"),
        {{.title = tr("Step"),
          .help = tr("A task that waits part-way has a step before the wait and one after."),
          .text = stepName,
          .swatch =
              [this](std::size_t row) {
                  return steps_[row].task != noIndex || trace_->isImported
                             ? colorOfName(trace_->names[steps_[row].name])
                             : theme().line;
              }},
         {tr("Thread"), {}, [this](std::size_t row) { return toQt(trace_->threads[steps_[row].thread].name); }},
         durationColumn(tr("For a thread"), tr("Ready to go on, but in a queue, or waiting for its thread to wake."),
                        part(&PathStep::waitedForThread), true),
         durationColumn(tr("Running"), {}, part(&PathStep::ran), true),
         durationColumn(
             tr("Not counted"), tr("FrameLens's own bookkeeping, and time off the processor."),
             [this](std::size_t row) { return steps_[row].excludedWhileReady + steps_[row].excludedWhileRunning; }),
         durationColumn(tr("Start"), tr("From the start of the path."),
                        [this](std::size_t row) { return steps_[row].start - steps_.front().ready; }),
         durationColumn(tr("Prerequisites"),
                        tr("Waiting for prerequisites, or held. This overlaps the steps before it, so it adds nothing "
                           "to the path's length."),
                        part(&PathStep::waitedForPrerequisites))});

    ofFrame_->setText(tr("Of the frame"));
    ofFrame_->setToolTip(tr("Through all that the limiting thread did for the frame."));

    toTask_->setToolTip(tr("Select a task or a span in the timeline first. The key P there does the same."));
    total_->setObjectName(QStringLiteral("pathTotal"));
    total_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 1, 2, 1);
    header->setSpacing(3);
    header->addWidget(total_, 1);
    for (QToolButton* button : {ofFrame_, toTask_}) {
        button->setCheckable(true);
        header->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(load_);
    layout->addLayout(header);
    layout->addWidget(table_, 1);

    connect(ofFrame_, &QToolButton::clicked, this, [this] { session_.setPathTask(noIndex); });
    connect(toTask_, &QToolButton::clicked, this, [this] { session_.setPathToSelection(); });
    connect(table_, &Table::rowChosen, this, &CriticalPathView::select);
    connect(table_, &Table::menuRequested, this, [this, &source](QMenu* menu, std::size_t row) {
        addTimerActions(*menu, source, trace_->names[steps_[row].name]);
    });
    addTraceKeys(*this, [this]() -> TraceSession& { return session_; });
}

void CriticalPathView::refresh() {
    source().requestTrace();
    const std::optional<FrameTimes> ms = source().threadTimes();
    if (ms) {
        showLoad(*ms);
    }
    constexpr int linesForLoadBars = 15;
    // The timeline's sentence says the same, so where room is short the steps get it.
    load_->setVisible(ms && height() > linesForLoadBars * fontMetrics().height());
    // Another program's trace has neither FrameLens's own time nor that of being held.
    constexpr std::array columnsOfEngine{4, 6};
    for (const int column : columnsOfEngine) {
        table_->setColumnHidden(column, !ms);
    }
    toTask_->setText(ms ? tr("Up to the selected task") : tr("Up to the selected span"));
    if (ms) {
        table_->setEmptyText(tr("No phase of this frame has run yet."));
    } else if (session_.trace().flows.empty()) {
        table_->setEmptyText(tr("This file has no flows or tasks, so it does not say what waited for what."));
    } else {
        table_->setEmptyText(tr("No work here."));
    }
    showPath();
}

void CriticalPathView::resizeEvent(QResizeEvent* event) {
    SourceView::resizeEvent(event);
    invalidate();
}

void CriticalPathView::showLoad(const FrameTimes& ms) {
    const FrameLoad load = loadOf(ms);
    std::vector<ThreadBar> bars;
    for (const Lane lane : {gameLane, renderLane, rhiLane}) {
        ThreadBar& bar = bars.emplace_back(
            ThreadBar{toQt(laneName(lane)),
                      {},
                      lane == load.limiting && ms.frame > 0 && !ms.isSerial() ? tr("limits the frame") : QString()});
        double at = 0;
        const auto add = [&](double milliseconds, const QColor& color, const QString& text) {
            if (milliseconds > 0) {
                bar.stretches.push_back({at, at + milliseconds / ms.frame, color,
                                         text.arg(durationText(std::llround(milliseconds * 1e6)))});
                at = bar.stretches.back().end;
            }
        };
        add(load.threads[lane].work, colorOfThread(lane), tr("work %1"));
        add(load.threads[lane].waitForTasks, {}, tr("waiting for tasks %1"));
        add(load.threads[lane].waitForThreads, {},
            lane == gameLane ? tr("waiting for rendering %1") : tr("waiting for its next frame %1"));
    }
    load_->setBars(std::move(bars));
}

void CriticalPathView::showPath() {
    if (trace_ != session_.sharedTrace() || steps_ != session_.path()) {
        table_->changeRows([this] {
            trace_ = session_.sharedTrace();
            steps_ = session_.path();
            return steps_.size();
        });
    }
    const std::optional<std::size_t> row = table_->currentRow();
    if (!trace_->isImported && (!row || steps_[*row].task != session_.task())) {
        const auto step = std::ranges::find(steps_, session_.task(), &PathStep::task);
        table_->setCurrentRow(session_.task() != noIndex ? std::optional<std::size_t>(step - steps_.begin())
                                                         : std::nullopt);
    }
    Nanoseconds running = 0;
    Nanoseconds queued = 0;
    for (const PathStep& step : steps_) {
        running += step.ran();
        queued += step.waitedForThread();
    }
    if (trace_->isImported) {
        total_->setText(steps_.empty()
                            ? QString()
                            : tr("The chain that the file's flows give: %1 running, in %2.")
                                  .arg(durationText(running), durationText(steps_.back().end - steps_.front().start)));
        ofFrame_->setChecked(!session_.pathEndsAtSpan());
        toTask_->setChecked(session_.pathEndsAtSpan());
        toTask_->setEnabled(session_.span() && !trace_->flows.empty());
        return;
    }
    const std::uint32_t end = session_.pathTask();
    total_->setText(tr("%1: %2, of which %3 waiting for a thread")
                        .arg(end != noIndex ? tr("To %1").arg(nameText(trace_->names[trace_->tasks[end].name]))
                                            : tr("Frame %1").arg(countText(session_.frame().index)),
                             durationText(end != noIndex ? running + queued : session_.frame().length),
                             durationText(queued)));
    total_->setToolTip(asToolTip(total_->text()));
    ofFrame_->setChecked(end == noIndex);
    toTask_->setChecked(end != noIndex && end == session_.enclosingTask());
    toTask_->setEnabled(session_.enclosingTask() != noIndex);
}

void CriticalPathView::select(std::size_t row) {
    const PathStep step = steps_[row];
    if (trace_ != session_.sharedTrace()) {
        return;
    }
    session_.setShowsPath(true);
    session_.selectSpan(spanOfStep(*trace_, step));
    Q_EMIT session_.revealRequested({step.start, step.end});
    table_->setCurrentRow(row);
}

} // namespace fl
