#include "widgets/common/canvas.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHelpEvent>
#include <QToolTip>

namespace fl {

Canvas::Canvas(QWidget* parent, const QString& accessibleName) : QWidget(parent) {
    setAccessibleName(accessibleName);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

bool Canvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = toolTipAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : asToolTip(text), this,
                       QRect(help->pos(), QSize(1, 1)).adjusted(-4, -4, 4, 4));
    return true;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    paint(painter);
}

void Canvas::paintNote(QPainter& painter, const QString& text) const {
    painter.setPen(theme().dimText);
    const QRect box = rect().adjusted(12, 0, -12, 0);
    const int wrapped = Qt::AlignCenter | Qt::TextWordWrap;
    if (painter.boundingRect(box, wrapped, text).height() <= box.height()) {
        painter.drawText(box, wrapped, text);
    } else {
        paintText(painter, box, text, Qt::AlignHCenter);
    }
}

void Canvas::paintText(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment) {
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
}

} // namespace fl
