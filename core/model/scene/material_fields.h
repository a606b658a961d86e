// A material's properties, for the scene file, the editor and edits to a model's materials.
#pragma once

#include "core/model/scene/fields.h"

namespace fl {

[[nodiscard]] const std::vector<Field<Material>>& materialFields();
[[nodiscard]] const TypeDesc& materialType();

/// The values have passed checkValue().
void applyProperties(Material& material, const Properties& properties);
/// Those that differ from `base`.
[[nodiscard]] Properties propertiesApartFrom(const Material& material, const Material& base);

} // namespace fl
