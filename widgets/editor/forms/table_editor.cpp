#include "widgets/editor/forms/table_editor.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace fl {
namespace {

constexpr std::size_t mostTableLines = 10;

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(theme().dimText);
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
    }
};

} // namespace

QToolButton* makeSignButton(const QString& sign, const QString& objectName, const QString& help) {
    auto* button = new QToolButton;
    button->setText(sign);
    button->setObjectName(objectName);
    button->setAccessibleName(help);
    button->setToolTip(help);
    button->setStyleSheet(QStringLiteral("QToolButton { padding: 0 }"));
    button->setFixedSize(QSize(1, 1) * (button->fontMetrics().height() + 3));
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    return button;
}

QLabel* makeElidedLabel(const QString& text) {
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text.simplified());
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

TableEditor::TableEditor(const FormTable& table, Run run)
    : table_(table), run_(std::move(run)), count_(plainLabel(this, {}, true)),
      add_(makeSignButton(QStringLiteral("+"), QStringLiteral("addRow"), tr("Add a row"))),
      reset_(makeSignButton(QStringLiteral("↺"), QStringLiteral("resetRows"), tr("Reset"))), grid_(new QGridLayout),
      scroll_(new QScrollBar(Qt::Vertical, this)) {
    setObjectName(table.name);
    scroll_->setAccessibleName(table.label);
    auto* head = new QHBoxLayout;
    head->addWidget(makeElidedLabel(table.label), 1);
    head->addWidget(count_);
    head->addWidget(add_);
    head->addWidget(reset_);
    grid_->setSpacing(2);
    for (const FieldDesc& column : table.columns) {
        headings_.push_back(makeElidedLabel(column.title()));
        headings_.back()->setFont(smallFont());
        const auto place = static_cast<int>(headings_.size());
        grid_->addWidget(headings_.back(), 0, place);
        grid_->setColumnStretch(place, std::holds_alternative<double>(column.property.defaultValue) ? 1 : 2);
    }
    auto* body = new QHBoxLayout;
    body->addLayout(grid_, 1);
    body->addWidget(scroll_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addLayout(body);
    connect(add_, &QToolButton::clicked, this, [this] {
        const std::size_t before = table_.rowCount;
        run_(table_.add);
        scroll_->setValue(scroll_->maximum());
        if (table_.rowCount > before) {
            lines_[std::min(table_.rowCount, mostTableLines) - 1].cells.front().widget->setFocus(Qt::TabFocusReason);
        }
    });
    connect(reset_, &QToolButton::clicked, this, [this] { run_(table_.reset); });
    connect(scroll_, &QScrollBar::valueChanged, this, &TableEditor::showLines);
}

std::size_t TableEditor::rowOfLine(std::size_t line) const {
    return static_cast<std::size_t>(scroll_->value()) + line;
}

void TableEditor::addLine() {
    const std::size_t index = lines_.size();
    const int place = static_cast<int>(index) + 1;
    Line line{plainLabel(this, {}, true),
              {},
              makeSignButton(QStringLiteral("✕"), QStringLiteral("removeRow%1").arg(index), tr("Remove this row"))};
    line.remove->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    grid_->addWidget(line.number, place, 0);
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
        const auto entered = [this, index, column](const Result<Value>& value) {
            run_([set = table_.set, row = rowOfLine(index), count = table_.rowCount, column, value] {
                return value.and_then(
                    [&](const Value& cell) { return row < count && set ? set(row, column, cell) : Result<>(); });
            });
        };
        const FieldDesc& desc = table_.columns[column];
        QWidget* cell = line.cells
                            .emplace_back(makePropertyEditor(
                                desc, [this, column] { return table_.columns[column].offer; }, entered))
                            .widget;
        cell->setObjectName(toQt(desc.property.name) + QString::number(index));
        cell->setAccessibleName(desc.title());
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid_->addWidget(cell, place, static_cast<int>(column) + 1);
    }
    grid_->addWidget(line.remove, place, static_cast<int>(table_.columns.size()) + 1);
    connect(line.remove, &QToolButton::clicked, this,
            [this, index] { run_([remove = table_.remove, row = rowOfLine(index)] { return remove(row); }); });
    lines_.push_back(std::move(line));
}

void TableEditor::showTable(FormTable table) {
    table_ = std::move(table);
    const std::size_t shown = std::min(table_.rowCount, mostTableLines);
    while (lines_.size() < shown) {
        addLine();
    }
    setToolTip(asToolTip(table_.help));
    count_->setText(table_.isMixed ? tr("Multiple values") : countText(table_.rowCount));
    add_->setVisible(table_.add != nullptr && !table_.isMixed);
    reset_->setVisible(table_.reset != nullptr);
    for (QLabel* heading : headings_) {
        heading->setVisible(shown > 0 && headings_.size() > 1);
    }
    scroll_->setRange(0, static_cast<int>(table_.rowCount - shown));
    scroll_->setPageStep(static_cast<int>(mostTableLines));
    scroll_->setVisible(table_.rowCount > shown);
    showLines();
}

void TableEditor::showLines() {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const Line& line = lines_[index];
        const std::size_t row = rowOfLine(index);
        const bool exists = row < table_.rowCount;
        line.number->setText(countText(row + 1));
        line.number->setVisible(exists);
        line.remove->setVisible(exists && table_.remove != nullptr);
        for (std::size_t column = 0; column < line.cells.size(); ++column) {
            if (exists) {
                line.cells[column].show(table_.cell(row, column));
            }
            line.cells[column].widget->setVisible(exists);
            line.cells[column].widget->setEnabled(table_.set != nullptr);
        }
    }
}

} // namespace fl
