#include "widgets/timeline/trace_keys.h"

#include "widgets/workspace/traces/trace_session.h"

#include <QShortcut>
#include <QWidget>

namespace fl {

void addTraceKeys(QWidget& panel, const std::function<TraceSession&()>& session) {
    const auto add = [&panel](Qt::Key key, const std::function<void()>& act) {
        new QShortcut(key, &panel, &panel, act, Qt::WidgetWithChildrenShortcut);
    };
    add(Qt::Key_BracketLeft, [session] { session().followDependency(false); });
    add(Qt::Key_BracketRight, [session] { session().followDependency(true); });
    add(Qt::Key_F, [session] { Q_EMIT session().zoomRequested(); });
}

} // namespace fl
