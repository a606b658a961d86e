// Asks for memory ahead of its use. A frame visits far more objects than the caches hold, in an order that is known.
#pragma once

#include <cstddef>

namespace fl {

inline constexpr std::size_t cacheLineBytes = 64;
/// How many objects ahead to ask, in a loop that spends tens of nanoseconds on each.
inline constexpr std::size_t prefetchDistance = 8;

/// Any address will do: nothing is read from it.
inline void prefetch([[maybe_unused]] const void* address, [[maybe_unused]] std::size_t bytes = 1) {
#ifdef __GNUC__
    for (std::size_t offset = 0; address != nullptr && offset < bytes; offset += cacheLineBytes) {
        __builtin_prefetch(static_cast<const std::byte*>(address) + offset);
    }
#endif
}

} // namespace fl
