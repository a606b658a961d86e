// Small scenes for tests, and an engine with the state of its latest record at hand.
#pragma once

#include "core/analysis/state_builder.h"
#include "core/engine/engine.h"
#include "core/io/scene_file.h"
#include "core/model/scene_query.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace fl::test {

/// Meshes Cube (Red), Pair (Red, Blue, Red), Ball (Red, with LODs under 0.2 and 0.05) and Person; materials Red, Blue
/// and Glass; and the graph Gait.
inline constexpr std::string_view commonAssets = R"(
  "materials": [{"name": "Red", "color": "#ff0000"}, {"name": "Blue", "color": "#0000ff"},
                {"name": "Glass", "color": "#ffffff", "opacity": 0.5}],
  "meshes": [
    {"name": "Cube", "parts": [{"shape": "box", "material": "Red", "position": [0, -0.5, 0]}]},
    {"name": "Pair", "parts": [{"shape": "box", "material": "Red"}, {"shape": "cone", "material": "Blue"},
                               {"shape": "sphere", "material": "Red"}]},
    {"name": "Ball", "lods": [0.2, 0.05], "parts": [{"shape": "sphere", "material": "Red", "sides": 16, "position": [0, -0.5, 0]}]},
    {"name": "Person", "humanoid": {"shirt": "Red", "trousers": "Blue", "skin": "Red", "hair": "Blue", "shoes": "Blue"}}],
  "graphs": [{"name": "Gait", "variables": {"go": 0, "speed": 0}, "nodes": [
    {"name": "Out", "type": "Output", "inputs": ["Machine"]},
    {"name": "Machine", "type": "StateMachine", "states": [{"name": "Idle", "pose": "Idle"}, {"name": "Walk", "pose": "Walk"}],
     "transitions": [{"from": "Idle", "to": "Walk", "rule": "go", "blendSeconds": 0.1},
                     {"from": "Walk", "to": "Idle", "rule": "!go", "blendSeconds": 0.1}]},
    {"name": "Idle", "type": "SequencePlayer", "clip": "idle"},
    {"name": "Walk", "type": "SequencePlayer", "clip": "walk"}]}])";

template <class T>
T require(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message.english());
    }
    return std::move(*result);
}

inline std::string actor(const std::string& name, const std::string& type, const std::string& properties,
                         const std::string& more = {}) {
    return R"({"name": ")" + name + R"(", "components": [{"name": "Root", "type": ")" + type + '"' +
           (properties.empty() ? "" : ", ") + properties + '}' + (more.empty() ? "" : ", ") + more + "]}";
}

/// Ten metres in front of the camera, unless `properties` has a position.
inline std::string cube(const std::string& name, const std::string& properties = {}, const std::string& more = {}) {
    const std::string place =
        properties.find("\"position\"") == std::string::npos ? R"(, "position": [0, 0, -10])" : "";
    return actor(name, "StaticMesh", R"("mesh": "Cube")" + place + (properties.empty() ? "" : ", ") + properties, more);
}

inline std::string placed(const std::string& name, const std::string& mesh, Vec3 position,
                          const std::string& properties = {}) {
    return actor(name, "StaticMesh",
                 R"("mesh": ")" + mesh + R"(", "position": [)" + shortest(position.x) + ", " + shortest(position.y) +
                     ", " + shortest(position.z) + ']' + (properties.empty() ? "" : ", ") + properties);
}

/// It shines straight down.
inline std::string sun(const std::string& name = "Sun") {
    return actor(name, "DirectionalLight", R"("rotation": [-90, 0, 0], "shadowDistance": 30)");
}

inline std::string person(const std::string& name, const std::string& properties = {}) {
    return actor(name, "SkeletalMesh",
                 R"("mesh": "Person", "graph": "Gait", "position": [0, 0, -10])" +
                     std::string(properties.empty() ? "" : ", ") + properties);
}

/// The actors, after one named Camera at the origin, which looks along -Z with a square picture of 90 degrees.
inline std::string sceneText(const std::vector<std::string>& actors, const std::string& moreKeys = {}) {
    std::string text = R"({"flscene": 1,)" + std::string(commonAssets) + ",\n\"actors\": [" +
                       actor("Camera", "Camera", R"("fieldOfView": 90, "width": 100, "height": 100, "far": 100)");
    for (const std::string& each : actors) {
        text += ",\n" + each;
    }
    return text + ']' + (moreKeys.empty() ? "" : ",\n") + moreKeys + '}';
}

