// A property is described once. That description drives the scene file, the inspector and undo.
#pragma once

#include "core/assets/assets.h"
#include "core/base/result.h"

#include <map>
#include <variant>

namespace fl {

/// Numbers of both kinds are doubles. Choices and assets are held by name, and an empty name is no asset.
using Value = std::variant<bool, double, std::string, Vec3, std::vector<Vec3>, std::vector<ObjectId>>;
using Properties = std::map<std::string, Value, std::less<>>;

enum class PropertyKind : std::uint8_t {
    Bool,
    Int,
    Float,
    Vector,
    Text,
    Choice,
    Mesh,
    Material,
    Clip,
    Graph,
    Bone,
    Points,
    Objects,
    Color, ///< sRGB, from 0 to 1.
};

/// What has to be brought up to date when the value changes in a running world.
enum class PropertyEffect : std::uint8_t {
    None,
    Transform,
    RenderState,
    Visibility,
    Registration,
    Ticking,
    Navigation,
    Animation,
};

/// Keeps every product of a few coordinates far from overflow.
inline constexpr double largestNumber = 1e6;
/// Of a position or a scale in its parent's units, which may be millimetres or the steps of a quantised mesh.
inline constexpr double largestCoordinate = 1e9;

/// What a text names, so that the editor can offer the names that there are.
enum class NamedThing : std::uint8_t {
    None,
    Montage,
    Notify,
    Variable,
    Slot,
    State,
    SyncGroup,
    Curve,
    Snapshot,
    Marker
};

/// How the editor shows a property. The texts are phrases.
struct Presentation {
    const char* label = "";            ///< Unreal's, where it has one. With none, it is made of the name.
    const char* unit = "";             ///< Of what is no length.
    std::vector<const char*> captions; ///< Of the choices, or of the columns of a list of points.
    NamedThing names = NamedThing::None;
};

struct PropertyDesc {
    std::string name;
    const char* help = "";
    PropertyEffect effect = PropertyEffect::None;
    double min = -largestNumber; ///< Of a number, or of each coordinate.
    double max = largestNumber;
    std::vector<std::string> choices;
    int pointSize = 3; ///< How many coordinates each of a list of points has, 2 or 3. A third that it lacks is 0.
    PropertyKind kind = PropertyKind::Bool;
    Value defaultValue;
    const char* group = ""; ///< The heading that the inspector puts it under.
    bool isLength = false;  ///< In metres, so that it can be shown in other units.
    Presentation shown;
};

enum class PoseSpace : std::uint8_t { Local, Component };

struct PinDesc {
    std::string name;
    const char* help = "";
    float initial = 0;
};

enum class NodeRole : std::uint8_t {
    Plain,
    Machine,   ///< Its inputs are its states.
    SavesPose, ///< It feeds any number of nodes that use it, and no other.
    UsesPose,
    Link, ///< It runs the graph that its property "graph" names.
    InputPose,
};

/// How a type of animation node can be wired.
struct NodeShape {
    std::vector<const char*> inputs;
    std::vector<PinDesc> pins;
    PoseSpace takes = PoseSpace::Local;
    PoseSpace gives = PoseSpace::Local;
    NodeRole role = NodeRole::Plain;
    int sampleAxes = 0; ///< Of a blend space, whose first pins are its point.
};

struct TypeDesc {
    std::string name;
    const char* help = "";
    std::vector<PropertyDesc> properties;
    bool movesRoot = false;                ///< Its tick places its actor's root.
    NodeShape shape;                       ///< Of an animation node.
    std::vector<std::string> variablesSet; ///< By an animation class, in every update.

    [[nodiscard]] const PropertyDesc* find(std::string_view property) const;
    /// As find(), with an error that gives the nearest name.
    [[nodiscard]] Result<const PropertyDesc*> require(std::string_view property) const;
};

/// Every registered type, by the index that rows hold.
struct TypeCatalog {
    std::vector<TypeDesc> components;
    std::vector<TypeDesc> proxies;
    std::vector<TypeDesc> nodes;
    std::vector<TypeDesc> animClasses;
};

/// Checks the value's type and range, and that a named mesh, material, clip or bone exists.
[[nodiscard]] Result<> checkValue(const PropertyDesc& property, const Value& value, const Assets& assets);

} // namespace fl
