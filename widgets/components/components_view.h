// The marks' state machine beside the two end-of-frame lists.
#pragma once

#include "widgets/workspace/view.h"

class QLabel;
class QVBoxLayout;

namespace fl {

class Legend;
class MarkDiagram;
class SlotGrid;

class ComponentsView : public WorkspaceView {
    Q_OBJECT

public:
    explicit ComponentsView(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] MarkDiagram& diagram() const { return *diagram_; }
    [[nodiscard]] SlotGrid& grid(List list) const { return *grids_[raw(list)]; }

protected:
    void refresh() override;

private:
    void showViolations();

    MarkDiagram* diagram_;
    std::array<SlotGrid*, 2> grids_;
    QVBoxLayout* lists_;
    Legend* legend_;
    QLabel* violations_;
};

} // namespace fl
