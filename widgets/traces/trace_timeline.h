// The timeline of a trace, which is all in memory, unlike the engine's.
#pragma once

#include "widgets/timeline/timeline_pane.h"
#include "widgets/workspace/traces/open_trace.h"

namespace fl {

class TraceTimeline : public TimelinePane {
    Q_OBJECT

public:
    explicit TraceTimeline(OpenTrace& trace);

private:
    void showProfile();
    void fitFrame();
    void findFurther(bool forwards);

    OpenTrace& trace_;
    bool hasShownProfile_ = false;
};

} // namespace fl
