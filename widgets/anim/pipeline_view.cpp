#include "widgets/anim/pipeline_view.h"

#include "core/analysis/explain/explain_animation.h"
#include "core/analysis/wording/event_wording.h"
#include "core/analysis/wording/wording.h"
#include "widgets/anim/graph/shown_graph.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/anim_focus.h"

#include <QLabel>
#include <QMouseEvent>
#include <QVBoxLayout>

namespace fl {
namespace {

constexpr int stripGutter = 86;
constexpr int cutWidth = 58;
constexpr int depthsShown = 2;

} // namespace

PipelineStrip::PipelineStrip(const std::vector<AnimStep>& steps, QWidget* parent)
    : Canvas(parent, tr("Pipeline")), steps_(steps) {
    setFont(smallFont());
    setFixedHeight(2 * (depthsShown * fontMetrics().height() + 4) + 4);
}

void PipelineStrip::refresh(std::optional<std::size_t> chosen) {
    chosen_ = chosen;
    busyRanges_.clear();
    lanes_ = {gameLane};
    for (const AnimStep& step : steps_) {
        if (busyRanges_.empty() || step.start > busyRanges_.back().second) {
            busyRanges_.emplace_back(step.start, step.end);
        }
        busyRanges_.back().second = std::max(busyRanges_.back().second, step.end);
        if (std::ranges::count(lanes_, step.lane) == 0) {
            lanes_.push_back(step.lane);
        }
    }
    update();
}

double PipelineStrip::xOf(Nanoseconds time) const {
    Nanoseconds total = 1;
    for (const auto& [start, end] : busyRanges_) {
        total += end - start;
    }
    // Half of the room is shared out equally, so that a short tick can be read beside a long task.
    const auto count = static_cast<double>(busyRanges_.size());
    const double halfWidth = (width() - stripGutter - 8 - cutWidth * (count - 1)) / 2;
    double x = stripGutter - cutWidth;
    for (const auto& [start, end] : busyRanges_) {
        const auto length = static_cast<double>(std::max<Nanoseconds>(end - start, 1));
        if (time >= start) {
            x += cutWidth + halfWidth * (1 / count + length / static_cast<double>(total)) *
                                static_cast<double>(std::min(time, end) - start) / length;
        }
    }
    return x;
}

QRectF PipelineStrip::boxOf(const AnimStep& step) const {
    const int line = fontMetrics().height();
    const auto lane = static_cast<int>(std::ranges::find(lanes_, step.lane) - lanes_.begin());
    const int top = 4 + lane * (depthsShown * line + 4) + std::min(step.depth, depthsShown - 1) * line;
    const double boxWidth = std::max(xOf(step.end) - xOf(step.start) - 1, 1.5);
    return {QPointF(xOf(step.start), top), QSizeF(boxWidth, line - 1)};
}

void PipelineStrip::paint(QPainter& painter) {
    const int line = fontMetrics().height();
    painter.setPen(theme().dimText);
    for (std::size_t i = 0; !steps_.empty() && i < lanes_.size(); ++i) {
        paintText(painter, QRectF(8, 4 + static_cast<double>(i) * (depthsShown * line + 4), stripGutter - 10, line),
                  toQt(laneName(lanes_[i])));
    }
    for (std::size_t i = 1; i < busyRanges_.size(); ++i) {
        const QRectF cut(xOf(busyRanges_[i - 1].second), 0, cutWidth, height());
        painter.drawText(cut, Qt::AlignCenter,
                         tr("%1\nlater").arg(durationText(busyRanges_[i].first - busyRanges_[i - 1].second)));
    }
    for (const AnimStep& step : steps_) {
        if (step.depth < depthsShown) {
            const QRectF box = boxOf(step);
            painter.fillRect(box, step.isStall() ? theme().warning
                                                 : lerpColor(colorOfThread(step.lane), Qt::white, 0.3 * step.depth));
            painter.setPen(textOnColor);
            paintText(painter, box.adjusted(3, 0, -1, 0), step.isStall() ? tr("Stall") : toQt(step.name));
        }
    }
    if (chosen_ && *chosen_ < steps_.size()) {
        painter.setPen(QPen(theme().selection, 2));
        painter.drawRect(boxOf(steps_[*chosen_]));
    }
}

std::optional<std::size_t> PipelineStrip::stepAt(QPointF position) const {
    const auto found = std::ranges::find_if(
        steps_, [&](const AnimStep& step) { return step.depth < depthsShown && boxOf(step).contains(position); });
    return found != steps_.end() ? std::optional<std::size_t>(found - steps_.begin()) : std::nullopt;
}

QString PipelineStrip::toolTipAt(QPoint position) const {
    const std::optional<std::size_t> index = stepAt(position);
    if (!index) {
        return QString();
    }
    return tr("%1: %2\n%3")
        .arg(toQt(steps_[*index].name), durationText(steps_[*index].ownTime),
             plainText(meaningOfStep(steps_[*index].name)));
}

void PipelineStrip::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> index = stepAt(event->position())) {
        Q_EMIT stepChosen(*index);
    }
}

