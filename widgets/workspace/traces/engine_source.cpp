#include "widgets/workspace/traces/engine_source.h"

#include "core/analysis/explain/console.h"
#include "core/analysis/timing/comparison.h"
#include "core/analysis/timing/frame_load.h"
#include "core/io/capture/capture.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/exports.h"
#include "widgets/workspace/document/scene_store.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/session.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/traces/trace_loader.h"
#include "widgets/workspace/view_choices.h"

namespace fl {
namespace {

SumsRequest requestOfRecords(const SumScope& scope, const std::vector<RecordPtr>& records) {
    // A frame that is not whole yet is published again as another record.
    return {scope, records.empty() ? nullptr : records.back(),
            [records](const Progress& progress) { return sumsOf(records, progress); }};
}

} // namespace

EngineSource::EngineSource(const EngineSourceParts& parts) : ProfiledSource(parts.jobs()), parts_(parts) {
    connect(&parts.playhead(), &Playhead::historyReplaced, this, [this] {
        series_.reset();
        Q_EMIT framesReplaced();
    });
    connect(&parts.playhead(), &Playhead::moved, this, [this] { series_.reset(); });
    connect(&parts.playhead(), &Playhead::changed, this, [this] {
        series_.reset();
        if (const std::shared_ptr<const Comparison>& latest = parts_.choices().comparison();
            latest && latest != announced_.lock()) {
            announced_ = latest;
            Q_EMIT comparisonChanged();
        }
        Q_EMIT changed();
    });
    // While a history is being replaced, the session is cleared before the views may look again.
    connect(&session(), &TraceSession::changed, this, &ProfiledSource::changed, Qt::QueuedConnection);
}

TraceSession& EngineSource::session() {
    return parts_.traceLoader().session();
}

bool EngineSource::isReady() const {
    return parts_.playhead().hasScene();
}

bool EngineSource::isPlaying() const {
    return parts_.playhead().isPlaying();
}

void EngineSource::requestTrace() {
    parts_.traceLoader().request();
}

const FrameSeries& EngineSource::series() {
    if (series_) {
        return *series_;
    }
    const std::span<const RecordPtr> records = parts_.playhead().records();
    const std::optional<Branch>& branch = parts_.session().branch();
    FrameSeries& series =
        series_.emplace(FrameSeries{.first = records.front()->index,
                                    .firstSteady = std::max(records.front()->index, coldFrames),
                                    .last = std::max(parts_.playhead().head().frame, records.front()->index),
                                    .branch = branch ? std::optional(branch->frame) : std::nullopt,
                                    .isOfEngine = true});
    std::vector<double> lengths;
    for (const RecordPtr& record : records.first(series.last + 1 - series.first)) {
        const FrameTimes& ms = record->ms;
        lengths.push_back(ms.frame);
        series.bars.push_back(
            {.ms = static_cast<float>(ms.frame),
             .threads = {static_cast<float>(ms.game), static_cast<float>(ms.render), static_cast<float>(ms.rhi)},
             .changesCVar =
                 std::ranges::any_of(record->cvarChanges, [](const CVarChange& change) { return !change.heldBy; })});
    }
    series.median = quartilesOf(std::move(lengths)).median;
    for (std::uint32_t frame = series.firstSteady; frame <= series.last; ++frame) {
        series.bars[frame - series.first].isHitch = isLongFrame(series[frame].ms, series.median);
    }
    return series;
}

std::vector<RecordPtr> EngineSource::recordsIn(std::span<const FrameRange> frames) const {
    const std::span<const RecordPtr> records = parts_.playhead().records();
    std::vector<RecordPtr> chosen;
    for (const FrameRange range : frames) {
        std::copy(std::ranges::lower_bound(records, range.first, {}, &FrameRecord::index),
                  std::ranges::upper_bound(records, range.last, {}, &FrameRecord::index), std::back_inserter(chosen));
    }
    return chosen;
}

FrameAccount EngineSource::accountOf(std::uint32_t frame) const {
    QStringList lines;
    for (const RecordPtr& record : recordsIn(std::array{FrameRange{frame, frame}})) {
        lines << tr("Game %1, render %2, RHI %3")
                     .arg(millisecondsText(record->ms.game), millisecondsText(record->ms.render),
                          millisecondsText(record->ms.rhi))
              << plainText(explainLoad(*record));
        for (const CVarChange& change : record->cvarChanges) {
            lines << QStringLiteral("◆ ") + plainText(describeCVarChange(change));
        }
    }
    return {lines.join(u'\n')};
}

std::optional<FrameTimes> EngineSource::threadTimes() const {
    // During play the trace is a little behind the cursor.
    const std::uint32_t frame = parts_.traceLoader().session().frame().index;
    const std::vector<RecordPtr> records = recordsIn(std::array{FrameRange{frame, frame}});
    return records.empty() ? FrameTimes() : records.front()->ms;
}

std::uint32_t EngineSource::currentFrame() const {
    return parts_.playhead().cursor().frame;
}

void EngineSource::goToFrame(std::uint32_t frame) {
    if (const Cursor wanted{frame}; wanted != parts_.playhead().cursor() || isPlaying()) {
        parts_.transport().setCursor(wanted);
    }
}

std::optional<FrameRange> EngineSource::chosenFrames() const {
    return parts_.choices().range();
}

void EngineSource::chooseFrames(std::optional<FrameRange> frames) {
    session().setRange(std::nullopt);
    parts_.choices().setRange(frames);
}

SumsRequest EngineSource::requestFor(const SumScope& scope) {
    if (scope.times) {
        const TracePtr trace = session().sharedTrace();
        return {scope, trace,
                [trace, times = *scope.times](const Progress& progress) { return sumsOf(*trace, times, progress); }};
    }
    return requestOfRecords(scope, recordsIn(scope.frames));
}

ProfiledSource::PlotWork EngineSource::plotWork(const std::string& timer, FrameRange frames) const {
    return [timer, records = recordsIn({&frames, 1})](const Progress& progress) {
        std::vector<double> times(records.size());
        for (std::size_t i = 0; i < times.size() && progress.reached(widened(i) / widened(times.size())); ++i) {
            const SpanSums sums = sumsOf(std::span(records).subspan(i, 1));
            if (const std::uint32_t place = indexOfName(sums.timers, timer); place != noIndex) {
                times[i] = widened(sums.timers[place].inclusive) / 1e6;
            }
        }
        return times;
    };
}

void EngineSource::compareWith(const QString& path) {
    parts_.navigation().compareWith(path);
}

std::optional<ComparedSources> EngineSource::comparison() const {
    const std::shared_ptr<const Comparison>& runs = parts_.choices().comparison();
    if (!runs) {
        return std::nullopt;
    }
    ComparedSources compared;
    for (const std::size_t side : {0, 1}) {
        std::span<const RecordPtr> records = runs->runs[side].records;
        const std::size_t cold = std::max(runs->framesNotTimed, records.front()->index == 0 ? coldFrames : 0);
        records = records.subspan(std::min(cold, records.size() - 1));
        const QString label = tr("%1, in the mean of %2 frames of one run")
                                  .arg(plainText(runs->runs[side].label), countText(records.size()));
        compared.sides[side] = requestOfRecords({label}, {records.begin(), records.end()});
    }
    return compared;
}

ReportOptions EngineSource::reportOptions() const {
    ReportOptions options{parts_.store().reportName(), {}, reportText};
    if (const Capture* capture = parts_.session().capture(); capture != nullptr && capture->warning) {
        options.warnings.push_back(*capture->warning);
    }
    return options;
}

void EngineSource::write(const QString& path, std::function<std::string()> make) {
    exportText(parts_, path, std::move(make));
}

} // namespace fl
