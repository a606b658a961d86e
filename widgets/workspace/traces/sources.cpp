#include "widgets/workspace/traces/sources.h"

#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/opening.h"
#include "widgets/workspace/run/transport.h"

#include <QPointer>

namespace fl {
namespace {

void passOnNotices(const ProfiledSource& source, Notices& notices) {
    QObject::connect(&source, &ProfiledSource::failed, &notices, &Notices::fail);
    QObject::connect(&source, &ProfiledSource::noted, &notices, &Notices::note);
}

} // namespace

Sources::Sources(const EngineSourceParts& parts) : parts_(parts), engine_(parts) {
    passOnNotices(engine_, parts.notices());
    connect(&parts.opening(), &Opening::opened, this, [this] { show(nullptr); });
}

ProfiledSource& Sources::current() {
    if (current_ != nullptr) {
        return *current_;
    }
    return engine_;
}

OpenTrace& Sources::open(const std::string& path, const TraceOpening& opening) {
    OpenTrace* trace = traces_.emplace_back(std::make_unique<OpenTrace>(parts_.jobs(), path, opening)).get();
    connect(
        trace, &OpenTrace::profileChanged, this,
        [this, trace] {
            show(trace);
            Q_EMIT opened(trace);
        },
        Qt::SingleShotConnection);
    // Queued, since it is deleted.
    connect(
        trace, &OpenTrace::openFailed, this,
        [this, failed = QPointer(trace)](const QString& cause) {
            if (failed) {
                close(*failed);
            }
            Q_EMIT openFailed(cause);
        },
        Qt::QueuedConnection);
    passOnNotices(*trace, parts_.notices());
    Q_EMIT added(trace);
    show(current_ == nullptr && !engine_.isReady() ? trace : current_);
    return *trace;
}

void Sources::show(OpenTrace* trace) {
    if (trace != nullptr && engine_.isPlaying()) {
        parts_.transport().pause();
    }
    current_ = trace;
    Q_EMIT changed();
}

void Sources::close(OpenTrace& trace) {
    const auto place = std::ranges::find(traces_, &trace, &std::unique_ptr<OpenTrace>::get);
    const std::unique_ptr<OpenTrace> closed = std::move(*place);
    traces_.erase(place);
    if (current_ == &trace) {
        current_ = traces_.empty() ? nullptr : traces_.back().get();
    }
    Q_EMIT closing(&trace);
    Q_EMIT changed();
}

} // namespace fl