PipelineView::PipelineView(const PipelineViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 400), summary_(makeLinkLabel()), strip_(new PipelineStrip(steps_, this)),
      table_(new Table(this, tr("Steps"), makeColumns(), 3)) {
    summary_->setObjectName(QStringLiteral("pipelineSummary"));
    summary_->setContentsMargins(8, 4, 8, 4);
    table_->setObjectName(QStringLiteral("pipelineSteps"));
    table_->setSortingEnabled(false);
    table_->setMinimumHeight(2 * fontMetrics().height());
    table_->setWidestColumn(300);
    connect(table_, &Table::rowChosen, strip_, &PipelineStrip::refresh);
    connect(strip_, &PipelineStrip::stepChosen, this, [this](std::size_t step) {
        table_->setCurrentRow(step);
        table_->scrollToRow(step);
        strip_->refresh(step);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(summary_);
    layout->addWidget(strip_);
    layout->addWidget(table_, 1);
}

std::vector<TableColumn> PipelineView::makeColumns() const {
    return {
        {tr("Step"),
         {},
         [this](std::size_t row) { return QString(qsizetype{3} * steps_[row].depth, u' ') + toQt(steps_[row].name); }},
        {.title = tr("Thread"),
         .text = [this](std::size_t row) { return toQt(laneName(steps_[row].lane)); },
         .swatch =
             [this](std::size_t row) {
                 return steps_[row].isStall() ? theme().warning : colorOfThread(steps_[row].lane);
             }},
        durationColumn(
            tr("Time"), tr("Recording a selected character's nodes is part of it."),
            [this](std::size_t row) { return steps_[row].ownTime; }, true),
        {tr("What it does"), {}, [this](std::size_t row) { return plainText(meaningOfStep(steps_[row].name)); }}};
}

void PipelineView::refresh() {
    const FrameState& state = parts().playhead().state();
    const std::uint32_t character = parts().animFocus().character();
    const AnimFrame* frame = character != noIndex ? &parts().animFocus().frame() : nullptr;
    table_->changeRows([&] {
        steps_ = frame != nullptr ? frame->steps : std::vector<AnimStep>();
        return steps_.size();
    });
    table_->setEmptyText(frame != nullptr ? tr("It has not ticked in this frame.") : askForCharacter());
    strip_->refresh(std::nullopt);
    strip_->setVisible(!steps_.empty());
    QStringList sentences;
    std::ranges::transform(explainAnimation(state, character), std::back_inserter(sentences), richText);
    for (const LaneEvent& entry : frame != nullptr ? std::span(frame->events) : std::span<const LaneEvent>()) {
        if (entry.is<AnimStalled>()) {
            sentences << QStringLiteral(R"(<span style="color:%1">%2</span>)")
                             .arg(theme().warning.name(), richText(describeEvent(state, entry)));
        }
    }
    if (frame != nullptr && frame->row != nullptr && !frame->row->watched && !steps_.empty()) {
        sentences << tr("The finer steps are recorded while it is selected: step a frame to see them.").toHtmlEscaped();
    }
    summary_->setText(sentences.join(u' '));
    summary_->setVisible(!sentences.isEmpty());
}

} // namespace fl
