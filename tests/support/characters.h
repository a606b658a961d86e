// A character with graphs of a test's own, and what its last frame recorded.
#pragma once

#include "core/analysis/state/anim_frame.h"
#include "core/base/text.h"
#include "tests/support/scenes.h"

namespace fl::test {

/// Three metres from the camera. She runs the graph named Main.
inline ObjectBuilder ann() {
    return person("Ann").set("graph", "Main").at({0, -1, -3}).set("speedVariable", "");
}

/// With the montages Leap, Bow, Jog and Spar.
inline SceneBuilder characterScene(const std::vector<GraphDesc>& graphs, const ObjectBuilder& character = ann()) {
    SceneBuilder builder({character});
    builder.scene.montages = {
        {.name = "Leap", .clipName = "leap", .slot = "Body", .blendIn = 0.1F, .blendOut = 0.3F, .networked = true},
        {.name = "Bow", .clipName = "bow", .slot = "Body", .blendIn = 0.5F},
        {.name = "Jog", .clipName = "run", .slot = "Arms", .syncGroup = "Feet", .blendIn = 0},
        {.name = "Spar",
         .clipName = "punch",
         .slot = "Body",
         .blendIn = 0,
         .sections = {{"Guard", 0, 1}, {"Flurry", 0.4F, 1}, {"End", 1.2F}}},
    };
    return builder.graphs(graphs);
}

class Character : public Rig {
public:
    explicit Character(const std::vector<GraphDesc>& graphs, const ObjectBuilder& character = ann(),
                       EngineOptions options = {.workers = 2})
        : Rig(characterScene(graphs, character).prepare(), std::move(options)) {}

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
        return state().jointsOf(ann);
    }
    Affine bone(std::string_view name) { return pose()[scene->context->assets->skeletons.front().jointNamed(name)]; }
    AnimFrame lastFrame() { return animationIn(engine.history().find(engine.position().frame - 1), index("Ann")); }

    /// Runs frames, and gives the notifies that they fired.
    std::vector<std::string> notifiesOf(int frames) {
        std::vector<std::string> names;
        for (int frame = 0; frame < frames; ++frame) {
            for (const LaneEvent& entry : FrameDecisions(run())) {
                if (const auto* notified = entry.as<AnimNotified>()) {
                    names.push_back((*scene->context->assets)[notified->clip].notifies[notified->notify].name);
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
