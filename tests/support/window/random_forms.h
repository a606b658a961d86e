// Seeded edits through the rows that the forms are made of, with no widgets.
#pragma once

#include "widgets/editor/definitions/definition_kinds.h"
#include "widgets/workspace/workspace.h"

#include <random>

namespace fl::test {

/// Some are refused, as a user's would be.
class RandomFormEditor {
public:
    RandomFormEditor(Document& document, unsigned seed) : document_(document), random_(seed) {}

    void edit();

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    template <class Items>
    const typename Items::value_type& anyOf(const Items& items) {
        return items[below(items.size())];
    }

    Value anyValue(const FieldDesc& field);
    Result<> useRow(const std::vector<FormRow>& rows);
    Result<> useTable(const FormTable& table);
    Result<> editDefinition();
    Result<> editClip();
    Result<> editPlacing();
    Result<> editGraph();

    Document& document_;
    Workspace idle_; ///< For the forms' selection and links.
    std::mt19937 random_;
};

} // namespace fl::test
