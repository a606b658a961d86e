#include "widgets/common/file_dialog.h"

#include <QFileDialog>

namespace fl {

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const std::function<void(const QString& path)>& save) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    dialog->open();
}

} // namespace fl
