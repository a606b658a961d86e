#include "widgets/common/cluster_colors.h"

#include "core/analysis/explain/explain_clusters.h"
#include "core/base/hash.h"
#include "widgets/common/words.h"

#include <set>

namespace fl {
namespace {

constexpr QColor mainPassColor{0x2F, 0xBF, 0x8F};
constexpr QColor postPassColor{0xE8, 0x50, 0x2B};
constexpr QColor softwareColor{0x56, 0xB4, 0xE9};
constexpr QColor hardwareColor{0xE6, 0x9F, 0x00};

} // namespace

QStringList ClusterColors::names() {
    return {tr("Cluster"), tr("Cluster level"), tr("Culling pass"), tr("Software or hardware")};
}

QColor ClusterColors::ofNumber(std::uint64_t number) {
    const std::uint64_t bits = mix(number);
    // Any hue, but never dull or dark.
    const int hue = static_cast<int>(bits % 360);
    const int saturation = 110 + static_cast<int>(bits >> 16U & 0x7FU);
    const int value = 190 + static_cast<int>(bits >> 32U & 0x3FU);
    return QColor::fromHsv(hue, saturation, value).toRgb();
}

QColor ClusterColors::ofLevel(std::uint32_t level) {
    // From warm for the finest to cold, with neighbours apart in brightness too.
    constexpr std::uint32_t lastLevelWithOwnHue = 11;
    constexpr int degreesPerLevel = 28;
    const int hue = static_cast<int>(std::min(level, lastLevelWithOwnHue)) * degreesPerLevel;
    const bool isEven = level % 2 == 0;
    return (isEven ? QColor::fromHsv(hue, 200, 225) : QColor::fromHsv(hue, 150, 255)).toRgb();
}

QColor ClusterColors::of(ClusterLook look, const Assets& assets, const Cut& cut, const CutCluster& each) {
    const CutInstance& owner = cut.instances[each.instance];
    switch (look) {
    case ClusterLook::ByCluster:
        return ofNumber(mix(std::uint64_t{owner.primitive} << 32U | owner.instance) + each.cluster);
    case ClusterLook::ByLevel: return ofLevel(cut.clusterOf(assets, each).level);
    case ClusterLook::ByPass: return each.fate == ClusterFate::MainPass ? mainPassColor : postPassColor;
    case ClusterLook::ByRasteriser: return each.isForHardware ? hardwareColor : softwareColor;
    }
    unreachable();
}

std::vector<LegendEntry> ClusterColors::legend(ClusterLook look, const Assets& assets, const Cut& cut) {
    const CutTotals totals = CutTotals::of(assets, cut, cut.clusters);
    const auto counted = [](const QColor& color, const QString& name, std::size_t count, const QString& meaning) {
        return LegendEntry{Marker::Square, color, tr("%1  %2").arg(name, countText(count)), meaning};
    };
    const auto ofFate = [&](const QColor& color, ClusterFate fate) {
        return counted(color, plainText(wordsFor(fate)), totals[fate], plainText(meaningOf(fate)));
    };
    switch (look) {
    case ClusterLook::ByCluster:
        return {counted(softwareColor, tr("Each colour is one cluster"), totals.drawn(),
                        tr("A cluster has up to 128 triangles."))};
    case ClusterLook::ByPass:
        return {ofFate(mainPassColor, ClusterFate::MainPass), ofFate(postPassColor, ClusterFate::PostPass)};
    case ClusterLook::ByRasteriser:
        return {counted(softwareColor, tr("Software"), totals.drawn() - totals.forHardware,
                        tr("Its edges are within r.Nanite.MinPixelsPerEdgeHW.")),
                counted(hardwareColor, tr("Marked for hardware"), totals.forHardware,
                        tr("Its longest edge is over r.Nanite.MinPixelsPerEdgeHW."))};
    case ClusterLook::ByLevel: break;
    }
    std::set<std::uint32_t> levels;
    for (const CutCluster& each : cut.clusters) {
        if (each.isDrawn()) {
            levels.insert(cut.clusterOf(assets, each).level);
        }
    }
    std::vector<LegendEntry> entries;
    entries.reserve(levels.size());
    for (const std::uint32_t level : levels) {
        entries.push_back({Marker::Square, ofLevel(level),
                           entries.empty() ? tr("Level %1").arg(level) : countText(level),
                           tr("Level 0 is the mesh's own triangles, and each later one has half as many.")});
    }
    return entries;
}

} // namespace fl
