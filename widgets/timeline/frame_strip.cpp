#include "widgets/timeline/frame_strip.h"

#include "core/analysis/console.h"
#include "core/analysis/frame_load.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHBoxLayout>
#include <QMouseEvent>

#include <cmath>

namespace fl {
namespace {

constexpr int framePitch = 7;
constexpr int stripKeyWidth = 66;
constexpr double leastMilliseconds = 0.01;
constexpr double mostMilliseconds = 100;

} // namespace

FrameStrip::FrameStrip(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 60), bars_(new FrameBars(workspace, this)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bars_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

FrameBars::FrameBars(Workspace& workspace, QWidget* parent) : Canvas(parent, tr("Frame strip")), workspace_(workspace) {
    setFont(smallFont());
    setFixedHeight(3 * fontMetrics().height() + 10);
    setFocusPolicy(Qt::StrongFocus);
}

int FrameBars::gutter() const {
    return stripKeyWidth + fontMetrics().horizontalAdvance(tr("%L1 ms").arg(16.7)) + 10;
}

std::int64_t FrameBars::capacity() const {
    return std::max(1, (width() - gutter() - 2) / framePitch);
}

int FrameBars::xOf(std::uint32_t frame) const {
    return gutter() + static_cast<int>(frame - first_) * framePitch;
}

int FrameBars::yOf(double milliseconds) const {
    const double share = std::log(std::clamp(milliseconds, leastMilliseconds, mostMilliseconds) / leastMilliseconds) /
                         std::log(mostMilliseconds / leastMilliseconds);
    return height() - 1 - static_cast<int>(share * (height() - 1));
}

const FrameRecord& FrameBars::recordAt(int x) const {
    const std::span<const RecordPtr> records = workspace_.records();
    const std::int64_t frame =
        first_ + static_cast<std::int64_t>(std::floor(static_cast<double>(x - gutter()) / framePitch));
    return *records[std::clamp<std::int64_t>(frame, records.front()->index, headOf(records).frame) -
                    records.front()->index];
}

void FrameBars::scrollTo(std::int64_t first) {
    const std::span<const RecordPtr> records = workspace_.records();
    first_ = std::max<std::int64_t>(records.front()->index,
                                    std::min(first, std::int64_t{headOf(records).frame} + 1 - capacity()));
    update();
}

void FrameBars::follow() {
    const std::int64_t frame = workspace_.cursor().frame;
    scrollTo(std::clamp(first_, frame + 1 - capacity(), frame));
}

void FrameBars::resizeEvent(QResizeEvent* /*event*/) {
    if (workspace_.hasScene()) {
        follow();
    }
}

void FrameBars::paint(QPainter& painter) {
    const Theme& colors = theme();
    const int line = fontMetrics().height();
    const std::array names{tr("Game"), tr("Render"), tr("RHI")};
    for (const Lane lane : {gameLane, renderLane, rhiLane}) {
        painter.fillRect(8 + 3 * lane, 5 + lane * line + 2, 3, line - 4, colorOfThread(lane));
        painter.setPen(colors.text);
        paintText(painter, QRectF(22, 5 + lane * line, stripKeyWidth - 20, line), names[lane]);
    }
    for (const double milliseconds : {0.1, 1.0, 16.7}) {
        painter.setPen(colors.dimText);
        paintText(painter, QRectF(stripKeyWidth, yOf(milliseconds) - line / 2.0, gutter() - stripKeyWidth - 6, line),
                  tr("%L1 ms").arg(milliseconds), Qt::AlignRight);
        painter.fillRect(gutter(), yOf(milliseconds), width(), 1, mixed(colors.canvas, colors.line, 0.6));
    }
    if (!workspace_.hasScene()) {
        return;
    }
    const int cursorX = xOf(workspace_.cursor().frame);
    painter.fillRect(cursorX - 1, 0, framePitch + 1, height(), mixed(colors.canvas, colors.accent, 0.55));
    const std::span<const RecordPtr> records = workspace_.records();
    for (std::int64_t frame = first_; frame < first_ + capacity() && frame <= records.back()->index; ++frame) {
        if (frame < records.front()->index) {
            continue;
        }
        const FrameRecord& record = *records[frame - records.front()->index];
        const std::array times{record.ms.game, record.ms.render, record.ms.rhi};
        for (const Lane lane : {gameLane, renderLane, rhiLane}) {
            if (times[lane] > 0) {
                painter.fillRect(xOf(record.index) + 2 * lane, yOf(times[lane]), 2, height(),
                                 mixed(colorOfThread(lane), colors.canvas, 0.15));
            }
        }
        if (std::ranges::any_of(record.cvarChanges, [](const CVarChange& change) { return !change.heldBy; })) {
            painter.fillRect(xOf(record.index) - 1, 0, 1, height(), colors.found);
            paintMarker(painter, Marker::Diamond, colors.found, QRectF(xOf(record.index) - 5, 0, 9, 9));
        }
    }
    painter.setPen(QPen(colors.dimText, 1, Qt::DashLine));
    painter.drawLine(gutter(), yOf(baseTimeStep * 1000), width(), yOf(baseTimeStep * 1000));
}

QString FrameBars::toolTipAt(QPoint position) const {
    if (!workspace_.hasScene() || position.x() < gutter()) {
        return tr("The time that each thread spent on each frame, without pacing. The scale is logarithmic. A diamond "
                  "marks a change of a CVar.");
    }
    const FrameRecord& record = recordAt(position.x());
    const auto text = [](double milliseconds) { return durationText(std::llround(milliseconds * 1e6)); };
    QString tip =
        tr("Game %1, render %2, RHI %3\n%4")
            .arg(text(record.ms.game), text(record.ms.render), text(record.ms.rhi), plainText(explainLoad(record)));
    // A mark is wider than a frame, and is drawn at the frame's left edge.
    const FrameRecord& marked = record.cvarChanges.empty() ? recordAt(position.x() + framePitch - 2) : record;
    for (const CVarChange& change : marked.cvarChanges) {
        tip += u'\n' + tr("◆ Frame %1: %2").arg(countText(marked.index), plainText(describeCVarChange(change)));
    }
    return tip;
}

void FrameBars::mousePressEvent(QMouseEvent* event) {
    if (event->pos().x() >= gutter()) {
        mouseMoveEvent(event);
    }
}

void FrameBars::mouseMoveEvent(QMouseEvent* event) {
    if (workspace_.hasScene() && event->buttons().testFlag(Qt::LeftButton)) {
        const Cursor wanted{recordAt(event->pos().x()).index};
        if (wanted != workspace_.cursor() || workspace_.isPlaying()) {
            workspace_.setCursor(wanted);
        }
    }
}

void FrameBars::wheelEvent(QWheelEvent* event) {
    if (workspace_.hasScene()) {
        scrollTo(first_ - (event->angleDelta().y() + event->angleDelta().x()) / 4);
    }
}

void FrameBars::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left) {
        workspace_.stepBackFrame();
    } else if (event->key() == Qt::Key_Right && workspace_.hasScene()) {
        workspace_.setCursor({workspace_.cursor().frame + 1});
    } else {
        Canvas::keyPressEvent(event);
    }
}

} // namespace fl
