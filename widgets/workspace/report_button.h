#pragma once
// Exports what a view shows, as an HTML page or as CSV.

#include "core/report/report.h"
#include "widgets/workspace/parts.h"
#include "widgets/workspace/traces/profiled_source.h"

#include <QPushButton>

#include <variant>

namespace fl {

class ReportButton : public QPushButton {
    Q_OBJECT
public:
    using Subject = std::variant<std::shared_ptr<const Findings>, std::shared_ptr<const Comparison>,
                                 std::shared_ptr<const Sweep>, std::shared_ptr<const TraceComparison>>;
    enum class Format : std::uint8_t { Html, Csv };

    /// `stem` begins the file name that is suggested.
    ReportButton(ProfiledSource& source, const QString& stem, QWidget* parent);

    /// It is disabled while that is null.
    void setSubject(Subject subject);
    void write(const QString& path, Format format);

private:
    ProfiledSource& source_;
    Subject subject_;
    ReportOptions options_; ///< Of the source as it was then.
};

} // namespace fl
