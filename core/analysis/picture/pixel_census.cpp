#include "core/analysis/picture/pixel_census.h"

#include "core/analysis/picture/piece_painter.h"
#include "core/analysis/picture/surface_colors.h"

#include <cmath>

namespace fl {
namespace {

constexpr int longestSideOfCounts = 2048;

void addPixel(Sighting& sighting, int x, int y) {
    const Footprint& area = sighting.area;
    if (sighting.pixels++ == 0) {
        sighting.area = Footprint{x, y, x, y};
    } else {
        sighting.area =
            Footprint{std::min(area.left, x), std::min(area.top, y), std::max(area.right, x), std::max(area.bottom, y)};
    }
}

} // namespace

void PixelCensus::take(const FrameState& state, const DrawnView& drawn, PictureSize size) {
    lens_ = lensOfPicture(drawn);
    opaque_.beginPicture(lensOfPicture(drawn), size.width, size.height);
    for (DepthBuffer& buffer : scratch_) {
        buffer.beginPicture(lensOfPicture(drawn), size.width, size.height);
    }
    std::vector<Piece> pieces = piecesOnScreen(state, drawn);
    std::ranges::stable_sort(pieces, {}, [](const Piece& piece) { return std::pair(piece.primitive, piece.instance); });
    sightings_.clear();
    std::map<std::size_t, std::vector<Piece>> seeThrough;
    PiecePainter painter(state, opaque_, lens_);
    for (const Piece& piece : pieces) {
        if (sightings_.empty() || sightings_.back().key() != std::pair(piece.primitive, piece.instance)) {
            sightings_.push_back({piece.primitive, piece.instance, piece.lod});
        }
        sightings_.back().triangles += piece.range.indexCount / 3;
        if (state.assets()[piece.range.material].isOpaque()) {
            painter.draw(piece, static_cast<std::uint32_t>(sightings_.size() - 1));
        } else {
            seeThrough[sightings_.size() - 1].push_back(piece);
        }
    }
    forEachPixel(opaque_.drawnArea(), [this](int x, int y) {
        if (const std::uint32_t id = opaque_.idAt(x, y); id != noIndex) {
            addPixel(sightings_[id], x, y);
        }
    });
    for (const auto& [sighting, ofSighting] : seeThrough) {
        countReach(state, ofSighting, sightings_[sighting]);
    }
}

void PixelCensus::countReach(const FrameState& state, std::span<const Piece> pieces, Sighting& sighting) {
    PiecePainter painter(state, scratch_[0], lens_);
    for (const Piece& piece : pieces) {
        painter.draw(piece, 0);
    }
    forEachPixel(scratch_[0].drawnArea(), [&](int x, int y) {
        const std::uint32_t behind = opaque_.idAt(x, y);
        if (isNearer(scratch_[0], opaque_, x, y) && (behind == noIndex || &sightings_[behind] != &sighting)) {
            addPixel(sighting, x, y);
        }
    });
    scratch_[0].erase();
}

Sighting PixelCensus::sightingIfDrawn(const FrameState& state, std::span<const Piece> pieces) {
    Sighting sighting;
    countReach(state, pieces, sighting);
    return sighting;
}

Sighting PixelCensus::differenceAtLod(const FrameState& state, const Sighting& sighting, std::uint8_t lod) {
    SurfaceColors colors(scratch_[0].projection());
    for (const std::size_t i : {0, 1}) {
        PiecePainter painter(state, scratch_[i], lens_);
        for (const Piece& piece : piecesOf(state, sighting.primitive, sighting.instance, i == 0 ? sighting.lod : lod)) {
            painter.shade(piece, colors);
        }
    }
    const Footprint& one = scratch_[0].drawnArea();
    const Footprint& other = scratch_[1].drawnArea();
    Sighting changed;
    forEachPixel({std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
                  std::max(one.bottom, other.bottom)},
                 [&](int x, int y) {
                     const std::uint32_t owner = opaque_.idAt(x, y);
                     const bool isOwn = owner != noIndex && sightings_[owner].key() == sighting.key();
                     const auto colorIn = [&](const DepthBuffer& buffer) {
                         const bool shows = buffer.idAt(x, y) != noIndex && (isOwn || isNearer(buffer, opaque_, x, y));
                         return shows ? packColor(colors.colorAt(buffer.idAt(x, y), x, y)) : noIndex;
                     };
                     const std::uint32_t a = colorIn(scratch_[0]);
                     const std::uint32_t b = colorIn(scratch_[1]);
                     if ((a == noIndex) != (b == noIndex) || looksDifferent(a, b)) {
                         addPixel(changed, x, y);
                     }
                 });
    std::ranges::for_each(scratch_, &DepthBuffer::erase);
    return changed;
}

std::shared_ptr<const PixelCounts> countPixels(const FrameState& state, std::size_t view) {
    const std::optional<DrawnView> drawn = viewOf(state.render.submitted, view);
    if (!drawn) {
        return nullptr;
    }
    const auto counts = std::make_shared<PixelCounts>(
        PixelCounts{drawn->owner.collection, view, PictureSize::of(drawn->visibility->view, longestSideOfCounts)});
    PixelCensus census;
    census.take(state, *drawn, counts->size);
    counts->wasted = drawn->visibility->visible;
    // Clusters cost the CPU nothing to speak of, and have occlusion tests of their own.
    forEachBit(drawn->visibility->virtualized,
               [&](std::uint32_t primitive) { setBit(counts->wasted, primitive, false); });
    forEachBit(counts->wasted,
               [&](std::uint32_t primitive) { counts->pixels.emplace_hint(counts->pixels.end(), primitive, 0); });
    for (const Sighting& sighting : census.sightings()) {
        if (sighting.pixels > 0) {
            counts->pixels[sighting.primitive] += sighting.pixels;
            setBit(counts->wasted, sighting.primitive, false);
        }
    }
    for (const Sighting& sighting : census.sightings()) {
        counts->wastedTriangles += testBit(counts->wasted, sighting.primitive) ? sighting.triangles : 0;
    }
    return counts;
}

} // namespace fl
