// Buffer views under KHR_meshopt_compression and EXT_meshopt_compression.
//
// The meshoptimizer library decodes all of the older extension. Debian's is too old for what the newer one adds, so
// version 1 of the attribute stream and the colour filter are decoded here, from the extension's specification.
#pragma once

#include <cstdint>
#include <span>

namespace fl {

enum class MeshoptMode : std::uint8_t { Attributes, Triangles, Indices };
enum class MeshoptFilter : std::uint8_t { None, Octahedral, Quaternion, Exponential, Color };

struct MeshoptLayout {
    std::size_t count = 0;
    std::size_t stride = 0;
    MeshoptMode mode{};
    MeshoptFilter filter{};

    [[nodiscard]] bool isAllowed() const;
};

/// The layout must be allowed, and `out` has room for its elements. False if the data is damaged.
[[nodiscard]] bool decodeMeshopt(const MeshoptLayout& layout, std::span<const std::uint8_t> packed,
                                 std::span<std::uint8_t> out);

} // namespace fl
