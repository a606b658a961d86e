// The viewport's ways of colouring primitives, each with its name and its legend.
#pragma once

#include "core/analysis/state/attachment_groups.h"
#include "widgets/common/cluster_colors.h"
#include "widgets/common/legend.h"
#include "widgets/viewport/picture/picture_settings.h"

#include <QCoreApplication>

namespace fl {

inline constexpr QColor selectionBoxColor{255, 214, 64};
inline constexpr QColor newlyInViewColor{255, 64, 200};
inline constexpr QColor watchedPoseColor{90, 245, 255};
inline constexpr QColor blockedCellColor{150, 110, 255};
inline constexpr QColor plainColor{200, 204, 212};

/// The most expensive of a component's dirty flags.
enum class DirtyLevel : std::uint8_t { Clean, DynamicData, Transform, RenderState };

class Colorist {
    Q_DECLARE_TR_FUNCTIONS(Colorist)

public:
    /// It refers to both.
    Colorist(const FrameState& state, const PictureSettings& settings);

    /// In Coloring's order.
    [[nodiscard]] static QStringList names();
    [[nodiscard]] std::vector<LegendEntry> legend() const;
    /// For a.URO.Draw.
    [[nodiscard]] static std::vector<LegendEntry> rateLegend();

    /// Nothing for its material's own colour.
    [[nodiscard]] std::optional<QColor> ofSubmitted(const Piece& piece, Pass pass) const;
    [[nodiscard]] std::optional<QColor> ofCluster(const Piece& piece, const Cut& cut) const;
    [[nodiscard]] QColor ofGhost(std::uint32_t primitive, Verdict verdict) const;
    [[nodiscard]] static Verdict verdictOfGhost(const CutCluster& cluster);

private:
    void findDirtyLevels();
    [[nodiscard]] std::optional<QColor> ofColoring(const Piece& piece, Pass pass) const;
    [[nodiscard]] std::optional<ClusterLook> clusterLook() const;
    [[nodiscard]] std::vector<LegendEntry> clusterLegend(ClusterLook look) const;
    [[nodiscard]] QColor ofDraw(const Piece& piece, Pass pass) const;
    [[nodiscard]] QColor ofAttachmentGroup(std::uint32_t primitive) const;
    [[nodiscard]] std::uint32_t drawnRateOf(std::uint32_t primitive) const;
    [[nodiscard]] QColor ofDirtyLevel(std::uint32_t primitive) const;
    [[nodiscard]] std::vector<LegendEntry> verdictLegend() const;
    [[nodiscard]] std::size_t culledClusters(Verdict verdict) const;
    [[nodiscard]] std::vector<LegendEntry> cacheLegend() const;
    [[nodiscard]] std::vector<LegendEntry> wasteLegend() const;
    [[nodiscard]] std::vector<LegendEntry> dirtyLegend() const;

    const FrameState& state_;
    const PictureSettings& settings_;
    const ViewVisibility* view_;
    std::optional<DrawnView> drawn_;
    AttachmentGroups groups_;
    std::vector<DirtyLevel> dirtyLevels_; ///< By component.
};

} // namespace fl
