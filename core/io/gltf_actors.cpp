#include "core/io/gltf_actors.h"

#include "core/base/text.h"
#include "core/base/trig.h"
#include "core/io/scene_sections.h"
#include "core/model/instances.h"
#include "core/model/scene_edits.h"

#include "core/io/gltf_framing.h"
#include <algorithm>

namespace fl {

namespace {

constexpr double pictureHeight = 1080;
/// The engine's views are perspective. One this narrow, from far enough back, stands in for an orthographic one.
constexpr double nearlyParallelDegrees = 2;

double withinReach(double metres, double least) {
    return widened(static_cast<float>(std::clamp(metres, least, largestNumber)));
}

/// "max_draw_distance" and "MaxDrawDistance" are one key.
std::string plainKey(std::string_view key) {
    std::string plain = lowered(key);
    std::erase_if(plain, [](char letter) { return letter == '_' || letter == ' ' || letter == '-'; });
    return plain == "culldistance" ? "maxdrawdistance" : plain;
}

class ActorMaker {
public:
    ActorMaker(GltfParts& parts, const ImportDesc& import, const TypeCatalog& types, ImportedModel& model)
        : parts_(parts), file_(parts.file), nodes_(parts.tree.nodes), rig_(parts.rig), import_(import), types_(types),
          model_(model), frames_(nodes_.size()) {}

    void make() {
        framing_ = frameGltf(parts_, model_.assets);
        model_.bounds = framing_.subject;
        if (!rig_.isEmpty() && !rig_.clips.empty()) {
            model_.graph = {
                .name = import_.assetPrefix() + "Graph",
                .nodes = {
                    {.name = "Output pose", .type = "Output", .inputs = {1}},
                    {.name = "Montages",
                     .type = "Slot",
                     .properties = {{"slot", std::string("Default")}},
                     .inputs = {2}},
                    {.name = "Play", .type = "SequencePlayer", .properties = {{"clip", rig_.clips.front().name}}}}};
        }
        // Skinned meshes first, since what hangs from their bones needs them.
        std::map<std::uint32_t, std::vector<std::uint32_t>> skinned;
        for (const std::uint32_t node : parts_.tree.order) {
            if (nodes_[node].inScene && nodes_[node].skin != noIndex) {
                skinned[anchorOfSkin(node)].push_back(node);
            }
        }
        for (const auto& entry : skinned) {
            std::ranges::for_each(entry.second,
                                  [&](std::uint32_t node) { addSkinned(node, entry.second.size() == 1); });
        }
        for (const std::uint32_t node : parts_.tree.order) {
            const GltfNode& each = nodes_[node];
            if (each.hasContent() && (each.skin == noIndex || each.camera != noIndex || each.light != noIndex)) {
                frameOf(node);
            }
        }
        if (import_.role == ImportRole::Stage) {
            supplyCameraAndSun();
        } else if (std::ranges::count_if(model_.actors, [](const ActorDesc& actor) { return !actor.attachTo; }) > 1) {
            groupActors();
        }
    }

private:
    /// Under one, so that an import can be placed as a whole.
    void groupActors() {
        for (ActorDesc& actor : model_.actors) {
            ++actor.id;
            actor.attachTo = ObjectId{{actor.attachTo ? actor.attachTo->actor.source + 1 : 1}};
        }
        model_.actors.insert(model_.actors.begin(),
                             {1,
                              import_.name,
                              std::nullopt,
                              {{.name = "Root", .type = "Scene", .assumed = {{"position", Vec3(0)}}}},
                              ModelNode{import_.name, {std::string(wholeModelNode)}}});
    }

    std::uint32_t add(const std::string& name, std::uint32_t parent, std::vector<ComponentDesc> components) {
        const auto id = static_cast<std::uint32_t>(model_.actors.size() + 1);
        model_.actors.push_back({id, name, parent != 0 ? std::optional(ObjectId{{parent}}) : std::nullopt,
                                 std::move(components), ModelNode{import_.name, {name}}});
        return id;
    }

    ComponentDesc animated(const char* name, const char* type, MeshId mesh) {
        ComponentDesc component{.name = name, .type = type, .read = {{"mesh", model_.assets[mesh].name}}};
        if (model_.graph) {
            component.assumed["graph"] = model_.graph->name;
        }
        return component;
    }

