#include "widgets/collection/funnel_canvas.h"

#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QKeyEvent>

namespace fl {
namespace {

constexpr int funnelRows = raw(Stage::OnScreen) + 1;
/// The row of each stage from Hidden on.
constexpr std::array rowsOfSideStages{Stage::Shown,   Stage::InRange,   Stage::InFrustum,
                                      Stage::Visible, Stage::Collected, Stage::OnScreen};

bool isSide(Stage stage) {
    return stage >= Stage::Hidden && stage <= Stage::Wasted;
}

/// The funnel forks at Collected, and joins again after Draws.
bool isOnSecondPath(Stage stage) {
    return stage >= Stage::Virtualized;
}

bool isForkedRow(Stage row) {
    return row >= Stage::Collected && row <= Stage::Draws;
}

Stage onSecondPath(Stage row) {
    return static_cast<Stage>(raw(Stage::Virtualized) + raw(row) - raw(Stage::Collected));
}

Stage rowOf(Stage stage) {
    if (isOnSecondPath(stage)) {
        return static_cast<Stage>(raw(Stage::Collected) + raw(stage) - raw(Stage::Virtualized));
    }
    return isSide(stage) ? rowsOfSideStages[raw(stage) - raw(Stage::Hidden)] : stage;
}

/// The row's own stage, if it has none beside it.
Stage besideRow(Stage row) {
    const auto* side = std::ranges::find(rowsOfSideStages, row);
    return side != rowsOfSideStages.end() ? static_cast<Stage>(raw(Stage::Hidden) + (side - rowsOfSideStages.begin()))
                                          : row;
}

std::pair<Marker, QColor> lookOfSide(Stage stage) {
    if (stage == Stage::ShadowOnly || stage == Stage::Wasted) {
        return stage == Stage::Wasted ? std::pair(Marker::Cross, theme().warning)
                                      : std::pair(Marker::Hatch, theme().dimText);
    }
    const auto verdict = static_cast<Verdict>(raw(stage) - raw(Stage::Hidden));
    return {markerOf(verdict), colorOf(verdict)};
}

} // namespace

FunnelCanvas::FunnelCanvas(QWidget* parent) : Canvas(parent, tr("Funnel")) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void FunnelCanvas::setStages(const StageCounts& counts, Stage chosen) {
    const bool wasForked = isForked();
    counts_ = counts;
    chosen_ = chosen;
    if (wasForked != isForked()) {
        updateGeometry();
    }
    update();
}

QSize FunnelCanvas::sizeHint() const {
    return {fontMetrics().averageCharWidth() * (isForked() ? 72 : 54), funnelRows * (fontMetrics().height() + 6)};
}

QSize FunnelCanvas::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * (isForked() ? 64 : 46), funnelRows * (fontMetrics().height() - 1) + 8};
}

QString FunnelCanvas::countOf(Stage stage) const {
    const std::optional<std::size_t> count = counts_[raw(stage)];
    if (!count) {
        return QStringLiteral("–");
    }
    return !isSide(stage) || *count == 0 ? countText(*count)
                                         : (stage == Stage::ShadowOnly ? u'+' : u'−') + countText(*count);
}

double FunnelCanvas::sideWidth() const {
    int widest = 0;
    for (const Stage row : rowsOfSideStages) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(plainText(wordsFor(besideRow(row)))));
    }
    return widest + fontMetrics().horizontalAdvance(u'−' + countText(counts_.front().value_or(0))) + 34;
}

QRectF FunnelCanvas::boxOf(Stage stage) const {
    const double pitch = std::min((height() - 8.0) / funnelRows, fontMetrics().height() * 2.2);
    const double edge = width() - sideWidth() - 4;
    const double top = 4 + raw(rowOf(stage)) * pitch;
    const double fork = isForked() && isForkedRow(rowOf(stage)) ? (edge - 8) * 0.48 : edge - 8;
    return isSide(stage)           ? QRectF(edge, top, sideWidth(), pitch)
           : isOnSecondPath(stage) ? QRectF(4 + fork, top, edge - 8 - fork, pitch)
                                   : QRectF(4, top, fork, pitch);
}

std::optional<Stage> FunnelCanvas::stageAt(QPointF position) const {
    for (std::size_t stage = 0; stage < stageCount; ++stage) {
        if (boxOf(static_cast<Stage>(stage)).contains(position)) {
            return static_cast<Stage>(stage);
        }
    }
    return std::nullopt;
}

void FunnelCanvas::paintRow(QPainter& painter, Stage stage, double labelWidth, double largest) const {
    const QRectF box = boxOf(stage);
    const QRectF track = box.adjusted(labelWidth, 1.5, -2, -1.5);
    const bool countsPrimitives = rowOf(stage) < Stage::Batches || rowOf(stage) > Stage::Draws;
    const QColor color = countsPrimitives        ? theme().accent
                         : isOnSecondPath(stage) ? theme().good
                                                 : colorOf(CommandSource::Dynamic);
    if (const std::size_t count = counts_[raw(stage)].value_or(0); count > 0) {
        const double length = std::max(track.width() * static_cast<double>(count) / largest, 2.0);
        painter.fillRect(QRectF(track.topLeft(), QSizeF(length, track.height())), mixed(theme().canvas, color, 0.45));
    }
    painter.setPen(counts_[raw(stage)] ? theme().text : theme().dimText);
    paintText(painter, box.adjusted(5, 0, 0, 0), plainText(wordsFor(stage)));
    paintText(painter, track.adjusted(5, -1.5, 0, 1.5), countOf(stage));
}

