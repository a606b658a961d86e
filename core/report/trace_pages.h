// The pages for other programs' traces, which have no scene to picture.
#pragma once

#include "core/report/report.h"

namespace fl {

[[nodiscard]] std::string htmlOfTraceFindings(const Findings& findings, const ReportOptions& options);

} // namespace fl
