// The static path: each primitive's batches, and its commands for every pass and LOD. Like primitives share an entry.
// It belongs to the render thread.
#pragma once

#include "core/render/pass_processor.h"
#include "core/render/primitive_proxy.h"

namespace fl {

struct CachedLod : BatchTable {
    std::vector<Acceptances> acceptances;
    std::vector<PreparedCommand> commands;

    auto operator<=>(const CachedLod&) const = default;
};

struct CachedMesh {
    MeshId mesh = MeshId::None;
    ProxyTraits traits;
    std::array<CachedLod, maxLods> lods;

    auto operator<=>(const CachedMesh&) const = default;
};

class CommandCache {
public:
    /// With a number of its own; those count from 0.
    using Entry = std::pair<const CachedMesh, std::uint32_t>;

    /// What it remembers of a primitive from frame to frame.
    struct Note {
        bool isBuilt : 1 = false;
        bool wasCollected : 1 = false; ///< Since it was built, by the first view. The rest is of that time.
        bool wasInShadowRange : 1 = false;
        std::uint8_t lod : 3 = 0;
    };

    void grow(std::size_t primitives);
    void build(const Assets& assets, std::uint32_t primitive, const PrimitiveProxy& proxy);
    /// Does nothing if it has none.
    void drop(std::uint32_t primitive, DropCause cause);
    /// Begins a frame.
    void forgetBuilds() { std::ranges::fill(builtNow_, 0); }
    [[nodiscard]] std::vector<CacheDrop> takeDrops() { return std::exchange(drops_, {}); }

    /// Null if it has none.
    [[nodiscard]] const Entry* find(std::uint32_t primitive) const { return byPrimitive_[primitive]; }
    [[nodiscard]] bool wasBuiltThisFrame(std::uint32_t primitive) const { return testBit(builtNow_, primitive); }
    [[nodiscard]] std::vector<Note>& notes() { return notes_; }

private:
    std::map<CachedMesh, std::uint32_t> entries_;
    std::vector<const Entry*> byPrimitive_;
    std::vector<Note> notes_;
    Bitmap builtNow_;
    std::vector<CacheDrop> drops_;
    MeshCollector collector_;
    CachedMesh scratch_;
};

} // namespace fl
