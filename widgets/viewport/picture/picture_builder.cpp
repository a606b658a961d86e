#include "widgets/viewport/picture/picture_builder.h"

#include "core/base/bitmap.h"
#include "widgets/viewport/picture/coloring.h"
#include "widgets/viewport/picture/instance_writer.h"
#include "widgets/viewport/picture/triangle_budget.h"

namespace fl {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

class PictureBuilder {
public:
    PictureBuilder(Picture& picture, const FrameState& state, const PictureSettings& settings)
        : picture_(picture), state_(state), settings_(settings), colorist_(state, settings),
          view_(state.view(settings.view)), drawn_(viewOf(state.render.submitted, settings.view)),
          planes_(picture.camera.lens.planes()),
          budget_(settings.shown.has(Show::WithinBudget) ? settings.triangleBudget : unlimited),
          submitted_(state.game.components.size() / wordBits + 1) {
        if (settings.isolated) {
            members_ = membersOf(state, settings.view, *settings.isolated, settings.pixels.get());
        }
    }

    void build() {
        if (drawn_) {
            const std::optional<Sun>& sun = drawn_->visibility->view.sun;
            if (sun) {
                picture_.toSun = sun->toSun;
            }
            picture_.shadowRange = drawn_->visibility->shadowRange;
            for (const Pass pass : allOf<Pass>) {
                offerPass(*drawn_, pass);
            }
            if (drawn_->clusters != nullptr && !settings_.step) {
                offerClusters(drawn_->clusters->shadowCut, Role::Shadow);
                offerClusters(drawn_->clusters->cut, Role::Solid);
            }
        }
        for (std::uint32_t component = 0; !settings_.step && component < state_.game.components.size(); ++component) {
            if (wantsGhostOf(component)) {
                offerUnsubmitted(component);
            }
        }
        InstanceWriter writer(picture_, state_);
        for (const auto& [piece, role, tint, rank] : candidates_) {
            if (budget_.admit(rank, piece.range.indexCount / 3)) {
                writer.add(piece, role, tint);
                if (role != Role::Shadow && (picture_.subjects.empty() ||
                                             picture_.subjects.back() != std::pair(piece.primitive, piece.instance))) {
                    picture_.subjects.emplace_back(piece.primitive, piece.instance);
                }
            }
        }
        picture_.trianglesLeftOut = budget_.offered() - picture_.triangles;
        // The observer's near plane already suits its distance, and an orthographic lens has even depths.
        if (settings_.gameView && !picture_.camera.lens.isOrthographic()) {
            picture_.nearestDepth = nearestDepth();
        }
    }

private:
    struct Candidate {
        Piece piece;
        Role role{};
        std::optional<QColor> tint;
        std::uint32_t rank = 0;
    };

    [[nodiscard]] bool isOffScreen(const Box& bounds) const {
        return std::ranges::any_of(planes_, [&](const Vec4& plane) { return maxSignedDistance(plane, bounds) < 0; });
    }

    [[nodiscard]] Box boundsOf(const Piece& piece) const {
        return transformed(drawnBounds(state_, piece.primitive, state_.assets()[piece.mesh]), piece.world);
    }

    /// For a perspective lens. A point at some distance has the least depth where it is in a corner of the picture.
    [[nodiscard]] float nearestDepth() const {
        const Lens& lens = picture_.camera.lens;
        float distance = lens.farDistance;
        for (const Candidate& candidate : candidates_) {
            const Box bounds = boundsOf(candidate.piece);
            const Vec3 gap = glm::max(glm::abs(bounds.center - picture_.camera.eye()) - bounds.extent, Vec3(0));
            distance = std::min(distance, glm::length(gap));
        }
        const Vec3 corner(lens.halfHeightAt(1) * lens.aspect, lens.halfHeightAt(1), 1);
        return distance / glm::length(corner);
    }

    /// Nothing for what the picture has no need of.
    [[nodiscard]] std::optional<std::uint32_t> rankOf(const Piece& piece, Role role) const {
        const Box bounds = boundsOf(piece);
        // The game view draws all that was submitted, on screen or not. A shadow may fall in from outside.
        const bool canSkip = role == Role::Ghost || (!settings_.gameView && role != Role::Shadow);
        return canSkip && isOffScreen(bounds) ? std::nullopt : rankWithin(bounds, piece, role);
    }

    /// By its area on screen, discounted for a costly mesh.
    [[nodiscard]] std::optional<std::uint32_t> rankWithin(const Box& bounds, const Piece& piece, Role role) const {
        const Mesh& mesh = state_.assets()[piece.mesh];
        const Vec3 offset = bounds.center - picture_.camera.eye();
        const float area = glm::dot(bounds.extent, bounds.extent) / (glm::dot(offset, offset) + 1);
        if (!std::isfinite(area)) {
            return std::nullopt;
        }
        const bool isSelected = piece.primitive == settings_.selected && piece.instance == settings_.selectedInstance;
        // The shadow of a hill must give way before the house that stands on it.
        constexpr float shadowWeight = 0.02F;
        const float weight = (role == Role::Shadow ? shadowWeight : 1) /
                             std::sqrt(static_cast<float>(piece.cluster != nullptr ? trianglesPerCluster
                                                                                   : mesh.trianglesOf(piece.lod) + 1));
        // What the game draws comes before any ghost of what it does not.
        return TriangleBudget::rankOf(isSelected ? std::numeric_limits<float>::max() : area * weight) +
               (role != Role::Ghost || isSelected ? TriangleBudget::precedence : 0);
    }

