// Finds, in one pass, the size under which things must be left out for the rest to fit a number of triangles.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace fl {

class TriangleBudget {
public:
    explicit TriangleBudget(std::size_t triangles) : budget_(triangles), trianglesByRank_(rankCount) {}

    /// Sizes are at least 0. Those within about 3% of each other have one rank.
    [[nodiscard]] static std::uint32_t rankOf(float size) {
        // The exponent and the top five bits of the mantissa, which rise with the size.
        constexpr unsigned droppedBits = 18;
        return std::bit_cast<std::uint32_t>(size) >> droppedBits & (precedence - 1);
    }

    /// Above all that rankOf() gives, for what must not give way to those.
    static constexpr std::uint32_t precedence = 1U << 13U;

    /// False if it is already certain to be left out.
    bool offer(std::uint32_t rank, std::size_t triangles) {
        offered_ += triangles;
        if (rank < cutoffRank_) {
            return false;
        }
        trianglesByRank_[rank] += triangles;
        held_ += triangles;
        while (held_ - trianglesByRank_[cutoffRank_] >= budget_ && cutoffRank_ + 1 < rankCount) {
            held_ -= trianglesByRank_[cutoffRank_];
            ++cutoffRank_;
        }
        return true;
    }

    /// After all have been offered. Of the rank that crosses the budget, the first that are asked about get in.
    bool admit(std::uint32_t rank, std::size_t triangles) {
        if (rank != cutoffRank_) {
            return rank > cutoffRank_;
        }
        const bool fits = held_ - trianglesByRank_[cutoffRank_] + admittedAtCutoff_ < budget_;
        admittedAtCutoff_ += triangles;
        return fits;
    }

    [[nodiscard]] std::size_t offered() const { return offered_; }

private:
    static constexpr std::uint32_t rankCount = 2 * precedence;

    std::size_t budget_;
    std::vector<std::size_t> trianglesByRank_;
    std::uint32_t cutoffRank_ = 0;
    std::size_t held_ = 0; ///< In ranks from `cutoffRank_` up.
    std::size_t offered_ = 0;
    std::size_t admittedAtCutoff_ = 0;
};

} // namespace fl
