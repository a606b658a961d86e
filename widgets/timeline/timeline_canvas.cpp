// The timeline's layout and input. Its painting is in timeline_painting.cpp.
#include "widgets/timeline/timeline_canvas.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMouseEvent>

namespace fl {
namespace {

constexpr double shortestView = 200;
constexpr int lanePadding = 5;

QColor colorOfName(const std::string& name) {
    constexpr std::array<QRgb, 10> colors{0x86B6E2, 0x7FCBB0, 0xE3BC74, 0xC9A3DB, 0xA9CB7E,
                                          0xE8A58F, 0x79C6D6, 0xD9CF83, 0xA6AEE8, 0xE0A3C0};
    std::uint32_t hash = 7;
    for (const char letter : name) {
        hash = hash * 31 + static_cast<unsigned char>(letter);
    }
    return colors[hash % colors.size()];
}

} // namespace

TimelineCanvas::TimelineCanvas(QWidget* parent) : Canvas(parent, tr("Timeline")) {
    setFocusPolicy(Qt::StrongFocus);
    setFont(smallFont());
    setMinimumSize(200, 60);
}

void TimelineCanvas::setTrace(Trace trace, std::pair<Nanoseconds, Nanoseconds> extent, double longestView) {
    if (picked_) {
        // Names are numbered afresh in each trace.
        trace.names.push_back(trace_.names[picked_->span.name]);
        picked_->span.name = static_cast<std::uint32_t>(trace.names.size() - 1);
    }
    trace_ = std::move(trace);
    extent_ = extent;
    longestView_ = longestView;
    colors_.clear();
    std::ranges::transform(trace_.names, std::back_inserter(colors_), colorOfName);
    depths_.resize(trace_.threads.size(), 1);
    for (std::size_t thread = 0; thread < depths_.size(); ++thread) {
        depths_[thread] = std::max(depths_[thread], trace_.threads[thread].rows.size());
    }
    if (picked_ && picked_->thread >= trace_.threads.size()) {
        picked_.reset();
    }
    update();
}

void TimelineCanvas::setCurrentFrame(const TraceFrame& frame) {
    currentFrame_ = frame;
    update();
}

void TimelineCanvas::setHighlight(std::function<bool(std::uint32_t)> accepts) {
    isHighlighted_ = std::move(accepts);
    update();
}

void TimelineCanvas::showRange(double start, double length) {
    axis_.start = start;
    axis_.length = std::max(length, shortestView);
    update();
}

void TimelineCanvas::setScroll(int pixels) {
    scroll_ = pixels;
    update();
}

int TimelineCanvas::rowHeight() const {
    std::size_t rows = 0;
    for (const std::size_t depth : depths_) {
        rows += depth;
    }
    const int room = height() - rulerHeight() - static_cast<int>(depths_.size()) * lanePadding;
    return std::clamp(room / static_cast<int>(std::max<std::size_t>(rows, 1)), fontMetrics().height() + 1,
                      fontMetrics().height() + 9);
}

int TimelineCanvas::laneTop(std::size_t thread) const {
    int top = rulerHeight() - scroll_;
    for (std::size_t above = 0; above < thread; ++above) {
        top += static_cast<int>(depths_[above]) * rowHeight() + lanePadding;
    }
    return top;
}

int TimelineCanvas::overflow() const {
    return std::max(0, laneTop(depths_.size()) + scroll_ - height());
}

QRectF TimelineCanvas::rectOf(std::size_t thread, std::size_t depth, const TraceSpan& span) const {
    const double left = std::max(axis_.xOf(span.start), axis_.left);
    const double right = std::min(axis_.xOf(span.end), axis_.left + axis_.width);
    return {left, laneTop(thread) + 3.0 + static_cast<double>(depth) * rowHeight(), std::max(right - left, 1.0),
            rowHeight() - 1.0};
}

std::optional<PickedSpan> TimelineCanvas::spanAt(QPoint position) const {
    if (position.x() < axis_.left || position.y() < rulerHeight()) {
        return std::nullopt;
    }
    for (std::size_t thread = 0; thread < trace_.threads.size(); ++thread) {
        const int offset = position.y() - laneTop(thread) - 3;
        const auto depth = static_cast<std::size_t>(offset / rowHeight());
        if (offset < 0 || depth >= trace_.threads[thread].rows.size()) {
            continue;
        }
        // A span under the pointer wins; otherwise one within two pixels, which may be too thin to hit.
        for (const double reach : {0.0, 2.0}) {
            const auto close =
                spansBetween(trace_.threads[thread].rows[depth], axis_.timeAt(position.x() + 0.5 - reach),
                             axis_.timeAt(position.x() + 0.5 + reach));
            if (!close.empty()) {
                return PickedSpan{thread, close[close.size() / 2]};
            }
        }
    }
    return std::nullopt;
}

QString TimelineCanvas::labelOf(const TraceSpan& span) const {
    const QString name = toQt(trace_.names[span.name]);
    const QString subject = span.subject != noIndex && subjectName_ ? subjectName_(span.subject) : QString();
    return subject.isEmpty() ? name : tr("%1 · %2").arg(name, subject);
}

QString TimelineCanvas::describe(const PickedSpan& picked) const {
    const TraceSpan& span = picked.span;
    QString text = (span.task != 0 ? tr("%1: a task of %2 on %3, in frame %4") : tr("%1: %2 on %3, in frame %4"))
                       .arg(labelOf(span), durationText(span.duration()), toQt(trace_.threads[picked.thread].name),
                            countText(span.frame));
    return span.kind == SpanKind::Overhead ? tr("%1 (FrameLens's own bookkeeping)").arg(text) : text;
}

QString TimelineCanvas::toolTipAt(QPoint position) const {
    const std::optional<PickedSpan> span = spanAt(position);
    return span ? describe(*span) : QString();
}

void TimelineCanvas::resizeEvent(QResizeEvent* /*event*/) {
    axis_.left = fontMetrics().horizontalAdvance(QStringLiteral("RenderThread")) + 20;
    axis_.width = std::max(1.0, width() - axis_.left);
    Q_EMIT resized();
}

void TimelineCanvas::userMovedRange() {
    axis_.start = std::clamp(axis_.start, static_cast<double>(extent_.first) - axis_.length * 0.9,
                             static_cast<double>(std::max(extent_.first, extent_.second)) - axis_.length * 0.1);
    update();
    Q_EMIT rangeChanged();
}

void TimelineCanvas::framePicked() {
    if (!picked_) {
        Q_EMIT fitRequested();
        return;
    }
    const auto duration = static_cast<double>(picked_->span.duration());
    showRange(static_cast<double>(picked_->span.start) - duration * 0.1, std::min(duration * 1.2, longestView_));
    userMovedRange();
}

void TimelineCanvas::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < axis_.left) {
        Q_EMIT scrollRequested(scroll_ - event->angleDelta().y() / 3);
        return;
    }
    axis_.zoom(std::pow(0.8, event->angleDelta().y() / 120.0), event->position().x(), shortestView, longestView_);
    axis_.start -= event->angleDelta().x() / axis_.width * axis_.length;
    userMovedRange();
}

void TimelineCanvas::mousePressEvent(QMouseEvent* event) {
    lastMouse_ = event->pos();
    isClick_ = event->button() == Qt::LeftButton;
}

void TimelineCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPoint by = event->pos() - lastMouse_;
    isClick_ = isClick_ && by.manhattanLength() < 4;
    if (!isClick_) {
        lastMouse_ = event->pos();
        axis_.start -= by.x() / axis_.width * axis_.length;
        Q_EMIT scrollRequested(scroll_ - by.y());
        userMovedRange();
    }
}

void TimelineCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(isClick_, false)) {
        picked_ = spanAt(event->pos());
        update();
        Q_EMIT pickChanged();
    }
}

void TimelineCanvas::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    framePicked();
}

void TimelineCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_F) {
        framePicked();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        axis_.zoom(key == Qt::Key_Minus ? 1.5 : 1 / 1.5, axis_.left + axis_.width / 2, shortestView, longestView_);
        userMovedRange();
    } else if (key == Qt::Key_A || key == Qt::Key_D) {
        axis_.start += axis_.length * (key == Qt::Key_A ? -0.15 : 0.15);
        userMovedRange();
    } else {
        Canvas::keyPressEvent(event);
    }
}

} // namespace fl