void FunnelCanvas::paintSide(QPainter& painter, Stage stage) const {
    const QRectF box = boxOf(stage);
    const auto [marker, color] = lookOfSide(stage);
    paintMarker(painter, marker, color, QRectF(box.left() + 5, box.center().y() - 5, 10, 10));
    painter.setPen(counts_[raw(stage)].value_or(0) > 0 ? theme().text : theme().dimText);
    paintText(painter, box.adjusted(20, 0, 0, 0), plainText(wordsFor(stage)));
    paintText(painter, box.adjusted(0, 0, -5, 0), countOf(stage), Qt::AlignRight);
}

void FunnelCanvas::paintSecondPath(QPainter& painter) const {
    int labelWidth = 0;
    std::size_t largest = 1;
    for (std::size_t stage = raw(Stage::Virtualized); stage < stageCount; ++stage) {
        labelWidth =
            std::max(labelWidth, fontMetrics().horizontalAdvance(plainText(wordsFor(static_cast<Stage>(stage)))));
        largest = std::max(largest, counts_[stage].value_or(0));
    }
    for (std::size_t stage = raw(Stage::Virtualized); stage < stageCount; ++stage) {
        paintRow(painter, static_cast<Stage>(stage), labelWidth + 14, static_cast<double>(largest));
    }
    painter.setPen(theme().dimText);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(boxOf(Stage::Virtualized).united(boxOf(Stage::DrawnClusters)).adjusted(1, 0, 1, 0), 3, 3);
}

void FunnelCanvas::paint(QPainter& painter) {
    int labelWidth = 0;
    std::size_t largest = 1;
    for (int row = 0; row < funnelRows; ++row) {
        labelWidth =
            std::max(labelWidth, fontMetrics().horizontalAdvance(plainText(wordsFor(static_cast<Stage>(row)))));
        largest = std::max(largest, counts_[row].value_or(0));
    }
    if (hovered_) {
        painter.fillRect(boxOf(*hovered_), theme().raised);
    }
    for (int row = 0; row < funnelRows; ++row) {
        const auto stage = static_cast<Stage>(row);
        paintRow(painter, stage, labelWidth + 14, static_cast<double>(largest));
        if (besideRow(stage) != stage) {
            paintSide(painter, besideRow(stage));
        }
    }
    if (isForked()) {
        paintSecondPath(painter);
    }
    if (chosen_ != Stage::All || hasFocus()) {
        painter.setPen(QPen(theme().selection, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(boxOf(chosen_), 3, 3);
    }
}

QString FunnelCanvas::toolTipAt(QPoint position) const {
    const std::optional<Stage> stage = stageAt(position);
    if (!stage) {
        return {};
    }
    return plainText(meaningOf(*stage)) + u'\n' +
           (*stage == Stage::All ? tr("Click to list and show them all.")
            : needsPixels(*stage) && !counts_[raw(*stage)]
                ? tr("Pixels are counted when a finished frame is paused, or while this stage is chosen.")
                : tr("Click to list them, and to show only them in the viewport."));
}

void FunnelCanvas::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Stage> stage = stageAt(event->position())) {
        Q_EMIT stageChosen(*stage == chosen_ ? Stage::All : *stage);
    }
}

void FunnelCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (std::exchange(hovered_, stageAt(event->position())) != hovered_) {
        setCursor(hovered_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void FunnelCanvas::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void FunnelCanvas::keyPressEvent(QKeyEvent* event) {
    const int row = raw(rowOf(chosen_));
    const auto toRow = [this](int wanted) {
        const auto stage = static_cast<Stage>(std::clamp(wanted, 0, funnelRows - 1));
        Q_EMIT stageChosen(isSide(chosen_)                                 ? besideRow(stage)
                           : isOnSecondPath(chosen_) && isForkedRow(stage) ? onSecondPath(stage)
                                                                           : stage);
    };
    switch (event->key()) {
    case Qt::Key_Up: toRow(row - 1); break;
    case Qt::Key_Down: toRow(row + 1); break;
    case Qt::Key_Left: Q_EMIT stageChosen(rowOf(chosen_)); break;
    case Qt::Key_Right:
        Q_EMIT stageChosen(isForked() && isForkedRow(chosen_) ? onSecondPath(chosen_) : besideRow(rowOf(chosen_)));
        break;
    case Qt::Key_Escape: Q_EMIT stageChosen(Stage::All); break;
    default: Canvas::keyPressEvent(event);
    }
}

} // namespace fl
