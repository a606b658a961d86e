// The difference between two scenes, small enough to keep for undo, and what a running engine has to be told of it.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

[[nodiscard]] bool haveSameAssets(const Scene& one, const Scene& other);

/// Spawns those actors and rules of the scene again, with what depends on them, and gives the engine its timed actions.
[[nodiscard]] RespawnActors respawnOf(const Scene& scene, std::set<std::uint32_t> sources);

class ScenePatch {
public:
    /// What turns `from` into `to`. The actors that are the same in both must be in the same order.
    ScenePatch(const Scene& from, const Scene& to);

    void applyTo(Scene& scene) const;

    [[nodiscard]] bool changesAssets() const { return changesAssets_; }
    /// Those, the list of graphs, or the settings. An engine needs a ReplaceDefinitions for it, before command().
    [[nodiscard]] bool changesDefinitions() const { return changesDefinitions_; }
    /// For an engine that runs `from`, unless it would do nothing. Graphs that were edited are not in it.
    [[nodiscard]] const std::optional<RespawnActors>& command() const { return command_; }

private:
    std::set<std::uint32_t> changed_;
    std::vector<std::pair<std::size_t, ActorDesc>> actors_; ///< With their places.
    Scene withoutActors_;
    bool changesAssets_ = false;
    bool changesDefinitions_ = false;
    std::optional<RespawnActors> command_;
};

} // namespace fl
