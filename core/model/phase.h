// The parts of a frame. The engine can stop between any two, and commands are applied before any of the game's.
#pragma once

#include "core/base/ids.h"

#include <array>

namespace fl {

enum class Phase : std::uint8_t {
    Input,
    PrePhysics,
    DuringPhysics,
    PostPhysics,
    PostUpdateWork,
    Flush,
    SceneUpdate,
    Visibility,
    Collection,
    Passes,
    Submit,
};
inline constexpr std::size_t phaseCount = raw(Phase::Submit) + 1;
inline constexpr std::size_t gamePhaseCount = raw(Phase::Flush) + 1;

/// As scene files and the window spell them.
inline constexpr std::array<const char*, phaseCount> phaseNames{
    "Input",       "PrePhysics", "DuringPhysics", "PostPhysics", "PostUpdateWork", "Flush",
    "SceneUpdate", "Visibility", "Collection",    "Passes",      "Submit"};

/// Where there is little room.
inline constexpr std::array<const char*, phaseCount> shortPhaseNames{
    "In", "Pre", "During", "Post", "Update", "Flush", "Scene", "Vis", "Collect", "Pass", "Submit"};

enum class TickGroup : std::uint8_t { PrePhysics, DuringPhysics, PostPhysics, PostUpdateWork };
inline constexpr std::size_t tickGroupCount = 4;

inline constexpr double baseTimeStep = 1.0 / 60;

} // namespace fl
