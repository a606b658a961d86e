// Joining sets of assets, with the ids in them renumbered.
#pragma once

#include "core/assets/assets.h"

namespace fl {

void appendAssets(Assets& all, const Assets& more);

/// What a running engine has after an edit, so that every id in its rows and records still names what it named.
/// A material of the same name is replaced in its place. Any other asset that differs is added, and the one that it
/// succeeds stays under a name that no scene can give. Nothing is taken out.
[[nodiscard]] Assets mergeAssets(const Assets& running, const Assets& edited);

} // namespace fl
