#include "widgets/common/file_dialog.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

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

void askWhatToOpen(QWidget* parent, const QString& title, const QString& filter,
                   const std::function<void(const QStringList& paths)>& open, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(
        dialog, &QFileDialog::filesSelected, parent,
        [open](const QStringList& paths) {
            if (!paths.isEmpty()) {
                open(paths);
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

QStringList acceptFiles(QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!paths.isEmpty());
    return paths;
}

QString patternsOf(std::initializer_list<FileType> types) {
    QStringList patterns;
    for (const FileType type : types) {
        patterns << QString::fromStdString(filePatternsOf(type));
    }
    return patterns.join(u' ');
}

} // namespace fl
