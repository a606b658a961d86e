#pragma once
// What is worth fixing in the chosen frames, ranked, with the evidence for one finding the way to its place, and its
// fix.

#include "core/findings/finding.h"
#include "widgets/common/table.h"
#include "widgets/compare/adviser.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/view.h"

class QPushButton;

namespace fl {

class FindingsList;
class ReportButton;

using FindingsViewParts = Parts<Playhead, Selection, Document, Transport, Session, Opening, ViewChoices, Notices,
                                Navigation, Jobs, SceneStore, Sources>;

class FindingsView : public WorkspaceView<FindingsViewParts> {
    Q_OBJECT
public:
    explicit FindingsView(const FindingsViewParts& parts, QWidget* parent = nullptr);

    /// Null until a survey has ended.
    [[nodiscard]] const Findings* findings() const;

protected:
    void refresh() override;

private:
    [[nodiscard]] QString statusText() const;
    void takeFindings();
    void showButtons();
    void goToChosen();
    void tryFix();

    Adviser adviser_;
    std::uint64_t appliedAt_ = 0; ///< The fixes that were applied are shown until the scene changes again.
    QPushButton* surveyButton_;
    QPushButton* fixAllButton_;
    QLabel* status_;
    ReportButton* export_;
    FindingsList* list_;
    QPushButton* tryFixButton_;
    QPushButton* applyButton_;
};

} // namespace fl
