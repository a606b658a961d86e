#pragma once
// Runs the same frames with one thing changed, in the background, and shows the comparison or the sweep.

#include "widgets/workspace/view.h"
#include "widgets/workspace/workspace.h"

class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace fl {

class ChangeForm;
class ComparisonPane;
class ReportButton;
class SweepPane;

class WhatIfView : public WorkspaceView {
    Q_OBJECT
public:
    explicit WhatIfView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void run();
    [[nodiscard]] Result<> start();
    void showComparison(Comparison comparison);
    void showSweep(Sweep sweep);
    void clear();
    void showNoResult();

    JobSlot running_;
    bool wasDisturbed_ = false; ///< The live engine has run since the job began.
    QTimer ticker_;
    ChangeForm* form_;
    QPushButton* run_;
    QPushButton* clear_;
    ReportButton* export_;
    QProgressBar* progress_;
    QLabel* problem_;
    QStackedWidget* pages_;
    ComparisonPane* comparison_;
    SweepPane* sweep_;
    QLabel* invitation_;
};

} // namespace fl
