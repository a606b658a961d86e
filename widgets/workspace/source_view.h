// The base of the profiler's views. Each shows one source, of either kind, and refreshes when that changes.
#pragma once

#include "widgets/workspace/lazy_view.h"
#include "widgets/workspace/traces/profiled_source.h"

namespace fl {

class SourceView : public LazyView {
    Q_OBJECT

public:
    explicit SourceView(ProfiledSource& source, int millisecondsWhilePlaying = 500)
        : LazyView(nullptr, millisecondsWhilePlaying), source_(source) {
        connect(&source, &ProfiledSource::changed, this, &SourceView::invalidate);
        connect(&source.session(), &TraceSession::timerChosen, this, &SourceView::invalidateNow, Qt::QueuedConnection);
    }

protected:
    [[nodiscard]] ProfiledSource& source() const { return source_; }
    [[nodiscard]] bool isReady() const final { return source_.isReady(); }
    [[nodiscard]] bool isPlaying() const final { return source_.isPlaying(); }

private:
    ProfiledSource& source_;
};

} // namespace fl
