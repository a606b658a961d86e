// The call tree from the top or from the bottom, or the callers and callees of the chosen timer.
#pragma once

#include "widgets/profiler/shaped_tree.h"
#include "widgets/profiler/sums_view.h"

namespace fl {

class CallTreeTable;

class CallTreeView : public SumsView {
    Q_OBJECT

public:
    explicit CallTreeView(ProfiledSource& source);

protected:
    void showSums(const SpanSumsPtr& sums) override;

private:
    QComboBox* direction_;
    QCheckBox* byThread_;
    QCheckBox* idleTime_;
    CallTreeTable* table_;
    CallTreeTable* callees_;
    QWidget* calleesPane_;
    QLabel* callersTitle_;
    ShapedTree tree_;
    ShapedTree calleesTree_;
};

/// What a view says in place of a tree that has no nodes.
[[nodiscard]] QString whyNoTree(const SpanSums& sums);

} // namespace fl
