// A scene as its author wrote it. The running world is made from it and never writes back.
#pragma once

#include "core/assets/asset_edits.h"
#include "core/assets/mesh_recipe.h"
#include "core/model/commands/command.h"

#include <memory>
#include <set>

namespace fl {

struct ComponentDesc {
    std::string name;
    std::string type;
    std::uint32_t parent = 0; ///< An earlier component of the same actor. The first is the root, and has none.
    Properties properties;    ///< Only those that differ from the type's defaults need be here.

    // What a model file gave it, and what was supplied where the file says nothing. `properties` win over both.
    Properties read;
    Properties assumed;

    [[nodiscard]] bool isFromFile() const { return !read.empty() || !assumed.empty(); }

    bool operator==(const ComponentDesc&) const = default;
};

/// What a node is known by when its file has changed. A name is not enough: nodes may share one, and are then numbered
/// in the file's order.
struct NodeIdentity {
    std::string name;
    std::string parent;      ///< That node's name. Empty at the top.
    std::string mesh;        ///< Empty for none.
    std::uint32_t place = 0; ///< A hash of its transform in the model. 0 where only its name is known.
    std::uint32_t local = 0; ///< A hash of its transform in its parent's space.
    std::uint32_t shape = 0; ///< A hash of its mesh's size, and of the meshes below it. 0 if there are none.
    bool orphaned = false;   ///< The file no longer has it.

    auto operator<=>(const NodeIdentity&) const = default;
};

/// The name that stands for the whole file, whose actor groups the others. No real node can have it.
inline constexpr std::string_view wholeModelNode = "/";

/// Where in a model file an actor came from.
struct ModelNode {
    std::string import;
    NodeIdentity node;
    bool reattached = false;                 ///< The user has chosen its parent, so the file no longer does.
    std::set<std::string> deletedComponents; ///< The types of those that the file gives and the user has deleted.

    bool operator==(const ModelNode&) const = default;
};

struct ActorDesc {
    std::uint32_t id = 0;
    std::string name;
    std::optional<ObjectId> attachTo;
    std::vector<ComponentDesc> components;
    std::optional<ModelNode> origin;

    /// Its node has gone from the model file, and it is kept for what the user did to it.
    [[nodiscard]] bool isOrphaned() const { return origin && origin->node.orphaned; }

    bool operator==(const ActorDesc&) const = default;
};

/// A property that differs between a rule's actors: one of `values`, or anywhere between the two.
struct Variation {
    std::uint32_t component = 0;
    std::string property;
    std::vector<Value> values;
    bool isRange = false;

    bool operator==(const Variation&) const = default;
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
    std::set<std::uint32_t> omitted;      ///< The ordinals of actors that were deleted.
    bool onGround = false;                ///< Each stands on the ground that is nearest to where it would be.
    float heightAboveGround = 0;
    /// By ordinal less 1, the heights that this gives. They follow from the rest of the scene: see GroundSettler.
    SharedVector<float> settledHeights;

    bool operator==(const ScatterDesc&) const = default;
};

struct TimedAction {
    std::uint32_t frame = 0;
    std::uint32_t every = 0; ///< Frames between repeats; 0 for once.
    Phase phase = Phase::Input;
    Command command;

    [[nodiscard]] bool isDue(std::uint32_t at) const {
        return at == frame || (every != 0 && at > frame && (at - frame) % every == 0);
    }

    bool operator==(const TimedAction&) const = default;
};

/// Where the window's observer starts. The engine never reads it.
struct Viewpoint {
    Vec3 eye{30, 25, 30};
    Vec3 target{0};
    std::optional<ObjectId> selection;

    bool operator==(const Viewpoint&) const = default;
};

/// What a scene takes from a model file, beyond its meshes, materials and clips.
enum class ImportRole : std::uint8_t {
    Assets,
    Actors,
    Stage, ///< Its actors, with its first camera and light switched on, or ones that are supplied.
};

/// A buffer's or a picture's file that a model refers to.
struct ModelPart {
    std::string path;
    bool isOutside = false; ///< The model takes something from it, though it is not in the model's own folder.

    auto operator<=>(const ModelPart&) const = default;
};

/// A model file as it was read. Its assets are named "<import>: <name>", and its ids count within itself.
struct ImportedModel {
    Assets assets;
    std::vector<ActorDesc> actors; ///< Their ids count from 1.
    std::vector<GraphDesc> graphs; ///< Each plays the first clip of one or more rigs.
    Box bounds;                    ///< Of what is worth looking at.
    std::vector<Message> warnings;
    std::optional<Message> failure; ///< Why there is nothing in it.
    std::set<ModelPart> parts;
};

struct ImportDesc {
    std::string name;
    std::string path; ///< Absolute.
    ImportRole role = ImportRole::Actors;
    std::set<NodeIdentity> deleted;             ///< The nodes whose actors the user has deleted.
    std::shared_ptr<const ImportedModel> model; ///< Null until it has been read.
    std::set<std::string> virtualized;          ///< Names of its meshes, without the prefix.
    bool hasOneRig = false; ///< All that moves in it has one skeleton, and not one for each character.
    float scale = 1;        ///< The metres in one of its units.

    [[nodiscard]] std::string assetPrefix() const { return name + ": "; }

    bool operator==(const ImportDesc&) const = default;
};

/// What the user has changed in a model's material. See asset_edits.h.
struct MaterialEdit {
    std::string name;
    Properties properties;

    bool operator==(const MaterialEdit&) const = default;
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
    std::vector<ImportDesc> imports;
    /// Graphs that were saved with mistakes in them. They do not stop the scene from opening, and give the rest pose.
    std::set<std::string> draftGraphs;
    std::vector<MaterialEdit> materialEdits;
    std::vector<MeshEdit> meshEdits;
    std::vector<ClipEdit> clipEdits;
    NameIndex actorIndex;
    NameIndex meshIndex;

    bool operator==(const Scene&) const = default;
};

inline constexpr double leastImportScale = 1e-6;
inline constexpr std::size_t maxComponents = 4'000'000;
inline constexpr std::size_t maxAttachmentDepth = 200;
inline constexpr std::uint32_t maxSourceId = 1'000'000'000;

} // namespace fl
