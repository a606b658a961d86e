// What the user reads for a property, in place of the name that files have.
#pragma once

#include "core/model/scene/properties.h"

#include <QString>

namespace fl {

/// "maxDrawDistance" as "Max Draw Distance", and "BlendSpace1D" as "Blend Space 1D".
[[nodiscard]] QString spacedName(std::string_view name);

[[nodiscard]] QString titleOf(const PropertyDesc& property);
/// Empty for none.
[[nodiscard]] QString unitOf(const PropertyDesc& property);
/// Of a choice, or of a column of a list of points.
[[nodiscard]] QString captionOf(const PropertyDesc& property, std::size_t index);

} // namespace fl
