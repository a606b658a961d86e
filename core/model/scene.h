// A scene as its author wrote it. The running world is made from it and never writes back.
#pragma once

#include "core/assets/mesh_recipe.h"
#include "core/model/command.h"

namespace fl {

struct ComponentDesc {
    std::string name;
    std::string type;
    std::uint32_t parent = 0; ///< An earlier component of the same actor. The first is the root, and has none.
    Properties properties;    ///< Only those that differ from the type's defaults need be here.
};

struct ActorDesc {
    std::uint32_t id = 0;
    std::string name;
    std::optional<ObjectId> attachTo;
    std::vector<ComponentDesc> components;
};

/// A property that differs between a rule's actors: one of `values`, or anywhere between the two.
struct Variation {
    std::uint32_t component = 0;
    std::string property;
    std::vector<Value> values;
    bool isRange = false;
};

enum class ScatterLayout : std::uint8_t { Area, Line };

/// Many actors from one description, named "<name> <ordinal>". They stand between `from` and `to`: at random in that
/// box, or evenly along that line.
struct ScatterDesc {
    std::uint32_t id = 0;
    std::string name;
    std::uint32_t count = 0;
    ScatterLayout layout = ScatterLayout::Area;
    Vec3 from{0};
    Vec3 to{0};
    std::vector<ComponentDesc> components;
    std::vector<Variation> variations;
    std::map<ObjectId, Properties> edits; ///< To single actors, on top of all the above.
};

struct TimedAction {
    std::uint32_t frame = 0;
    std::uint32_t every = 0; ///< Frames between repeats; 0 for once.
    Phase phase = Phase::Input;
    Command command;

    [[nodiscard]] bool isDue(std::uint32_t at) const {
        return at == frame || (every != 0 && at > frame && (at - frame) % every == 0);
    }
};

/// Where the window's observer starts. The engine never reads it.
struct Viewpoint {
    Vec3 eye{30, 25, 30};
    Vec3 target{0};
    std::optional<ObjectId> selection;
};

struct Scene {
    std::string description;
    std::uint64_t seed = 1;
    bool multiThreadedAnimation = true;
    Viewpoint viewpoint;
    std::vector<CVarWrite> cvars;
    std::vector<Material> materials;
    std::vector<MeshRecipe> meshes;
    std::vector<GraphDesc> graphs;
    std::vector<Montage> montages;
    std::vector<ActorDesc> actors;
    std::vector<ScatterDesc> scatters;
    std::vector<TimedAction> actions;
};

inline constexpr std::size_t maxComponents = 4'000'000;
inline constexpr std::size_t maxAttachmentDepth = 200;

} // namespace fl
