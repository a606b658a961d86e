#include "widgets/common/table.h"

#include "widgets/common/menus.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace fl {
namespace {

/// A gradient with a hard edge, which fills that fraction of a cell from the right. Its stops must all differ.
QBrush barBrush(double fraction) {
    QColor color = theme().accent;
    color.setAlpha(70);
    QLinearGradient gradient(0, 0, 1, 0);
    gradient.setCoordinateMode(QGradient::ObjectMode);
    const double edge = std::clamp(1 - fraction, 0.001, 0.998);
    gradient.setStops({{0, Qt::transparent}, {edge, Qt::transparent}, {edge + 0.001, color}, {1, color}});
    return gradient;
}

/// Keeps text that is aligned left clear of a number in the column before it.
class SpacedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() > 0 && option->displayAlignment.testFlag(Qt::AlignLeft) && option->icon.isNull()) {
            option->text.prepend(u' ');
        }
    }
};

} // namespace

QVariant TableColumn::cell(std::size_t row, int role, double largest) const {
    switch (role) {
    case Qt::DisplayRole: return text(row);
    case Qt::ToolTipRole:
        if (meaning) {
            return asToolTip(meaning(row));
        }
        if (number) {
            return QVariant();
        }
        return asToolTip(text(row));
    case Qt::TextAlignmentRole: return static_cast<int>((number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::BackgroundRole: return largest > 0 ? barBrush(std::abs(number(row)) / largest) : QVariant();
    case Qt::DecorationRole: return swatch && swatch(row).isValid() ? swatch(row) : QVariant();
    default: return {};
    }
}

QVariant TableColumn::heading(int role, std::optional<Qt::SortOrder> order) const {
    switch (role) {
    case Qt::DisplayRole:
        if (!order) {
            return title;
        }
        return (order == Qt::AscendingOrder ? QStringLiteral("↑ ") : QStringLiteral("↓ ")) + title;
    case Qt::ToolTipRole: return help.isEmpty() ? QVariant() : asToolTip(help);
    case Qt::TextAlignmentRole: return static_cast<int>((number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::InitialSortOrderRole: return number ? Qt::DescendingOrder : Qt::AscendingOrder;
    default: return {};
    }
}

TableColumn countColumn(QString title, QString help, const std::function<std::size_t(std::size_t)>& count) {
    return {std::move(title), std::move(help), [count](std::size_t row) { return countText(count(row)); },
            [count](std::size_t row) { return static_cast<double>(count(row)); }};
}

TableColumn durationColumn(QString title, QString help, const std::function<std::int64_t(std::size_t)>& nanoseconds,
                           bool hasBar) {
    return {std::move(title), std::move(help),
            [nanoseconds](std::size_t row) {
                return nanoseconds(row) != 0 ? durationText(nanoseconds(row)) : QStringLiteral("–");
            },
            [nanoseconds](std::size_t row) { return static_cast<double>(nanoseconds(row)); }, hasBar};
}

TableColumn millisecondColumn(QString title, QString help, const std::function<std::optional<double>(std::size_t)>& ms,
                              bool hasBar) {
    const auto text = [ms](std::size_t row) {
        const std::optional<double> value = ms(row);
        return value ? QStringLiteral("%L1").arg(std::round(*value * 1000) / 1000 + 0.0, 0, 'f', 3)
                     : QStringLiteral("–");
    };
    return {std::move(title), std::move(help), text, [ms](std::size_t row) { return ms(row).value_or(0); }, hasBar};
}

TableModel::TableModel(std::vector<TableColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), columns_(std::move(columns)) {}

void TableModel::changeRows(const std::function<std::size_t()>& change) {
    beginResetModel();
    rebuildOrder(change());
    endResetModel();
}

void TableModel::rebuildOrder(std::size_t count) {
    order_.resize(count);
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    largest_.assign(columns_.size(), 0);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        for (std::size_t row = 0; row < count && columns_[column].hasBar; ++row) {
            largest_[column] = std::max(largest_[column], columns_[column].number(row));
        }
    }
    if (sortColumn_ < 0) {
        return;
    }
    const TableColumn& sortedBy = columns_[sortColumn_];
    const auto& key = sortedBy.rank ? sortedBy.rank : sortedBy.number;
    std::vector<std::pair<double, QString>> keys;
    keys.reserve(count);
    for (std::size_t row = 0; row < count; ++row) {
        if (key) {
            keys.emplace_back(key(row), QString());
        } else {
            keys.emplace_back(0, sortedBy.text(row).toCaseFolded());
        }
    }
    std::ranges::stable_sort(order_, [&](std::size_t a, std::size_t b) {
        return sortOrder_ == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
}

void TableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    changeRows([this] { return order_.size(); });
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TableColumn& column = columns_[index.column()];
    const std::size_t row = order_[index.row()];
    const double largest = largest_[index.column()];
    if (role == Qt::ForegroundRole && isDimmed && isDimmed(row)) {
        return lerpColor(theme().dimText, theme().canvas, 0.2);
    }
    return column.cell(row, role, largest);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const TableColumn& column = columns_[section];
    return column.heading(role, section == sortColumn_ ? std::optional(sortOrder_) : std::nullopt);
}

void paintEmptyText(QAbstractItemView& view, const QString& text) {
    QPainter painter(view.viewport());
    painter.setPen(theme().dimText);
    painter.drawText(view.viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

Table::Table(QWidget* parent, const QString& accessibleName, std::vector<TableColumn> columns, int wideColumn)
    : QTreeView(parent), model_(new TableModel(std::move(columns), this)), wideColumn_(wideColumn) {
    setAccessibleName(accessibleName);
    QTreeView::setModel(model_);
    setItemDelegate(new SpacedCells(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setIconSize({9, 9});
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(50);
    header()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this] { setCurrentRow(current_); });
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT rowActivated(order()[index.row()]); });
}

void Table::changeRows(const std::function<std::size_t()>& change) {
    const int scrollPosition = verticalScrollBar()->value();
    current_.reset();
    model_->changeRows(change);
    fitColumns();
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrollPosition);
}

void Table::setCurrentRow(std::optional<std::size_t> row) {
    const QScopedValueRollback guard(isSettingRow_, true);
    const auto place = std::ranges::find(order(), row.value_or(order().size()));
    const bool hadAutoScroll = hasAutoScroll();
    setAutoScroll(false);
    setCurrentIndex(model_->index(static_cast<int>(place - order().begin()), 0));
    setAutoScroll(hadAutoScroll);
    current_ = place != order().end() ? row : std::nullopt;
}

void Table::scrollToRow(std::size_t row) {
    const int horizontalPosition = horizontalScrollBar()->value();
    const bool isInSight =
        viewport()->rect().contains(0, visualRect(model_->index(static_cast<int>(row), 0)).center().y());
    // A row that was just clicked stays under the pointer.
    if (!isInSight || !underMouse()) {
        constexpr int contextRows = 2;
        scrollTo(model_->index(std::min(static_cast<int>(row) + contextRows, model_->rowCount() - 1), 0));
        scrollTo(model_->index(std::max(static_cast<int>(row) - contextRows, 0), 0));
        scrollTo(model_->index(static_cast<int>(row), 0));
    }
    horizontalScrollBar()->setValue(horizontalPosition);
}

void Table::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (!isSettingRow_ && !selected.isEmpty()) {
        current_ = order()[selected.front().top()];
        // Queued, since the owner may answer by changing the rows.
        QMetaObject::invokeMethod(
            this,
            [this, row = *current_] {
                if (row < order().size()) {
                    Q_EMIT rowChosen(row);
                }
            },
            Qt::QueuedConnection);
    }
}

void Table::fitColumns() {
    const int wide = isColumnHidden(wideColumn_) ? 0 : wideColumn_;
    int othersWidth = 0;
    for (int column = 0; column < model_->columnCount(); ++column) {
        if (column == wide || isColumnHidden(column)) {
            continue;
        }
        const int title =
            fontMetrics().horizontalAdvance(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        const int narrowest = title + 26;
        const int wanted = std::clamp(sizeHintForColumn(column) + 10, narrowest, std::max(narrowest, widestColumn_));
        // A column grows at once, but shrinks only by more than this, so that it holds still during play.
        constexpr int slack = 14;
        if (wanted > columnWidth(column) || wanted < columnWidth(column) - slack) {
            setColumnWidth(column, wanted);
        }
        othersWidth += columnWidth(column);
    }
    setColumnWidth(wide, std::max(viewport()->width() - othersWidth, fontMetrics().averageCharWidth() * 18));
}

void Table::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
}

void Table::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = makePopupMenu(this);
    if (currentIndex().isValid()) {
        Q_EMIT menuRequested(menu, order()[currentIndex().row()]);
        menu->addSeparator();
    }
    addCopyActions(*menu, *this);
    menu->popup(event->globalPos());
}

void Table::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (order().empty()) {
        paintEmptyText(*this, emptyText_);
    }
}

} // namespace fl
