// All about a trace's selected span and its timer: its arguments, its task, what it measures, the CVars that bear on
// it, and a demo that shows it running.
#pragma once

#include "widgets/workspace/source_view.h"
#include "widgets/workspace/traces/open_trace.h"

#include <QWidget>

class QPushButton;
class QTextBrowser;

namespace fl {

class DependencyGraph;

class SpanInspector : public SourceView {
    Q_OBJECT

public:
    explicit SpanInspector(OpenTrace& trace);

Q_SIGNALS:
    /// The layout may be empty.
    void demoRequested(const std::string& demo, const std::string& layout);

protected:
    void refresh() override;

private:
    [[nodiscard]] const Area* shownArea() const;
    /// The demo of the mechanism, or else of the area, and its layout.
    [[nodiscard]] std::pair<std::string, std::string> shownDemo() const;
    [[nodiscard]] QString figuresHtml() const;
    [[nodiscard]] QString selectionHtml() const;

    OpenTrace& trace_;
    QTextBrowser* text_;
    QPushButton* demo_;
    DependencyGraph* graph_;
    QString html_;
};

} // namespace fl
