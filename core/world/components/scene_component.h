// A component with a transform, which may be attached to another.
#pragma once

#include "core/base/pinned.h"
#include "core/model/commands/command.h"
#include "core/world/component.h"

namespace fl {

enum class Mobility : std::uint8_t { Movable, Static };

/// A move by game code, in the space of the component's parent.
struct Move {
    Vec3 position{0};
    Quat rotation = noRotation;
    float speed = 0; ///< In metres a second, for animation to read.
};

struct MoveResult {
    float fraction = 1; ///< How much of the displacement it went.
    Handle hit;         ///< What stopped a sweep.
    Vec3 normal{0};
};

/// A world transform that was worked out ahead of the move that gives it.
struct PlannedTransform {
    const SceneComponent* component = nullptr;
    Transform relative; ///< What it was worked out from.
    Affine world;
    std::uint64_t hash = 0;
};

class SceneComponent : public Component {
public:
    [[nodiscard]] const SceneComponent* asSceneComponent() const final { return this; }

    [[nodiscard]] const Transform& relative() const { return relative_; }
    /// What paths and turns are measured from: where the author put it, plus every shiftBase().
    [[nodiscard]] Transform base() const { return {authored_.position + shift_, authored_.rotation, authored_.scale}; }
    /// Between phases only, since any-thread ticks read base().
    void shiftBase(Vec3 inParentSpace) { shift_ += inParentSpace; }
    [[nodiscard]] const Affine& worldTransform() const { return worldTransform_; }
    [[nodiscard]] Handle parent() const { return parent_; }
    [[nodiscard]] float speed() const { return speed_ + moveBySpeed_; }
    [[nodiscard]] bool isVisible() const { return visible_ && !hiddenByParent_; }

    /// Game code's moves. Each takes effect at once; one of a static component is refused as a violation.
    void move(const Move& move) { this->move(move, {}); }
    MoveResult moveBy(Vec3 worldDisplacement, MoveOptions options = {});
    void turnBy(Vec3 worldAxis, float radians);

    /// Before either is registered. The parent must not be attached, however indirectly, to this one.
    void attachTo(SceneComponent& parent);

    /// Moves made during its life propagate once, at its end.
    class ScopedMove : Pinned {
    public:
        explicit ScopedMove(SceneComponent& component) : component_(component) { ++component.openScopes_; }
        ~ScopedMove();

    private:
        SceneComponent& component_;
    };

    template <class T>
    static void describeTransform(TypeBuilder<Component, T>& type);
    template <class T>
    static void describeVisibility(TypeBuilder<Component, T>& type);

protected:
    /// Its world transform where this frame's record has it already. Otherwise null.
    [[nodiscard]] const Affine* worldInRecord() const;

    void onSpawned() override;
    void onRegistered() override;
    void onFreed() override;
    void onPropertyChanged(const PropertyDesc& property) override;
    void describe(ComponentRow& row) const override;
    /// After the world transform has changed, and before the children follow.
    virtual void onMoved() {}
    /// Where a child that names this bone hangs, in this component's space. Null if it has no such bone.
    [[nodiscard]] virtual const Affine* findBone(std::string_view /*name*/) const { return nullptr; }
    [[nodiscard]] std::span<const Handle> children() const { return children_; }
    /// After its bones have moved.
    void updateBoneAttachments();
    /// How far it can go from `start`. A scene component has no shape, so nothing stops it.
    [[nodiscard]] virtual MoveResult sweep(const Affine& start, Vec3 displacement) const;

private:
    friend class MoveBatch;
    friend class World;
    /// Those that a move has yet to reach, in that order.
    using Plan = std::span<const PlannedTransform>;

    void move(const Move& move, Plan plan);
    [[nodiscard]] std::uint64_t hashAt(const Affine& world) const;

    [[nodiscard]] bool allowsMove() const;
    /// Also inside a scoped move, when worldTransform_ is stale.
    [[nodiscard]] Affine currentTransform() const;
    /// That of its parent, or of the parent's bone that it hangs from.
    [[nodiscard]] Affine spaceUnder(const SceneComponent& parent, const Affine& parentWorld) const;
    [[nodiscard]] Affine worldUnderParent(const SceneComponent& parent, const Affine& parentWorld) const;
    void relativeChanged();
    void updateWorldTransform();
    void propagate(const SceneComponent* parent, bool movedByParent, Plan& plan);
    void recordMove(std::uint32_t parent, bool wasPlanned);
    void updateVisibility();
    [[nodiscard]] SceneComponent* editParent() const;

    Affine worldTransform_;
    Transform relative_;
    std::uint64_t transformHash_ = 0;
    const Affine* recordedWorld_ = nullptr;
    std::uint32_t framesBeforeRecordedMove_ = noIndex;
    Handle parent_;
    std::vector<Handle> children_;
    float speed_ = 0;
    float moveBySpeed_ = 0; ///< From this frame's moveBy() calls. The world clears it.
    std::uint8_t openScopes_ = 0;
    bool stale_ = true; ///< worldTransform_ does not yet follow from relative_.
    bool visible_ = true;
    bool propagateVisibility_ = true;
    bool hiddenByParent_ = false;
    Mobility mobility_ = Mobility::Movable;
    Transform authored_;
    Vec3 shift_{0};
    Vec3 position_{0};
    Vec3 rotationDegrees_{0};
    Vec3 scale_{1};
    BoneName bone_;
};

template <class T>
void SceneComponent::describeTransform(TypeBuilder<Component, T>& type) {
    constexpr auto moves = PropertyEffect::Transform;
    type.group(phrase("Transform, as authored"))
        .property(
            &SceneComponent::position_,
            {"position",
             phrase(
                 "In metres from its parent, before game code moves it. A path that it follows is measured from here."),
             moves, -largestCoordinate, largestCoordinate},
            {phrase("Location")})
        .property(&SceneComponent::rotationDegrees_,
                  {"rotation", phrase("Degrees about X, Y and Z. Z is applied first, then X, then Y."), moves},
                  {phrase("Rotation"), "°"})
        .property(&SceneComponent::scale_,
                  {"scale", phrase("Along its own axes. A negative scale mirrors."), moves, -largestCoordinate,
                   largestCoordinate},
                  {phrase("Scale")})
        .property(&SceneComponent::bone_,
                  {"bone", phrase("The bone of its parent, a skeletal mesh, that it hangs from."), moves},
                  {phrase("Parent Bone")})
        .property(&SceneComponent::mobility_,
                  {.name = "mobility",
                   .help = phrase("Game code may not move a static component; the editor may."),
                   .choices = {"movable", "static"}},
                  {.label = phrase("Mobility"), .captions = {phrase("Movable"), phrase("Static")}});
    type.lengths({"position"});
}

template <class T>
void SceneComponent::describeVisibility(TypeBuilder<Component, T>& type) {
    type.group(phrase("Visibility"))
        .property(&SceneComponent::visible_, {"visible", phrase("Whether it is shown."), PropertyEffect::Visibility},
                  {phrase("Visible")})
        .property(
            &SceneComponent::propagateVisibility_,
            {"propagateVisibility", phrase("Hiding it hides all that is attached to it."), PropertyEffect::Visibility},
            {phrase("Propagate to Children")});
}

} // namespace fl
