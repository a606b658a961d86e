// The rows for the authored properties of the selected components.
#pragma once

#include "widgets/editor/forms/form_rows.h"
#include "widgets/workspace/parts.h"

namespace fl {

using PropertyFormParts = Parts<Document, Navigation>;

/// They are those of the last object's type. An edit applies to all that have the property.
[[nodiscard]] std::vector<FormRow> propertyRows(const PropertyFormParts& parts, const std::vector<ObjectId>& objects);

} // namespace fl
