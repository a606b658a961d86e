// The fields of a scatter rule: how many actors, where, and what varies between them.
#pragma once

#include "core/model/scene.h"
#include "widgets/editor/live_form.h"

namespace fl {

[[nodiscard]] std::vector<FormRow> ruleRows(Workspace& workspace, const ScatterDesc& rule);

} // namespace fl
