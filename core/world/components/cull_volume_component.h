#pragma once

#include "core/model/rows/cull_volume.h"
#include "core/world/components/scene_component.h"

namespace fl {

/// A box that gives the primitives inside it a maximum draw distance by their size.
class CullVolumeComponent : public SceneComponent {
public:
    /// Nothing while it is unregistered or off, has no entry, or is flat.
    [[nodiscard]] std::optional<CullVolume> volume() const {
        const Affine box = worldTransform() * toAffine({Vec3(0), noRotation, size_ / 2.0F});
        if (!enabled_ || !isRegistered() || entries_.empty() || !std::isnormal(box.determinant())) {
            return std::nullopt;
        }
        CullVolume volume{index(), box, inverse(box)};
        for (const Vec3 entry : entries_) {
            volume.entries.push_back({entry.x, entry.y});
        }
        return volume;
    }

    static void describeType(TypeBuilder<Component, CullVolumeComponent> type) {
        using Self = CullVolumeComponent;
        describeTransform(type);
        type.group(phrase("Cull distances"))
            .property(&Self::enabled_, {"enabled", phrase("Whether it limits anything.")}, {phrase("Enabled")})
            .property(&Self::size_, {"size", phrase("Of the box, which is centred on its position, in metres."), {}, 0},
                      {phrase("Size")})
            .property(&Self::entries_,
                      {.name = "cullDistances",
                       .help = phrase("Pairs of a size and a distance, in metres. A primitive takes the pair nearest "
                                      "to its bounds' diameter. A distance of 0 is no limit."),
                       .min = 0,
                       .pointSize = 2},
                      {.label = phrase("Cull Distances"), .captions = {phrase("Size"), phrase("Cull Distance")}});
        type.lengths({"size", "cullDistances"});
    }

protected:
    void describe(ComponentRow& row) const override {
        SceneComponent::describe(row);
        row.flags.set(ComponentFlag::LimitsDistances);
    }

private:
    bool enabled_ = true;
    Vec3 size_{20};
    std::vector<Vec3> entries_;
};

} // namespace fl
