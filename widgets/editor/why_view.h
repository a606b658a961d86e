// Plain sentences about the selection at the cursor. Every name in them is a link that selects its object.
#pragma once

#include "widgets/workspace/view.h"

class QTextBrowser;

namespace fl {

class VerdictStrip;

using WhyViewParts = Parts<Playhead, Selection, Document, Transport, ViewChoices, DrawFocus>;

class WhyView : public WorkspaceView<WhyViewParts> {
    Q_OBJECT

public:
    explicit WhyView(const WhyViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString explainSelection() const;
    [[nodiscard]] QString explainPrimitive(std::uint32_t primitive) const;

    QTextBrowser* text_;
    VerdictStrip* strip_;
    QString html_;
};

} // namespace fl
