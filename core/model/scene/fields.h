// Between a C++ member and a property: its type gives the property's kind, and its initial value the default.
#pragma once

#include "core/base/text.h"
#include "core/model/scene/properties.h"

#include <algorithm>
#include <concepts>
#include <functional>

namespace fl {

/// The name of one of the scene's animation graphs.
struct GraphName {
    std::string name;
};

struct BoneName {
    std::string name;
};

template <class Member>
void describeMember(PropertyDesc& desc, const Member& initial) {
    const auto setDefault = [&desc](PropertyKind kind, Value value) {
        desc.kind = kind;
        desc.defaultValue = std::move(value);
    };
    if constexpr (std::same_as<Member, bool>) {
        setDefault(PropertyKind::Bool, initial);
    } else if constexpr (std::same_as<Member, double>) {
        setDefault(PropertyKind::Float, initial);
    } else if constexpr (std::is_arithmetic_v<Member>) {
        setDefault(std::integral<Member> ? PropertyKind::Int : PropertyKind::Float, widened(initial));
    } else if constexpr (std::same_as<Member, Vec3>) {
        setDefault(PropertyKind::Vector, initial);
    } else if constexpr (std::same_as<Member, std::string>) {
        setDefault(PropertyKind::Text, initial);
    } else if constexpr (std::same_as<Member, std::vector<Vec3>>) {
        setDefault(PropertyKind::Points, initial);
    } else if constexpr (std::same_as<Member, std::vector<ObjectId>>) {
        setDefault(PropertyKind::Objects, initial);
    } else if constexpr (std::same_as<Member, GraphName>) {
        setDefault(PropertyKind::Graph, std::string());
    } else if constexpr (std::same_as<Member, BoneName>) {
        setDefault(PropertyKind::Bone, std::string());
    } else if constexpr (std::same_as<Member, MeshId>) {
        setDefault(PropertyKind::Mesh, std::string());
    } else if constexpr (std::same_as<Member, MaterialId>) {
        setDefault(PropertyKind::Material, std::string());
    } else if constexpr (std::same_as<Member, ClipId>) {
        setDefault(PropertyKind::Clip, std::string());
    } else {
        setDefault(PropertyKind::Choice, desc.choices.at(raw(initial)));
    }
}

template <class Member>
Member memberFrom(const Value& value, const std::vector<std::string>& choices, const Assets& assets) {
    if constexpr (std::is_arithmetic_v<Member> && !std::same_as<Member, bool>) {
        return static_cast<Member>(std::get<double>(value));
    } else if constexpr (std::same_as<Member, GraphName> || std::same_as<Member, BoneName>) {
        return {std::get<std::string>(value)};
    } else if constexpr (std::same_as<Member, MeshId>) {
        return assets.meshNamed(std::get<std::string>(value));
    } else if constexpr (std::same_as<Member, MaterialId>) {
        return assets.materialNamed(std::get<std::string>(value));
    } else if constexpr (std::same_as<Member, ClipId>) {
        return assets.clipNamed(std::get<std::string>(value));
    } else if constexpr (std::is_enum_v<Member>) {
        return static_cast<Member>(std::ranges::find(choices, std::get<std::string>(value)) - choices.begin());
    } else {
        return std::get<Member>(value);
    }
}

/// A member of a plain struct, such as a material, described as a component's property is.
template <class T>
struct Field {
    PropertyDesc property;
    std::function<Value(const T&)> get;
    std::function<void(T&, const Value&)> set; ///< The value has passed checkValue().
};

/// A text or a vector keeps the kind that `property` gives it, such as Material or Color.
template <class T, class Member>
Field<T> fieldOf(Member T::* member, PropertyDesc property) {
    const PropertyKind given = property.kind;
    describeMember(property, T{}.*member);
    if (given != PropertyDesc().kind) {
        property.kind = given;
    }
    const auto get = [member, property](const T& object) {
        PropertyDesc described{.choices = property.choices};
        describeMember(described, object.*member);
        return described.defaultValue;
    };
    const auto set = [member, choices = property.choices](T& object, const Value& value) {
        object.*member = memberFrom<Member>(value, choices, {});
    };
    return {std::move(property), get, set};
}

} // namespace fl
