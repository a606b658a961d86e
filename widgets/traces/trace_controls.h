// How a trace is read: its process, its frame marker, and whether it is followed.
#pragma once

#include "widgets/workspace/source_view.h"
#include "widgets/workspace/traces/open_trace.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace fl {

class TraceControls : public SourceView {
    Q_OBJECT

public:
    explicit TraceControls(OpenTrace& trace);

protected:
    void refresh() override;

private:
    void listMarkers();
    void takeMarker();

    OpenTrace& trace_;
    QComboBox* process_;
    QLabel* markerLabel_;
    QComboBox* marker_;
    QCheckBox* follows_;
    std::size_t markerNameCount_ = 0;
    bool hasNewProfile_ = true;
};

/// For the status bar: what the file is, and how much it has.
class TraceStatus : public SourceView {
    Q_OBJECT

public:
    explicit TraceStatus(OpenTrace& trace);

protected:
    void refresh() override;

private:
    OpenTrace& trace_;
    QLabel* label_;
};

} // namespace fl
