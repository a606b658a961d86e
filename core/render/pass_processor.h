// The four passes' processors. Each accepts or refuses a batch, picks a depth bias, and makes a command of each
// element.
#pragma once

#include "core/model/rows/drawing.h"

namespace fl {

/// What the processors need to know of a batch's proxy.
struct ProxyTraits {
    bool asksToOcclude = false;
    bool occludes = false;
    bool castsShadow = false;
    bool mirrored = false;

    [[nodiscard]] static ProxyTraits of(const ProxyRow& row) {
        return {row.flags.has(ProxyFlag::Occluder), row.occludes(), row.flags.has(ProxyFlag::CastsShadow),
                row.world.determinant() < 0};
    }
    auto operator<=>(const ProxyTraits&) const = default;
};

/// A command that has no primitive or distance yet.
struct PreparedCommand {
    std::uint64_t key = 0;
    DrawState state;

    auto operator<=>(const PreparedCommand&) const = default;
};

/// Appends the commands of each pass that accepts the batch.
Acceptances processBatch(const Assets& assets, const BatchTable& table, std::uint32_t batch, ProxyTraits traits,
                         std::vector<PreparedCommand>& commands);

} // namespace fl
