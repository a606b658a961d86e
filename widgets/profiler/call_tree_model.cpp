#include "widgets/profiler/call_tree_model.h"

#include "widgets/common/theme.h"

namespace fl {

CallTreeModel::CallTreeModel(std::vector<TableColumn> columns, QObject* parent)
    : QAbstractItemModel(parent), columns_(std::move(columns)), largest_(columns_.size()) {}

void CallTreeModel::setTree(CallTreePtr tree) {
    beginResetModel();
    tree_ = std::move(tree);
    children_.clear();
    rows_.assign(tree_->nodes.size(), 0);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        largest_[column] = 0;
        for (std::size_t node = 1; node < tree_->nodes.size() && columns_[column].hasBar; ++node) {
            largest_[column] = std::max(largest_[column], std::abs(columns_[column].number(node)));
        }
    }
    endResetModel();
}

void CallTreeModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    setTree(tree_);
}

const std::vector<std::uint32_t>& CallTreeModel::childrenOf(std::uint32_t node) const {
    const auto [entry, isNew] = children_.try_emplace(node, tree_->nodes[node].children);
    std::vector<std::uint32_t>& children = entry->second;
    if (!isNew) {
        return children;
    }
    if (sortColumn_ >= 0) {
        const TableColumn& column = columns_[sortColumn_];
        std::ranges::stable_sort(children, [&](std::uint32_t a, std::uint32_t b) {
            if (sortOrder_ == Qt::DescendingOrder) {
                std::swap(a, b);
            }
            return column.number ? column.number(a) < column.number(b) : tree_->nameOf(a) < tree_->nameOf(b);
        });
    }
    for (int row = 0; const std::uint32_t child : children) {
        rows_[child] = row++;
    }
    return children;
}

QModelIndex CallTreeModel::indexOf(std::uint32_t node) const {
    if (node == CallTree::root) {
        return {};
    }
    static_cast<void>(childrenOf(tree_->nodes[node].parent));
    return createIndex(rows_[node], 0, node);
}

QModelIndex CallTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(nodeOf(parent))[row]) : QModelIndex();
}

QModelIndex CallTreeModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(tree_->nodes[nodeOf(child)].parent) : QModelIndex();
}

int CallTreeModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(tree_->nodes[nodeOf(parent)].children.size());
}

int CallTreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(columns_.size());
}

QVariant CallTreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const CallNode& node = tree_->nodes[nodeOf(index)];
    if (role == Qt::ForegroundRole && node.isWait()) {
        return theme().dimText;
    }
    if (role == Qt::FontRole && node.isThread && index.column() == 0) {
        return strongFont();
    }
    return columns_[index.column()].cell(nodeOf(index), role, largest_[index.column()]);
}

QVariant CallTreeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    return columns_[section].heading(role, section == sortColumn_ ? std::optional(sortOrder_) : std::nullopt);
}

} // namespace fl
