#include "core/model/rows/drawing.h"

#include <cmath>

namespace fl {
namespace {

template <class... Vectors>
std::size_t bytesIn(const Vectors&... vectors) {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

} // namespace

std::span<const CollectedRow> ViewCollection::rowsOf(std::uint32_t primitive) const {
    const std::span all(rows);
    const std::span<const CollectedRow> cached =
        std::ranges::equal_range(all.first(all.size() - calls.size()), primitive, {}, &CollectedRow::primitive);
    if (!cached.empty()) {
        return cached;
    }
    return std::span<const CollectedRow>(
        std::ranges::equal_range(all.last(calls.size()), primitive, {}, &CollectedRow::primitive));
}

std::span<const DynamicCall> ViewCollection::callsOf(std::uint32_t primitive) const {
    return std::ranges::equal_range(calls, primitive, {},
                                    [this](const DynamicCall& call) { return rows[call.row].primitive; });
}

DynamicCost ViewCollection::dynamicCostOf(std::span<const DynamicCall> some, const Assets& assets) const {
    DynamicCost cost;
    for (const auto [row, allocations] : some) {
        const std::span given = batchesOf(rows[row]);
        cost.batches += given.size();
        cost.allocations += allocations;
        // A call's batches share their vertices.
        if (!given.empty() && given.front().vertexFactory == VertexFactory::Procedural) {
            cost.vertices += assets[given.front().mesh].vertices.size();
        }
    }
    return cost;
}

std::uint64_t SortKey::pack(Pass pass) const {
    const auto field = [](std::uint64_t value, int bits, int shift) { return (value & ((1U << bits) - 1)) << shift; };
    if (pass == Pass::Translucency) {
        return 0;
    }
    return field(raw(pipeline.blend), 3, 61) | field(pipeline.mirrored ? 1 : 0, 1, 60) |
           field(raw(vertexFactory), 4, 56) | field(raw(material) + 1U, 16, 40) | field(raw(mesh), 16, 24) |
           field(lod, 2, 22) | field(section, 6, 16);
}

SortKey SortKey::unpack(Pass pass, std::uint64_t key) {
    const auto field = [key](int bits, int shift) {
        return static_cast<std::uint32_t>(key >> shift) & ((1U << bits) - 1);
    };
    if (pass == Pass::Translucency) {
        return {.distance = std::sqrt(std::bit_cast<float>(~static_cast<std::uint32_t>(key)))};
    }
    return {{static_cast<Blend>(field(3, 61)), field(1, 60) != 0},
            static_cast<VertexFactory>(field(4, 56)),
            MaterialId{field(16, 40) - 1},
            MeshId{field(16, 24)},
            static_cast<std::uint8_t>(field(2, 22)),
            field(6, 16),
            std::sqrt(std::bit_cast<float>(field(16, 0) << 15))};
}

Acceptance acceptanceFor(const ViewVisibility& view, const CollectedRow& row, Pass pass, Acceptance ofBatch) {
    if (ofBatch != Acceptance::Accepted || (pass == Pass::ShadowDepth ? row.forLight : row.forView)) {
        return ofBatch;
    }
    if (pass != Pass::ShadowDepth) {
        return testBit(view.visible, row.primitive) ? Acceptance::ViewHasItsOwn : Acceptance::NotInView;
    }
    if (!view.shadowRange) {
        return Acceptance::NoShadows;
    }
    if (testBit(view.shadowCasters, row.primitive)) {
        return Acceptance::LightHasItsOwn;
    }
    return Acceptance::OutsideShadowRange;
}

std::size_t Drawing::bytes() const {
    std::size_t total = collection ? bytesIn(collection->drops) : 0;
    for (std::size_t view = 0; collection && view < collection->views.size(); ++view) {
        const ViewCollection& each = collection->views[view];
        total += bytesIn(each.batches, each.elements, each.rows, each.calls, each.instances, each.vertices);
        total += clusters ? (*clusters)[view].bytes() : 0;
        total += passes ? bytesIn((*passes)[view].acceptances, (*passes)[view].states) : 0;
        total += commandList ? bytesIn((*commandList)[view].outlines) : 0;
        for (const Pass pass : allOf<Pass>) {
            total += passes ? bytesIn((*passes)[view].commands[pass]) : 0;
            total += commandList ? bytesIn((*commandList)[view].draws[pass]) : 0;
        }
    }
    return total;
}

} // namespace fl
