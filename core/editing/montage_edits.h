// Changes to a montage's sections that keep them in order and their links right.
#pragma once

#include "core/assets/assets.h"
#include "core/base/result.h"

namespace fl {

/// It follows the section that it begins in, and is followed by what that was. Gives its place.
[[nodiscard]] Result<std::uint32_t> addSection(Montage& montage, float start, float clipSeconds);
/// What led to it leads to what it led to.
void removeSection(Montage& montage, std::uint32_t section);
/// Whether they are in order, with names of their own and room for each.
[[nodiscard]] Result<> checkSections(const Montage& montage, float clipSeconds);

} // namespace fl
