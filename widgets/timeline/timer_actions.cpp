#include "widgets/timeline/timer_actions.h"

#include "widgets/common/words.h"
#include "widgets/timeline/timeline_canvas.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace fl {

void addTimerActions(QMenu& menu, ProfiledSource& source, const std::string& timer) {
    menu.addAction(fl::TimelineCanvas::tr("Callers a&nd callees"), &source,
                   [&source, timer] {
                       source.session().chooseTimer(timer);
                       Q_EMIT source.callersRequested();
                   })
        ->setObjectName(QStringLiteral("showCallers"));
    menu.addAction(fl::TimelineCanvas::tr("Light it in the &timeline, and plot it"), &source,
                   [&source, timer] { source.showTimer(timer); });
    menu.addAction(fl::TimelineCanvas::tr("Cop&y its name"), &source,
                   [timer] { QApplication::clipboard()->setText(toQt(timer)); });
}

} // namespace fl
