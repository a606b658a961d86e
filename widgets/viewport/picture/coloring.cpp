#include "widgets/viewport/picture/coloring.h"

#include "core/analysis/wording/drawing_wording.h"
#include "core/analysis/wording/wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

namespace fl {
namespace {

constexpr EnumTable<ClusterLook, Coloring> clusterLookColorings{
    {ClusterLook::ByCluster, Coloring::ByCluster},
    {ClusterLook::ByLevel, Coloring::ByClusterLevel},
    {ClusterLook::ByPass, Coloring::ByClusterPass},
    {ClusterLook::ByRasteriser, Coloring::ByRasteriser},
};

bool isAboutBatches(Coloring coloring) {
    return coloring == Coloring::ByLod || coloring == Coloring::ByPath || coloring == Coloring::ByCache ||
           coloring == Coloring::ByDraw;
}

constexpr QColor ghostGrey{120, 128, 142};
constexpr QColor paletteGreen{0x2F, 0xBF, 0x8F};
constexpr QColor paletteBlue{0x56, 0xB4, 0xE9};
constexpr QColor paletteYellow{0xE6, 0xCF, 0x4A};
constexpr QColor paletteRed{0xE8, 0x50, 0x2B};
constexpr QColor virtualizedColor{0xE6, 0x9F, 0x00};
constexpr std::array<QColor, maxLods> lodColors{paletteGreen, paletteBlue, paletteYellow, paletteRed};
constexpr EnumTable<DirtyLevel, QColor> dirtyLevelColors{
    {DirtyLevel::Clean, plainColor},
    {DirtyLevel::DynamicData, paletteYellow},
    {DirtyLevel::Transform, paletteBlue},
    {DirtyLevel::RenderState, paletteRed},
};

QColor colorOfNumber(std::size_t number) {
    // Knuth's multiplicative hash spreads the hues.
    constexpr unsigned goldenMultiplier = 2654435761U;
    const int hue = static_cast<int>(number * goldenMultiplier >> 8U & 0xFFFFU) % 360;
    return QColor::fromHsv(hue, 170, 240);
}

} // namespace

Colorist::Colorist(const FrameState& state, const PictureSettings& settings)
    : state_(state), settings_(settings), view_(state.view(settings.view)),
      drawn_(viewOf(state.render.submitted, settings.view)) {
    if (settings.coloring == Coloring::ByDirtyLevel) {
        findDirtyLevels();
    } else if (settings.coloring == Coloring::ByAttachmentGroup) {
        groups_ = attachmentGroupsOf(state);
    }
}

QStringList Colorist::names() {
    return QStringList{tr("Materials"),
                       tr("Verdict"),
                       tr("Wasted"),
                       tr("LOD"),
                       tr("Static or dynamic path"),
                       tr("Cached or rebuilt"),
                       tr("Merged draw"),
                       tr("Dirty this frame"),
                       tr("Attachment group")} +
           ClusterColors::names();
}

void Colorist::findDirtyLevels() {
    dirtyLevels_.resize(state_.game.components.size());
    const auto note = [this](std::uint32_t component, bool renderState, bool transform, bool data) {
        DirtyLevel level = DirtyLevel::Clean;
        if (renderState) {
            level = DirtyLevel::RenderState;
        } else if (transform) {
            level = DirtyLevel::Transform;
        } else if (data) {
            level = DirtyLevel::DynamicData;
        }
        if (component < dirtyLevels_.size()) {
            dirtyLevels_[component] = std::max(dirtyLevels_[component], level);
        }
    };
    const auto noteSlots = [&](const std::vector<SlotRow>& slots) {
        for (const SlotRow& slot : slots) {
            note(slot.component, slot.notes.has(FlushNote::Recreated), slot.notes.has(FlushNote::SentTransform),
                 slot.notes.has(FlushNote::SentDynamicData));
        }
    };
    for (std::uint32_t component = 0; component < dirtyLevels_.size(); ++component) {
        const Flags<Dirty> dirty = state_.game.components[component].dirty;
        note(component, dirty.has(Dirty::RenderState), dirty.has(Dirty::Transform), dirty.has(Dirty::DynamicData));
    }
    std::ranges::for_each(state_.lists, noteSlots);
    if (state_.flushedFrame == settings_.frame) {
        std::ranges::for_each(state_.flushed, noteSlots);
        noteSlots(state_.flushedEarlier);
    }
}

QColor Colorist::ofDirtyLevel(std::uint32_t primitive) const {
    return dirtyLevelColors[primitive < dirtyLevels_.size() ? dirtyLevels_[primitive] : DirtyLevel::Clean];
}

QColor Colorist::ofDraw(const Piece& piece, Pass pass) const {
    const Draw& draw = drawn_->draws(pass)[piece.draw];
    const DrawCommand& first = drawn_->commands(pass)[draw.firstCommand];
    if (draw.commandCount == 1 && drawn_->elementOf(first).instanceCount == 1) {
        return plainColor;
    }
    // An opaque draw keeps its colour from frame to frame, though its place in the list changes.
    const std::size_t hash =
        qHashMulti(0, raw(piece.mesh), piece.range.firstIndex, raw(piece.range.material), piece.depthBias,
                   piece.world.determinant() < 0, pass == Pass::Translucency ? piece.draw : 0,
                   piece.instance != noIndex ? piece.primitive : noIndex);
    return colorOfNumber(hash);
}

std::vector<LegendEntry> Colorist::rateLegend() {
    const QString meaning = tr("a.URO.Draw is on: characters are coloured by the frames that they skip.");
    return {{Marker::Square, lodColors[0], tr("Skips none"), meaning},
            {Marker::Square, lodColors[1], tr("Skips 1"), meaning},
            {Marker::Square, lodColors[2], tr("Skips 2"), meaning},
            {Marker::Square, lodColors[3], tr("Skips 3 or more"), meaning}};
}

/// A mesh that follows a pose, or hangs from a bone, has the rate of the character above it.
std::uint32_t Colorist::drawnRateOf(std::uint32_t primitive) const {
    const bool isOn = state_.game.cvars.isOn(CVar::UroDraw);
    for (std::uint32_t part = primitive; isOn && part != noIndex; part = state_.game.components[part].parent) {
        if (const AnimRow* row = state_.animation(part)) {
            // A rig has no proxy to be told.
            const PoseRow* pose = state_.pose(part);
            return pose != nullptr ? pose->drawnRate : row->rate.frames;
        }
    }
    return 0;
}

QColor Colorist::ofAttachmentGroup(std::uint32_t primitive) const {
    const std::uint32_t root = state_.render.proxies[primitive].attachmentRoot;
    return groups_.contains(root) ? colorOfNumber(root) : plainColor;
}

std::optional<QColor> Colorist::ofSubmitted(const Piece& piece, Pass pass) const {
    if (const std::uint32_t rate = drawnRateOf(piece.primitive); rate > 0) {
        return lodColors[std::min<std::size_t>(rate, lodColors.size()) - 1];
    }
    return ofColoring(piece, pass);
}

std::optional<ClusterLook> Colorist::clusterLook() const {
    return clusterLookColorings.keyOf(settings_.coloring);
}

std::optional<QColor> Colorist::ofCluster(const Piece& piece, const Cut& cut) const {
    if (settings_.cluster && settings_.cluster->is(cut, *piece.cluster)) {
        return Qt::white;
    }
    if (const std::optional<ClusterLook> look = clusterLook()) {
        return ClusterColors::of(*look, state_.assets(), cut, *piece.cluster);
    }
    // These are about batches, of which it has none.
    return isAboutBatches(settings_.coloring) ? virtualizedColor : ofColoring(piece, Pass::Base);
}

std::vector<LegendEntry> Colorist::clusterLegend(ClusterLook look) const {
    if (!drawn_ || drawn_->clusters == nullptr) {
        return {{Marker::Square, plainColor, tr("No mesh is drawn as clusters"),
                 tr("Virtualise one in Assets, with r.Nanite 1.")}};
    }
    std::vector<LegendEntry> entries = ClusterColors::legend(look, state_.assets(), drawn_->clusters->cut);
    entries.push_back({Marker::Square, plainColor, tr("Not virtualised"), tr("It is drawn from mesh batches.")});
    return entries;
}

std::optional<QColor> Colorist::ofColoring(const Piece& piece, Pass pass) const {
    switch (settings_.coloring) {
    case Coloring::ByVerdict:
        return colorOf(view_ != nullptr ? verdictOf(view_->cullOf(piece.primitive)) : Verdict::Visible);
    case Coloring::ByWaste:
        if (settings_.pixels != nullptr && testBit(settings_.pixels->wasted, piece.primitive)) {
            return paletteRed;
        }
        return plainColor;
    case Coloring::ByLod: return lodColors[piece.lod % maxLods];
    case Coloring::ByPath:
        if (state_.render.proxies[piece.primitive].flags.has(ProxyFlag::DynamicPath)) {
            return colorOf(CommandSource::Dynamic);
        }
        if (piece.instance != noIndex) {
            return paletteBlue;
        }
        return paletteGreen;
    case Coloring::ByCache: return colorOf(drawn_->collected->rowsOf(piece.primitive).front().source);
    case Coloring::ByDraw: return ofDraw(piece, pass);
    case Coloring::ByDirtyLevel: return ofDirtyLevel(piece.primitive);
    case Coloring::ByAttachmentGroup: return ofAttachmentGroup(piece.primitive);
    case Coloring::Materials: return std::nullopt;
    case Coloring::ByCluster:
    case Coloring::ByClusterLevel:
    case Coloring::ByClusterPass:
    case Coloring::ByRasteriser: return plainColor;
    }
    unreachable();
}

QColor Colorist::ofGhost(std::uint32_t primitive, Verdict verdict) const {
    if (view_ != nullptr && testBit(view_->newlyInView, primitive)) {
        return newlyInViewColor;
    }
    if (settings_.coloring == Coloring::Materials || settings_.coloring == Coloring::ByVerdict) {
        return colorOf(verdict);
    }
    if (settings_.coloring == Coloring::ByDirtyLevel) {
        return ofDirtyLevel(primitive);
    }
    return ghostGrey;
}

/// Beside materials, it lists only the colours that are in the picture, since a material may be like one that is not.
std::vector<LegendEntry> Colorist::verdictLegend() const {
    const bool hasMaterials = settings_.coloring == Coloring::Materials;
    std::vector<LegendEntry> entries;
    for (const Verdict verdict :
         {Verdict::Visible, Verdict::Occluded, Verdict::Frustum, Verdict::Distance, Verdict::Hidden}) {
        const std::size_t primitives = view_ != nullptr ? view_->counts[verdict] : 0;
        const std::size_t clusters = culledClusters(verdict);
        LegendEntry entry{markerOf(verdict), colorOf(verdict), plainText(wordsFor(verdict)),
                          plainText(meaningOf(verdict))};
        if (view_ != nullptr) {
            entry.text = tr("%1  %2").arg(entry.text, countText(primitives));
        }
        if (clusters > 0) {
            entry.text = tr("%1, and %2 clusters").arg(entry.text, countText(clusters));
        }
        if (hasMaterials && verdict == Verdict::Visible) {
            entry.marker = Marker::Ring;
            entry.color = theme().dimText;
            entry.text = (state_.game.cvars.isOn(CVar::UroDraw) ? tr("%1 (all but characters in their own colours)")
                                                                : tr("%1 (in their own colours)"))
                             .arg(entry.text);
        }
        if (!hasMaterials || verdict == Verdict::Visible || primitives + clusters > 0) {
            entries.push_back(entry);
        }
    }
    return entries;
}

/// A visible primitive's culled clusters are ghosts too.
std::size_t Colorist::culledClusters(Verdict verdict) const {
    if (!drawn_ || drawn_->clusters == nullptr) {
        return 0;
    }
    return static_cast<std::size_t>(
        std::ranges::count_if(drawn_->clusters->cut.clusters, [verdict](const CutCluster& cluster) {
            return !cluster.isDrawn() && verdictOfGhost(cluster) == verdict;
        }));
}

Verdict Colorist::verdictOfGhost(const CutCluster& cluster) {
    return cluster.fate == ClusterFate::Occluded ? Verdict::Occluded : Verdict::Frustum;
}

std::vector<LegendEntry> Colorist::cacheLegend() const {
    EnumArray<CommandSource, std::size_t> counts{};
    for (const CollectedRow& row : drawn_ ? std::span(drawn_->collected->rows) : std::span<const CollectedRow>()) {
        if (row.forView) {
            ++counts[row.source];
        }
    }
    std::vector<LegendEntry> entries;
    for (const CommandSource source : allOf<CommandSource>) {
        if (source != CommandSource::Uncached || counts[source] > 0) {
            entries.push_back({Marker::Square, colorOf(source),
                               tr("%1  %2").arg(plainText(wordsFor(source)), countText(counts[source])),
                               plainText(meaningOf(source))});
        }
    }
    return entries;
}

std::vector<LegendEntry> Colorist::wasteLegend() const {
    if (settings_.pixels == nullptr) {
        return {{Marker::Square, plainColor, tr("Pixels are counted once the frame is submitted"), {}}};
    }
    const std::size_t wasted = countBits(settings_.pixels->wasted);
    return {{Marker::Square, paletteRed,
             tr("Wasted  %1, with %2 triangles").arg(countText(wasted), countText(settings_.pixels->wastedTriangles)),
             plainText(meaningOf(Stage::Wasted))},
            {Marker::Square, plainColor, tr("On screen  %1").arg(countText(settings_.pixels->pixels.size() - wasted)),
             plainText(meaningOf(Stage::OnScreen))}};
}

std::vector<LegendEntry> Colorist::dirtyLegend() const {
    const auto entry = [this](DirtyLevel level, const QString& name, const QString& meaning) {
        return LegendEntry{Marker::Square, dirtyLevelColors[level],
                           tr("%1  %2").arg(name, countText(std::ranges::count(dirtyLevels_, level))), meaning};
    };
    return {entry(DirtyLevel::RenderState, tr("Render state"), plainText(meaningOf(Dirty::RenderState))),
            entry(DirtyLevel::Transform, tr("Transform"), plainText(meaningOf(Dirty::Transform))),
            entry(DirtyLevel::DynamicData, tr("Only dynamic data"), plainText(meaningOf(Dirty::DynamicData))),
            {Marker::Square, plainColor, tr("Clean"), tr("Nothing has marked it in this frame.")}};
}

std::vector<LegendEntry> Colorist::legend() const {
    std::vector<LegendEntry> entries;
    switch (settings_.coloring) {
    case Coloring::ByWaste: entries = wasteLegend(); break;
    case Coloring::ByLod:
        for (std::size_t lod = 0; lod < maxLods; ++lod) {
            entries.push_back({Marker::Square, lodColors[lod], tr("LOD %1").arg(lod),
                               tr("LOD 0 is the whole mesh, and each later one has fewer triangles.")});
        }
        break;
    case Coloring::ByPath:
        entries = {
            {Marker::Square, paletteGreen, tr("Static path"),
             tr("Its batches were made when its proxy was added. It may still move.")},
            {Marker::Square, paletteBlue, tr("Instanced"), tr("One primitive, whose batches hold many instances.")},
            {Marker::Square, colorOf(CommandSource::Dynamic), tr("Dynamic path"),
             plainText(meaningOf(CommandSource::Dynamic))}};
        break;
    case Coloring::ByCache: entries = cacheLegend(); break;
    case Coloring::ByDraw:
        entries = {{Marker::Square, paletteBlue, tr("Each colour is one instanced draw"),
                    tr("Two draws may happen to have like colours.")},
                   {Marker::Square, plainColor, tr("Drawn alone"), tr("Its command merged with no other.")}};
        break;
    case Coloring::ByAttachmentGroup:
        entries = {{Marker::Square, paletteBlue, tr("Each colour is one group  %1").arg(countText(groups_.size())),
                    tr("Primitives that hang from one root. Unreal can light them as one; FrameLens only links them.")},
                   {Marker::Square, plainColor, tr("In no group"), tr("No other primitive hangs from its root.")}};
        break;
    case Coloring::ByDirtyLevel: return dirtyLegend();
    case Coloring::Materials:
    case Coloring::ByVerdict: return verdictLegend();
    case Coloring::ByCluster:
    case Coloring::ByClusterLevel:
    case Coloring::ByClusterPass:
    case Coloring::ByRasteriser: entries = clusterLegend(clusterLook().value_or(ClusterLook::ByCluster));
    }
    if (drawn_ && drawn_->clusters != nullptr && isAboutBatches(settings_.coloring)) {
        entries.push_back({Marker::Square, virtualizedColor, plainText(wordsFor(Stage::Virtualized)),
                           plainText(meaningOf(Stage::Virtualized))});
    }
    entries.push_back(
        {Marker::Ring, ghostGrey, tr("Culled"), tr("The observer shows what was not submitted as ghosts.")});
    return entries;
}

} // namespace fl
