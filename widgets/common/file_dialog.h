#pragma once

#include "core/io/file_types.h"

#include <QFileDialog>
#include <QString>
#include <QStringList>

#include <functional>

class QDropEvent;
class QWidget;

namespace fl {

/// Returns at once, and calls `save` if the user chooses a path. A name typed with no extension gets the suggestion's.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const std::function<void(const QString& path)>& save);

/// The same for files that exist. `open` gets at least one.
void askWhatToOpen(QWidget* parent, const QString& title, const QString& filter,
                   const std::function<void(const QStringList& paths)>& open,
                   QFileDialog::FileMode mode = QFileDialog::ExistingFile);

/// The local files that are being dragged or dropped. The event is accepted, as a copy, if there are any.
QStringList acceptFiles(QDropEvent& event);

/// For a filter, as in "*.gltf *.glb".
[[nodiscard]] QString patternsOf(std::initializer_list<FileType> types);

} // namespace fl
