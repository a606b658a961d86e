// A list in a form. It has widgets for only the rows that it shows, so a list of any length costs the same.
#pragma once

#include "widgets/editor/forms/form_rows.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollBar;
class QToolButton;

namespace fl {

class TableEditor : public QWidget {
    Q_OBJECT

public:
    /// Carries out one of the table's functions, as the form sees fit.
    using Run = std::function<void(const std::function<Result<>()>&)>;

    TableEditor(const FormTable& table, Run run);

    /// It has the columns that the first had.
    void showTable(FormTable table);

private:
    struct Line {
        QLabel* number = nullptr;
        std::vector<PropertyEditor> cells;
        QToolButton* remove = nullptr;
    };

    void addLine();
    void showLines();
    [[nodiscard]] std::size_t rowOfLine(std::size_t line) const;

    FormTable table_;
    Run run_;
    QLabel* count_;
    QToolButton* add_;
    QToolButton* reset_;
    QGridLayout* grid_;
    QScrollBar* scroll_;
    std::vector<QLabel*> headings_;
    std::vector<Line> lines_;
};

/// Flat, and only as wide as its sign.
[[nodiscard]] QToolButton* makeSignButton(const QString& sign, const QString& objectName, const QString& help);
/// It shortens its text to fit, and never widens its panel.
[[nodiscard]] QLabel* makeElidedLabel(const QString& text);

} // namespace fl
