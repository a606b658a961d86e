#include "core/world/move_batch.h"

#include "core/assets/poses/pose_kernel.h"
#include "core/tasks/parallel_for.h"
#include "core/world/components/primitive_component.h"
#include "core/world/world.h"

namespace fl {
namespace {

/// The kernel's inputs and outputs for one block.
struct HierarchyScratch {
    Pose local;
    std::vector<std::uint32_t> parents;
    std::vector<Affine> worlds;
};
thread_local HierarchyScratch hierarchyScratch;

} // namespace

/// In the order in which a move reaches them. What hangs from a bone is left out.
void MoveBatch::gather(const SceneComponent& component, const Transform& relative, std::uint32_t parent,
                       Block& block) const {
    const auto place = static_cast<std::uint32_t>(block.transforms.size());
    if (place == transformsPerBlock) {
        return;
    }
    block.transforms.push_back({&component, relative});
    hierarchyScratch.local.setJoint(place, relative);
    hierarchyScratch.parents.push_back(parent);

    for (const Handle handle : component.children_) {
        if (const auto& child = *world_.find<SceneComponent>(handle); child.bone_.name.empty()) {
            gather(child, child.relative_, place, block);
        }
    }
}

/// Each stage reads what the one before it asked for, a few moves ago.
void MoveBatch::prefetchAhead(std::span<const Entry> moves) const {
    const auto targetAt = [moves](std::size_t ahead) {
        return ahead < moves.size() ? moves[ahead].queued.target : Handle();
    };
    world_.prefetch(targetAt(6), sizeof(PrimitiveComponent));
    if (const auto* root = world_.find<SceneComponent>(targetAt(4))) {
        prefetch(root->children_.data());
    }
    if (const auto* root = world_.find<SceneComponent>(targetAt(2))) {
        for (const Handle child : root->children_) {
            world_.prefetch(child, sizeof(PrimitiveComponent));
        }
    }
}

void MoveBatch::plan(std::size_t block, Block& planned) const {
    auto& [local, parents, worlds] = hierarchyScratch;
    if (worlds.empty()) {
        local = Pose(transformsPerBlock, 0);
        worlds.resize(transformsPerBlock);
    }
    parents.clear();

    planned.transforms.clear();
    const std::span<const Entry> moves = std::span(moves_).subspan(block * movesPerBlock);
    for (std::size_t i = 0; i < std::min(moves.size(), movesPerBlock); ++i) {
        prefetchAhead(moves.subspan(i));
        const auto& [target, move] = moves[i].queued;
        if (const auto* root = world_.find<SceneComponent>(target); root != nullptr && !root->parent()) {
            gather(*root, {move.position, move.rotation, root->relative_.scale}, noIndex, planned);
        }
        planned.starts[i + 1] = static_cast<std::uint16_t>(planned.transforms.size());
    }
    composeHierarchy(parents, local, worlds);
    for (std::size_t i = 0; i < parents.size(); ++i) {
        PlannedTransform& each = planned.transforms[i];
        each.world = worlds[i];
        each.hash = each.component->hashAt(worlds[i]);
    }
}

void MoveBatch::commit(std::size_t block, const Block& planned, std::uint32_t& mover) {
    const std::span<const PlannedTransform> transforms = planned.transforms;
    const std::span<const Entry> moves = std::span(moves_).subspan(block * movesPerBlock);
    for (std::size_t i = 0; i < std::min(moves.size(), movesPerBlock); ++i) {
        const std::size_t first = planned.starts[i];
        const std::size_t end = planned.starts[i + 1];
        for (std::size_t ahead = first + prefetchDistance; ahead < std::min(end + prefetchDistance, transforms.size());
             ++ahead) {
            prefetch(transforms[ahead].component, sizeof(PrimitiveComponent));
        }
        mover = moves[i].mover;
        if (auto* component = world_.edit<SceneComponent>(moves[i].queued.target)) {
            component->move(moves[i].queued.move, transforms.subspan(first, end - first));
        }
    }
}

void MoveBatch::apply(std::uint32_t& mover) {
    const std::size_t blocks = (moves_.size() + movesPerBlock - 1) / movesPerBlock;
    // With nobody to share the work, each block is finished while it is still in the cache.
    const bool isShared = blocks > 1 && world_.scheduler().workerCount() > 0;
    blocks_.resize(std::max(blocks_.size(), isShared ? blocks : 1));
    if (isShared) {
        parallelFor(world_.scheduler(), {.name = "Compute world transforms"}, blocks,
                    [this](std::size_t begin, std::size_t end) {
                        for (std::size_t block = begin; block < end; ++block) {
                            plan(block, blocks_[block]);
                        }
                    });
    }
    for (std::size_t block = 0; block < blocks; ++block) {
        if (!isShared) {
            plan(block, blocks_.front());
        }
        commit(block, blocks_[isShared ? block : 0], mover);
    }
    moves_.clear();
}

} // namespace fl
