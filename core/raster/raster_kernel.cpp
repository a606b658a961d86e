#include "core/raster/raster_kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/raster/raster_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using RasterFloats = hn::CappedTag<float, mostRasterLanes>;
using RasterIds = hn::RebindToUnsigned<RasterFloats>;

/// Measured from its upper end, so that two triangles which share it agree on it, and leave no crack.
struct RasterEdge {
    float x;
    float y;
    float slope;

    RasterEdge(Vec3 upper, Vec3 lower)
        : x(upper.x), y(upper.y), slope(lower.y > upper.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0) {}
    [[nodiscard]] float xAt(float row) const { return x + (row - y) * slope; }
};

template <bool keepsIds>
HWY_INLINE void fillRows(DepthLevel& pixels, std::uint32_t* ids, const RasterTriangle& triangle) {
    const RasterFloats d;
    const auto lanes = static_cast<int>(hn::Lanes(d));
    const auto& [top, middle, bottom] = triangle.corners;
    const RasterEdge whole(top, bottom);
    const RasterEdge upper(top, middle);
    const RasterEdge lower(middle, bottom);
    // However thin the triangle, no pixel of it is nearer than its nearest corner.
    const auto nearest = hn::Set(d, std::max({top.z, middle.z, bottom.z}));
    const auto centers = hn::Iota(d, 0.5F);
    const auto lastColumn = static_cast<float>(pixels.width) - 0.5F;
    const int endRow = std::min(static_cast<int>(std::max(bottom.y + 0.5F, 0.0F)), pixels.height);
    for (int row = static_cast<int>(std::max(top.y + 0.5F, 0.0F)); row < endRow; ++row) {
        const float y = static_cast<float>(row) + 0.5F;
        const float one = whole.xAt(y);
        const float other = y <= middle.y ? upper.xAt(y) : lower.xAt(y);
        const float from = std::max(std::min(one, other), 0.0F);
        const float to = std::min(std::max(one, other), lastColumn);
        const auto rowDepth = hn::Set(d, top.z + (y - top.y) * triangle.depthPerY);
        const std::size_t rowStart = static_cast<std::size_t>(row) * pixels.stride;
        for (int column = static_cast<int>(std::min(from, lastColumn)); static_cast<float>(column) < to;
             column += lanes) {
            const auto x = centers + hn::Set(d, static_cast<float>(column));
            const auto inside = hn::And(hn::Ge(x, hn::Set(d, from)), hn::Le(x, hn::Set(d, to)));
            const auto depth = hn::IfThenElseZero(
                inside, hn::Min(rowDepth + (x - hn::Set(d, top.x)) * hn::Set(d, triangle.depthPerX), nearest));
            const std::size_t at = rowStart + static_cast<std::size_t>(column);
            const auto before = hn::LoadU(d, &pixels.depths[at]);
            hn::StoreU(hn::Max(depth, before), d, &pixels.depths[at]);
            if constexpr (keepsIds) {
                const RasterIds u;
                hn::StoreU(hn::IfThenElse(hn::RebindMask(u, hn::Gt(depth, before)), hn::Set(u, triangle.id),
                                          hn::LoadU(u, ids + at)),
                           u, ids + at);
            }
        }
    }
}

void triangleKernel(DepthLevel& pixels, std::uint32_t* ids, const RasterTriangle& triangle) {
    ids != nullptr ? fillRows<true>(pixels, ids, triangle) : fillRows<false>(pixels, ids, triangle);
}

