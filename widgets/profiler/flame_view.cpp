#include "widgets/profiler/flame_view.h"

#include "widgets/profiler/flame_graph.h"

#include <QCheckBox>

namespace fl {

FlameView::FlameView(ProfiledSource& source)
    : SumsView(source),
      byThread_(addSwitch("flameByThread", tr("By thread"), tr("Otherwise all threads' calls are merged."))),
      idleTime_(addSwitch("flameIdleTime", tr("Idle time"),
                          tr("Also the waits that are outside all timers, and FrameLens's own time."))),
      tree_(source.jobs()) {
    byThread_->setChecked(true);
    auto* graph = new FlameGraph(source, this);
    setBody(inScroller(graph));
    connect(&tree_, &ShapedTree::made, graph, &FlameGraph::setTree);
}

void FlameView::showSums(const SpanSumsPtr& sums) {
    tree_.request({.sums = sums, .isByThread = byThread_->isChecked(), .hasIdleTime = idleTime_->isChecked()});
}

} // namespace fl