    /// A skin's joints place its mesh, whatever the node's own transform is. One that is alone at its anchor runs the
    /// graph, and several take their pose from a rig.
    void addSkinned(std::uint32_t node, bool isAlone) {
        const std::uint32_t anchor = anchorOfSkin(node);
        ComponentDesc component = animated("Mesh", "SkeletalMesh", parts_.meshes.ofNodes[node]);
        if (!isAlone) {
            component.assumed = {{"followParentPose", true}};
        }
        readExtras(node, component);
        hosts_.try_emplace(anchor, add(nodes_[node].name, isAlone ? frameOf(anchor) : hostAt(anchor), {component}));
    }

    [[nodiscard]] std::uint32_t anchorOfSkin(std::uint32_t node) const {
        return rig_.skins.at(nodes_[node].skin).anchor;
    }

    /// It has no triangles. Its bounds give a rig a screen size, for its update rate.
    MeshId skeletonMesh() {
        if (rigMesh_ == MeshId::None) {
            std::optional<Box> bounds;
            for (const Mesh& mesh : model_.assets.meshes) {
                bounds = mesh.skin.empty() ? bounds : merged(bounds.value_or(mesh.bounds), mesh.bounds);
            }
            rigMesh_ = MeshId{static_cast<std::uint32_t>(model_.assets.meshes.size())};
            model_.assets.meshes.push_back({.name = import_.assetPrefix() + "(skeleton)",
                                            .bounds = bounds.value_or(model_.bounds),
                                            .skeleton = SkeletonId{0}});
        }
        return rigMesh_;
    }

    /// The actor that has the bones which hang from this anchor: the anchor's own, if that is an empty node.
    std::uint32_t hostAt(std::uint32_t anchor) {
        if (hosts_.contains(anchor)) {
            return hosts_[anchor];
        }
        ComponentDesc rig = animated("Rig", "Rig", skeletonMesh());
        const std::uint32_t frame = frameOf(anchor);
        if (anchor == noIndex || nodes_[anchor].hasContent()) {
            return hosts_[anchor] =
                       add((anchor != noIndex ? nodes_[anchor].name : import_.name) + " (rig)", frame, {rig});
        }
        ComponentDesc& root = model_.actors[frame - 1].components.front();
        rig.read.merge(root.read);
        root = std::move(rig);
        return hosts_[anchor] = frame;
    }

    /// The actor that has the node's transform, made if need be. 0 is the world.
    std::uint32_t frameOf(std::uint32_t index) {
        if (index == noIndex || frames_[index] != 0) {
            return index != noIndex ? frames_[index] : 0;
        }
        const GltfNode& node = nodes_[index];
        const auto isJoint = [this](std::uint32_t other) { return other != noIndex && rig_.joints[other] != noIndex; };
        const std::uint32_t bone = isJoint(index)                                              ? index
                                   : isJoint(node.parent) && !nodes_[node.parent].hasContent() ? node.parent
                                                                                               : noIndex;
        const std::uint32_t parent = bone != noIndex ? hostAt(rig_.anchors[bone]) : frameOf(node.parent);

        std::vector<ComponentDesc> components = componentsOfNode(index);
        Properties& read = components.front().read;
        const Transform local = bone == index ? Transform() : node.local;
        read["position"] = local.position + 0.0F;
        read["rotation"] = propertiesOf(local).at("rotation");
        read["scale"] = local.scale;
        if (bone != noIndex) {
            read["bone"] = nodes_[bone].name;
        }
        readExtras(index, components.front());
        return frames_[index] = add(node.inScene && node.skin != noIndex ? node.name + " (node)" : node.name, parent,
                                    std::move(components));
    }

    std::vector<ComponentDesc> componentsOfNode(std::uint32_t index) {
        const GltfNode& node = nodes_[index];
        std::vector<ComponentDesc> components;
        if (node.inScene && node.mesh != noIndex && node.skin == noIndex) {
            components.push_back(meshOfNode(index));
        }
        if (node.inScene && node.camera != noIndex) {
            components.push_back(camera(file_.list("cameras")[node.camera]));
        }
        if (node.inScene && node.light != noIndex &&
            textOf(file_.list("lights")[node.light], "type") == "directional") {
            components.push_back(sun());
        } else if (node.inScene && node.light != noIndex) {
            file_.warn(say("Point and spot lights are placed but give no light: the engine has only the sun."));
        }
        if (components.empty() || components.front().assumed.contains("position")) {
            components.insert(components.begin(), {"Root", "Scene"});
        }
        return components;
    }

