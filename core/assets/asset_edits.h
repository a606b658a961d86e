// What the user has changed in assets that the scene does not itself describe. Each edit finds its asset by name, so it
// outlasts a new version of the model, and waits while the asset is missing.
#pragma once

#include "core/assets/assets.h"
#include "core/base/result.h"

#include <map>

namespace fl {

struct MeshEdit {
    std::string name;
    /// By the name of a material that the model gives it, the one that takes its place.
    std::map<std::string, std::string> slots;
    std::optional<std::vector<float>> lodScreenSizes;

    bool operator==(const MeshEdit&) const = default;
};

struct CurveKey {
    float time = 0;
    float value = 0;

    bool operator==(const CurveKey&) const = default;
};

struct CurveEdit {
    std::string name;
    std::vector<CurveKey> keys; ///< At least one, in order of time. The value is linear between them.

    bool operator==(const CurveEdit&) const = default;
};

struct ClipEdit {
    static constexpr std::size_t mostOfEach = 1000; ///< Notifies, markers, curves, and a curve's keys.

    std::string name;
    // In place of the clip's own.
    std::optional<std::vector<ClipMark>> notifies;
    std::optional<std::vector<ClipMark>> markers;
    std::vector<CurveEdit> curves; ///< Over the clip's own of the same name.

    bool operator==(const ClipEdit&) const = default;
};

inline constexpr float leastLodScreenSize = 0.0001F;
inline constexpr float mostLodScreenSize = 100;
[[nodiscard]] Result<> checkLodScreenSizes(std::span<const float> sizes);

/// The latest time at which a clip of that length can have a notify or a marker.
[[nodiscard]] float lastMarkTime(float duration);

void applyEdit(Assets& assets, const MeshEdit& edit);
/// A curve that the clip's skeletons lack is added to them.
void applyEdit(Assets& assets, const ClipEdit& edit);

} // namespace fl