    template <class Tint>
    void offer(const Piece& piece, Role role, std::optional<std::uint32_t> rank, Tint tint) {
        if (rank && budget_.offer(*rank, piece.range.indexCount / 3)) {
            candidates_.push_back({piece, role, tint(), *rank});
        }
    }

    void offerPass(const DrawnView& drawn, Pass pass) {
        const std::optional<DrawStep>& step = settings_.step;
        const bool isStepped = step && step->pass == pass;
        // The Base pass draws all that the Depth pass does.
        if ((step && pass > step->pass) || (pass == Pass::Depth && !isStepped)) {
            return;
        }
        forEachPiece(state_, drawn, pass, isStepped ? step->draws : unlimited, [&](const Piece& piece) {
            if (!settings_.isolated || testBit(members_, piece.primitive)) {
                offerSubmitted(piece, pass, isStepped, isStepped && piece.draw + 1 == step->draws);
            }
        });
    }

    void offerSubmitted(const Piece& piece, Pass pass, bool isStepped, bool isLatest) {
        if (pass == Pass::ShadowDepth) {
            offer(piece, Role::Shadow, rankOf(piece, Role::Shadow), [] { return std::nullopt; });
            if (!isStepped) {
                return;
            }
        }
        if (!settings_.gameView && isDying(piece.primitive)) {
            return;
        }
        noteSubmitted(piece);
        const Role role = pass == Pass::Translucency ? Role::Translucent : Role::Solid;
        offer(piece, role, rankOf(piece, role), [&]() -> std::optional<QColor> {
            if (isLatest) {
                return selectionBoxColor;
            }
            return drawsOnlyDepth(pass) ? plainColor : colorist_.ofSubmitted(piece, pass);
        });
    }

    void noteSubmitted(const Piece& piece) {
        setBit(submitted_, piece.primitive, true);
        if (piece.instance != noIndex) {
            Bitmap& instances = submittedInstances_[piece.primitive];
            instances.resize(std::max<std::size_t>(instances.size(), piece.instance / wordBits + 1));
            setBit(instances, piece.instance, true);
        }
    }

    /// The clusters that were culled are ghosts.
    void offerClusters(const Cut& cut, Role role) {
        const bool showsGhosts = role == Role::Solid && !settings_.gameView && settings_.shown.has(Show::Ghosts) &&
                                 settings_.isolated != Stage::DrawnClusters;
        forEachClusterPiece(state_, cut, [&](const Piece& piece) {
            if ((settings_.isolated && !testBit(members_, piece.primitive)) ||
                (!settings_.gameView && isDying(piece.primitive))) {
                return;
            }
            if (role == Role::Solid) {
                noteSubmitted(piece);
            }
            if (piece.cluster->isDrawn()) {
                offer(piece, role, rankOf(piece, role),
                      [&] { return role == Role::Solid ? colorist_.ofCluster(piece, cut) : std::nullopt; });
            } else if (showsGhosts) {
                offer(piece, Role::Ghost, rankOf(piece, Role::Ghost),
                      [&] { return colorist_.ofGhost(piece.primitive, Colorist::verdictOfGhost(*piece.cluster)); });
            }
        });
    }

    /// While paused, the observer shows edits to the scene that the render side has not heard of.
    [[nodiscard]] bool isDying(std::uint32_t component) const {
        return state_.game.components[component].flags.has(ComponentFlag::PendingKill);
    }

    [[nodiscard]] bool wantsGhostOf(std::uint32_t component) const {
        if (settings_.isolated) {
            return testBit(members_, component);
        }
        if (isDying(component) && state_.indexOf(state_.game.components[component].id) != component) {
            return false;
        }
        return !drawn_ || (!settings_.gameView && state_.awaitsProxy(component)) ||
               (view_ != nullptr && testBit(view_->newlyInView, component)) ||
               (!settings_.gameView && settings_.shown.has(Show::Ghosts));
    }

