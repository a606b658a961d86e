// Sets of primitives, 64 to a word.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace fl {

using Bitmap = std::vector<std::uint64_t>;

inline bool testBit(std::span<const std::uint64_t> bitmap, std::size_t index) {
    return index / 64 < bitmap.size() && (bitmap[index / 64] >> index % 64 & 1) != 0;
}

inline void setBit(std::span<std::uint64_t> bitmap, std::size_t index, bool on) {
    const std::uint64_t bit = std::uint64_t{1} << index % 64;
    bitmap[index / 64] = on ? bitmap[index / 64] | bit : bitmap[index / 64] & ~bit;
}

inline std::size_t countBits(std::span<const std::uint64_t> words) {
    std::size_t total = 0;
    for (const std::uint64_t word : words) {
        total += std::popcount(word);
    }
    return total;
}

template <class Visit>
void forEachBit(std::span<const std::uint64_t> bitmap, Visit visit) {
    for (std::size_t word = 0; word < bitmap.size(); ++word) {
        for (std::uint64_t bits = bitmap[word]; bits != 0; bits &= bits - 1) {
            visit(static_cast<std::uint32_t>(word * 64 + std::countr_zero(bits)));
        }
    }
}

} // namespace fl
