// The first things to say of a trace. If it has no frames, it also offers the likeliest markers.
#pragma once

#include "widgets/workspace/source_view.h"
#include "widgets/workspace/traces/open_trace.h"

class QTextBrowser;

namespace fl {

class TraceSummary : public SourceView {
    Q_OBJECT

public:
    explicit TraceSummary(OpenTrace& trace);

protected:
    void refresh() override;

private:
    OpenTrace& trace_;
    QTextBrowser* text_;
    QString html_;
};

} // namespace fl
