#include "widgets/profiler/call_tree_view.h"

#include "widgets/common/words.h"
#include "widgets/profiler/call_tree_table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace fl {
namespace {

QWidget* titled(QLabel* title, QWidget* content) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    title->setContentsMargins(8, 0, 0, 2);
    layout->addWidget(title);
    layout->addWidget(content, 1);
    return pane;
}

} // namespace

QString whyNoTree(const SpanSums& sums) {
    const bool hasOnlyTotals = !sums.timers.empty() && sums.tree.nodes.size() == 1;
    return hasOnlyTotals
               ? CallTreeView::tr("This file has totals, which do not say what ran inside what. Statistics lists them.")
               : CallTreeView::tr("No work here.");
}

CallTreeView::CallTreeView(ProfiledSource& source)
    : SumsView(source), direction_(new QComboBox(this)),
      table_(new CallTreeTable(source, CallTreeTable::Kind::Times, tr("Call tree"), this)),
      callees_(new CallTreeTable(source, CallTreeTable::Kind::Times, tr("Callees"), this)),
      callersTitle_(plainLabel(this, tr("Callers, with the timer's time under each"), true)), tree_(source.jobs()),
      calleesTree_(source.jobs()) {
    direction_->setObjectName(QStringLiteral("treeDirection"));
    direction_->setAccessibleName(tr("Direction"));
    direction_->addItems({tr("From the top"), tr("From the bottom"), tr("Callers and callees")});
    addControl(direction_);
    byThread_ = addSwitch("treeByThread", tr("By thread"), tr("Otherwise all threads' calls are merged."));
    byThread_->setChecked(true);
    idleTime_ = addSwitch("treeIdleTime", tr("Idle time"),
                          tr("Also the waits that are outside all timers, and FrameLens's own time."));
    table_->setObjectName(QStringLiteral("callTree"));
    callees_->setObjectName(QStringLiteral("callees"));

    auto* splitter = new QSplitter(this);
    splitter->addWidget(titled(callersTitle_, table_));
    calleesPane_ = titled(plainLabel(this, tr("Callees"), true), callees_);
    splitter->addWidget(calleesPane_);
    setBody(splitter);
    callersTitle_->hide();
    calleesPane_->hide();

    connect(direction_, &QComboBox::currentIndexChanged, this, &CallTreeView::invalidateNow);
    connect(&source, &ProfiledSource::callersRequested, this,
            [this] { direction_->setCurrentIndex(raw(TreeDirection::Callers)); });
    connect(&tree_, &ShapedTree::made, table_, &CallTreeTable::setTree);
    connect(&calleesTree_, &ShapedTree::made, callees_, &CallTreeTable::setTree);
}

void CallTreeView::showSums(const SpanSumsPtr& sums) {
    const auto direction = static_cast<TreeDirection>(direction_->currentIndex());
    const bool isOfOneTimer = direction == TreeDirection::Callers;
    callersTitle_->setVisible(isOfOneTimer);
    calleesPane_->setVisible(isOfOneTimer);
    byThread_->setEnabled(!isOfOneTimer);
    idleTime_->setEnabled(!isOfOneTimer);
    if (!isOfOneTimer) {
        table_->setEmptyText(whyNoTree(*sums));
        tree_.request({.sums = sums,
                       .direction = direction,
                       .isByThread = byThread_->isChecked(),
                       .hasIdleTime = idleTime_->isChecked()});
        return;
    }
    const std::string& timer = source().session().timer();
    table_->setEmptyText(timer.empty() ? tr("Choose a span in the timeline, or a timer in any table.")
                                       : tr("%1 did not run here.").arg(nameText(timer)));
    tree_.request({.sums = sums, .direction = TreeDirection::Callers, .timer = timer});
    calleesTree_.request({.sums = sums, .direction = TreeDirection::Callees, .timer = timer});
}

} // namespace fl
