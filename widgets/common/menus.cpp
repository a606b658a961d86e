#include "widgets/common/menus.h"

#include "core/base/text.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTreeView>

namespace fl {
namespace {

QString cellsAsText(const QTreeView& view, const std::function<QString(int)>& cell) {
    QStringList cells;
    for (int column = 0; column < view.model()->columnCount(); ++column) {
        if (!view.isColumnHidden(column)) {
            cells << cell(column);
        }
    }
    return cells.join(u'\t') + u'\n';
}

QString rowAsText(const QTreeView& view, const QModelIndex& row) {
    return cellsAsText(view, [&row](int column) {
        const QModelIndex cell = row.siblingAtColumn(column);
        const QString text = cell.data().toString().simplified();
        // Numbers are aligned right, and are our own, so they keep their minus signs.
        const bool isNumber = (cell.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0;
        return isNumber ? text : toQt(csvField(text.toStdString()));
    });
}

} // namespace

QMenu* makePopupMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void addCopyActions(QMenu& menu, QTreeView& view) {
    menu.addAction(QCoreApplication::translate("fl::Table", "&Copy the row"), &view,
                   [&view] { QApplication::clipboard()->setText(rowAsText(view, view.currentIndex())); })
        ->setEnabled(view.currentIndex().isValid());
    menu.addAction(QCoreApplication::translate("fl::Table", "Copy &all rows"), &view, [&view] {
        QString text = cellsAsText(view, [&view](int column) {
            return toQt(csvField(view.model()->headerData(column, Qt::Horizontal).toString().toStdString()));
        });
        for (QModelIndex row = view.model()->index(0, 0); row.isValid(); row = view.indexBelow(row)) {
            text += rowAsText(view, row);
        }
        QApplication::clipboard()->setText(text);
    });
}

} // namespace fl
