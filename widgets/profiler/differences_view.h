// What differs between the selection and usual frames, or another selection, or between two whole runs.
#pragma once

#include "widgets/common/table.h"
#include "widgets/profiler/shaped_tree.h"
#include "widgets/workspace/source_view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace fl {

class CallTreeTable;
class ReportButton;

class DifferencesView : public SourceView {
    Q_OBJECT

public:
    explicit DifferencesView(ProfiledSource& source);

protected:
    void refresh() override;

private:
    enum class Baseline : std::uint8_t { UsualFrames, Kept, OtherRun };

    [[nodiscard]] std::vector<TableColumn> makeColumns() const;
    [[nodiscard]] QWidget* makeControls();
    void keepSelection();
    /// The slots of the sums before and after, once they have been asked for. Otherwise why there are none.
    [[nodiscard]] tl::expected<std::array<const SumsSlot*, 2>, QString> requestSides();
    void showSides(const SumsSlot& before, const SumsSlot& after);
    void listTimers(const SpanSums& before, const SpanSums& after);
    void showTree(const CallTreePtr& tree, const TreeShape& shape);

    QComboBox* baseline_;
    QComboBox* page_;
    QCheckBox* byThread_;
    ReportButton* export_;
    QLabel* summary_;
    QStackedWidget* pages_;
    CallTreeTable* treeTable_;
    Table* timerTable_;
    QLabel* placeholder_;

    std::optional<SumsRequest> kept_;
    SumsSlot before_;
    SumsSlot after_; ///< Of a whole run. The selection's are the source's.
    ShapedTree tree_;
    std::array<SpanSumsPtr, 2> listed_;
    std::shared_ptr<const TraceComparison> traces_;
    std::vector<TimerComparison> timers_;
    std::string cause_; ///< Of the hitch that is shown.
};

/// Asks for the other file, and has the source compare itself with that.
void askWhatToCompareWith(QWidget* parent, ProfiledSource& source);

} // namespace fl
