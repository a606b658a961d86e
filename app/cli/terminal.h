// Where a command's output goes: to the two streams, and to the files of --html and --csv.
#pragma once

#include "app/cli/output_guard.h"
#include "core/base/files/output_file.h"
#include "core/io/json/json_layout.h"
#include "core/report/report.h"

#include <ostream>

namespace fl {

/// Text from a file as it is safe to print: control characters would be commands to a terminal, or turn the line
/// round.
[[nodiscard]] std::string printable(std::string text);
[[nodiscard]] std::string hashText(std::uint64_t hash);
/// To a tenth of a microsecond.
[[nodiscard]] double roundedTime(double ms);

/// What a report is about: the source, or the two that are compared.
[[nodiscard]] Message sourcesOf(const CliArguments& arguments);

struct Terminal {
    std::ostream& out;
    std::ostream& errors;
    std::vector<Message> warnings;
    OutputGuard outputs;

    void warn(Message warning);
    void print(const Message& line, std::string_view indent = {});
    /// With the warnings, so that a script cannot take part of a file for the whole.
    void print(Json json);
};

/// It opens them at once, so that a path which cannot be written is refused before a long run.
class ReportFiles {
public:
    explicit ReportFiles(const CliArguments& arguments);

    [[nodiscard]] Result<> status() const;

    template <class Subject>
    [[nodiscard]] Result<> write(const Subject& subject, const ReportOptions& options) {
        if (html_) {
            html_->write(htmlOf(subject, options));
        }
        if (csv_) {
            csv_->write(csvOf(subject, options));
        }
        const Result<> page = html_ ? html_->commit() : Result<>();
        return page && csv_ ? csv_->commit() : page;
    }

private:
    std::optional<OutputFile> html_;
    std::optional<OutputFile> csv_;
};

} // namespace fl
