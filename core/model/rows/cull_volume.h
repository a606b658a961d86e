// Cull distance volumes, and the maximum draw distance that they leave a primitive.
#pragma once

#include "core/base/ids.h"
#include "core/base/math.h"

#include <span>
#include <vector>

namespace fl {

struct CullVolume {
    struct Entry {
        float size = 0;
        float distance = 0; ///< 0 is no limit.

        bool operator==(const Entry&) const = default;
    };

    std::uint32_t component = noIndex;
    Affine world;               ///< Of a box from -1 to 1.
    Affine toLocal;             ///< Its inverse.
    std::vector<Entry> entries; ///< At least one.

    bool operator==(const CullVolume&) const = default;
};
using CullVolumes = std::vector<CullVolume>;

struct DrawLimit {
    float distance = 0;             ///< 0 is no limit.
    std::uint32_t volume = noIndex; ///< The component that it is from, unless it is the primitive's own.
    float entrySize = 0;
};

/// The smallest that is not 0, of the primitive's own and of each volume that holds the centre of its bounds. A volume
/// gives the entry that is nearest in size to the bounds' diameter.
[[nodiscard]] DrawLimit drawLimitOf(float own, const Box& bounds, std::span<const CullVolume> volumes);

} // namespace fl
