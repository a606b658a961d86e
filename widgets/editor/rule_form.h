// The fields of a scatter rule: how many actors, where, and what varies between them.
#pragma once

#include "widgets/editor/forms/form_rows.h"

namespace fl {

[[nodiscard]] std::vector<FormRow> ruleRows(Document& document, std::uint32_t rule);

} // namespace fl
