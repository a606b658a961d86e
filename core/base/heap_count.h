#pragma once

#include <cstdint>

namespace fl {

/// The calls of operator new that this thread has made. It stays 0 in a program that does not link framelens_heap.
inline thread_local std::uint32_t heapAllocations = 0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace fl
