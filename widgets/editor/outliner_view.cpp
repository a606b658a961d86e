#include "widgets/editor/outliner_view.h"

#include "core/model/scene_query.h"
#include "widgets/editor/outliner_model.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTreeView>
#include <QVBoxLayout>

namespace fl {

OutlinerView::OutlinerView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), model_(new OutlinerModel(workspace, this)), search_(new QLineEdit(this)),
      tree_(new QTreeView(this)) {
    search_->setObjectName(QStringLiteral("outlinerSearch"));
    search_->setPlaceholderText(tr("Filter; Enter selects"));
    search_->setAccessibleName(tr("Filter actors"));
    search_->setClearButtonEnabled(true);
    tree_->setAccessibleName(tr("Actors"));
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setIconSize({14, 14});
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(OutlinerModel::NameColumn, QHeaderView::Stretch);
    tree_->header()->resizeSection(OutlinerModel::VerdictColumn, fontMetrics().horizontalAdvance(tr("distance")) + 32);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(search_);
    layout->addWidget(tree_, 1);

    connect(search_, &QLineEdit::textChanged, this, &OutlinerView::applyFilter);
    connect(search_, &QLineEdit::returnPressed, this, &OutlinerView::selectTyped);
    connect(&workspace, &Workspace::sceneChanged, search_, &QLineEdit::clear);
    connect(&workspace, &Workspace::selectionChanged, this, &OutlinerView::followSelection);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!following_ && !chosen.isEmpty()) {
                    const QScopedValueRollback guard(following_, true);
                    this->workspace().select(model_->objectAt(chosen.first().topLeft()));
                }
            });
    connect(tree_, &QTreeView::activated, this, &OutlinerView::focusRequested);
    new QShortcut(Qt::Key_F, tree_, this, &OutlinerView::focusRequested, Qt::WidgetShortcut);
}

void OutlinerView::refresh() {
    // Only verdicts change with the state, and the model looks them up for the rows that are painted.
    tree_->viewport()->update();
}

void OutlinerView::applyFilter() {
    const QString text = search_->text().section(u'/', 0, 0).trimmed();
    // "Tree 12" keeps the rule named Tree.
    const QString rule = QString(text).remove(QRegularExpression(QStringLiteral(R"( \d+$)")));
    for (int row = 0; row < model_->rowCount({}); ++row) {
        const QModelIndex index = model_->index(row, 0, {});
        tree_->setRowHidden(
            row, {}, !index.data().toString().contains(model_->objectAt(index) ? text : rule, Qt::CaseInsensitive));
    }
}

void OutlinerView::selectTyped() {
    if (const Result<ObjectId> exact =
            findObjectByPath(workspace().document().scene(), search_->text().trimmed().toStdString())) {
        workspace().select(*exact);
        return;
    }
    const int ordinal = search_->text().section(u' ', -1).toInt();
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (!tree_->isRowHidden(row, {})) {
            const QModelIndex top = model_->index(row, 0, {});
            const int last = std::max(model_->rowCount(top), 1);
            workspace().select(model_->objectAt(
                model_->objectAt(top) ? top : model_->index(std::clamp(ordinal, 1, last) - 1, 0, top)));
            return;
        }
    }
}

void OutlinerView::followSelection() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const std::optional<ObjectId> selection = workspace().selection();
    const QModelIndex index = selection ? model_->indexOf(*selection) : QModelIndex();
    tree_->setCurrentIndex(index);
    if (index.isValid()) {
        tree_->expand(index);
        tree_->scrollTo(index);
    }
}

} // namespace fl
