#include "widgets/profiler/differences_view.h"

#include "widgets/common/file_dialog.h"
#include "widgets/common/words.h"
#include "widgets/profiler/call_tree_table.h"
#include "widgets/profiler/call_tree_view.h"
#include "widgets/profiler/flame_graph.h"
#include "widgets/timeline/timer_actions.h"
#include "widgets/workspace/report_button.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPointer>
#include <QStackedWidget>
#include <QToolButton>

namespace fl {

void askWhatToCompareWith(QWidget* parent, ProfiledSource& source) {
    if (!source.isReady()) {
        return;
    }
    const QString filter = source.series().isOfEngine
                               ? DifferencesView::tr("Scenes, captures and models (%1)")
                                     .arg(patternsOf({FileType::Scene, FileType::Capture, FileType::Model}))
                               : DifferencesView::tr("Traces (%1);;All files (*)").arg(patternsOf({FileType::Trace}));
    askWhatToOpen(parent, DifferencesView::tr("Compare with"), filter,
                  [own = QPointer(&source)](const QStringList& paths) {
                      if (own) {
                          own->compareWith(paths.front());
                      }
                  });
}

DifferencesView::DifferencesView(ProfiledSource& source)
    : SourceView(source), baseline_(new QComboBox(this)), page_(new QComboBox(this)),
      byThread_(new QCheckBox(tr("By thread"), this)),
      export_(new ReportButton(source, QStringLiteral("comparison"), this)), summary_(plainLabel(this)),
      pages_(new QStackedWidget(this)),
      treeTable_(new CallTreeTable(source, CallTreeTable::Kind::Differences, tr("Tree of differences"), this)),
      timerTable_(new Table(this, tr("Differences by timer"), makeColumns())), placeholder_(plainLabel(this, {}, true)),
      before_(source.jobs()), after_(source.jobs()), tree_(source.jobs()) {
    summary_->setObjectName(QStringLiteral("differencesSummary"));
    summary_->setWordWrap(true);
    summary_->setContentsMargins(8, 0, 8, 3);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    treeTable_->setObjectName(QStringLiteral("differenceTree"));
    timerTable_->setObjectName(QStringLiteral("timerDifferences"));
    timerTable_->setDimmed([this](std::size_t row) { return !timers_[row].differs; });
    timerTable_->setWidestColumn(340);
    placeholder_->setWordWrap(true);
    placeholder_->setAlignment(Qt::AlignCenter);
    auto* graph = new FlameGraph(source, this);
    for (QWidget* page : std::initializer_list<QWidget*>{treeTable_, inScroller(graph), timerTable_, placeholder_}) {
        pages_->addWidget(page);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeControls());
    layout->addWidget(summary_);
    layout->addWidget(pages_, 1);

    connect(&before_, &SumsSlot::changed, this, &DifferencesView::invalidate);
    connect(&after_, &SumsSlot::changed, this, &DifferencesView::invalidate);
    connect(&tree_, &ShapedTree::made, this, &DifferencesView::showTree);
    connect(&tree_, &ShapedTree::made, graph, &FlameGraph::setTree);
    connect(&source, &ProfiledSource::comparisonChanged, this, [this] {
        baseline_->setCurrentIndex(raw(Baseline::OtherRun));
        invalidateNow();
    });
    connect(timerTable_, &Table::rowChosen, this,
            [this, &source](std::size_t row) { source.showTimer(std::string(timers_[row].name)); });
    connect(timerTable_, &Table::menuRequested, this,
            [this, &source](QMenu* menu, std::size_t row) { addTimerActions(*menu, source, timers_[row].name); });
}

QWidget* DifferencesView::makeControls() {
    baseline_->setObjectName(QStringLiteral("differencesBaseline"));
    baseline_->setAccessibleName(tr("What it is compared with"));
    baseline_->addItems({tr("Against usual frames"), tr("Against the kept selection"), tr("Two whole runs")});
    page_->setObjectName(QStringLiteral("differencesPage"));
    page_->setAccessibleName(tr("How it is shown"));
    page_->addItems({tr("Tree"), tr("Flame graph"), tr("Timers")});
    byThread_->setChecked(true);
    auto* keep = new QToolButton(this);
    keep->setObjectName(QStringLiteral("keepSelection"));
    keep->setText(tr("Keep the selection"));
    keep->setToolTip(
        asToolTip(tr("Whatever you select next is compared with this frame, these frames or this range.")));
    auto* other = new QToolButton(this);
    other->setText(tr("Compare with…"));

    auto* controls = new QWidget(this);
    controls->setMinimumWidth(1);
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(4, 2, 4, 2);
    for (QWidget* control : std::initializer_list<QWidget*>{baseline_, keep, other, export_}) {
        row->addWidget(control);
    }
    row->addStretch();
    row->addWidget(page_);
    row->addWidget(byThread_);
    export_->hide();

    connect(baseline_, &QComboBox::currentIndexChanged, this, &DifferencesView::invalidateNow);
    connect(page_, &QComboBox::currentIndexChanged, this, &DifferencesView::invalidateNow);
    connect(byThread_, &QCheckBox::toggled, this, &DifferencesView::invalidateNow);
    connect(keep, &QToolButton::clicked, this, &DifferencesView::keepSelection);
    connect(other, &QToolButton::clicked, this, [this] { askWhatToCompareWith(this, source()); });
    return controls;
}

std::vector<TableColumn> DifferencesView::makeColumns() const {
    const auto at = [this](std::size_t row) -> const TimerComparison& { return timers_[row]; };
    return {
        timerColumn([at](std::size_t row) { return std::pair<std::string_view, bool>(at(row).name, at(row).isWait); }),
        millisecondColumn(tr("Before, ms"), tr("With all that is inside it."),
                          [at](std::size_t row) { return at(row).ms[0]; }),
        millisecondColumn(tr("After, ms"), {}, [at](std::size_t row) { return at(row).ms[1]; }),
        millisecondColumn(
            tr("In itself, ms"),
            tr("The difference without the timers inside it. The list is in this order, with the waits last."),
            [at](std::size_t row) { return at(row).exclusiveDifference; }),
        {tr("Calls"), {}, [at](std::size_t row) { return plainText(at(row).callWords()); }},
        {tr("A call, µs"), {}, [at](std::size_t row) { return plainText(at(row).callTimeWords()); }},
        {tr("Conclusion"), {}, [at](std::size_t row) { return plainText(at(row).explainedConclusion()); }}};
}

void DifferencesView::keepSelection() {
    if (isReady()) {
        kept_ = source().requestFor(source().selection());
        baseline_->setCurrentIndex(raw(Baseline::Kept));
        invalidateNow();
    }
}

tl::expected<std::array<const SumsSlot*, 2>, QString> DifferencesView::requestSides() {
    traces_.reset();
    switch (static_cast<Baseline>(baseline_->currentIndex())) {
    case Baseline::UsualFrames:
        if (const SumScope usual = source().usualFrames(); !usual.frames.empty()) {
            before_.request(source().requestFor(usual), isPlaying());
            return std::array{&std::as_const(before_), &source().selectionSums()};
        }
        return tl::unexpected(tr(
            "There are no other frames to compare with. Select less, keep a selection, or compare with another file."));
    case Baseline::Kept:
        if (kept_) {
            before_.request(*kept_, false);
            return std::array{&std::as_const(before_), &source().selectionSums()};
        }
        return tl::unexpected(tr("Select a frame, frames or a range, and keep the selection. Then select another."));
    case Baseline::OtherRun:
        if (const std::optional<ComparedSources> runs = source().comparison()) {
            traces_ = runs->traces;
            before_.request(runs->sides[0], false);
            after_.request(runs->sides[1], false);
            return std::array{&std::as_const(before_), &std::as_const(after_)};
        }
        return tl::unexpected(tr("Compare with another file, or run a what-if."));
    }
    unreachable();
}

void DifferencesView::refresh() {
    source().requestTrace();
    const auto sides = requestSides();
    export_->setSubject(traces_);
    export_->setVisible(traces_ != nullptr);
    if (!sides) {
        summary_->clear();
        placeholder_->setText(sides.error());
        pages_->setCurrentWidget(placeholder_);
    } else if (const auto [before, after] = *sides; before->sums() && after->sums()) {
        showSides(*before, *after);
    }
}

void DifferencesView::showSides(const SumsSlot& before, const SumsSlot& after) {
    QStringList lines{tr("Before: %1. After: %2.").arg(before.scope().label, after.scope().label)};
    QStringList more;
    cause_.clear();
    if (traces_) {
        std::ranges::transform(traces_->summary(), std::back_inserter(more), plainText);
        constexpr qsizetype frameAndItsReason = 2;
        lines << more.first(std::min(more.size(), frameAndItsReason));
        more << plainText(traces_->method());
    } else if (const std::vector<FrameRange>& frames = after.scope().frames;
               baseline_->currentIndex() == raw(Baseline::UsualFrames) && frames.size() == 1 &&
               frames.front().count() == 1) {
        const FrameAccount account = source().accountOf(frames.front().first);
        cause_ = account.cause;
        lines << (cause_.empty() ? QString() : account.words);
    }
    summary_->setText(lines.join(u' '));
    summary_->setToolTip(more.isEmpty() ? QString() : asToolTip(more.join(u'\n')));

    // Totals have no tree.
    const bool hasTrees = before.sums()->tree.nodes.size() > 1 || after.sums()->tree.nodes.size() > 1;
    page_->setVisible(hasTrees);
    pages_->setCurrentIndex(hasTrees ? page_->currentIndex() : pages_->indexOf(timerTable_));
    byThread_->setEnabled(pages_->currentWidget() != timerTable_);
    if (pages_->currentWidget() != timerTable_) {
        tree_.request({.sums = after.sums(), .baseline = before.sums(), .isByThread = byThread_->isChecked()});
    } else if (const std::array sums{before.sums(), after.sums()}; std::exchange(listed_, sums) != sums) {
        listTimers(*before.sums(), *after.sums());
    }
}

void DifferencesView::listTimers(const SpanSums& before, const SpanSums& after) {
    constexpr int callsColumn = 4;
    for (const int column : {callsColumn, callsColumn + 1}) {
        timerTable_->setColumnHidden(column, !before.hasCalls || !after.hasCalls);
    }
    timerTable_->changeRows([&] {
        timers_ = traces_ ? traces_->timers : compareTimers(before, after);
        return timers_.size();
    });
}

void DifferencesView::showTree(const CallTreePtr& tree, const TreeShape& shape) {
    treeTable_->setEmptyText(whyNoTree(*shape.sums));
    treeTable_->setTree(tree, shape);
    treeTable_->reveal(cause_);
}

} // namespace fl
