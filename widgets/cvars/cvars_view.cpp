#include "widgets/cvars/cvars_view.h"

#include "widgets/common/words.h"
#include "widgets/cvars/cvar_model.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>
#include <QVBoxLayout>

namespace fl {

CVarsView::CVarsView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent), model_(new CVarModel(workspace, this)), table_(new QTreeView(this)) {
    auto* search = new QLineEdit(this);
    search->setObjectName(QStringLiteral("cvarSearch"));
    search->setPlaceholderText(tr("Search names and help"));
    search->setAccessibleName(tr("Search CVars"));
    search->setClearButtonEnabled(true);
    auto* filter = new QSortFilterProxyModel(this);
    filter->setSourceModel(model_);
    filter->setFilterRole(CVarModel::searchRole);
    filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    connect(search, &QLineEdit::textChanged, filter,
            [filter](const QString& text) { filter->setFilterFixedString(text.trimmed()); });

    table_->setModel(filter);
    table_->setAccessibleName(tr("CVars"));
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed);
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(CVarModel::NameColumn, QHeaderView::Stretch);
    connect(table_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        const QModelIndex value = index.siblingAtColumn(CVarModel::ValueColumn);
        if (table_->indexWidget(value) == nullptr) {
            table_->setCurrentIndex(value);
            table_->edit(value);
        }
    });

    QLabel* help = plainLabel(this, {}, true);
    help->setWordWrap(true);
    help->setContentsMargins(6, 2, 6, 3);
    help->hide();
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [filter, help](const QModelIndex& current) {
                help->setVisible(current.isValid());
                help->setText(current.isValid() ? CVarModel::helpFor(allCVars()[filter->mapToSource(current).row()])
                                                : QString());
            });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(search);
    layout->addWidget(table_, 1);
    layout->addWidget(help);
}

void CVarsView::refresh() {
    model_->refresh();
}

void CVarsView::resizeEvent(QResizeEvent* event) {
    WorkspaceView::resizeEvent(event);
    // Names are long, and matter more than the last two columns.
    const int characters = width() / fontMetrics().averageCharWidth();
    table_->setColumnHidden(CVarModel::SourceColumn, characters < 70);
    table_->setColumnHidden(CVarModel::DefaultColumn, characters < 50);
}

} // namespace fl
