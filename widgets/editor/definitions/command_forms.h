// The rows for what a timed action does.
#pragma once

#include "widgets/editor/forms/bound.h"

namespace fl {

[[nodiscard]] std::vector<FormRow> recipeRows(const Bound<RunTasks>& recipe);

/// Picks an actor or a component by its path.
[[nodiscard]] FormField objectField(const Bound<ObjectId>& object, const char* label);

[[nodiscard]] Offer offerOfCVars();
/// Its name and its value. A write that these give may be out of range, which checkCVarWrite() finds.
[[nodiscard]] std::vector<Field<CVarWrite>> cvarFields();
[[nodiscard]] Result<> checkCVarWrite(const CVarWrite& write);

} // namespace fl
