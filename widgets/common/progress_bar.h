// QProgressBar paints at once when its value changes, and with it whatever else in the window is due. Amid a change of
// scene or history, that would be views that have not yet heard of it. So a bar is set from the event loop.
#pragma once

#include <QProgressBar>

namespace fl {

/// With 0 it shows only that work is going on.
inline void showPercent(QProgressBar& bar, int percent) {
    const auto set = [&bar, percent] {
        bar.setRange(0, percent > 0 ? 100 : 0);
        bar.setValue(percent);
    };
    QMetaObject::invokeMethod(&bar, set, Qt::QueuedConnection);
}

} // namespace fl
