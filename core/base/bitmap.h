// Sets of primitives, 64 to a word.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace fl {

using Bitmap = std::vector<std::uint64_t>;
inline constexpr std::size_t wordBits = 64;

constexpr std::size_t wordsOfBits(std::size_t bits) {
    return (bits + wordBits - 1) / wordBits;
}

inline bool testBit(std::span<const std::uint64_t> bitmap, std::size_t index) {
    return index / wordBits < bitmap.size() && (bitmap[index / wordBits] >> index % wordBits & 1) != 0;
}

inline void setBit(std::span<std::uint64_t> bitmap, std::size_t index, bool on) {
    const std::uint64_t bit = std::uint64_t{1} << index % wordBits;
    std::uint64_t& word = bitmap[index / wordBits];
    word = on ? word | bit : word & ~bit;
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
            visit(static_cast<std::uint32_t>(word * wordBits + std::countr_zero(bits)));
        }
    }
}

} // namespace fl
