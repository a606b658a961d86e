// A part of the scene together with the way to change it, and the rows of a form for its members.
#pragma once

#include "core/model/scene/fields.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/form_rows.h"
#include "widgets/workspace/document/document.h"

namespace fl {

/// For a function that gives a Result, or nothing.
template <class Function, class... Arguments>
Result<> callForResult(const Function& function, Arguments&... arguments) {
    if constexpr (std::is_void_v<std::invoke_result_t<Function, Arguments&...>>) {
        function(arguments...);
        return {};
    } else {
        return function(arguments...);
    }
}

template <class T>
struct Bound {
    using Change = std::function<Result<>(T&)>;

    const Document& document;
    const T& value; ///< As it is now. Only for making rows: they must not keep it.
    /// Makes one step of undo.
    std::function<Result<>(const Change&)> change;

    /// `access` gives the part of a T, whether that is const or not.
    template <class Access>
    [[nodiscard]] auto part(Access access) const {
        using Part = std::remove_cvref_t<std::invoke_result_t<Access, T&>>;
        return Bound<Part>{document, std::invoke(access, value),
                           [change = change, access](const typename Bound<Part>::Change& edit) {
                               return change([&](T& whole) { return edit(std::invoke(access, whole)); });
                           }};
    }

    /// Of a list.
    [[nodiscard]] auto item(std::size_t index) const {
        return part([index](auto& items) -> auto& { return items[index]; });
    }

    /// With a check of the whole after each change.
    [[nodiscard]] Bound checkedBy(Change check) const {
        return {document, value, [change = change, check](const Change& edit) {
                    return change([&](T& whole) { return edit(whole).and_then([&] { return check(whole); }); });
                }};
    }

    /// A function that calls `edit` with a T and its own arguments, as one change. `edit` may give a Result.
    template <class Edit>
    [[nodiscard]] auto doing(Edit edit) const {
        return [change = change, edit = std::move(edit)](const auto&... arguments) -> Result<> {
            return change([&](T& whole) { return callForResult(edit, whole, arguments...); });
        };
    }

    /// `set` gets a T and what was entered.
    template <class Set>
    [[nodiscard]] FormField field(const PropertyDesc& property, Value shown, Set set) const {
        return {{property, offerFor(document, property)}, std::move(shown), doing(std::move(set))};
    }

    /// It can be reset to what `base` has.
    [[nodiscard]] FormField field(const Field<T>& member, const T& base) const {
        FormField row = field(member.property, member.get(value), member.set);
        if (const Value initial = member.get(base); initial != row.value) {
            row.reset = [commit = row.commit, initial] { return commit(initial); };
        }
        return row;
    }

    /// It can be reset to its default, unless it is a name.
    template <class Member, class Owner>
    [[nodiscard]] FormField field(Member Owner::* member, const PropertyDesc& property) const {
        return field(fieldOf(member, property), std::same_as<Member, std::string> ? value : T());
    }
};

[[nodiscard]] inline Bound<Scene> boundScene(Document& document, const QString& title) {
    return {document, document.scene(),
            [&document, title](const Bound<Scene>::Change& edit) { return document.change(title, edit); }};
}

template <class Item>
void eraseAt(std::vector<Item>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

/// A row for each item and a column for each field. `add` appends one to a list.
template <class Item, class Add>
[[nodiscard]] FormTable tableOf(const Bound<std::vector<Item>>& list, const PropertyDesc& property,
                                const std::vector<Field<Item>>& fields, Add add) {
    FormTable table{toQt(property.name), FieldDesc{property}.title(), plainText(say(property.help))};
    for (const Field<Item>& field : fields) {
        table.columns.push_back({field.property, offerFor(list.document, field.property)});
    }
    table.rowCount = list.value.size();
    table.cell = [items = list.value, fields](std::size_t row, std::size_t column) {
        return fields[column].get(items[row]);
    };
    table.set = list.doing([fields](std::vector<Item>& items, std::size_t row, std::size_t column, const Value& value) {
        fields[column].set(items[row], value);
    });
    table.add = list.doing(std::move(add));
    table.remove = list.doing(eraseAt<Item>);
    return table;
}

} // namespace fl
