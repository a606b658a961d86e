// The base of the tables that only a trace has: a sentence and controls above the rows.
#pragma once

#include "widgets/common/table.h"
#include "widgets/workspace/source_view.h"
#include "widgets/workspace/traces/open_trace.h"

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace fl {

class TraceTab : public SourceView {
    Q_OBJECT

public:
    explicit TraceTab(OpenTrace& trace);

protected:
    [[nodiscard]] OpenTrace& trace() const { return trace_; }
    [[nodiscard]] Table& table() const { return *table_; }
    /// That of the rows.
    [[nodiscard]] const Profile& profile() const { return *profile_; }

    void refresh() override;
    /// Makes the rows, and gives their number.
    virtual std::size_t listRows() = 0;
    void listAgain();

    void setTable(const QString& name, std::vector<TableColumn> columns, int wideColumn = 0);
    void setSummary(const QString& text);
    void addControl(QWidget* control);

private:
    OpenTrace& trace_;
    ProfilePtr profile_;
    QLabel* summary_;
    QHBoxLayout* header_;
    QVBoxLayout* column_;
    Table* table_ = nullptr;
};

} // namespace fl
