// What the render scene draws, whichever primitives do the drawing.
#pragma once

#include "tests/support/scenes.h"

namespace fl::test {

/// Where each copy is, by its mesh, material and settings.
inline std::map<std::string, std::vector<Affine>> copiesIn(const FrameState& state) {
    std::map<std::string, std::vector<Affine>> copies;
    for (std::uint32_t primitive = 0; primitive < state.render.proxies.size(); ++primitive) {
        const ProxyRow& proxy = state.render.proxies[primitive];
        if (proxy.mesh == MeshId::None || !proxy.flags.has(ProxyFlag::InScene)) {
            continue;
        }
        const InstanceSet* set = state.instancesOf(primitive);
        std::ostringstream look;
        look << state.assets()[proxy.mesh].name << ", material " << raw(proxy.material) << ", shadow "
             << proxy.flags.has(ProxyFlag::CastsShadow) << ", bias " << proxy.depthBias << ", from "
             << proxy.minDrawDistance << " to " << (set != nullptr ? set->cullDistance : proxy.maxDrawDistance);
        for (const Affine& each : set != nullptr ? set->transforms : std::vector<Affine>(1)) {
            copies[look.str()].push_back(proxy.world * each);
        }
    }
    return copies;
}

/// They must have run as many frames.
inline void expectTheSameCopies(Rig& one, Rig& other) {
    const auto isSame = [](const Affine& a, const Affine& b) {
        return glm::distance(a.rows[0], b.rows[0]) + glm::distance(a.rows[1], b.rows[1]) +
                   glm::distance(a.rows[2], b.rows[2]) <
               2e-3F;
    };
    const auto expected = copiesIn(one.state());
    auto found = copiesIn(other.state());
    EXPECT_EQ(found.size(), expected.size());
    for (const auto& [look, copies] : expected) {
        EXPECT_TRUE(std::ranges::is_permutation(copies, found[look], isSame))
            << look << ": " << copies.size() << " became " << found[look].size();
    }
}

} // namespace fl::test
