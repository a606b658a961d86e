#include "tests/benchmarks/rows.h"

#include <cstdlib>
#include <stdexcept>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fl::bench {

double heapInUse() {
#ifdef __GLIBC__
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
    throw std::runtime_error("Memory is measured only with glibc.");
#endif
}

void releaseFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace fl::bench
