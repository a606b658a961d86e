// A sanitizer makes the core twenty times slower or more, and finds in a part of a long sweep what it would in the
// whole.
#pragma once

namespace fl::test {

/// What the longest sweeps divide their number of frames, clips or bytes by.
#ifdef FRAMELENS_SANITIZED
inline constexpr int thinning = 5;
#else
inline constexpr int thinning = 1;
#endif

} // namespace fl::test
