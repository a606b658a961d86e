// The moves that any-thread ticks have queued, applied at their group's end.
//
// Workers first work out the world transforms that the moves will give, and write to no component. The game thread then
// makes each move in order, with its events and marks, and takes the worked-out transform wherever that still holds.
#pragma once

#include "core/world/components/scene_component.h"

#include <array>
#include <vector>

namespace fl {

struct QueuedMove {
    Handle target;
    Move move;
};

class MoveBatch {
public:
    explicit MoveBatch(World& world) : world_(world) {}

    /// `mover` is the component whose tick asked for it.
    void add(const QueuedMove& move, std::uint32_t mover) { moves_.push_back({move, mover}); }
    /// Leaves the batch empty. `mover` is set before each move.
    void apply(std::uint32_t& mover);

private:
    static constexpr std::size_t movesPerBlock = 64;
    /// What is left of a block's hierarchies after this many components is computed by the game thread.
    static constexpr std::size_t transformsPerBlock = 1024;

    struct Entry {
        QueuedMove queued;
        std::uint32_t mover = noIndex;
    };
    struct Block {
        std::vector<PlannedTransform> transforms;
        std::array<std::uint16_t, movesPerBlock + 1> starts{}; ///< Of each move's transforms.
    };

    void plan(std::size_t block, Block& planned) const;
    void prefetchAhead(std::span<const Entry> moves) const;
    void commit(std::size_t block, const Block& planned, std::uint32_t& mover);
    void gather(const SceneComponent& component, const Transform& relative, std::uint32_t parent, Block& block) const;

    World& world_;
    std::vector<Entry> moves_;
    std::vector<Block> blocks_;
};

} // namespace fl
