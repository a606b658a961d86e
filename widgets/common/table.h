// A flat, sortable table over rows that its owner keeps. Cells are made only when they are shown or sorted by.
#pragma once

#include <QAbstractTableModel>
#include <QMenu>
#include <QTreeView>

#include <functional>
#include <optional>

namespace fl {

/// Each function takes the owner's number for a row.
struct TableColumn {
    QString title;
    QString help;
    std::function<QString(std::size_t)> text;
    /// If given, the column is aligned right and sorted by this.
    std::function<double(std::size_t)> number;
    bool hasBar = false;                         ///< A bar behind each cell shows its share of the largest.
    std::function<QColor(std::size_t)> swatch;   ///< May give an invalid colour, for none.
    std::function<double(std::size_t)> rank;     ///< Sorts a column of text without making the text.
    std::function<QString(std::size_t)> meaning; ///< A cell's tooltip, in place of its own text.

    /// For an item model. `largest` is the number that has a whole bar, or 0.
    [[nodiscard]] QVariant cell(std::size_t row, int role, double largest) const;
    /// `order` is given if the rows are sorted by it.
    [[nodiscard]] QVariant heading(int role, std::optional<Qt::SortOrder> order) const;
};

/// Columns that show and sort by one number.
[[nodiscard]] TableColumn countColumn(QString title, QString help,
                                      const std::function<std::size_t(std::size_t)>& count);
[[nodiscard]] TableColumn durationColumn(QString title, QString help,
                                         const std::function<std::int64_t(std::size_t)>& nanoseconds,
                                         bool hasBar = false);

/// A dash stands for no value.
[[nodiscard]] TableColumn millisecondColumn(QString title, QString help,
                                            const std::function<std::optional<double>(std::size_t)>& ms,
                                            bool hasBar = false);

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(std::vector<TableColumn> columns, QObject* parent);

    /// `change` replaces the owner's rows, and gives their number.
    void changeRows(const std::function<std::size_t()>& change);
    /// The owner's numbers, as the rows are sorted.
    [[nodiscard]] const std::vector<std::size_t>& order() const { return order_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    std::function<bool(std::size_t)> isDimmed;

private:
    void rebuildOrder(std::size_t count);

    std::vector<TableColumn> columns_;
    std::vector<std::size_t> order_;
    std::vector<double> largest_; ///< By column.
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

/// In the middle of a view that has no rows.
void paintEmptyText(QAbstractItemView& view, const QString& text);

class Table : public QTreeView {
    Q_OBJECT

public:
    /// One column takes the room that the others leave.
    Table(QWidget* parent, const QString& accessibleName, std::vector<TableColumn> columns, int wideColumn = 0);

    /// Keeps the order and the scroll position, but not the current row.
    void changeRows(const std::function<std::size_t()>& change);
    [[nodiscard]] const std::vector<std::size_t>& order() const { return model_->order(); }
    [[nodiscard]] std::optional<std::size_t> currentRow() const { return current_; }
    /// Without a signal.
    void setCurrentRow(std::optional<std::size_t> row);
    /// For a table that is not sorted. Its neighbours are shown too.
    void scrollToRow(std::size_t row);

    void setDimmed(std::function<bool(std::size_t)> isDimmed) { model_->isDimmed = std::move(isDimmed); }
    /// In pixels, for columns other than the wide one.
    void setWidestColumn(int pixels) { widestColumn_ = pixels; }
    /// Shown in place of rows, while there are none.
    void setEmptyText(const QString& text) { emptyText_ = text; }

Q_SIGNALS:
    /// The user has clicked it, or moved to it with the keys.
    void rowChosen(std::size_t row);
    /// By a double click or Enter.
    void rowActivated(std::size_t row);
    /// For the owner to add its own actions.
    void menuRequested(QMenu* menu, std::size_t row);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void fitColumns();

    TableModel* model_;
    int wideColumn_;
    int widestColumn_ = 200;
    QString emptyText_;
    std::optional<std::size_t> current_;
    bool isSettingRow_ = false;
};

} // namespace fl
