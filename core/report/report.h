// Findings, comparisons and sweeps as files to hand over: one HTML page that needs no other file, or CSV.
#pragma once

#include "core/analysis/timing/comparison.h"
#include "core/findings/finding.h"
#include "core/profiles/trace_comparison.h"
#include "core/unreal/change_list.h"

namespace fl {

struct ReportOptions {
    Message source; ///< What was run.
    std::vector<Message> warnings;
    /// Gives plain text, in the reader's language.
    std::function<std::string(const Message&)> translate = &Message::english;

    [[nodiscard]] std::string word(const Message& message) const { return translate(message.withoutFolders()); }
};

[[nodiscard]] std::string htmlOf(const Findings& findings, const ReportOptions& options);
[[nodiscard]] std::string htmlOf(const Comparison& comparison, const ReportOptions& options);
[[nodiscard]] std::string htmlOf(const Sweep& sweep, const ReportOptions& options);
[[nodiscard]] std::string htmlOf(const TraceComparison& comparison, const ReportOptions& options);

[[nodiscard]] std::string htmlOf(const FixPass& pass, const ChangeList& changes, const ReportOptions& options);

enum class ChangeFormat : std::uint8_t { Table, Page, Ini, Script };
[[nodiscard]] std::string textOf(const ChangeList& changes, ChangeFormat format, const ReportOptions& options);

/// RFC 4180. The headings are for scripts, and are never translated.
[[nodiscard]] std::string csvOf(const Findings& findings, const ReportOptions& options);
[[nodiscard]] std::string csvOf(const Comparison& comparison, const ReportOptions& options);
[[nodiscard]] std::string csvOf(const Sweep& sweep, const ReportOptions& options);
[[nodiscard]] std::string csvOf(const TraceComparison& comparison, const ReportOptions& options);
[[nodiscard]] std::string csvOf(const ChangeList& changes);

} // namespace fl