HWY_INLINE void projectVector(const Projection& projection, const BoxColumns& boxes, std::size_t first,
                              Footprint* footprints) {
    const RasterFloats d;
    const auto slack = hn::LoadU(d, boxes.slack + first);
    const auto centerOf = [&](const Vec4& row) HWY_ATTR {
        return hn::LoadU(d, boxes.center[0] + first) * hn::Set(d, row.x) +
               hn::LoadU(d, boxes.center[1] + first) * hn::Set(d, row.y) +
               hn::LoadU(d, boxes.center[2] + first) * hn::Set(d, row.z) + hn::Set(d, row.w);
    };
    const auto ex = hn::LoadU(d, boxes.extent[0] + first) + slack;
    const auto ey = hn::LoadU(d, boxes.extent[1] + first) + slack;
    const auto ez = hn::LoadU(d, boxes.extent[2] + first) + slack;
    const auto centerX = centerOf(projection.x);
    const auto centerY = centerOf(projection.y);
    const auto centerW = centerOf(projection.w);
    const auto near = hn::Set(d, projection.nearDistance);
    const auto width = hn::Set(d, static_cast<float>(projection.width));
    const auto height = hn::Set(d, static_cast<float>(projection.height));
    auto leastW = centerW;
    auto left = width;
    auto top = height;
    auto right = hn::Set(d, -1.0F);
    auto bottom = right;
    HWY_UNROLL(8)
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 sign((corner & 1U) != 0 ? 1 : -1, (corner & 2U) != 0 ? 1 : -1, (corner & 4U) != 0 ? 1 : -1);
        const auto offset = [&](const Vec4& row) HWY_ATTR {
            return ex * hn::Set(d, row.x * sign.x) + ey * hn::Set(d, row.y * sign.y) + ez * hn::Set(d, row.z * sign.z);
        };
        const auto w = centerW + offset(projection.w);
        const auto depth = hn::Set(d, 1.0F) / hn::Max(w, near);
        const auto x = (centerX + offset(projection.x)) * depth;
        const auto y = (centerY + offset(projection.y)) * depth;
        leastW = hn::Min(leastW, w);
        left = hn::Min(left, x);
        right = hn::Max(right, x);
        top = hn::Min(top, y);
        bottom = hn::Max(bottom, y);
    }
    // The comparisons also fail for a box that is not finite.
    const auto usable = hn::And(hn::And(hn::Gt(leastW, near), hn::Le(left, right)), hn::Le(top, bottom));
    const hn::RebindToSigned<RasterFloats> whole;
    std::array<std::array<std::int32_t, mostRasterLanes>, 4>
        sides;                                 // NOLINT(cppcoreguidelines-pro-type-member-init): filled below
    std::array<float, mostRasterLanes> depths; // NOLINT(cppcoreguidelines-pro-type-member-init): filled below
    const auto one = hn::Set(d, 1.0F);
    const auto store = [&](std::size_t side, auto value, auto least, auto most) HWY_ATTR {
        // Adding 1 makes truncation round down.
        const auto kept = hn::IfThenElse(usable, hn::Min(hn::Max(value, least), most), least);
        hn::StoreU(hn::ConvertTo(whole, kept + one) - hn::Set(whole, 1), whole, sides[side].data());
    };
    store(0, left, hn::Zero(d), width);
    store(1, top, hn::Zero(d), height);
    store(2, right, hn::Neg(one), width - one);
    store(3, bottom, hn::Neg(one), height - one);
    hn::StoreU(one / hn::Max(leastW, near), d, depths.data());
    for (std::size_t lane = 0; lane < hn::Lanes(d); ++lane) {
        footprints[lane] = {sides[0][lane], sides[1][lane], sides[2][lane], sides[3][lane], depths[lane]};
    }
}

void projectKernel(const Projection& projection, const BoxColumns& boxes, std::size_t first, std::uint64_t candidates,
                   Footprint* footprints) {
    const std::size_t lanes = hn::Lanes(RasterFloats());
    for (std::size_t bit = 0; bit < 64; bit += lanes) {
        if ((candidates >> bit & ((std::uint64_t{1} << lanes) - 1)) != 0) {
            projectVector(projection, boxes, first + bit, footprints + bit);
        }
    }
}

