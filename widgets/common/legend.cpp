#include "widgets/common/legend.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHelpEvent>
#include <QToolTip>

namespace fl {
namespace {

constexpr int legendTextOffset = 15;

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Legend"));
}

void Legend::setEntries(std::vector<LegendEntry> entries) {
    if (entries != entries_) {
        const int before = sizeHint().width();
        entries_ = std::move(entries);
        if (sizeHint().width() != before) {
            updateGeometry();
        }
        update();
    }
}

int Legend::widthOf(const LegendEntry& entry) const {
    // Rounded up, so that a count which changes every frame does not shake the entries after it.
    constexpr int step = 12;
    constexpr int minGap = 11;
    const int needed = legendTextOffset + fontMetrics().horizontalAdvance(entry.text) + minGap;
    return (needed + step - 1) / step * step;
}

QSize Legend::sizeHint() const {
    int width = 0;
    for (const LegendEntry& entry : entries_) {
        width += widthOf(entry);
    }
    return {width, fontMetrics().height() + 6};
}

std::size_t Legend::entriesThatFit() const {
    int right = 0;
    const auto first = std::ranges::find_if(entries_, [&](const LegendEntry& entry) {
        right += widthOf(entry);
        return right > width() && &entry != entries_.data();
    });
    return static_cast<std::size_t>(first - entries_.begin());
}

bool Legend::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    int right = 0;
    const auto entry = std::ranges::find_if(entries_, [&](const LegendEntry& each) {
        right += widthOf(each);
        return right > help->x();
    });
    QStringList lines;
    if (const std::size_t shown = entriesThatFit(); static_cast<std::size_t>(entry - entries_.begin()) < shown) {
        lines << entry->meaning;
    } else {
        std::ranges::transform(std::span(entries_).subspan(shown), std::back_inserter(lines), &LegendEntry::text);
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : asToolTip(lines.join(u'\n')), this);
    return true;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().text);
    int left = 0;
    for (const LegendEntry& entry : entries_) {
        const int room = width() - left - legendTextOffset;
        if (&entry == entries_.data() + entriesThatFit()) {
            painter.drawText(QRect(left, 0, width() - left, height()), Qt::AlignVCenter, QStringLiteral("…"));
            break;
        }
        paintMarker(painter, entry.marker, entry.color, {left + 0.5, height() / 2.0 - 5, 10, 10});
        painter.drawText(QRect(left + legendTextOffset, 0, room, height()), Qt::AlignVCenter,
                         fontMetrics().elidedText(entry.text, Qt::ElideRight, room));
        left += widthOf(entry);
    }
}

} // namespace fl
