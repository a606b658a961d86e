// The engine's trace or the playground's, whichever was last clicked in.
#pragma once

#include "widgets/workspace/traces/trace_session.h"

#include <QObject>

namespace fl {

class InspectedTrace : public QObject {
    Q_OBJECT

public:
    InspectedTrace(TraceSession& first, TraceSession& second) : session_(&first) {
        for (TraceSession* each : {&first, &second}) {
            connect(each, &TraceSession::markerPlaced, this, [this, each] { session_ = each; });
            connect(each, &TraceSession::selected, this, [this, each] {
                session_ = each;
                Q_EMIT spanSelected();
            });
        }
    }

    [[nodiscard]] TraceSession& session() const { return *session_; }

Q_SIGNALS:
    /// A span or a task, in either trace.
    void spanSelected();

private:
    TraceSession* session_;
};

} // namespace fl
