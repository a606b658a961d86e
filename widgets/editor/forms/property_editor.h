// The widget for one value, chosen by its description. Lists are tables: see table_editor.h.
#pragma once

#include "widgets/editor/forms/offers.h"

class QWidget;

namespace fl {

struct FieldDesc {
    PropertyDesc property; ///< Its name is the widget's object name.
    Offer offer;
    QString label; ///< In place of the property's own.

    /// With its unit.
    [[nodiscard]] QString title() const;
};

/// With none, the selection has several values. A coordinate of a vector in which it has several is NaN, and stays so
/// in what is entered.
using ShownValue = std::optional<Value>;

struct PropertyEditor {
    QWidget* widget = nullptr;
    /// Shows a value without reporting it as an edit.
    std::function<void(const ShownValue&)> show;
};

/// Gets each value that the user enters, or why it is no value of the property.
using Entered = std::function<void(const Result<Value>&)>;

/// `offer` is asked for each time that it is needed, so that it may change while the widget stays.
[[nodiscard]] PropertyEditor makePropertyEditor(const FieldDesc& field, const std::function<Offer()>& offer,
                                                const Entered& entered);

} // namespace fl
