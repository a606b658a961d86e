#include "core/unreal/unreal_terms.h"

#include <cmath>
#include <numbers>

namespace fl {
namespace {

constexpr double centimetresInMetre = 100;

enum class Conversion : std::uint8_t { Plain, Length, WholeLength, Location, Rotation, Scale, CullDistances, Choice };

struct UnrealProperty {
    std::string_view ours;
    const char* label = "";
    const char* python = "";
    Conversion conversion = Conversion::Plain;
};

constexpr std::array unrealProperties{
    UnrealProperty{"position", "Location", "relative_location", Conversion::Location},
    UnrealProperty{"rotation", "Rotation", "relative_rotation", Conversion::Rotation},
    UnrealProperty{"scale", "Scale", "relative_scale3d", Conversion::Scale},
    UnrealProperty{"mobility", "Mobility", "mobility", Conversion::Choice},
    UnrealProperty{"visible", "Visible", "visible"},
    UnrealProperty{"hiddenInGame", "Hidden in Game", "hidden_in_game"},
    UnrealProperty{"castShadow", "Cast Shadow", "cast_shadow"},
    UnrealProperty{"castHiddenShadow", "Hidden Shadow", "cast_hidden_shadow"},
    UnrealProperty{"detailMode", "Detail Mode", "detail_mode", Conversion::Choice},
    UnrealProperty{"minDrawDistance", "Min Draw Distance", "min_draw_distance", Conversion::Length},
    UnrealProperty{"maxDrawDistance", "Desired Max Draw Distance", "ld_max_draw_distance", Conversion::Length},
    UnrealProperty{"boundsScale", "Bounds Scale", "bounds_scale"},
    UnrealProperty{"useAsOccluder", "Use as Occluder", "use_as_occluder"},
    UnrealProperty{"affectsNavigation", "Can Ever Affect Navigation", "can_ever_affect_navigation"},
    UnrealProperty{"instanceCullDistance", "Instance End Cull Distance", "instance_end_cull_distance",
                   Conversion::WholeLength},
    UnrealProperty{"cullDistances", "Cull Distances", "cull_distances", Conversion::CullDistances},
    UnrealProperty{"enabled", "Enabled", "enabled"},
    UnrealProperty{"updateRateOptimizations", "Enable Update Rate Optimizations", "enable_update_rate_optimizations"},
    UnrealProperty{"whenNotRendered", "Visibility Based Anim Tick Option", "visibility_based_anim_tick_option",
                   Conversion::Choice},
    UnrealProperty{"fixedBounds", "Component Use Fixed Skel Bounds", "component_use_fixed_skel_bounds"},
    UnrealProperty{"rateScale", "Global Anim Rate Scale", "global_anim_rate_scale"},
    UnrealProperty{"pauseAnimation", "Pause Anims", "pause_anims"},
    UnrealProperty{"tickEnabled", "Start with Tick Enabled", "primary_component_tick.start_with_tick_enabled"},
    UnrealProperty{"tickInterval", "Tick Interval", "primary_component_tick.tick_interval"},
    UnrealProperty{"tickGroup", "Tick Group", "primary_component_tick.tick_group", Conversion::Choice},
};

struct UnrealChoice {
    std::string_view property;
    std::string_view ours;
    const char* label = "";
    const char* python = "";
};

constexpr std::array unrealChoices{
    UnrealChoice{"mobility", "static", "Static", "ComponentMobility.STATIC"},
    UnrealChoice{"mobility", "movable", "Movable", "ComponentMobility.MOVABLE"},
    UnrealChoice{"detailMode", "0", "Low", "DetailMode.DM_LOW"},
    UnrealChoice{"detailMode", "1", "Medium", "DetailMode.DM_MEDIUM"},
    UnrealChoice{"detailMode", "2", "High", "DetailMode.DM_HIGH"},
    UnrealChoice{"detailMode", "3", "Epic", "DetailMode.DM_EPIC"},
    UnrealChoice{"whenNotRendered", "tickAndRefreshBones", "Always Tick Pose and Refresh Bones",
                 "VisibilityBasedAnimTickOption.ALWAYS_TICK_POSE_AND_REFRESH_BONES"},
    UnrealChoice{"whenNotRendered", "tickOnly", "Always Tick Pose", "VisibilityBasedAnimTickOption.ALWAYS_TICK_POSE"},
    UnrealChoice{"whenNotRendered", "montagesAndRefreshBones",
                 "Only Tick Montages and Refresh Bones when Playing Montages",
                 "VisibilityBasedAnimTickOption.ONLY_TICK_MONTAGES_AND_REFRESH_BONES_WHEN_PLAYING_MONTAGES"},
    UnrealChoice{"whenNotRendered", "montagesOnly", "Only Tick Montages when Not Rendered",
                 "VisibilityBasedAnimTickOption.ONLY_TICK_MONTAGES_WHEN_NOT_RENDERED"},
    UnrealChoice{"whenNotRendered", "doNothing", "Only Tick Pose when Rendered",
                 "VisibilityBasedAnimTickOption.ONLY_TICK_POSE_WHEN_RENDERED"},
    UnrealChoice{"tickGroup", "PrePhysics", "Pre Physics", "TickingGroup.TG_PRE_PHYSICS"},
    UnrealChoice{"tickGroup", "DuringPhysics", "During Physics", "TickingGroup.TG_DURING_PHYSICS"},
    UnrealChoice{"tickGroup", "PostPhysics", "Post Physics", "TickingGroup.TG_POST_PHYSICS"},
    UnrealChoice{"tickGroup", "PostUpdateWork", "Post Update Work", "TickingGroup.TG_POST_UPDATE_WORK"},
};

/// Without what a float adds to a decimal. Adding 0 turns -0 into 0.
double tidied(double number) {
    return std::round(number * 1e3) / 1e3 + 0.0;
}

using InUnreal = std::pair<std::string, Json>;

InUnreal numberOf(double number) {
    return {shortest(number), number};
}

InUnreal vectorOf(glm::dvec3 v, const char* key = "vector") {
    return {"X=" + shortest(v.x) + " Y=" + shortest(v.y) + " Z=" + shortest(v.z), Json{{key, {v.x, v.y, v.z}}}};
}

InUnreal cullDistancesOf(std::span<const Vec3> pairs) {
    std::string text;
    Json list = Json::array();
    for (const Vec3 pair : pairs) {
        const double size = tidied(widened(pair.x) * centimetresInMetre);
        const double distance = tidied(widened(pair.y) * centimetresInMetre);
        text += (text.empty() ? "" : "; ") + ("Size=" + shortest(size) + " Cull Distance=" + shortest(distance));
        list.push_back({size, distance});
    }
    return {text, Json{{"cull_distances", list}}};
}

std::optional<InUnreal> choiceOf(std::string_view property, const Value& value) {
    const std::string ours =
        std::holds_alternative<double>(value) ? shortest(std::get<double>(value)) : std::get<std::string>(value);
    for (const UnrealChoice& choice : unrealChoices) {
        if (choice.property == property && choice.ours == ours) {
            return InUnreal(choice.label, Json{{"enum", choice.python}});
        }
    }
    return std::nullopt;
}

std::optional<InUnreal> convertValue(const UnrealProperty& property, const Value& value) {
    switch (property.conversion) {
    case Conversion::Plain:
        if (const bool* on = std::get_if<bool>(&value)) {
            return InUnreal(*on ? "true" : "false", *on);
        }
        return numberOf(std::get<double>(value));
    case Conversion::Length: return numberOf(tidied(std::get<double>(value) * centimetresInMetre));
    case Conversion::WholeLength: {
        const long long whole = std::llround(std::get<double>(value) * centimetresInMetre);
        return InUnreal(std::to_string(whole), whole);
    }
    case Conversion::Location: return vectorOf(unrealLocationOf(std::get<Vec3>(value)));
    // The Details panel calls roll, pitch and yaw X, Y and Z.
    case Conversion::Rotation: return vectorOf(unrealRotatorOf(fromEulerDegrees(std::get<Vec3>(value))), "rotator");
    case Conversion::Scale: return vectorOf(unrealAxesOf(std::get<Vec3>(value)));
    case Conversion::CullDistances: return cullDistancesOf(std::get<std::vector<Vec3>>(value));
    case Conversion::Choice: return choiceOf(property.ours, value);
    }
    unreachable();
}

} // namespace

std::optional<UnrealSetting> unrealSettingOf(std::string_view property, const Value& value) {
    const auto* known = std::ranges::find(unrealProperties, property, &UnrealProperty::ours);
    std::optional<InUnreal> converted = known != unrealProperties.end() ? convertValue(*known, value) : std::nullopt;
    if (!converted) {
        return std::nullopt;
    }
    return UnrealSetting{known->label, known->python, std::move(converted->first), std::move(converted->second)};
}

std::string unrealClassOf(std::string_view type) {
    if (type == "StaticMesh" || type.ends_with("InstancedStaticMesh")) {
        return "StaticMeshComponent";
    }
    if (type == "SkeletalMesh" || type == "Rig") {
        return "SkeletalMeshComponent";
    }
    return type == "Scene" ? "SceneComponent" : "";
}

glm::dvec3 unrealAxesOf(Vec3 vector) {
    return glm::dvec3(widened(vector.x), widened(vector.z), widened(vector.y)) + 0.0;
}

glm::dvec3 unrealLocationOf(Vec3 metres) {
    const glm::dvec3 place = unrealAxesOf(metres) * centimetresInMetre;
    return {tidied(place.x), tidied(place.y), tidied(place.z)};
}

glm::dvec3 unrealRotatorOf(Quat rotation) {
    const glm::dvec3 forward = unrealAxesOf(rotation * axisX);
    const glm::dvec3 right = unrealAxesOf(rotation * axisZ);
    const glm::dvec3 up = unrealAxesOf(rotation * axisY);
    const auto degrees = [](double y, double x) { return tidied(std::atan2(y, x) * 180 / std::numbers::pi); };
    const double level = std::hypot(forward.x, forward.y);
    constexpr double gimbalLock = 1e-4;
    if (level < gimbalLock) {
        // Straight up or down, roll and yaw turn about one axis.
        return {0, degrees(forward.z, 0), degrees(-right.x, right.y)};
    }
    return {degrees(-right.z, up.z), degrees(forward.z, level), degrees(forward.y, forward.x)};
}

Json unrealTransformOf(const Transform& transform) {
    Json numbers = Json::array();
    for (const glm::dvec3 part :
         {unrealLocationOf(transform.position), unrealRotatorOf(transform.rotation), unrealAxesOf(transform.scale)}) {
        numbers.insert(numbers.end(), {part.x, part.y, part.z});
    }
    return numbers;
}

} // namespace fl
