// Findings in a table, the worst first, beside the evidence for the chosen one. They may be of a scene or of a trace.
#pragma once

#include "core/findings/finding.h"
#include "widgets/common/table.h"
#include "widgets/compare/adviser.h"

#include <QSplitter>

class QCheckBox;
class QHBoxLayout;
class QPushButton;

namespace fl {

class ProsePane;

class FindingsList : public QSplitter {
    Q_OBJECT

public:
    explicit FindingsList(QWidget* parent);

    /// The chosen row stays if it is still of its kind. Otherwise it is the first.
    void setFindings(std::shared_ptr<const Findings> findings);
    [[nodiscard]] const Findings* findings() const { return findings_.get(); }
    [[nodiscard]] const Finding* chosen() const;
    /// They are shown in place of a finding, until one is chosen.
    void setApplied(std::optional<AppliedFixes> fixes);
    [[nodiscard]] bool showsApplied() const { return applied_.has_value(); }
    /// Under the evidence, after "Show me".
    void addButton(QPushButton* button);

Q_SIGNALS:
    void chosenChanged();
    /// By the user.
    void findingChosen();
    void showRequested();
    /// Its place in the chosen finding's objects.
    void objectClicked(std::size_t object);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] std::vector<TableColumn> makeColumns() const;
    void showChosen();

    std::shared_ptr<const Findings> findings_;
    std::optional<AppliedFixes> applied_;
    Table* table_;
    QCheckBox* showsMinor_;
    ProsePane* detail_;
    QPushButton* showButton_;
    QHBoxLayout* buttons_;
};

} // namespace fl
