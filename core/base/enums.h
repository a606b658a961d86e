// Enums whose values count from 0: how many there are, sets of them, and arrays and tables with an entry for each.
// All of these follow the enum, so a value can be added anywhere in it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>

namespace fl {

template <class Enum>
constexpr std::underlying_type_t<Enum> raw(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

/// In a function's signature a compiler spells an enumerator by its name, and any other value as a number.
template <auto value>
constexpr bool isEnumerator() {
#ifdef _MSC_VER
    std::string_view signature = __FUNCSIG__;
#else
    std::string_view signature = __PRETTY_FUNCTION__;
#endif
    signature = signature.substr(0, signature.find_last_of("]>"));
    const char first = signature[signature.find_last_of(" :)<") + 1];
    return first < '0' || first > '9';
}

template <class Enum, std::size_t counted = 0>
constexpr std::size_t countEnumerators() {
    if constexpr (isEnumerator<static_cast<Enum>(counted)>()) {
        return countEnumerators<Enum, counted + 1>();
    } else {
        return counted;
    }
}

template <class Enum>
inline constexpr std::size_t enumCount = countEnumerators<Enum>();

/// In the order of their declaration.
template <class Enum>
inline constexpr auto allOf = [] {
    std::array<Enum, enumCount<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}();

/// Storage for each value, such as a count.
template <class Enum, class T>
struct EnumArray : std::array<T, enumCount<Enum>> {
    constexpr T& operator[](Enum key) { return this->data()[raw(key)]; }
    constexpr const T& operator[](Enum key) const { return this->data()[raw(key)]; }
};

/// A constant for each value. It does not compile unless it has each exactly once; the rows may be in any order.
template <class Enum, class T>
class EnumTable : public EnumArray<Enum, T> {
public:
    consteval EnumTable(std::initializer_list<std::pair<Enum, T>> rows) : EnumArray<Enum, T>{} {
        EnumArray<Enum, int> rowCounts{};
        for (const auto& [key, value] : rows) {
            (*this)[key] = value;
            ++rowCounts[key];
        }
        for (const int count : rowCounts) {
            if (count != 1) {
                throw std::logic_error("The table needs one row for each value of the enum.");
            }
        }
    }

    template <class Wanted>
    [[nodiscard]] constexpr std::optional<Enum> keyOf(const Wanted& value) const {
        for (const Enum key : allOf<Enum>) {
            if ((*this)[key] == value) {
                return key;
            }
        }
        return std::nullopt;
    }
};

template <class Enum>
using EnumNames = EnumTable<Enum, const char*>;

/// A set of values.
template <class Enum>
class Flags {
public:
    static_assert(enumCount<Enum> <= 16);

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

/// Follows a switch that returns for every value. Such a switch has no `default`, so that it stops compiling when the
/// enum gains a value.
[[noreturn]] inline void unreachable() {
    std::abort();
}

} // namespace fl
