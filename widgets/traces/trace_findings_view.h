// A trace's findings. Choosing one goes to it.
#pragma once

#include "widgets/workspace/source_view.h"
#include "widgets/workspace/traces/open_trace.h"

namespace fl {

class FindingsList;
class ReportButton;

class TraceFindingsView : public SourceView {
    Q_OBJECT

public:
    explicit TraceFindingsView(OpenTrace& trace);

protected:
    void refresh() override;

private:
    OpenTrace& trace_;
    FindingsList* list_;
    ReportButton* export_;
};

} // namespace fl
