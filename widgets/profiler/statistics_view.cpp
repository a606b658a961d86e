#include "widgets/profiler/statistics_view.h"

#include "core/base/text.h"
#include "widgets/common/file_dialog.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/profiler/call_tree_table.h"
#include "widgets/profiler/histogram.h"
#include "widgets/timeline/timer_actions.h"
#include "widgets/timeline/trace_keys.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

namespace fl {
namespace {

enum class StatisticsColumn : std::uint8_t {
    Timer,
    Thread,
    Calls,
    PerCall,
    Inclusive,
    Exclusive,
    Median,
    P95,
    Max,
    Area
};

QString threadsText(const NameStatistics& timer) {
    QStringList names;
    for (const std::string& thread : timer.threads) {
        names << nameText(thread);
    }
    return names.join(QStringLiteral(", "));
}

} // namespace

StatisticsView::StatisticsView(ProfiledSource& source)
    : SumsView(source), filter_(new QLineEdit(this)), showsWaits_(new QCheckBox(tr("Waits"), this)),
      table_(new Table(this, tr("Statistics"), makeColumns())), histogram_(new Histogram(this)) {
    filter_->setObjectName(QStringLiteral("statisticsFilter"));
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the timers"));
    filter_->setToolTip(tr("Part of a timer's name, or of its thread's"));
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(170);
    showsWaits_->setObjectName(QStringLiteral("statisticsWaits"));
    showsWaits_->setToolTip(asToolTip(tr("Also list waits, idle time, and FrameLens's own time.")));
    auto* save = new QToolButton(this);
    save->setObjectName(QStringLiteral("exportCsv"));
    save->setText(tr("Export CSV…"));
    addControl(filter_);
    addControl(showsWaits_);
    addControl(save);
    table_->setEmptyText(tr("No such timers here."));
    table_->setWidestColumn(150);
    table_->sortByColumn(raw(StatisticsColumn::Exclusive), Qt::DescendingOrder);

    auto* splitter = new QSplitter(this);
    splitter->addWidget(table_);
    splitter->addWidget(histogram_);
    splitter->setSizes({8000, 2000});
    setBody(splitter);
    histogram_->hide();

    connect(save, &QToolButton::clicked, this, [this] {
        askWhereToSave(this, tr("Export statistics"), QStringLiteral("statistics.csv"), tr("CSV (*.csv)"),
                       [this](const QString& path) { exportCsv(path); });
    });
    connect(filter_, &QLineEdit::textChanged, this, &StatisticsView::listTimers);
    connect(showsWaits_, &QCheckBox::toggled, this, &StatisticsView::listTimers);
    connect(table_, &Table::rowChosen, this,
            [this, &source](std::size_t row) { source.showTimer(std::string(rows_[row]->name)); });
    connect(table_, &Table::rowActivated, this, [this](std::size_t row) {
        if (!rows_[row]->instances.empty()) {
            this->source().session().chooseTimer(std::string(rows_[row]->name));
            goTo(rows_[row]->instances.back());
        }
    });
    connect(table_, &Table::menuRequested, this,
            [this, &source](QMenu* menu, std::size_t row) { addTimerActions(*menu, source, rows_[row]->name); });
    connect(histogram_, &Histogram::spanChosen, this, &StatisticsView::goTo);
    addTraceKeys(*this, [&source]() -> TraceSession& { return source.session(); });
}

std::vector<TableColumn> StatisticsView::makeColumns() const {
    const auto at = [this](std::size_t row) -> const NameStatistics& { return *rows_[row]; };
    const auto mean = [this, at](Nanoseconds NameStatistics::* time) {
        return [this, at, time](std::size_t row) { return std::llround(widened(at(row).*time) / sums_->divisor()); };
    };
    const auto percentile = [at](int percent) {
        return [at, percent](std::size_t row) { return at(row).percentile(percent); };
    };
    const auto calls = [this, at](std::size_t row) { return at(row).calls / sums_->divisor(); };
    return {
        timerColumn([at](std::size_t row) {
            return std::pair<std::string_view, bool>(at(row).name, !TraceSpan{.kind = at(row).kind}.isWork());
        }),
        {.title = tr("Thread"),
         .text =
             [at](std::size_t row) {
                 return at(row).threads.size() == 1 ? toQt(at(row).threads.front())
                                                    : tr("%1 threads").arg(countText(at(row).threads.size()));
             },
         .meaning = [at](std::size_t row) { return threadsText(at(row)); }},
        {tr("Calls"), tr("Those that began in what is summed."),
         [calls](std::size_t row) { return callsText(calls(row)); }, calls},
        durationColumn(tr("Per call"), tr("Its inclusive time over its calls."),
                       [at](std::size_t row) {
                           return at(row).calls > 0 ? std::llround(widened(at(row).inclusive) / at(row).calls) : 0;
                       }),
        durationColumn(tr("Inclusive"), tr("On all threads, without FrameLens's own time and what was descheduled."),
                       mean(&NameStatistics::inclusive), true),
        durationColumn(tr("Exclusive"), tr("The same, without the spans inside it."), mean(&NameStatistics::exclusive),
                       true),
        durationColumn(tr("Median"), tr("Of whole spans, also those that a range cuts. Of millions it is a sample's."),
                       percentile(50)),
        durationColumn(tr("p95"), tr("95% of its spans took this long or less."), percentile(95)),
        durationColumn(tr("Max"), tr("A double click on the row goes to this span."), percentile(100)),
        {tr("Area"), tr("By its name, or by what it runs inside."), [this, at](std::size_t row) {
             const Area* area = source().areaOf(at(row).name);
             return area != nullptr ? plainText(area->titleWords()) : QString();
         }}};
}

void StatisticsView::showSums(const SpanSumsPtr& sums) {
    // The rows point into the old sums until they are replaced.
    if (const SpanSumsPtr old = std::exchange(sums_, sums); old != sums) {
        listTimers();
    }
    showChosenTimer();
}

void StatisticsView::listTimers() {
    if (!sums_) {
        return;
    }
    const bool hasSpans =
        std::ranges::any_of(sums_->timers, [](const NameStatistics& timer) { return timer.spans > 0; });
    for (const StatisticsColumn column :
         {StatisticsColumn::Thread, StatisticsColumn::Median, StatisticsColumn::P95, StatisticsColumn::Max}) {
        table_->setColumnHidden(raw(column), !hasSpans && !sums_->timers.empty());
    }
    table_->setColumnHidden(raw(StatisticsColumn::Calls), !sums_->hasCalls);
    table_->setColumnHidden(raw(StatisticsColumn::PerCall), !sums_->hasCalls);
    table_->setColumnHidden(raw(StatisticsColumn::Area), source().series().isOfEngine);
    const QString wanted = filter_->text().trimmed();
    table_->changeRows([&] {
        rows_.clear();
        for (const NameStatistics& timer : sums_->timers) {
            const bool isWork = timer.kind == SpanKind::Work;
            if ((isWork || showsWaits_->isChecked()) &&
                (wanted.isEmpty() || toQt(timer.name).contains(wanted, Qt::CaseInsensitive) ||
                 threadsText(timer).contains(wanted, Qt::CaseInsensitive))) {
                rows_.push_back(&timer);
            }
        }
        return rows_.size();
    });
    showChosenTimer();
}

void StatisticsView::showChosenTimer() {
    const std::string& timer = source().session().timer();
    const auto row = std::ranges::find(rows_, timer, &NameStatistics::name);
    table_->setCurrentRow(static_cast<std::size_t>(row - rows_.begin()));
    const std::uint32_t chosen = indexOfName(sums_->timers, timer);
    histogram_->setStatistics(chosen != noIndex ? &sums_->timers[chosen] : nullptr, toQt(timer));
    // It takes no room until it has something to show.
    histogram_->setVisible(!histogram_->bins().empty());
}

void StatisticsView::goTo(const NameStatistics::Instance& span) {
    // Going there may replace the rows.
    const NameStatistics::Instance own = span;
    TraceSession& session = source().session();
    const std::string timer = session.timer();
    if (own.frame != noIndex && (session.trace().findFrame(own.frame) == nullptr || !sums_->hasCalls)) {
        source().goToFrame(own.frame);
    }
    if (sums_->hasCalls) {
        session.selectSpanLike(own.frame, own.thread, own.times, timer);
    }
}

void StatisticsView::exportCsv(const QString& path) {
    std::vector<const NameStatistics*> shown;
    for (const std::size_t row : table_->order()) {
        shown.push_back(rows_[row]);
    }
    source().write(path, [shown, sums = sums_] { return statisticsAsCsv(shown, sums ? sums->frames : 0); });
}

} // namespace fl
