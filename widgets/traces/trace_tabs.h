// The tables of a trace window. Choosing a row explains its timer, and shows it in the timeline.
#pragma once

#include "widgets/traces/trace_tab.h"

class QComboBox;

namespace fl {

/// What took longer in the session's frame than in the median frame.
class GrowthTab : public TraceTab {
    Q_OBJECT

public:
    GrowthTab(OpenTrace& trace, QWidget* parent);

protected:
    void refresh() override;

private:
    ProfilePtr profile_; ///< That of the rows.
    FrameGrowth growth_;
};

/// Each timer's mean time in a frame.
class TimersTab : public TraceTab {
    Q_OBJECT

public:
    TimersTab(OpenTrace& trace, QWidget* parent);

protected:
    void refresh() override;

private:
    ProfilePtr profile_;
    std::vector<const TimerProfile*> rows_;
    QComboBox* kind_;
};

class TraceFindingsTab : public TraceTab {
    Q_OBJECT

public:
    TraceFindingsTab(OpenTrace& trace, QWidget* parent);

protected:
    void refresh() override;

private:
    std::shared_ptr<const Findings> findings_;
};

class FlowPathTab : public TraceTab {
    Q_OBJECT

public:
    FlowPathTab(OpenTrace& trace, QWidget* parent);

protected:
    void refresh() override;

private:
    TracePtr shown_;
    CriticalPath steps_;
};

class TraceCompareTab : public TraceTab {
    Q_OBJECT

public:
    TraceCompareTab(OpenTrace& trace, QWidget* parent);

protected:
    void refresh() override;

private:
    std::shared_ptr<const TraceComparison> comparison_;
    std::vector<const TimerComparison*> rows_;
    QComboBox* kind_;
};

/// What the file holds, and what in it was skipped or mended.
class TraceFileTab : public TraceTab {
    Q_OBJECT

public:
    TraceFileTab(OpenTrace& trace, QWidget* parent);

protected:
    void refresh() override;

private:
    TraceFilePtr file_;
};

} // namespace fl
