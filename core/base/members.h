// The members of a plain struct, without naming them.
#pragma once

#include <cstddef>
#include <type_traits>

namespace fl {

/// Stands for an initialiser of any type, so that a struct's members can be counted by how many it takes.
struct AnyMember {
    template <class T>
    operator T() const; // NOLINT(google-explicit-constructor)
};

template <class Struct, class... Counted>
constexpr std::size_t countMembers() {
    if constexpr (requires { Struct{Counted{}..., AnyMember{}}; }) {
        return countMembers<Struct, Counted..., AnyMember>();
    } else {
        return sizeof...(Counted);
    }
}

/// Calls `visit` once, with all of them in order.
template <class Struct, class Visit>
void withMembers(Struct& whole, Visit&& visit) {
    constexpr std::size_t count = countMembers<std::remove_const_t<Struct>>();
    if constexpr (count == 0) {
        visit();
    } else if constexpr (count == 1) {
        auto& [a] = whole;
        visit(a);
    } else if constexpr (count == 2) {
        auto& [a, b] = whole;
        visit(a, b);
    } else if constexpr (count == 3) {
        auto& [a, b, c] = whole;
        visit(a, b, c);
    } else if constexpr (count == 4) {
        auto& [a, b, c, d] = whole;
        visit(a, b, c, d);
    } else {
        static_assert(count == 5, "Add a branch for a struct with more members.");
        auto& [a, b, c, d, e] = whole;
        visit(a, b, c, d, e);
    }
}

} // namespace fl
