// The virtualised path's results for one view: the cut through each instance's cluster tree, and what culling made of
// it. The rule that chooses a cut is here too, so that explanations work out the very numbers that the engine did.
#pragma once

#include "core/assets/lods/cluster_tree.h"
#include "core/model/rows/rows.h"

namespace fl {

/// In one view's cut, and in its light's. The instances that do not fit are left out.
inline constexpr std::size_t maxCutClusters = 250'000;
/// A shadow needs less detail: the light's cut allows this many times the error.
inline constexpr float shadowErrorFactor = 4;

/// What decides whether a primitive is on the virtualised path. The first that applies.
enum class ClusterPath : std::uint8_t { NotVirtualized, SwitchedOff, NotOpaque, HasDepthBias, Taken };

[[nodiscard]] ClusterPath clusterPathOf(const Assets& assets, const ProxyRow& proxy, bool isSwitchedOn);

struct CutRule {
    Vec3 eye{0};
    float pixelsAtOneMetre = 1;
    float nearDistance = 0.1F;
    float mostError = 1;         ///< In pixels.
    bool isOrthographic = false; ///< Then sizes do not depend on distances.

    [[nodiscard]] static CutRule of(const View& view, float mostError);
};

/// A rule, for one instance of a tree.
class InstanceCut {
public:
    InstanceCut(const CutRule& rule, const ClusterTree& tree, const Affine& world);

    [[nodiscard]] const CutRule& rule() const { return rule_; }
    /// The most that the instance's transform stretches any length.
    [[nodiscard]] float scale() const { return scale_; }
    /// To the nearest point of the group's sphere, or of the root's if that is farther.
    [[nodiscard]] float distanceTo(const ClusterGroup& group) const {
        return std::max(glm::distance(world_.point(group.center), rule_.eye) - group.radius * scale_, nearest_);
    }
    [[nodiscard]] float pixelsOf(float length, float distance) const {
        return length * scale_ * rule_.pixelsAtOneMetre / (rule_.isOrthographic ? 1 : distance);
    }
    /// The projected error of the clusters that were made from a group.
    [[nodiscard]] float errorOf(std::uint32_t group) const {
        return pixelsOf(tree_.groups[group].error, distanceTo(tree_.groups[group]));
    }
    [[nodiscard]] float longestEdgeOf(const Cluster& cluster) const;

    /// Visits the clusters whose own error is allowed, and whose parents' is not.
    template <class Visit>
    void forEachCluster(Visit visit) const {

        for (std::uint32_t index = 0; index < tree_.groups.size(); ++index) {
            const ClusterGroup& group = tree_.groups[index];
            // Errors fall from group to group, so none after this can be too coarse either.
            if (index > 0 && !(pixelsOf(group.error, nearest_) > rule_.mostError)) {
                return;
            }
            if (index > 0 && !isTooCoarse(index)) {
                continue;
            }
            const std::uint32_t end = group.firstCluster + group.clusterCount;
            for (std::uint32_t cluster = group.firstCluster; cluster < end; ++cluster) {
                if (const std::uint32_t source = tree_.clusters[cluster].source;
                    source == noIndex || !isTooCoarse(source)) {
                    visit(cluster);
                }
            }
        }
    }

private:
    [[nodiscard]] bool isTooCoarse(std::uint32_t group) const { return errorOf(group) > rule_.mostError; }

    CutRule rule_;
    const ClusterTree& tree_;
    Affine world_;
    float scale_;
    float nearest_;
};

enum class ClusterFate : std::uint8_t {
    MainPass, ///< The last frame's depth did not hide it.
    PostPass, ///< That did, but this frame's did not.
    Occluded,
    OutsideFrustum,
};

/// One that passed instance culling.
struct CutInstance {
    Affine world;
    std::uint32_t primitive = noIndex;
    std::uint32_t instance = noIndex; ///< In the primitive's set, if it has one.
    MeshId mesh = MeshId::None;
    MaterialId material = MaterialId::None;
};

struct CutCluster {
    std::uint32_t instance = 0; ///< Its place in the cut's list.
    std::uint32_t cluster = 0;
    ClusterFate fate{};
    bool isForHardware = false;

    [[nodiscard]] bool isDrawn() const { return fate == ClusterFate::MainPass || fate == ClusterFate::PostPass; }
    bool operator==(const CutCluster&) const = default;
};

struct Cut {
    CutRule rule;
    std::vector<CutInstance> instances; ///< In order of primitive and instance.
    std::vector<CutCluster> clusters;   ///< In order of instance.
    std::size_t instancesLeftOut = 0;

    /// The clusters of a primitive, or of one of its instances.
    [[nodiscard]] std::span<const CutCluster> clustersOf(std::uint32_t primitive,
                                                         std::uint32_t instance = noIndex) const;
    [[nodiscard]] const Mesh& meshOf(const Assets& assets, const CutCluster& each) const {
        return assets[instances[each.instance].mesh];
    }
    [[nodiscard]] const Cluster& clusterOf(const Assets& assets, const CutCluster& each) const {
        return meshOf(assets, each).clusters->clusters[each.cluster];
    }
    [[nodiscard]] MaterialId materialOf(const Assets& assets, const CutCluster& each) const {
        const Mesh& mesh = meshOf(assets, each);
        return mesh.materialOf(mesh.sections[clusterOf(assets, each).section], instances[each.instance].material);
    }
};

/// With all that is needed to draw its visibility buffer again.
struct ViewClusters {
    View view;
    float hardwareEdge = 0; ///< r.Nanite.MinPixelsPerEdgeHW.
    bool hadLastDepth = false;
    std::vector<OcclusionResults::Occluder> occluders; ///< Ordinary ones, which are in the buffer too.
    Cut cut;
    Cut shadowCut; ///< Only the frustum of the shadow range culls it.

    [[nodiscard]] std::size_t bytes() const;
};

using ClusterResults = std::vector<ViewClusters>;

/// Sums over some of a cut's clusters.
struct CutTotals {
    std::size_t instances = 0;
    std::size_t sourceTriangles = 0;
    EnumArray<ClusterFate, std::size_t> byFate{};
    // Of those that are drawn.
    std::size_t forHardware = 0;
    std::size_t triangles = 0;

    [[nodiscard]] static CutTotals of(const Assets& assets, const Cut& cut, std::span<const CutCluster> clusters);
    [[nodiscard]] std::size_t operator[](ClusterFate fate) const { return byFate[fate]; }
    [[nodiscard]] std::size_t drawn() const { return (*this)[ClusterFate::MainPass] + (*this)[ClusterFate::PostPass]; }
};

} // namespace fl
