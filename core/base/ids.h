// The two ways to name an object: a persistent id, which files and commands use, and a handle into a running world.
#pragma once

#include "core/base/enums.h"

#include <compare>
#include <cstdint>

namespace fl {

inline constexpr std::uint32_t noIndex = 0xFFFFFFFF;

/// `source` is the id of a placed actor, whose ordinal is 0, or of a scatter rule, whose actors count from 1.
struct ActorId {
    std::uint32_t source = 0;
    std::uint32_t ordinal = 0;

    auto operator<=>(const ActorId&) const = default;
};

/// A component of an actor. Component 0 is the root, and stands for the actor. In a reference from one component to
/// another, source 0 means the same actor.
struct ObjectId {
    ActorId actor;
    std::uint32_t component = 0;

    [[nodiscard]] ObjectId seenFrom(ActorId owner) const { return {actor.source == 0 ? owner : actor, component}; }
    auto operator<=>(const ObjectId&) const = default;
};

/// Stops resolving once its component is freed, even if another takes the index. Records use the index alone.
struct Handle {
    std::uint32_t index = noIndex;
    std::uint32_t generation = 0;

    explicit operator bool() const { return index != noIndex; }
    auto operator<=>(const Handle&) const = default;
};

} // namespace fl
