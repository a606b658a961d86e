#pragma once

#include "core/model/rows/culling_view.h"
#include "core/world/components/scene_component.h"

namespace fl {

/// The sun. It shines along its own -Z. Only the first that is on counts.
class LightComponent : public SceneComponent {
public:
    [[nodiscard]] std::optional<Sun> sun() const {
        if (enabled_ && isRegistered()) {
            return Sun{index(), -Lens{worldTransform()}.axes()[2], shadowDistance_};
        }
        return std::nullopt;
    }

    static void describeType(TypeBuilder<Component, LightComponent> type) {
        describeTransform(type);
        type.group(phrase("Light"))
            .property(&LightComponent::enabled_, {"enabled", phrase("Whether it is on.")}, {phrase("Enabled")})
            .property(
                &LightComponent::shadowDistance_,
                {"shadowDistance", phrase("How many metres in front of each camera get shadows; 0 is none."), {}, 0},
                {phrase("Shadow Distance")});
        type.lengths({"shadowDistance"});
    }

private:
    bool enabled_ = true;
    float shadowDistance_ = 60;
};

} // namespace fl
