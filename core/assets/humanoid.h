// A generated figure, 1.78 m tall, of 64 joints. At rest it faces +Z with its arms down, and no joint is rotated.
#pragma once

#include "core/assets/assets.h"

namespace fl {

/// Shirt, trousers, skin, hair, shoes.
inline constexpr std::size_t humanoidMaterialCount = 5;

[[nodiscard]] Skeleton humanoidSkeleton();
[[nodiscard]] Mesh humanoidMesh(const Skeleton& skeleton, std::span<const MaterialId, humanoidMaterialCount> materials);
/// idle, wave, walk and run, all looping. Played at their root velocity, the planted foot does not slide.
[[nodiscard]] std::vector<Clip> humanoidClips(const Skeleton& skeleton, SkeletonId id);

/// The joint must exist.
[[nodiscard]] std::uint16_t jointNamed(const Skeleton& skeleton, std::string_view name);

} // namespace fl
