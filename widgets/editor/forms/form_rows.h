// What a form shows, as plain descriptions. LiveForm makes the widgets.
#pragma once

#include "widgets/editor/forms/property_editor.h"

#include <QColor>

#include <variant>

namespace fl {

/// A word beside a field, which may be a button.
struct FieldMark {
    QString text;
    QString help;
    QColor color;
    std::function<void()> action;
};

struct FormField {
    FieldDesc desc;
    ShownValue value;
    std::function<Result<>(const Value&)> commit; ///< With none, it cannot be changed.
    std::function<Result<>()> reset;              ///< With none, there is nothing to reset.
    QString help;                                 ///< In place of the property's own.
    std::optional<FieldMark> mark;
    bool isLong = false; ///< It gets a whole line, under its label.
};

struct FormTable {
    QString name; ///< The widget's object name.
    QString label;
    QString help;
    std::vector<FieldDesc> columns;
    std::size_t rowCount = 0;
    bool isMixed = false; ///< The selection has several lists, and it shows none.
    std::function<Value(std::size_t row, std::size_t column)> cell;
    // With none, that cannot be done.
    std::function<Result<>(std::size_t row, std::size_t column, const Value&)> set;
    std::function<Result<>()> add;
    std::function<Result<>(std::size_t row)> remove;
    std::function<Result<>()> reset;
};

/// Heads the rows that follow it, and folds them away.
struct FormSection {
    QString title;
    bool startsFolded = false;
};

/// A line of text, across the form unless it has a label.
struct FormNote {
    QString text;
    QString label;
    QString help;
    bool isTitle = false;
};

struct FormButton {
    QString name; ///< The widget's object name.
    QString text;
    std::function<Result<>()> action;
    QString label;
};

/// Anything else. It is made again when the form's subject changes.
struct FormWidget {
    std::function<QWidget*()> make;
    std::function<void(QWidget&)> update;
};

using FormRow = std::variant<FormField, FormTable, FormSection, FormNote, FormButton, FormWidget>;

/// The row for a property of any kind: a table for a list, and otherwise a field. `owner` is the object that has it.
[[nodiscard]] FormRow rowFor(const Document& document, FormField field, ObjectId owner = {});

/// Builds the description of a value that is no component's property. The texts are phrases.
class Described {
public:
    Described(std::string name, const char* label, const char* help = "")
        : property_{.name = std::move(name), .help = help, .shown = {label}} {}

    Described& kind(PropertyKind kind);
    Described& range(double min, double max = largestNumber);
    Described& unit(const char* unit);
    Described& length();
    Described& names(NamedThing kind);
    Described& choices(std::vector<std::string> names, std::vector<const char*> captions = {});

    operator PropertyDesc() const { return property_; } // NOLINT(google-explicit-constructor): it stands for that

private:
    PropertyDesc property_;
};

} // namespace fl
