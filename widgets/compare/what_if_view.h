#pragma once
// Runs the same frames with one thing changed, in the background, and shows the comparison or the sweep.

#include "core/analysis/timing/comparison.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/view.h"

class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace fl {

class ChangeForm;
class ComparisonPane;
class ReportButton;
class SweepPane;

using WhatIfViewParts = Parts<Playhead, Selection, Document, Transport, Session, Opening, ViewChoices, Notices,
                              Navigation, Jobs, SceneStore, Sources>;

class WhatIfView : public WorkspaceView<WhatIfViewParts> {
    Q_OBJECT
public:
    explicit WhatIfView(const WhatIfViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void run();
    void compareWith(const QString& path);
    [[nodiscard]] Result<> start();
    void noteStart();
    void showComparison(Comparison comparison);
    /// At the chosen costs.
    void publish(Comparison comparison);
    void showSweep(Sweep sweep);
    void clear();
    void showNoResult();

    JobSlot running_;
    bool wasDisturbed_ = false; ///< The live engine has run since the job began.
    std::shared_ptr<const CostSet> pricedBy_;
    std::uint64_t revisionRun_ = 0; ///< The document's, when the job began.
    QTimer progressTimer_;
    ChangeForm* form_;
    QPushButton* run_;
    QPushButton* clear_;
    ReportButton* export_;
    QProgressBar* progress_;
    QLabel* problem_;
    QStackedWidget* pages_;
    ComparisonPane* comparison_;
    SweepPane* sweep_;
    QLabel* placeholder_;
};

} // namespace fl