/// With two more meshes: Rock, which is virtualised and about 2 m across, and Pond, which has waves and 1,089 vertices.
inline std::string withRockAndPond(std::string text, int rockSides = 16) {
    const std::string_view key = R"("meshes": [)";
    return text.insert(
        text.find(key) + key.size(),
        R"({"name": "Pond", "waves": {}, "parts": [{"shape": "grid", "material": "Blue", "size": [8, 1, 8], "sides": 32}]},
           {"name": "Rock", "virtualized": true, "parts": [{"shape": "rock", "material": "Red", "size": [2, 2, 2], "position": [0, -1, 0], "sides": )" +
            std::to_string(rockSides) + "}]},");
}

inline PreparedScenePtr sceneOf(const std::vector<std::string>& actors, const std::string& moreKeys = {},
                                std::shared_ptr<const TypeRegistry> types = nullptr) {
    return require(parseScene(sceneText(actors, moreKeys), "test", {.types = std::move(types)}));
}

struct Timed {
    std::string name;
    Lane lane = 0;
    Tick start = 0;
    Tick end = 0;
    std::uint32_t subject = noIndex;
};

/// Every span, loop and task of a record, by start.
inline std::vector<Timed> timedOf(const FrameRecord& record, std::string_view name = {}) {
    std::vector<Timed> found;
    for (std::size_t lane = 0; lane < record.lanes.size(); ++lane) {
        record.lanes[lane].forEach([&](const Event& event) {
            if (event.kind == raw(TimingKind::Span)) {
                const auto& span = event.payload<SpanPayload>();
                found.push_back({span.name, static_cast<Lane>(lane), event.tick, span.end, event.subject});
            } else if (event.kind == raw(TimingKind::Loop)) {
                const auto& loop = event.payload<LoopPayload>();
                found.push_back({loop.name, static_cast<Lane>(lane), event.tick, loop.end});
            } else if (event.kind == raw(TimingKind::Task)) {
                const auto& task = event.payload<TaskPayload>();
                found.push_back({task.name, task.ranOn, task.started, task.ended, event.subject});
            }
        });
    }
    std::erase_if(found, [name](const Timed& each) { return !name.empty() && each.name != name; });
    std::ranges::stable_sort(found, {}, &Timed::start);
    return found;
}

class Rig {
public:
    explicit Rig(const PreparedScenePtr& prepared, EngineOptions options = {.workers = 2})
        : scene(prepared), engine(prepared, std::move(options)) {}

    /// Runs whole frames, and gives the last one's record.
    const FrameRecord& run(int frames = 1) {
        for (int i = 0; i < frames; ++i) {
            engine.runFrame();
        }
        engine.stop();
        return *engine.history().find(engine.position().frame - 1);
    }

    void stepUntil(Phase next) {
        do {
            engine.stepPhase();
        } while (engine.position().phase != next);
    }

    const FrameState& state() {
        records_ = engine.history().records();
        return builder_.seek(records_, headOf(records_));
    }

    [[nodiscard]] ObjectId id(std::string_view path) const { return require(findObjectByPath(scene->scene, path)); }
    std::uint32_t index(std::string_view path) { return state().indexOf(id(path)); }
    ComponentRow row(std::string_view path) {
        const std::uint32_t component = index(path);
        return state().game.components[component];
    }
    ProxyRow proxy(std::string_view path) {
        const std::uint32_t component = index(path);
        return state().render.proxies[component];
    }
    Cull cull(std::string_view path, std::size_t view = 0) {
        const std::uint32_t component = index(path);
        return state().view(view)->cullOf(component);
    }

    void set(std::string_view path, const std::string& property, Value value) {
        engine.apply(SetProperty{id(path), property, std::move(value)});
    }
    void act(std::string_view path, Act act) { engine.apply(ActOnComponent{id(path), act}); }
    void cvar(CVar cvar, double value) { engine.apply(CVarWrite{cvar, value}); }

    std::vector<Violation> violations() {
        std::vector<Violation> kinds;
        std::ranges::transform(state().violations, std::back_inserter(kinds), &ViolationRow::violation);
        return kinds;
    }

    /// The decisions about one component in a record, in order.
    std::vector<EventKind> eventsOf(const FrameRecord& record, std::string_view path) {
        const std::uint32_t component = index(path);
        std::vector<EventKind> kinds;
        for (const LaneEvent& entry : decisionsOf(record)) {
            if (entry.event->subject == component) {
                kinds.push_back(static_cast<EventKind>(entry.event->kind));
            }
        }
        return kinds;
    }

    PreparedScenePtr scene;
    Engine engine;

private:
    StateBuilder builder_;
    std::vector<RecordPtr> records_;
};

} // namespace fl::test
