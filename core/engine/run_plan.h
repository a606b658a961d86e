// All that it takes to run the same frames again, in an engine of their own.
#pragma once

#include "core/base/progress.h"
#include "core/editing/command_log.h"
#include "core/engine/prepared_scene.h"

namespace fl {

struct EngineOptions;
struct Snapshot;
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// It goes up whenever the same scene and commands would give other hashes, so that an older capture is not replayed.
inline constexpr std::uint32_t engineVersion = 2;

struct RunPlan {
    PreparedScenePtr scene;
    std::vector<CVarWrite> cvars; ///< Set after the scene's own.
    CommandLog commands;
    std::optional<int> workers;
    /// A point on the way, if one is at hand. It saves running the frames before it.
    SnapshotPtr shortcut;

    /// For an engine that starts from the scene or from any snapshot of this run.
    [[nodiscard]] EngineOptions options() const;
};

/// The state at the start of a frame. Null if it is stopped.
[[nodiscard]] SnapshotPtr runUpTo(const RunPlan& plan, std::uint32_t frame, const Progress& progress = {});

/// A frame once more, with an actor watched, to record what was not recorded the first time. Null if it is stopped.
[[nodiscard]] RecordPtr rerunWatching(const RunPlan& plan, std::uint32_t frame, ActorId actor,
                                      const std::stop_token& stop = {});

} // namespace fl
