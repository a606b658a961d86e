#include "widgets/timeline/timeline_view.h"

#include "core/analysis/trace_builder.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/timeline/timeline_canvas.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace fl {
namespace {

/// The widest view holds about this many tasks, so that loading it never holds up the window.
constexpr double mostTasksInView = 60'000;
constexpr double mostFramesInView = 120;

} // namespace

TimelineView::TimelineView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), canvas_(new TimelineCanvas(this)), scrollBar_(new QScrollBar(this)),
      details_(plainLabel(this)), legend_(new Legend(this)) {
    auto* fit = new QToolButton(this);
    fit->setText(tr("Fit frame"));
    fit->setToolTip(tr("Show the whole of the frame that the cursor is in."));
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 0, 0, 0);
    footer->addWidget(details_, 1);
    footer->addWidget(legend_);
    footer->addWidget(fit);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(canvas_, 0, 0);
    layout->addWidget(scrollBar_, 0, 1);
    layout->addLayout(footer, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);

    canvas_->setSubjectNames([&workspace](std::uint32_t component) {
        const bool exists = workspace.state().game.components[component].flags.has(ComponentFlag::Exists);
        return exists ? toQt(workspace.state().pathOf(component)) : QString();
    });
    const auto fitFrame = [this] {
        fitsFrame_ = true;
        frameStart_.reset();
        invalidate();
    };
    connect(fit, &QToolButton::clicked, this, fitFrame);
    connect(canvas_, &TimelineCanvas::fitRequested, this, fitFrame);
    connect(&workspace, &Workspace::sceneChanged, this, [this, fitFrame] {
        canvas_->clearPicked();
        canvas_->setTrace({}, {}, 0);
        loaded_.clear();
        fitFrame();
    });
    connect(canvas_, &TimelineCanvas::rangeChanged, this, [this] {
        fitsFrame_ = false;
        loadVisibleFrames();
    });
    connect(canvas_, &TimelineCanvas::pickChanged, this, &TimelineView::onPick);
    connect(canvas_, &TimelineCanvas::resized, this, &TimelineView::fitScrollBar);
    connect(canvas_, &TimelineCanvas::scrollRequested, scrollBar_, &QScrollBar::setValue);
    connect(scrollBar_, &QScrollBar::valueChanged, canvas_, &TimelineCanvas::setScroll);
}

void TimelineView::refresh() {
    followCursor();
    loadVisibleFrames();
    showPicked();
    const std::optional<ObjectId> selection = workspace().selection();
    canvas_->setHighlight([this, selection](std::uint32_t component) {
        const ObjectId id = workspace().state().game.components[component].id;
        return selection && (id == *selection || ObjectId{id.actor} == *selection);
    });
    legend_->setEntries(
        {{Marker::Square, QColor(0x86B6E2), tr("Work"),
          tr("Coloured by name. Other frames than the cursor's are dimmed, and the selection's spans are outlined.")},
         {Marker::Square, colorOf(MarkState::Unmarked), tr("FrameLens"),
          tr("The debugger's own bookkeeping, which a game would not have.")},
         {Marker::Hatch, theme().dimText, tr("Waiting"),
          tr("Blocked on another thread, or looking for a task. A thin line is sleep.")}});
}

void TimelineView::followCursor() {
    const FrameRecord& record = workspace().record();
    const TimeAxis& axis = canvas_->axis();
    canvas_->setCurrentFrame({record.index, record.start, record.end});
    if (fitsFrame_) {
        // During play the scale holds until the frame no longer suits it, so that the picture does not pump.
        const double wanted = std::max(static_cast<double>(record.end - record.start), 20e3) * 1.05;
        const bool suits =
            frameStart_ && workspace().isPlaying() && wanted <= axis.length && wanted > axis.length * 0.5;
        const double length = suits ? axis.length : wanted * (workspace().isPlaying() ? 1.25 : 1);
        canvas_->showRange(static_cast<double>(record.start) - length * 0.02, length);
    } else if (frameStart_ != record.start) {
        canvas_->showRange(axis.start + static_cast<double>(record.start - frameStart_.value_or(record.start)),
                           axis.length);
    }
    if (frameStart_ != record.start && canvas_->picked() && canvas_->picked()->span.frame != record.index) {
        canvas_->clearPicked();
    }
    frameStart_ = record.start;
}

void TimelineView::loadVisibleFrames() {
    if (!workspace().hasScene()) {
        return;
    }
    const std::span<const RecordPtr> records = workspace().records();
    const TimeAxis& axis = canvas_->axis();
    const auto startOf = [](const RecordPtr& record) { return static_cast<double>(record->start); };
    // A frame's render half runs into the next, and the sleep that follows it is recorded by the next.
    const std::ptrdiff_t first = std::ranges::upper_bound(records, axis.start, {}, startOf) - records.begin() - 2;
    const std::ptrdiff_t end = std::ranges::upper_bound(records, axis.end(), {}, startOf) - records.begin() + 1;
    const std::vector wanted(records.begin() + std::max<std::ptrdiff_t>(first, 0),
                             records.begin() + std::min(end, std::ssize(records)));
    if (wanted == loaded_) {
        return;
    }
    loaded_ = wanted;
    const std::pair extent{records.front()->start, records.back()->end};
    const double period = static_cast<double>(extent.second - extent.first) / static_cast<double>(records.size());
    const auto tasks = static_cast<double>(std::max<std::int64_t>(wanted.front()->counter(Counter::TasksRun), 1));
    const double frames = std::clamp(mostTasksInView / tasks, 3.0, mostFramesInView);
    canvas_->setTrace(buildTrace(loaded_), extent, std::max(period * frames, axis.length));
    fitScrollBar();
}

void TimelineView::fitScrollBar() {
    scrollBar_->setRange(0, canvas_->overflow());
    scrollBar_->setPageStep(canvas_->height());
    scrollBar_->setSingleStep(16);
    scrollBar_->setVisible(canvas_->overflow() > 0);
}

void TimelineView::onPick() {
    if (const std::optional<PickedSpan> picked = canvas_->picked()) {
        if (picked->span.frame != workspace().cursor().frame || workspace().isPlaying()) {
            // The cursor goes to the span's frame, and the picture stays where it is.
            const std::span<const RecordPtr> records = workspace().records();
            const std::uint32_t frame = std::clamp(picked->span.frame, records.front()->index, records.back()->index);
            fitsFrame_ = false;
            frameStart_ = records[frame - records.front()->index]->start;
            workspace().setCursor({frame});
        }
        workspace().selectComponent(picked->span.subject);
    }
    showPicked();
}

void TimelineView::showPicked() {
    const FrameTimes& ms = workspace().record().ms;
    const auto text = [](double milliseconds) { return durationText(std::llround(milliseconds * 1e6)); };
    const std::optional<PickedSpan>& picked = canvas_->picked();
    details_->setText(picked
                          ? canvas_->describe(*picked)
                          : tr("Game %1  ·  render %2  ·  RHI %3").arg(text(ms.game), text(ms.render), text(ms.rhi)));
    details_->setToolTip(asToolTip(
        picked ? details_->text() : tr("The wheel zooms, a drag pans, a click selects, and F frames the selection.")));
}

} // namespace fl
