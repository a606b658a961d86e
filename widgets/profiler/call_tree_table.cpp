#include "widgets/profiler/call_tree_table.h"

#include "widgets/common/menus.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/profiler/call_tree_model.h"
#include "widgets/timeline/timer_actions.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace fl {

TableColumn timerColumn(const std::function<std::pair<std::string_view, bool>(std::size_t)>& nameAndWaits) {
    return {.title = CallTreeTable::tr("Timer"),
            .text =
                [nameAndWaits](std::size_t row) {
                    const auto [name, waits] = nameAndWaits(row);
                    return waits ? CallTreeTable::tr("%1 (wait)").arg(nameText(name)) : toQt(name);
                },
            .swatch =
                [nameAndWaits](std::size_t row) {
                    return nameAndWaits(row).second ? theme().line : colorOfName(nameAndWaits(row).first);
                }};
}

CallTreeTable::CallTreeTable(ProfiledSource& source, Kind kind, const QString& name, QWidget* parent)
    : QTreeView(parent), source_(source), model_(new CallTreeModel(makeColumns(kind), this)) {
    setAccessibleName(name);
    QTreeView::setModel(model_);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setIconSize({9, 9});
    setIndentation(11);
    header()->setStretchLastSection(false);
    header()->setSortIndicator(-1, Qt::DescendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    const auto note = [this](const QModelIndex& index) {
        if (!isRestoring_) {
            opened_[pathOf(CallTreeModel::nodeOf(index))] = isExpanded(index);
        }
    };
    connect(this, &QTreeView::expanded, this, note);
    connect(this, &QTreeView::collapsed, this, note);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, &CallTreeTable::showRows);
}

const CallTree& CallTreeTable::tree() const {
    return model_->tree();
}

std::vector<TableColumn> CallTreeTable::makeColumns(Kind kind) const {
    const auto at = [this](std::size_t node) -> const CallNode& { return tree().nodes[node]; };
    const auto change = [at](double CallFigures::* figure) {
        return [at, figure](std::size_t node) { return at(node).figures.*figure - at(node).baseline.*figure; };
    };
    const auto ofTimer = [at](const auto& number) {
        return
            [at, number](std::size_t node) { return at(node).isThread ? std::nullopt : std::optional(number(node)); };
    };
    TableColumn name = timerColumn([this, at](std::size_t node) {
        return std::pair<std::string_view, bool>(tree().names[at(node).name], at(node).isWait());
    });
    name.swatch = [at, own = name.swatch](std::size_t node) { return at(node).isThread ? QColor() : own(node); };
    TableColumn calls{tr("Calls"), tr("Those that began in what is summed."),
                      [at, kind](std::size_t node) {
                          const QString own = callsText(at(node).figures.calls);
                          if (at(node).isThread) {
                              return QString();
                          }
                          return kind == Kind::Differences
                                     ? callsText(at(node).baseline.calls) + QStringLiteral(" → ") + own
                                     : own;
                      },
                      change(&CallFigures::calls)};
    if (kind == Kind::Differences) {
        return {name,
                millisecondColumn(tr("More work, ms"),
                                  tr("The difference without the waits inside it. The tree is in this order."),
                                  change(&CallFigures::work), true),
                millisecondColumn(tr("In itself, ms"), tr("The difference without the timers inside it."),
                                  ofTimer(change(&CallFigures::exclusive)), true),
                millisecondColumn(tr("Before, ms"), tr("With all that is inside it."),
                                  [at](std::size_t node) { return at(node).baseline.inclusive; }),
                millisecondColumn(tr("After, ms"), {}, [at](std::size_t node) { return at(node).figures.inclusive; }),
                calls};
    }
    return {name,
            millisecondColumn(tr("Inclusive, ms"), tr("With all that is inside it."), change(&CallFigures::inclusive),
                              true),
            millisecondColumn(tr("Work, ms"), tr("The same without the waits."), change(&CallFigures::work)),
            millisecondColumn(tr("Exclusive, ms"), tr("Without the timers inside it."),
                              ofTimer(change(&CallFigures::exclusive)), true),
            calls};
}

std::string CallTreeTable::pathOf(std::uint32_t node) const {
    return node == CallTree::root ? std::string() : pathOf(tree().nodes[node].parent) + '\n' + tree().nameOf(node);
}

void CallTreeTable::setTree(const CallTreePtr& tree, const TreeShape& shape) {
    if (std::exchange(direction_, shape.direction) != shape.direction) {
        opened_.clear();
    }
    const int scrollPosition = verticalScrollBar()->value();
    model_->setTree(tree);
    setColumnHidden(model_->columnCount() - 1, !shape.sums->hasCalls);
    showRows();
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrollPosition);
}

