// Builds small scenes for tests, as values. Names of types and properties are checked when a scene is prepared.
//
//     sceneOf({cube("Wall").scaled({8, 8, 1}).set("useAsOccluder", true), person("Ann")})
#pragma once

#include "core/engine/prepared_scene.h"
#include "core/io/scene/scene_writer.h"
#include "core/model/scene/scene_query.h"
#include "tests/support/graph_builder.h"

namespace fl::test {

/// An actor with its root component, or a further component for with().
class ObjectBuilder {
public:
    ObjectBuilder(std::string name, std::string type)
        : name_(std::move(name)), components_{{"Root", std::move(type)}} {}

    template <class T>
    ObjectBuilder& set(const std::string& property, const T& value) {
        components_.front().properties[property] = propertyValue(value);
        return *this;
    }
    ObjectBuilder& at(Vec3 position) { return set("position", position); }
    ObjectBuilder& turned(Vec3 degrees) { return set("rotation", degrees); }
    ObjectBuilder& scaled(Vec3 scale) { return set("scale", scale); }

    /// For a property that lists objects. The other may come later in the scene.
    ObjectBuilder& refer(const std::string& property, const std::string& path) {
        references_[property] = path;
        return *this;
    }

    /// `parent` counts the components so far, from the root.
    ObjectBuilder& with(const ObjectBuilder& component, std::uint32_t parent = 0) {
        const ComponentDesc& root = component.components_.front();
        components_.push_back({component.name_, root.type, parent, root.properties});
        return *this;
    }

private:
    friend class SceneBuilder;

    std::string name_;
    std::vector<ComponentDesc> components_;
    std::map<std::string, std::string> references_;
};

inline ObjectBuilder actor(const std::string& name, const std::string& type) {
    return {name, type};
}
inline ObjectBuilder part(const std::string& name, const std::string& type) {
    return {name, type};
}
inline ObjectBuilder cubePart(const std::string& name) {
    return part(name, "StaticMesh").set("mesh", "Cube");
}

inline ObjectBuilder placed(const std::string& name, const std::string& mesh, Vec3 position) {
    return actor(name, "StaticMesh").set("mesh", mesh).at(position);
}

inline constexpr Vec3 beforeCamera{0, 0, -10};

inline ObjectBuilder cube(const std::string& name) {
    return placed(name, "Cube", beforeCamera);
}

inline ObjectBuilder person(const std::string& name) {
    return actor(name, "SkeletalMesh").set("mesh", "Person").set("graph", "Gait").at(beforeCamera);
}

/// It shines straight down.
inline ObjectBuilder sun(const std::string& name = "Sun") {
    return actor(name, "DirectionalLight").turned({-90, 0, 0}).set("shadowDistance", 30);
}

/// Every scene has the meshes Cube (Red), Pair (Red, Blue, Red), Ball (Red, with LODs under 0.2 and 0.05) and Person,
/// the materials Red, Blue and Glass, and the graph Gait. Its first actor is Camera, at the origin, which looks along
/// -Z with a square picture of 90 degrees.
class SceneBuilder {
public:
    explicit SceneBuilder(const std::vector<ObjectBuilder>& actors = {}) {
        addCommonAssets();
        add(actor("Camera", "Camera").set("fieldOfView", 90).set("width", 100).set("height", 100).set("far", 100));
        for (const ObjectBuilder& each : actors) {
            add(each);
        }
        for (const ObjectBuilder& each : actors) {
            for (const auto& [property, path] : each.references_) {
                exchangeStoredValue(scene, id(each.name_), property, std::vector{id(path)});
            }
        }
    }

    [[nodiscard]] ObjectId id(std::string_view path) const { return require(findObjectByPath(scene, path)); }

    SceneBuilder& cvar(CVar cvar, double value) {
        scene.cvars.push_back({cvar, value, CVarSource::ProjectSetting});
        return *this;
    }
    SceneBuilder& once(std::uint32_t frame, Command command, Phase phase = Phase::Input) {
        scene.actions.push_back({frame, 0, phase, std::move(command)});
        return *this;
    }
    SceneBuilder& every(std::uint32_t frames, Command command, std::uint32_t firstFrame = 0) {
        scene.actions.push_back({firstFrame, frames, Phase::Input, std::move(command)});
        return *this;
    }
    SceneBuilder& scatter(const ObjectBuilder& each, std::uint32_t count, Vec3 from, Vec3 to) {
        scene.scatters.push_back({++lastId_, each.name_, count, ScatterLayout::Area, from, to, each.components_});
        return *this;
    }
    /// They come before Gait.
    SceneBuilder& graphs(const std::vector<GraphDesc>& more) {
        scene.graphs.insert(scene.graphs.begin(), more.begin(), more.end());
        return *this;
    }
    /// Two more meshes: Pond, which has waves and 1,089 vertices, and Rock, which is virtualised and about 2 m across.
    SceneBuilder& rockAndPond(int rockSides = 16) {
        const MeshPart water{.shape = Shape::Grid, .material = "Blue", .size = {8, 1, 8}, .sides = 32};
        const MeshPart stone{Shape::Rock, "Red", Vec3(2), {0, -1, 0}, Vec3(0), rockSides};
        scene.meshes.insert(scene.meshes.begin(), {{.name = "Pond", .parts = {water}, .waves = Waves()},
                                                   {.name = "Rock", .parts = {stone}, .virtualized = true}});
        return *this;
    }

    [[nodiscard]] PreparedScenePtr prepare(std::shared_ptr<const TypeRegistry> types = nullptr) const {
        return require(prepareScene(scene, std::move(types)));
    }
    /// As a `.flscene` file.
    [[nodiscard]] std::string text() const { return sceneText(scene, catalogOf(nullptr)); }

    Scene scene;

private:
    void add(const ObjectBuilder& actor) {
        scene.actors.push_back({.id = ++lastId_, .name = actor.name_, .components = actor.components_});
    }

    void addCommonAssets() {
        scene.materials = {{"Red", {1, 0, 0}}, {"Blue", {0, 0, 1}}, {"Glass", Vec3(1), 0.5F}};
        const Vec3 centred{0, -0.5F, 0};
        scene.meshes = {
            {"Cube", {{.shape = Shape::Box, .material = "Red", .position = centred}}},
            {"Pair", {{Shape::Box, "Red"}, {Shape::Cone, "Blue"}, {Shape::Sphere, "Red"}}},
            {.name = "Ball",
             .parts = {{.shape = Shape::Sphere, .material = "Red", .position = centred, .sides = 16}},
             .lodScreenSizes = std::vector{0.2F, 0.05F}},
            {.name = "Person", .humanoid = HumanoidLook{"Red", "Blue", "Red", "Blue", "Blue"}},
        };
        const NodeBuilder machine = node("Machine", "StateMachine")
                                        .state("Idle", "Idle")
                                        .state("Walk", "Walk")
                                        .transition({0, 1, "go", 0.1F})
                                        .transition({1, 0, "!go", 0.1F});
        scene.graphs = {
            graphOf("Gait", {machine, player("Idle", "idle"), player("Walk", "walk")}, {{"go"}, {"speed"}})};
    }

    std::uint32_t lastId_ = 0;
};

inline PreparedScenePtr sceneOf(const std::vector<ObjectBuilder>& actors,
                                std::shared_ptr<const TypeRegistry> types = nullptr) {
    return SceneBuilder(actors).prepare(std::move(types));
}

} // namespace fl::test
