// The widget for one property, chosen by its description.
#pragma once

#include "widgets/workspace/document/document.h"

#include <QString>

class QWidget;

namespace fl {

struct PropertyEditor {
    QWidget* widget = nullptr;
    /// Shows a value without reporting it as an edit.
    std::function<void(const Value&)> show;
};

/// Its name, and its unit where that is not the file's.
[[nodiscard]] QString labelOf(const PropertyDesc& property);

/// `commit` gets each value that the user enters, or why it could not be read.
[[nodiscard]] PropertyEditor makePropertyEditor(const PropertyDesc& property, ObjectId owner, const Scene& scene,
                                                const Assets& assets,
                                                const std::function<void(const Result<Value>&)>& commit);

} // namespace fl
