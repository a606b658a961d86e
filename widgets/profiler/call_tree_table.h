// A call tree, or a tree of differences, as rows that open. It keeps what the user has opened when the tree is
// replaced.
#pragma once

#include "widgets/profiler/shaped_tree.h"
#include "widgets/workspace/traces/profiled_source.h"

#include <QTreeView>

namespace fl {

class CallTreeModel;
struct TableColumn;

class CallTreeTable : public QTreeView {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Times, Differences };

    /// Choosing a row chooses its timer in the source, unless the tree itself depends on that.
    CallTreeTable(ProfiledSource& source, Kind kind, const QString& name, QWidget* parent);

    /// Its heaviest path is opened.
    void setTree(const CallTreePtr& tree, const TreeShape& shape);
    /// Opens the way to that timer's heaviest node, and makes it the current row.
    void reveal(const std::string& timer);
    void setEmptyText(const QString& text) { emptyText_ = text; }

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] const CallTree& tree() const;
    [[nodiscard]] std::vector<TableColumn> makeColumns(Kind kind) const;
    [[nodiscard]] std::string pathOf(std::uint32_t node) const;
    void openHeaviestPath(std::uint32_t from);
    void restoreRows(std::uint32_t node, const std::string& path);
    void showRows();
    void fitColumns();

    ProfiledSource& source_;
    CallTreeModel* model_;
    TreeDirection direction_ = TreeDirection::TopDown;
    std::map<std::string, bool> opened_; ///< By path: what the user has opened or closed.
    std::string currentPath_;
    QString emptyText_;
    bool isRestoring_ = false;
};

/// With its colour, or marked as a wait.
[[nodiscard]] TableColumn
timerColumn(const std::function<std::pair<std::string_view, bool>(std::size_t)>& nameAndWaits);

} // namespace fl
