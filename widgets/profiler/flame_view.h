// The flame graph of the selection.
#pragma once

#include "widgets/profiler/shaped_tree.h"
#include "widgets/profiler/sums_view.h"

namespace fl {

class FlameView : public SumsView {
    Q_OBJECT

public:
    explicit FlameView(ProfiledSource& source);

protected:
    void showSums(const SpanSumsPtr& sums) override;

private:
    QCheckBox* byThread_;
    QCheckBox* idleTime_;
    ShapedTree tree_;
};

} // namespace fl