    ComponentDesc meshOfNode(std::uint32_t node) {
        const MeshId mesh = parts_.meshes.ofNodes[node];
        const std::vector<Transform> instances = instancesOfNode(parts_, node);
        if (instances.empty() && model_.assets[mesh].skeleton != SkeletonId::None) {
            return animated("Mesh", "SkeletalMesh", mesh);
        }
        ComponentDesc component{.name = "Mesh",
                                .type = instances.empty() ? "StaticMesh" : "InstancedStaticMesh",
                                .read = {{"mesh", model_.assets[mesh].name}}};
        if (instances.empty()) {
            component.assumed["useAsOccluder"] = true;
            return component;
        }
        std::array<std::vector<Vec3>, 3> columns;
        for (const Transform& instance : instances) {
            columns[0].push_back(instance.position);
            columns[1].push_back(toEulerDegrees(instance.rotation));
            columns[2].push_back(instance.scale);
        }
        component.read.insert(
            {{"instances", columns[0]}, {"instanceRotations", columns[1]}, {"instanceScales", columns[2]}});
        return component;
    }

    ComponentDesc camera(const JsonNode& json) {
        ComponentDesc component{.name = "Camera", .type = "Camera"};
        const bool isParallel = textOf(json, "type") == "orthographic";
        const JsonNode lens = json[isParallel ? "orthographic" : "perspective"];
        const double halfHeight = std::max(std::abs(realOr(lens, "ymag", 1)), 1e-6F);
        const double aspect =
            isParallel ? std::abs(realOr(lens, "xmag", 1)) / halfHeight : realOr(lens, "aspectRatio", 0);
        const double halfAngle = toRadians(nearlyParallelDegrees / 2);
        const double back = isParallel ? withinReach(halfHeight * cosine(halfAngle) / sine(halfAngle), 0) : 0;
        Properties& given = isParallel ? component.assumed : component.read;
        given["fieldOfView"] =
            isParallel ? nearlyParallelDegrees
                       : widened(static_cast<float>(std::clamp(realOr(lens, "yfov", 1) / toRadians(1), 1.0, 170.0)));
        given["near"] = withinReach(back + realOr(lens, "znear", 0.1F), 0.001);
        (lens.find("zfar") ? given : component.assumed)["far"] =
            withinReach(back + realOr(lens, "zfar", largestNumber), 0.01);
        if (aspect > 0) {
            component.read["width"] = std::clamp(std::round(pictureHeight * aspect), 1.0, 16384.0);
        }
        if (isParallel) {
            component.assumed["position"] = Vec3(0, 0, back);
            file_.warn(say("An orthographic camera becomes a very narrow perspective one, placed further back."));
        }
        component.assumed["active"] = import_.role == ImportRole::Stage && !std::exchange(hasCamera_, true);
        return component;
    }

    ComponentDesc sun() {
        return {.name = "Light",
                .type = "DirectionalLight",
                .assumed = {{"enabled", import_.role == ImportRole::Stage && !std::exchange(hasSun_, true)},
                            {"shadowDistance", withinReach(4 * model_.bounds.radius(), 0)}}};
    }

    void supplyCameraAndSun() {
        const Box& bounds = model_.bounds;
        const auto from = [&](Properties& properties, Vec3 degrees, float radii) {
            const Vec3 position = bounds.center + fromEulerDegrees(degrees) * axisZ * bounds.radius() * radii;
            properties["position"] = glm::clamp(position, Vec3(-largestNumber), Vec3(largestNumber));
            properties["rotation"] = degrees;
        };
        if (!hasCamera_) {
            // From 2.5 radii, a sphere fits in a field of view of 50 degrees.
            ComponentDesc component{.name = "Camera",
                                    .type = "Camera",
                                    .assumed = {{"near", withinReach(bounds.radius() / 20, 0.001)},
                                                {"far", withinReach(framing_.all.radius() * 8, 0.01)}}};
            from(component.assumed, {-18, 20, 0}, 2.5F);
            add("Camera (supplied)", 0, {component});
        }
        if (!hasSun_) {
            ComponentDesc component = sun();
            from(component.assumed, {-50, 40, 0}, 1.5F);
            add("Sun (supplied)", 0, {component});
        }
    }

