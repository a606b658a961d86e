// Writes records as Chrome trace JSON, which Perfetto opens. docs/command-line.md lists what is in it.
#pragma once

#include "core/analysis/timing/trace_builder.h"
#include "core/base/files/output_file.h"

namespace fl {

class ChromeTraceWriter {
public:
    /// `process` is what the file calls the program. Failures show in the file's status.
    ChromeTraceWriter(OutputFile& file, std::string_view process, SubjectNames subjectNames);

    /// Frames come in order. It holds on to the last one only, so any number can be written.
    void add(RecordPtr record);
    void finish();

private:
    OutputFile& file_;
    SubjectNames subjectNames_;
    RecordPtr previous_;
    std::size_t threadsNamed_ = 0;
    std::uint64_t lastFlow_ = 0;
};

} // namespace fl
