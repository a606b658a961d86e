// What a tour's checks read and what its acts do. Both go through the workspace and the window's own controls.
#pragma once

#include "widgets/tours/tour.h"
#include "widgets/workspace/workspace.h"

namespace fl {

struct TourScene {
    Workspace& workspace;
    QWidget& window;
    std::uint32_t firstFrame = 0; ///< The cursor's, when the step began.
};

/// Not valid, where the fact is of something that does not exist at the cursor. It needs a scene.
[[nodiscard]] QVariant readFact(const TourScene& scene, const TourCheck& check);
void carryOut(const TourScene& scene, const TourAct& act);

/// By its object name, or that of a toolbar's action. Null unless it is shown.
[[nodiscard]] QWidget* findShown(const QWidget& window, const QString& name);

} // namespace fl
