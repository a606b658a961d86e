// Time by name, with the spread of the chosen timer's durations.
#pragma once

#include "widgets/common/table.h"
#include "widgets/profiler/sums_view.h"

class QLineEdit;

namespace fl {

class Histogram;

class StatisticsView : public SumsView {
    Q_OBJECT

public:
    explicit StatisticsView(ProfiledSource& source);

    /// The rows in the order in which they are shown.
    void exportCsv(const QString& path);

protected:
    void showSums(const SpanSumsPtr& sums) override;

private:
    [[nodiscard]] std::vector<TableColumn> makeColumns() const;
    void listTimers();
    void showChosenTimer();
    void goTo(const NameStatistics::Instance& span);

    SpanSumsPtr sums_;
    std::vector<const NameStatistics*> rows_;
    QLineEdit* filter_;
    QCheckBox* showsWaits_;
    Table* table_;
    Histogram* histogram_;
};

} // namespace fl
