// What the readers of tables of frames share: it gathers the numbers of rows, and makes a trace of them.
#pragma once

#include "core/io/traces/tables/csv_rows.h"
#include "core/io/traces/trace_assembly.h"

#include <map>

namespace fl {

/// The header, as it is written. Call it before the first row is read.
[[nodiscard]] std::vector<std::string> fieldsOf(const CsvRows& rows);

class FrameRows {
public:
    /// False if the row has no time for its frame. A row may be longer than those before it.
    bool add(const CsvRows& rows, std::size_t frameColumn);
    [[nodiscard]] std::size_t size() const { return frames_.size(); }
    [[nodiscard]] std::size_t width() const { return columns_.size(); }
    /// Of the last frame.
    [[nodiscard]] Nanoseconds lastStart() const { return frames_.back().start; }

    /// Each of these leaves out a column that has no number.
    void addTime(std::size_t column, FrameColumn time, TraceFile& file) const;
    void addCounter(std::size_t column, std::string name, TraceFile& file) const;
    /// `marker` is the name of the frames' column.
    void addFrames(std::string marker, TraceFile& file) const;

private:
    std::vector<TraceFrame> frames_;
    std::vector<std::vector<double>> columns_;             ///< NaN for no value. They end with their last value.
    std::map<std::size_t, std::size_t> cellsWithNoNumber_; ///< By column.
};

/// Calls `read` for each row, within the limits.
[[nodiscard]] Result<> readFrameRows(CsvRows& rows, const Progress& progress, const std::function<void()>& read);

} // namespace fl
