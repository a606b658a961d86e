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
inline constexpr std::size_t phaseCount = enumCount<Phase>;
inline constexpr std::size_t gamePhaseCount = raw(Phase::Flush) + 1;

/// As scene files and the window spell them.
inline constexpr EnumNames<Phase> phaseNames{
    {Phase::Input, "Input"},
    {Phase::PrePhysics, "PrePhysics"},
    {Phase::DuringPhysics, "DuringPhysics"},
    {Phase::PostPhysics, "PostPhysics"},
    {Phase::PostUpdateWork, "PostUpdateWork"},
    {Phase::Flush, "Flush"},
    {Phase::SceneUpdate, "SceneUpdate"},
    {Phase::Visibility, "Visibility"},
    {Phase::Collection, "Collection"},
    {Phase::Passes, "Passes"},
    {Phase::Submit, "Submit"},
};

/// Where there is little room.
inline constexpr EnumNames<Phase> shortPhaseNames{
    {Phase::Input, "In"},          {Phase::PrePhysics, "Pre"},        {Phase::DuringPhysics, "During"},
    {Phase::PostPhysics, "Post"},  {Phase::PostUpdateWork, "Update"}, {Phase::Flush, "Flush"},
    {Phase::SceneUpdate, "Scene"}, {Phase::Visibility, "Vis"},        {Phase::Collection, "Collect"},
    {Phase::Passes, "Pass"},       {Phase::Submit, "Submit"},
};

enum class TickGroup : std::uint8_t { PrePhysics, DuringPhysics, PostPhysics, PostUpdateWork };

inline constexpr EnumTable<TickGroup, Phase> tickGroupPhases{
    {TickGroup::PrePhysics, Phase::PrePhysics},
    {TickGroup::DuringPhysics, Phase::DuringPhysics},
    {TickGroup::PostPhysics, Phase::PostPhysics},
    {TickGroup::PostUpdateWork, Phase::PostUpdateWork},
};

/// None for a phase that runs no ticks.
constexpr std::optional<TickGroup> tickGroupOf(Phase phase) {
    return tickGroupPhases.keyOf(phase);
}

inline constexpr double baseTimeStep = 1.0 / 60;

} // namespace fl
