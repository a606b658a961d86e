// The frame bars, with the way to the next hitch.
#pragma once

#include "widgets/profiler/timer_plot.h"
#include "widgets/workspace/source_view.h"

class QLabel;
class QToolButton;

namespace fl {

class FrameBars;

class FrameStrip : public SourceView {
    Q_OBJECT

public:
    explicit FrameStrip(ProfiledSource& source);

protected:
    void refresh() override;

private:
    TimerPlot plot_;
    FrameBars* bars_;
    QToolButton* nextHitch_;
    QLabel* legend_;
};

} // namespace fl
