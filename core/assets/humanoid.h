// A generated figure, 1.78 m tall, of 64 joints. At rest it faces +Z with its arms down, and no joint is rotated.
#pragma once

#include "core/assets/assets.h"

namespace fl {

/// Shirt, trousers, skin, hair, shoes.
inline constexpr std::size_t humanoidMaterialCount = 5;

[[nodiscard]] Skeleton humanoidSkeleton();
[[nodiscard]] Mesh humanoidMesh(const Skeleton& skeleton, std::span<const MaterialId, humanoidMaterialCount> materials);
/// docs/scene-format.md lists them. Played at their root velocity, the planted foot does not slide.
[[nodiscard]] std::vector<Clip> humanoidClips(const Skeleton& skeleton, SkeletonId id);

enum HumanoidCurve : std::uint8_t { LeftFootDown, RightFootDown, Breath, Effort };

} // namespace fl