void CallTreeTable::showRows() {
    const QScopedValueRollback guard(isRestoring_, true);
    // The view would otherwise jump to the current row, which may be far from where the user is reading.
    setAutoScroll(false);
    // From the bottom, the list of timers is what matters, and their callers are for the user to open.
    if (direction_ != TreeDirection::BottomUp) {
        openHeaviestPath(CallTree::root);
    } else if (const std::vector<std::uint32_t>& tops = tree().nodes[CallTree::root].children;
               !tops.empty() && tree().nodes[tops.front()].isThread) {
        expand(model_->indexOf(tops.front()));
    }
    restoreRows(CallTree::root, {});
    setAutoScroll(true);
    fitColumns();
}

void CallTreeTable::openHeaviestPath(std::uint32_t from) {
    const auto weightOf = [this](std::uint32_t node) {
        return std::abs(tree().nodes[node].figures.work - tree().nodes[node].baseline.work);
    };
    constexpr double leastShareOfParent = 0.3;
    for (std::uint32_t node = from; !tree().nodes[node].children.empty();) {
        expand(model_->indexOf(node));
        const std::uint32_t heaviest = tree().nodes[node].children.front();
        if (node != from && weightOf(heaviest) <= leastShareOfParent * weightOf(node)) {
            break;
        }
        node = heaviest;
    }
}

void CallTreeTable::restoreRows(std::uint32_t node, const std::string& path) {
    for (const std::uint32_t child : tree().nodes[node].children) {
        const std::string own = path + '\n' + tree().nameOf(child);
        const auto choice = opened_.lower_bound(own);
        if (choice != opened_.end() && choice->first == own) {
            setExpanded(model_->indexOf(child), choice->second);
        }
        if (own == currentPath_) {
            selectionModel()->setCurrentIndex(model_->indexOf(child),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        }
        if ((choice != opened_.end() && choice->first.starts_with(own)) || currentPath_.starts_with(own)) {
            restoreRows(child, own);
        }
    }
}

void CallTreeTable::reveal(const std::string& timer) {
    const auto name = static_cast<std::size_t>(std::ranges::find(tree().names, timer) - tree().names.begin());
    const auto heaviest = std::ranges::max_element(tree().nodes, {}, [name](const CallNode& node) {
        return std::pair(node.name == name && !node.isThread, node.figures.inclusive - node.baseline.inclusive);
    });
    if (timer.empty() || heaviest->name != name) {
        return;
    }
    const auto node = static_cast<std::uint32_t>(heaviest - tree().nodes.begin());
    const QScopedValueRollback guard(isRestoring_, true);
    currentPath_ = pathOf(node);
    setCurrentIndex(model_->indexOf(node));
    scrollTo(currentIndex(), PositionAtCenter);
    horizontalScrollBar()->setValue(0);
}

void CallTreeTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (isRestoring_ || selected.isEmpty()) {
        return;
    }
    const std::uint32_t node = CallTreeModel::nodeOf(selected.front().topLeft());
    currentPath_ = pathOf(node);
    const bool followsTimer = direction_ == TreeDirection::Callers || direction_ == TreeDirection::Callees;
    if (!tree().nodes[node].isThread && !followsTimer) {
        // Queued, since the answer may be another tree.
        QMetaObject::invokeMethod(
            this, [this, timer = tree().nameOf(node)] { source_.showTimer(timer); }, Qt::QueuedConnection);
    }
}

void CallTreeTable::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = makePopupMenu(this);
    if (const std::uint32_t node = CallTreeModel::nodeOf(currentIndex()); node != CallTree::root) {
        menu->addAction(tr("Open the &heaviest path"), this,
                        [this] { openHeaviestPath(CallTreeModel::nodeOf(currentIndex())); });
        if (!tree().nodes[node].isThread) {
            addTimerActions(*menu, source_, tree().nameOf(node));
        }
        menu->addSeparator();
    }
    addCopyActions(*menu, *this);
    menu->popup(event->globalPos());
}

void CallTreeTable::fitColumns() {
    int others = 0;
    for (int column = 1; column < model_->columnCount(); ++column) {
        const int title =
            fontMetrics().horizontalAdvance(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        setColumnWidth(column, std::max(title + 20, sizeHintForColumn(column) + 12));
        others += columnWidth(column);
    }
    setColumnWidth(0, std::max(viewport()->width() - others, fontMetrics().averageCharWidth() * 28));
}

void CallTreeTable::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
}

void CallTreeTable::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model_->rowCount() == 0) {
        paintEmptyText(*this, emptyText_);
    }
}

} // namespace fl
