#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace fl {

/// Returns at once, and calls `save` if the user chooses a path. A name typed with no extension gets the suggestion's.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const std::function<void(const QString& path)>& save);

} // namespace fl
