// The two ways to name an object: a persistent id, which files and commands use, and a handle into a running world.
#pragma once

#include <compare>
#include <cstdint>
#include <type_traits>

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

template <class Enum>
constexpr std::underlying_type_t<Enum> raw(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

/// A set of the values of an enum that counts from 0.
template <class Enum>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(Enum flag) : bits_(bit(flag)) {} // NOLINT(google-explicit-constructor): a set of one
    static constexpr Flags fromBits(std::uint32_t bits) {
        Flags flags;
        flags.bits_ = static_cast<std::uint16_t>(bits);
        return flags;
    }

    [[nodiscard]] constexpr bool has(Enum flag) const { return (bits_ & bit(flag)) != 0; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }
    constexpr Flags& set(Enum flag, bool on = true) {
        bits_ = static_cast<std::uint16_t>(on ? bits_ | bit(flag) : bits_ & ~bit(flag));
        return *this;
    }
    bool operator==(const Flags&) const = default;

private:
    static constexpr std::uint16_t bit(Enum flag) { return static_cast<std::uint16_t>(1U << raw(flag)); }
    std::uint16_t bits_ = 0;
};

} // namespace fl
