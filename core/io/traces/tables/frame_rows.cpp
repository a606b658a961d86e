#include "core/io/traces/tables/frame_rows.h"

#include "core/io/traces/trace_text.h"

#include <cmath>

namespace fl {
namespace {

/// A millisecond is 10 to this power nanoseconds.
constexpr int millisecondPower = 6;
/// An hour. So no sum of frames is out of range.
constexpr Nanoseconds longestTableFrame = 3'600'000'000'000;

} // namespace

std::vector<std::string> fieldsOf(const CsvRows& rows) {
    std::vector<std::string> fields;
    fields.reserve(rows.fieldCount());
    for (std::size_t column = 0; column < rows.fieldCount(); ++column) {
        fields.emplace_back(rows.text(column));
    }
    return fields;
}

bool FrameRows::add(const CsvRows& rows, std::size_t frameColumn) {
    const Nanoseconds length = rows.time(frameColumn, millisecondPower).value_or(0);
    if (length <= 0 || length > longestTableFrame) {
        return false;
    }
    columns_.resize(std::max(columns_.size(), rows.fieldCount()));
    for (std::size_t column = 0; column < rows.fieldCount(); ++column) {
        // Read as a time, a number may have a decimal comma or marks between its thousands.
        if (const std::optional<Nanoseconds> millionths = rows.time(column, millisecondPower)) {
            columns_[column].resize(frames_.size(), std::nan(""));
            columns_[column].push_back(widened(*millionths) / 1e6);
        } else if (rows.text(column) != "NA") { // PresentMon's word for what does not apply
            ++cellsWithNoNumber_[column];
        }
    }
    const Nanoseconds start = frames_.empty() ? 0 : frames_.back().end;
    frames_.push_back({static_cast<std::uint32_t>(frames_.size()), start, start + length});
    return true;
}

void FrameRows::addTime(std::size_t column, FrameColumn time, TraceFile& file) const {
    if (column < columns_.size() && !columns_[column].empty()) {
        time.ms.resize(frames_.size());
        std::ranges::transform(columns_[column], time.ms.begin(),
                               [](double ms) { return ms > 0 ? static_cast<float>(ms) : 0.0F; });
        if (const auto cells = cellsWithNoNumber_.find(column); cells != cellsWithNoNumber_.end()) {
            file.warnings.push_back(
                say("Cells of %1 that have no number count as 0. There are %2.", time.name, cells->second));
        }
        file.columns.push_back(std::move(time));
    }
}

void FrameRows::addCounter(std::size_t column, std::string name, TraceFile& file) const {
    std::vector<CounterTrack::Sample> samples;
    for (std::size_t frame = 0; column < columns_.size() && frame < columns_[column].size(); ++frame) {
        if (const double value = columns_[column][frame];
            !std::isnan(value) && (samples.empty() || samples.back().value != value)) {
            samples.push_back({frames_[frame].start, value});
        }
    }
    if (!samples.empty()) {
        file.trace.counters.emplace_back(std::move(name), std::move(samples));
    }
}

void FrameRows::addFrames(std::string marker, TraceFile& file) const {
    file.ownMarker = std::move(marker);
    file.trace.frames = frames_;
    file.trace.end = frames_.back().end;
    file.trace.isImported = true;
}

Result<> readFrameRows(CsvRows& rows, const Progress& progress, const std::function<void()>& read) {
    std::size_t widest = 0;
    for (std::size_t count = 1; rows.next(); ++count) {
        widest = std::max(widest, rows.fieldCount());
        if (count > TraceLimits::frames || widest > TraceLimits::counters || count * widest > TraceLimits::cells) {
            return fail(say("It passes the limit of %1 rows, of %2 columns, or of %3 cells.", TraceLimits::frames,
                            TraceLimits::counters, TraceLimits::cells));
        }
        read();
        if (!progress.reached(rows.fractionRead())) {
            return cancelledReading();
        }
    }
    return {};
}

} // namespace fl