    /// Any of the component's numbers, switches and choices. The node's own win over its mesh's.
    void readExtras(std::uint32_t node, ComponentDesc& component) {
        const JsonNode& json = file_.list("nodes")[node];
        if (const std::optional<JsonNode> shown = extensionOf(json, "KHR_node_visibility");
            shown && shown->find("visible") && !flagOf(*shown, "visible") && component.type != "DirectionalLight") {
            component.read["visible"] = false;
        }
        const TypeDesc& type = types_.components[indexOfName(types_.components, component.type)];
        for (const JsonNode* owner :
             {nodes_[node].mesh != noIndex ? &file_.list("meshes")[nodes_[node].mesh] : &json, &json}) {
            const std::optional<JsonNode> extras = owner->find("extras");
            for (const JsonNode& extra : extras && extras->isObject() ? extras->members() : std::vector<JsonNode>()) {
                const auto property = std::ranges::find(type.properties, plainKey(extra.label()),
                                                        [](const PropertyDesc& each) { return plainKey(each.name); });
                if (property != type.properties.end() &&
                    (property->kind <= PropertyKind::Float || property->kind == PropertyKind::Choice)) {
                    readExtra(nodes_[node].name, extra, *property, component);
                }
            }
        }
    }

    void readExtra(const std::string& nodeName, const JsonNode& extra, const PropertyDesc& property,
                   ComponentDesc& component) {
        try {
            // Blender writes a switch as 0 or 1.
            const bool isNumbered = property.kind == PropertyKind::Bool && extra.json().is_number();
            const Scene none;
            const Value value = isNumbered ? extra.whole(0, 1) == 1 : readValue(extra, property, {none, {}});
            if (const Result<> checked = checkValue(property, value, model_.assets); !checked) {
                extra.refuse(checked.error().message);
            }
            component.read[property.name] = value;
            component.assumed.erase(property.name);
        } catch (const ReadFailure& failure) {
            file_.warn(say("An extra of %1 is ignored. %2", nodeName, failure.error.message));
        }
    }

    GltfParts& parts_;
    GltfFile& file_;
    const std::vector<GltfNode>& nodes_;
    const GltfRig& rig_;
    const ImportDesc& import_;
    const TypeCatalog& types_;
    ImportedModel& model_;
    std::vector<std::uint32_t> frames_;
    std::map<std::uint32_t, std::uint32_t> hosts_;
    MeshId rigMesh_ = MeshId::None;
    GltfFraming framing_;
    bool hasCamera_ = false;
    bool hasSun_ = false;
};

} // namespace

void addGltfActors(GltfParts& parts, const ImportDesc& import, const TypeCatalog& types, ImportedModel& model) {
    ActorMaker(parts, import, types, model).make();
}

std::vector<Transform> instancesOfNode(GltfParts& parts, std::uint32_t node) {
    const std::optional<JsonNode> extension = extensionOf(parts.file.list("nodes")[node], "EXT_mesh_gpu_instancing");
    std::vector<Transform> instances;
    if (!extension || parts.tree.nodes[node].skin != noIndex) {
        return instances;
    }
    const auto read = [&](const char* name, std::size_t width, float limit, auto set) {
        const std::optional<JsonNode> number = (*extension)["attributes"].find(name);
        if (!number) {
            return;
        }
        const GltfArrayPtr values = parts.accessors.sound(*number, width);
        if (values->size() > maxInstances || (!instances.empty() && instances.size() != values->size())) {
            number->refuse(
                say("Each attribute needs one element for each instance, and there may be at most %1.", maxInstances));
        }
        if (std::ranges::any_of(values->numbers, [limit](float each) { return std::abs(each) > limit; })) {
            number->refuse(say("It has a number over the limit of %1.", limit));
        }
        parts.file.spend(values->size() * sizeof(Transform), *number);
        instances.resize(values->size());
        for (std::size_t i = 0; i < instances.size(); ++i) {
            set(instances[i], values->at(i));
        }
    };
    read("TRANSLATION", 3, 1e6F, [](Transform& instance, Vec4 value) { instance.position = value; });
    read("ROTATION", 4, 1e6F, [](Transform& instance, Vec4 value) { instance.rotation = unitQuaternion(value); });
    read("SCALE", 3, 1e4F, [](Transform& instance, Vec4 value) { instance.scale = value; });
    return instances;
}

} // namespace fl
