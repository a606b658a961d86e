// One character's running copy of a graph, with the instances that are linked into it. Gameplay sets its variables,
// never its bones.
//
// updateGraph() and evaluate() may run on any thread, and touch only the proxies and their own results. All else
// belongs to the game thread, and may not be called while they run.
#pragma once

#include "core/anim/compiled_graph.h"

namespace fl {

/// The component that an instance runs for. All of its instances have the same.
struct AnimOwner {
    const Assets* assets = nullptr; ///< They must outlive the instances and their copies.
    SkeletonId skeleton = SkeletonId::None;
    std::uint32_t component = noIndex;
};

class AnimInstance {
public:
    /// `old`, if given, is the instance that it replaces after an edit.
    AnimInstance(GraphPtr graph, InstanceKind kind, const AnimOwner& owner, const AnimInstance* old = nullptr);
    AnimInstance(const AnimInstance& other);
    AnimInstance(AnimInstance&&) noexcept = default;
    AnimInstance& operator=(const AnimInstance& other) { return *this = AnimInstance(other); }
    AnimInstance& operator=(AnimInstance&&) noexcept = default;
    ~AnimInstance() = default;

    [[nodiscard]] const CompiledGraph& graph() const { return *graph_; }
    [[nodiscard]] const AnimProxy& proxy() const { return *proxy_; }
    /// False if the graph has no such variable.
    bool setVariable(std::string_view name, float value);
    /// While it has a value, nothing else sets the variable. False if the graph has no such variable.
    bool overrideVariable(std::string_view name, std::optional<float> value);
    /// Before its first update.
    void presetVariable(std::string_view name, float value);
    [[nodiscard]] bool canRunOnWorker() const;

    void link(std::uint32_t node, AnimInstance linked);
    /// Null if nothing is linked to a node of that name.
    [[nodiscard]] const AnimInstance* linkedAt(std::string_view node) const;
    /// Itself and then, depth first, all that is linked into it.
    template <class Self, class Visit>
    static void forEach(Self& instance, Visit&& visit) {
        visit(instance);
        for (auto& linked : instance.linked_) {
            forEach(linked, visit);
        }
    }
    /// Those that the output reaches.
    template <class Visit>
    void forEachNode(Visit visit) const {
        for (const AnimProxy::Slot& slot : proxy_->slots_) {
            if (slot.node->info().isReached) {
                visit(*slot.node);
            }
        }
    }

    /// Numbers itself and its links, from `next` on.
    void number(std::uint8_t& next);
    /// Those that are linked into it, each after its own.
    void updateLinked(const AnimTick& tick, UpdateOutput& output);

    /// Begins a frame, whether or not it is updated in it.
    void beginFrame(bool watched, std::uint8_t lod);
    /// The game thread's part of an update. Only the main instance is given the montages to advance.
    void updateAnimation(const AnimTick& tick, MontagePlayer* montages, UpdateOutput& output);
    void takeMontages(const MontagePlayer& montages) { montages.listLayers(false, proxy_->montages_); }
    void setImmediate(Flags<ImmediateReason> reasons) { immediate_ = reasons; }
    void updateGraph();
    /// Takes the notifies and the root motion out of the proxy.
    void postUpdate(UpdateOutput& output);
    void preEvaluate();
    /// `input` is what a post-process instance works on.
    void evaluate(const Pose* input, Pose& out);

    [[nodiscard]] std::size_t rowBytes() const { return header().byteSize(); }
    /// Writes an InstanceRow with all that follows it.
    void writeRow(std::byte* to) const;

private:
    void carryOver(const AnimInstance& old);
    void cacheBones();
    void preUpdate(const AnimTick& tick);
    void bind(AnimProxy& top, AnimProxy* host);
    [[nodiscard]] InstanceRow header() const;

    GraphPtr graph_;
    InstanceKind kind_;
    Owned<AnimClass> class_;
    std::unique_ptr<AnimProxy> proxy_;
    std::vector<float> variables_;
    std::vector<AnimInstance> linked_;
    std::uint8_t hostOrdinal_ = 0;
    float deltaTime_ = 0;
    Flags<ImmediateReason> immediate_;
    bool isUpdating_ = false; ///< In updateAnimation(), after the variables were copied to the proxy.
};

} // namespace fl
