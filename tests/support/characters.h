// A character with graphs of a test's own, and what its last frame recorded.
#pragma once

#include "core/analysis/anim_frame.h"
#include "core/base/text.h"
#include "tests/support/scenes.h"

namespace fl::test {

/// A graph whose output reads the first of `nodes`, which must be named "A".
inline std::string graphOf(const std::string& name, const std::string& nodes, const std::string& keys = {}) {
    return R"({"name": ")" + name + R"(", )" + keys + (keys.empty() ? "" : ", ") +
           R"("nodes": [{"name": "Out", "type": "Output", "inputs": ["A"]}, )" + nodes + "]}";
}

inline std::string player(const std::string& name, const std::string& clip, const std::string& more = {}) {
    return R"({"name": ")" + name + R"(", "type": "SequencePlayer", "clip": ")" + clip + '"' +
           (more.empty() ? "" : ", ") + more + '}';
}

/// Ann, three metres from the camera, runs the graph named Main.
inline std::string characterScene(const std::string& graphs, const std::string& properties = {},
                                  const std::string& components = {}) {
    std::string text = sceneText(
        {actor("Ann", "SkeletalMesh",
               R"("mesh": "Person", "graph": "Main", "position": [0, -1, -3], "speedVariable": "")" +
                   std::string(properties.empty() ? "" : ", ") + properties,
               components)},
        R"("montages": [{"name": "Leap", "clip": "leap", "slot": "Body", "blendIn": 0.1, "blendOut": 0.3, "networked": true},
          {"name": "Bow", "clip": "bow", "slot": "Body", "blendIn": 0.5}, {"name": "Jog", "clip": "run", "slot": "Arms", "syncGroup": "Feet", "blendIn": 0},
          {"name": "Spar", "clip": "punch", "slot": "Body", "blendIn": 0, "sections": [{"name": "Guard", "start": 0}, {"name": "Flurry", "start": 0.4, "next": "Flurry"}, {"name": "End", "start": 1.2}]}])");
    const std::string list = R"("graphs": [)";
    return text.insert(text.find(list) + list.size(), graphs + ",\n");
}

class Character : public Rig {
public:
    explicit Character(const std::string& graphs, const std::string& properties = {},
                       const std::string& components = {}, EngineOptions options = {.workers = 2})
        : Rig(require(parseScene(characterScene(graphs, properties, components), "test")), std::move(options)) {}

    void setVariable(const std::string& name, double value) { engine.apply(SetAnimVariable{id("Ann"), name, value}); }
    void play(const std::string& montage, const std::string& section = {}) {
        engine.apply(PlayMontage{id("Ann"), montage, section});
    }

    const AnimRow& animation() {
        const std::uint32_t ann = index("Ann");
        return *state().animation(ann);
    }
    NodeRow node(std::string_view name, std::size_t instance = 0) {
        const InstanceRow row = animation().instance(instance);
        const std::uint32_t place = indexOfName(state().graph(row.graph).desc.nodes, name);
        return animation().instance(instance).nodes()[place];
    }
    /// In component space, as the proxy has it.
    std::vector<Affine> pose() {
        const std::uint32_t ann = index("Ann");
        return state().pose(ann)->joints();
    }
    Affine bone(std::string_view name) { return pose()[scene->context->assets->skeletons.front().jointNamed(name)]; }
    AnimFrame lastFrame() { return animationIn(engine.history().find(engine.position().frame - 1), index("Ann")); }

    /// Runs frames, and gives the notifies that they fired.
    std::vector<std::string> notifiesOf(int frames) {
        std::vector<std::string> names;
        for (int frame = 0; frame < frames; ++frame) {
            for (const LaneEvent& entry : decisionsOf(run())) {
                if (entry.is(EventKind::AnimNotified)) {
                    names.push_back(
                        scene->context->assets->clips[entry.event->value].notifies[entry.event->detail].name);
                }
            }
        }
        return names;
    }
};

/// The farthest that a joint, or a point a decimetre from it, is from its place in the other pose.
inline float distanceBetween(std::span<const Affine> a, std::span<const Affine> b) {
    float farthest = a.size() == b.size() && !a.empty() ? 0 : 1000;
    for (std::size_t joint = 0; joint < std::min(a.size(), b.size()); ++joint) {
        farthest = std::max(farthest, glm::distance(a[joint].point(Vec3(0.06F)), b[joint].point(Vec3(0.06F))));
    }
    return farthest;
}

} // namespace fl::test
