// A call tree for a tree view. Its columns take a node for their row.
#pragma once

#include "widgets/common/table.h"
#include "widgets/profiler/shaped_tree.h"

#include <unordered_map>

namespace fl {

class CallTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    CallTreeModel(std::vector<TableColumn> columns, QObject* parent);

    [[nodiscard]] const CallTree& tree() const { return *tree_; }
    void setTree(CallTreePtr tree);

    [[nodiscard]] static std::uint32_t nodeOf(const QModelIndex& index) {
        return index.isValid() ? static_cast<std::uint32_t>(index.internalId()) : CallTree::root;
    }
    [[nodiscard]] QModelIndex indexOf(std::uint32_t node) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// With a negative column, the order is the tree's own.
    void sort(int column, Qt::SortOrder order) override;

private:
    /// Sorted when they are first needed.
    [[nodiscard]] const std::vector<std::uint32_t>& childrenOf(std::uint32_t node) const;

    std::vector<TableColumn> columns_;
    CallTreePtr tree_ = std::make_shared<const CallTree>();
    std::vector<double> largest_; ///< By column.
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
    mutable std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> children_;
    mutable std::vector<int> rows_; ///< By node, once its parent's children are sorted.
};

} // namespace fl