/// Whether every texel of a rectangle is nearer than its depth.
HWY_INLINE bool allNearer(const DepthLevel& level, const Footprint& texels) {
    const RasterFloats d;
    const auto lanes = static_cast<int>(hn::Lanes(d));
    const auto limit = hn::Set(d, texels.depth * DepthBuffer::margin);
    for (int column = texels.left; column <= texels.right; column += lanes) {
        const auto counts = hn::FirstN(d, static_cast<std::size_t>(texels.right + 1 - column));
        const float* depths =
            &level.depths[static_cast<std::size_t>(texels.top) * level.stride + static_cast<std::size_t>(column)];
        for (int row = texels.top; row <= texels.bottom; ++row, depths += level.stride) {
            if (!hn::AllFalse(d, hn::And(counts, hn::Le(hn::LoadU(d, depths), limit)))) {
                return false;
            }
        }
    }
    return true;
}

/// The same for at most 4 by 4 texels. Reading a row twice costs less than the branch that would avoid it.
HWY_INLINE bool fewAreNearer(const DepthLevel& level, const Footprint& texels) {
    const hn::CappedTag<float, 4> d;
    if (hn::Lanes(d) < 4) {
        return allNearer(level, texels);
    }
    const auto row = [&](int below) HWY_ATTR {
        const auto y = static_cast<std::size_t>(std::min(texels.top + below, texels.bottom));
        return hn::LoadU(d, &level.depths[y * level.stride + static_cast<std::size_t>(texels.left)]);
    };
    const auto farthest = hn::Min(hn::Min(row(0), row(1)), hn::Min(row(2), row(3)));
    return hn::AllFalse(d, hn::And(hn::FirstN(d, static_cast<std::size_t>(texels.right + 1 - texels.left)),
                                   hn::Le(farthest, hn::Set(d, texels.depth * DepthBuffer::margin))));
}

std::uint64_t hiddenKernel(const DepthLevel* levels, const Footprint* footprints, std::uint64_t candidates,
                           OcclusionTest test) {
    std::uint64_t hidden = 0;
    std::uint64_t undecided = 0;
    for (; candidates != 0; candidates &= candidates - 1) {
        const int bit = std::countr_zero(candidates);
        if (const Footprint& pixels = footprints[bit]; pixels.canBeHidden()) {
            const std::size_t level = DepthBuffer::levelFor(pixels);
            const bool isHidden =
                fewAreNearer(levels[level], {pixels.left >> level, pixels.top >> level, pixels.right >> level,
                                             pixels.bottom >> level, pixels.depth});
            hidden |= static_cast<std::uint64_t>(isHidden) << bit;
            undecided |= static_cast<std::uint64_t>(level > 0) << bit;
        }
    }
    // What the pyramid hides, the pixels do too, so it spares most of their reading.
    for (undecided &= test == OcclusionTest::Pixels ? ~hidden : 0; undecided != 0; undecided &= undecided - 1) {
        const int bit = std::countr_zero(undecided);
        hidden |= static_cast<std::uint64_t>(allNearer(levels[0], footprints[bit])) << bit;
    }
    return hidden;
}

} // namespace fl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fl {

HWY_EXPORT(triangleKernel);
HWY_EXPORT(projectKernel);
HWY_EXPORT(hiddenKernel);

void fillTriangle(DepthLevel& pixels, std::uint32_t* ids, const RasterTriangle& triangle) {
    HWY_DYNAMIC_DISPATCH(triangleKernel)(pixels, ids, triangle);
}

void projectBoxes(const Projection& projection, const BoxColumns& boxes, std::size_t first, std::uint64_t candidates,
                  std::span<Footprint, 64> footprints) {
    HWY_DYNAMIC_DISPATCH(projectKernel)(projection, boxes, first, candidates, footprints.data());
}

std::uint64_t hiddenFootprints(std::span<const DepthLevel> levels, const Footprint* footprints,
                               std::uint64_t candidates, OcclusionTest test) {
    return HWY_DYNAMIC_DISPATCH(hiddenKernel)(levels.data(), footprints, candidates, test);
}

} // namespace fl
#endif