    /// A primitive with no proxy is placed where the game side has it.
    void offerUnsubmitted(std::uint32_t component) {
        const ProxyRow& proxy = state_.render.proxies[component];
        const ComponentRow& row = state_.game.components[component];
        const bool hasProxy = proxy.flags.has(ProxyFlag::Exists);
        Piece whole{component,
                    noIndex,
                    hasProxy ? proxy.mesh : row.mesh,
                    {.material = hasProxy ? proxy.material : row.material},
                    hasProxy ? proxy.world : row.world,
                    proxy.depthBias};
        if (whole.mesh == MeshId::None) {
            return;
        }
        const Verdict unjudged = hasProxy && !proxy.flags.has(ProxyFlag::Hidden) ? Verdict::Visible : Verdict::Hidden;
        const InstanceSet* set = state_.instancesOf(component);
        if (set == nullptr) {
            // Only its proxy says where an instanced primitive's copies are.
            const bool isInstanced =
                !hasProxy && state_.context->types.components[row.type].find("instances") != nullptr;
            if (!testBit(submitted_, component) && !isInstanced) {
                offerWhole(whole, view_ != nullptr ? verdictOf(view_->cullOf(component)) : unjudged);
            }
            return;
        }
        const std::vector verdicts = view_ != nullptr ? verdictsOfInstances(state_, *view_, component)
                                                      : std::vector(set->transforms.size(), unjudged);
        const Bitmap& submitted = submittedInstances_[component];
        for (whole.instance = 0; whole.instance < verdicts.size(); ++whole.instance) {
            if (!testBit(submitted, whole.instance)) {
                whole.world = proxy.world * set->transforms[whole.instance];
                offerWhole(whole, verdicts[whole.instance]);
            }
        }
    }

    /// Its range holds only the material that replaces the mesh's.
    void offerWhole(Piece piece, Verdict verdict) {
        const Mesh& mesh = state_.assets()[piece.mesh];
        // Where nothing has been submitted, as in a scene with no camera, ghosts would be all that there is to see.
        const bool standsIn =
            (!drawn_ && verdict == Verdict::Visible) || (!settings_.isolated && state_.awaitsProxy(piece.primitive));
        if (isDying(piece.primitive)) {
            verdict = Verdict::Hidden;
        }
        if (!drawn_ && !standsIn && !settings_.isolated && !settings_.shown.has(Show::Ghosts)) {
            return;
        }
        const Box bounds = transformed(drawnBounds(state_, piece.primitive, mesh), piece.world);
        if (isOffScreen(bounds)) {
            return;
        }
        // A ghost has the LOD that suits the observer, which spares the budget.
        piece.lod = observerLodRule_.lodOf(mesh, Sphere::around(mesh.bounds, piece.world));
        const std::optional<std::uint32_t> rank = rankWithin(bounds, piece, Role::Ghost);
        const MaterialId replacement = piece.range.material;
        if (mesh.clusters && rank) {
            offerCoarseCut(piece, *rank, standsIn, verdict);
            return;
        }
        for (const Section& section : rank ? mesh.sectionsOf(piece.lod) : std::span<const Section>()) {
            piece.range = {section.firstIndex, section.indexCount, mesh.materialOf(section, replacement)};
            offerUnsubmittedPiece(piece, *rank, standsIn, verdict);
        }
    }

    /// Even the last LOD of a dense mesh would use up the budget.
    void offerCoarseCut(Piece piece, std::uint32_t rank, bool standsIn, Verdict verdict) {
        static constexpr CutCluster placeholderCluster;
        const Mesh& mesh = state_.assets()[piece.mesh];
        const MaterialId replacement = piece.range.material;
        const View observer{.lens = picture_.camera.lens, .height = 256};
        piece.cluster = &placeholderCluster;
        InstanceCut(CutRule::of(observer, standsIn ? 0.5F : 2), *mesh.clusters, piece.world)
            .forEachCluster([&](std::uint32_t index) {
                const Cluster& cluster = mesh.clusters->clusters[index];
                piece.range = {cluster.firstIndex, cluster.triangleCount * 3,
                               mesh.materialOf(mesh.sections[cluster.section], replacement)};
                offerUnsubmittedPiece(piece, rank, standsIn, verdict);
            });
    }

    void offerUnsubmittedPiece(const Piece& piece, std::uint32_t rank, bool standsIn, Verdict verdict) {
        const Role solid = piece.cluster == nullptr && state_.assets()[piece.range.material].isTranslucent()
                               ? Role::Translucent
                               : Role::Solid;
        offer(piece, standsIn || settings_.isolated ? solid : Role::Ghost, rank,
              [&] { return standsIn ? std::nullopt : std::optional(colorist_.ofGhost(piece.primitive, verdict)); });
    }

    Picture& picture_;
    const FrameState& state_;
    const PictureSettings& settings_;
    Colorist colorist_;
    const ViewVisibility* view_;
    std::optional<DrawnView> drawn_;
    FrustumPlanes planes_;
    LodRule observerLodRule_ = LodRule::of(picture_.camera.lens);
    TriangleBudget budget_;
    Bitmap members_;
    Bitmap submitted_;
    std::map<std::uint32_t, Bitmap> submittedInstances_;
    std::vector<Candidate> candidates_;
};

} // namespace

void addPrimitives(Picture& picture, const FrameState& state, const PictureSettings& settings) {
    PictureBuilder(picture, state, settings).build();
}

} // namespace fl
