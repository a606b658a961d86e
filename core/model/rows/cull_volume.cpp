#include "core/model/rows/cull_volume.h"

#include <algorithm>

namespace fl {

DrawLimit drawLimitOf(float own, const Box& bounds, std::span<const CullVolume> volumes) {
    DrawLimit limit{own};
    for (const CullVolume& volume : volumes) {
        if (const Vec3 local = glm::abs(volume.toLocal.point(bounds.center));
            local.x <= 1 && local.y <= 1 && local.z <= 1) {
            const auto gap = [diameter = 2 * bounds.radius()](const CullVolume::Entry& entry) {
                return std::abs(entry.size - diameter);
            };
            const auto [size, distance] = std::ranges::min(volume.entries, {}, gap);
            if (distance > 0 && (limit.distance == 0 || distance < limit.distance)) {
                limit = {distance, volume.component, size};
            }
        }
    }
    return limit;
}

} // namespace fl
