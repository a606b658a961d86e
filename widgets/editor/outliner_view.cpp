#include "widgets/editor/outliner_view.h"

#include "core/model/scene/scene_query.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/editor/outliner_model.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace fl {

OutlinerView::OutlinerView(const OutlinerViewParts& parts, EditActions& edits, QWidget* parent)
    : WorkspaceView(parts, parent, 250), model_(new OutlinerModel(parts, this)), search_(new QLineEdit(this)),
      tree_(new QTreeView(this)) {
    search_->setObjectName(QStringLiteral("outlinerSearch"));
    search_->setPlaceholderText(tr("Filter; Enter selects"));
    search_->setAccessibleName(tr("Filter actors"));
    search_->setClearButtonEnabled(true);
    tree_->setAccessibleName(tr("Actors"));
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setDragDropMode(QAbstractItemView::DragDrop);
    tree_->setAutoExpandDelay(700);
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, &edits,
            [this, &edits](QPoint at) { edits.showContextMenu(tree_->viewport()->mapToGlobal(at), std::nullopt); });
    tree_->addActions(edits.actions());
    tree_->setIconSize({14, 14});
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(OutlinerModel::NameColumn, QHeaderView::Stretch);
    tree_->header()->resizeSection(
        OutlinerModel::VerdictColumn,
        std::max(fontMetrics().horizontalAdvance(tr("distance")), fontMetrics().horizontalAdvance(tr("frustum"))) + 36);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    auto* add = new QToolButton(this);
    add->setText(tr("Add ▾"));
    add->setMenu(&edits.addMenu());
    add->setPopupMode(QToolButton::InstantPopup);
    auto* controls = new QHBoxLayout;
    controls->addWidget(search_, 1);
    controls->addWidget(add);
    layout->addLayout(controls);
    layout->addWidget(tree_, 1);

    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { model_->setFilter(text.section(u'/', 0, 0).trimmed()); });
    connect(search_, &QLineEdit::returnPressed, this, &OutlinerView::selectTyped);
    connect(search_, &QLineEdit::returnPressed, tree_, qOverload<>(&QWidget::setFocus));
    connect(&parts.playhead(), &Playhead::sceneChanged, this, [this] {
        expanded_.clear();
        search_->clear();
        tree_->collapseAll();
        tree_->scrollToTop();
        // A model is often one empty node, with all that matters under it.
        constexpr int mostTopRowsToExpand = 10;
        for (QModelIndex top = model_->index(0, 0, {}); top.isValid() && model_->rowCount({}) <= mostTopRowsToExpand;
             top = top.siblingAtRow(top.row() + 1)) {
            constexpr int mostRowsToExpand = 1000;
            tree_->setExpanded(top, !this->parts().document().scene().imports.empty() &&
                                        model_->rowCount(top) < mostRowsToExpand);
        }
    });
    connect(&parts.selection(), &Selection::changed, this, &OutlinerView::showSelectionInTree);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinerView::selectFromTree);
    connect(model_, &OutlinerModel::renameAsked, &edits, &EditActions::rename, Qt::QueuedConnection);
    connect(model_, &OutlinerModel::attachAsked, &edits, &EditActions::attachSelection, Qt::QueuedConnection);
    connect(model_, &OutlinerModel::modelAboutToBeReset, this,
            [this] { scrollPosition_ = tree_->verticalScrollBar()->value(); });
    connect(model_, &OutlinerModel::modelReset, this, &OutlinerView::restoreRows);
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_.insert(model_->objectAt(index).value_or(ObjectId())); });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { expanded_.erase(model_->objectAt(index).value_or(ObjectId())); });
    connect(tree_, &QTreeView::activated, this, &OutlinerView::focusRequested);
    new QShortcut(Qt::Key_F, tree_, this, &OutlinerView::focusRequested, Qt::WidgetShortcut);
}

void OutlinerView::refresh() {
    // Only verdicts change with the state, and the model looks them up for the rows that are painted.
    tree_->viewport()->update();
}

void OutlinerView::restoreRows() {
    for (const ObjectId object : std::exchange(expanded_, {})) {
        if (const QModelIndex index = model_->indexOf(object); index.isValid()) {
            expanded_.insert(object);
            tree_->expand(index);
        }
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrollPosition_);
    showSelectionInTree();
}

void OutlinerView::renameSelection() {
    search_->clear();
    const QModelIndex row = model_->indexOf(parts().selection().object().value_or(ObjectId()));
    if (row.flags().testFlag(Qt::ItemIsEditable)) {
        tree_->setFocus();
        tree_->edit(row);
    } else {
        // An earlier frame can show what has since been deleted.
        parts().notices().note(tr("The selection has no name of its own in the scene to change"));
    }
}

void OutlinerView::selectFromTree() {
    if (isSyncingSelection_) {
        return;
    }
    if (tree_->currentIndex().isValid() && !model_->objectAt(tree_->currentIndex()) &&
        !tree_->selectionModel()->hasSelection()) {
        // A click on a bone leaves the selection as it was.
        return;
    }
    const QScopedValueRollback guard(isSyncingSelection_, true);
    std::vector<ObjectId> objects;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); range.left() == 0 && row <= range.bottom(); ++row) {
            if (const std::optional<ObjectId> object = model_->objectAt(model_->index(row, 0, range.parent()))) {
                objects.push_back(*object);
            }
        }
    }
    // The current row goes last, which makes it the object that other views show.
    if (const auto current = std::ranges::find(objects, model_->objectAt(tree_->currentIndex()));
        current != objects.end()) {
        std::rotate(current, current + 1, objects.end());
    }
    parts().selection().selectAll(std::move(objects));
}

void OutlinerView::selectTyped() {
    if (const Result<ObjectId> exact =
            findObjectByPath(parts().document().scene(), search_->text().trimmed().toStdString())) {
        parts().selection().select(*exact);
        return;
    }
    std::optional<ObjectId> first = model_->objectAt(model_->index(0, 0, {}));
    if (const ScatterDesc* rule = first ? findScatter(parts().document().scene(), first->actor.source) : nullptr;
        first && rule != nullptr) {
        first->actor.ordinal = std::min(search_->text().section(u' ', -1).toUInt(), rule->count);
    }
    if (first && parts().document().typeOf(*first) != nullptr) {
        parts().selection().select(first);
    }
}

void OutlinerView::showSelectionInTree() {
    if (isSyncingSelection_) {
        return;
    }
    const QScopedValueRollback guard(isSyncingSelection_, true);
    // Neighbours are joined, since Qt takes time by the square of the number of ranges.
    QItemSelection rows;
    QModelIndex last;
    for (const ObjectId object : parts().selection().objects()) {
        const QModelIndex index = model_->indexOf(object);
        if (index.isValid() && index == last.siblingAtRow(last.row() + 1)) {
            rows.back() = {rows.back().topLeft(), index.siblingAtColumn(OutlinerModel::VerdictColumn)};
        } else if (index.isValid()) {
            rows.select(index, index.siblingAtColumn(OutlinerModel::VerdictColumn));
        }
        last = index;
    }
    tree_->selectionModel()->setCurrentIndex(last, QItemSelectionModel::NoUpdate);
    tree_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (last.isValid()) {
        tree_->scrollTo(last);
    }
}

} // namespace fl
