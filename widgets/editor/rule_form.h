// The fields of a scatter rule: how many actors, where, and what varies between them.
#pragma once

#include "core/model/scene/scene.h"
#include "widgets/editor/live_form.h"
#include "widgets/workspace/parts.h"

namespace fl {

using RuleFormParts = Parts<Document, Notices>;

[[nodiscard]] std::vector<FormRow> ruleRows(const RuleFormParts& parts, const ScatterDesc& rule);

} // namespace fl
