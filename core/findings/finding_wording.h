// The words for findings and fixes, shared by the window, the command line and the reports.
#pragma once

#include "core/findings/finding.h"

namespace fl {

/// What the list is ranked by.
[[nodiscard]] Message rankingWordsOf(const Findings& findings);
/// Its estimate, its time here, and whether it has stopped.
[[nodiscard]] std::vector<Message> costWordsOf(const Findings& findings, const Finding& finding);
/// The fix with its proof and its trades, or why it is not offered. Empty for a finding that has none.
[[nodiscard]] std::vector<Message> fixWordsOf(const Finding& finding);
/// For a run in which nothing was found.
[[nodiscard]] Message cameraAdvice();
/// One before and after for the whole pass. The first is the headline.
[[nodiscard]] std::vector<Message> summaryOf(const FixPass& pass);
[[nodiscard]] std::vector<Message> appliedWordsOf(const FixPass& pass);
[[nodiscard]] std::vector<Message> rejectedWordsOf(const FixPass& pass);

} // namespace fl
