// All of one character's instances, with its montages: the main one, the post-process one, and those linked into them.
//
// runGraphs() and evaluate() may run on any thread. All else belongs to the game thread, and may not be called while
// they run.
#pragma once

#include "core/anim/anim_instance.h"
#include "core/cvars/cvars.h"
#include "core/model/events/events.h"

namespace fl {

/// What the owner knows that can keep a graph's update off the workers.
struct UpdateConditions {
    const CVars& cvars;
    bool debugOnGameThread = false;
    bool sceneAllowsThreads = true;
};

class Animator {
public:
    /// `graphs` must have the main one. `old`, if given, is of the same component and skeleton; what the two share by
    /// name goes on running.
    Animator(const AnimOwner& owner, std::span<const GraphPtr> graphs, std::string_view main,
             std::string_view postProcess, const Animator* old = nullptr);

    [[nodiscard]] const AnimInstance& main() const { return main_; }
    [[nodiscard]] bool runs(std::string_view graph) const;
    [[nodiscard]] bool hasSlot(std::string_view name) const;
    /// What is wrong with its graphs for as long as they run.
    [[nodiscard]] std::span<const Violated> faults() const { return faults_; }
    [[nodiscard]] MontagePlayer& montages() { return montages_; }
    [[nodiscard]] const MontagePlayer& montages() const { return montages_; }
    /// In every instance that has it. False if none does.
    bool setVariable(std::string_view name, float value);
    /// The same for holding it at a value, or with none, letting it go.
    bool overrideVariable(std::string_view name, std::optional<float> value);
    /// It takes effect in the next Animator that is made from this one. False if no instance has such a link node.
    bool chooseLink(std::string_view node, std::string_view graph);
    void saveSnapshot(const std::string& name, Pose pose);

    void beginFrame(bool watched, std::uint8_t lod, bool postProcessEnabled);
    /// Updates the linked instances, the main one and the post-process one, and at once the graph of each that needs
    /// it.
    void tick(AnimTick tick, const UpdateConditions& conditions);
    void tickMontagesOnly(const AnimTick& tick);
    [[nodiscard]] bool hasGraphsToRun() const {
        return awaitsGraphUpdate_[mainIndex] || awaitsGraphUpdate_[postProcessIndex];
    }
    void preEvaluate();
    void runGraphs();
    void evaluate(Pose& out);
    /// After runGraphs().
    void postUpdate();
    /// Those that have been gathered, for the owner to fire.
    [[nodiscard]] std::span<const FiredNotify> notifies() const { return output_.notifies; }
    void clearNotifies() { output_.notifies.clear(); }
    [[nodiscard]] RootDelta takeRootMotion() { return std::exchange(output_.rootMotion, {}); }

    [[nodiscard]] std::size_t rowBytes(std::size_t curveCount) const;
    /// Writes `header` with its counts filled in, and all that follows it.
    void writeRow(std::byte* to, AnimRow header, std::span<const float> curves) const;

private:
    using Links = std::map<std::string, std::string, std::less<>>;
    using Variables = std::map<std::string, float, std::less<>>;
    class Builder;

    // The two top instances, which are linked into no other.
    static constexpr std::size_t mainIndex = 0;
    static constexpr std::size_t postProcessIndex = 1;

    template <class Self, class Visit>
    static void forEachInstance(Self& self, Visit visit);
    [[nodiscard]] AnimInstance& top(std::size_t index) { return index == postProcessIndex && post_ ? *post_ : main_; }
    [[nodiscard]] std::size_t topCount() const { return usesPost_ ? 2 : 1; }
    void tickTop(std::size_t index, const AnimTick& tick, const UpdateConditions& conditions);
    void updateGraphOf(std::size_t index);
    void postUpdateOf(std::size_t index);

    AnimOwner owner_;
    Links links_;         ///< By node name: what game code has chosen in place of the node's own graph.
    Variables variables_; ///< What game code has set, which an instance that is made later gets too.
    Variables overrides_;
    std::vector<Violated> faults_;
    AnimInstance main_;
    std::optional<AnimInstance> post_;
    MontagePlayer montages_;
    PoseSnapshots snapshots_;
    UpdateOutput output_;
    bool usesPost_ = false;
    // For the main instance and the post-process one.
    std::array<bool, 2> awaitsGraphUpdate_{};
    std::array<bool, 2> awaitsPostUpdate_{};
};

} // namespace fl
