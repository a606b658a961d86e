#include "core/base/hash.h"

#include <xxhash.h>

namespace fl {

std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed) {
    return mix(XXH3_64bits(bytes.data(), bytes.size()) ^ seed);
}

} // namespace fl
