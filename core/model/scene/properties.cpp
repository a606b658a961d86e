#include "core/model/scene/properties.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace fl {
namespace {

Result<> checkRange(const PropertyDesc& property, double number) {
    if (number >= property.min && number <= property.max) {
        return {};
    }
    return fail(say("%1 must be from %2 to %3, not %4.", property.name, property.min, property.max, number));
}

Result<> checkPoints(const PropertyDesc& property, std::span<const Vec3> points) {
    for (const Vec3 point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            // widened() is slow, and matters only at a limit or in the message.
            const bool isInside = point[axis] > property.min && point[axis] < property.max;
            if (Result<> checked = isInside ? Result<>() : checkRange(property, widened(point[axis])); !checked) {
                return checked;
            }
        }
    }
    return {};
}

template <class Id, class Items>
Result<> checkAssetName(Message kind, const std::string& name, Id found, const Items& items) {
    if (name.empty() || found != Id::None) {
        return {};
    }
    return fail(unknownName(std::move(kind), name, namesOf(items)));
}

Result<> checkBoneName(const std::string& name, const Assets& assets) {
    const auto hasIt = [&name](const Skeleton& skeleton) { return skeleton.jointNamed(name) != noIndex; };
    if (name.empty() || std::ranges::any_of(assets.skeletons, hasIt)) {
        return {};
    }
    std::vector<std::string> known;
    for (const Skeleton& skeleton : assets.skeletons) {
        known.insert(known.end(), skeleton.jointNames.begin(), skeleton.jointNames.end());
    }
    return fail(unknownName(say("bone"), name, known));
}

} // namespace

const PropertyDesc* TypeDesc::find(std::string_view property) const {
    const std::uint32_t index = indexOfName(properties, property);
    return index != noIndex ? &properties[index] : nullptr;
}

Result<const PropertyDesc*> TypeDesc::require(std::string_view property) const {
    if (const PropertyDesc* found = find(property)) {
        return found;
    }
    return fail(unknownName(say("property of %1", name), property, namesOf(properties)));
}

Result<> checkValue(const PropertyDesc& property, const Value& value, const Assets& assets) {
    if (value.index() != property.defaultValue.index()) {
        return fail(say("%1 was given a value of the wrong type.", property.name));
    }
    switch (property.kind) {
    case PropertyKind::Int:
        if (const double number = std::get<double>(value); number != std::floor(number)) {
            return fail(say("%1 must be a whole number, not %2.", property.name, number));
        }
        [[fallthrough]];
    case PropertyKind::Float: return checkRange(property, std::get<double>(value));
    case PropertyKind::Color:
    case PropertyKind::Vector: return checkPoints(property, {&std::get<Vec3>(value), 1});
    case PropertyKind::Points: return checkPoints(property, std::get<std::vector<Vec3>>(value));
    case PropertyKind::Choice:
        if (const auto& name = std::get<std::string>(value); std::ranges::count(property.choices, name) == 0) {
            return fail(unknownName(say("choice for %1", property.name), name, property.choices));
        }
        return {};
    case PropertyKind::Mesh: {
        const auto& name = std::get<std::string>(value);
        return checkAssetName(say("mesh"), name, assets.meshNamed(name), assets.meshes);
    }
    case PropertyKind::Material: {
        const auto& name = std::get<std::string>(value);
        return checkAssetName(say("material"), name, assets.materialNamed(name), assets.materials);
    }
    case PropertyKind::Clip: {
        const auto& name = std::get<std::string>(value);
        return checkAssetName(say("clip"), name, assets.clipNamed(name), assets.clips);
    }
    case PropertyKind::Bone: return checkBoneName(std::get<std::string>(value), assets);
    case PropertyKind::Bool:
    case PropertyKind::Text:
    case PropertyKind::Graph:
    case PropertyKind::Objects: return {};
    }
    unreachable();
}

} // namespace fl
