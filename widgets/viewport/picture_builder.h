// From the recorded state to a picture.
#pragma once

#include "widgets/viewport/picture.h"

namespace fl {

inline constexpr QColor selectionBoxColor{255, 214, 64};

enum class Coloring : std::uint8_t { CulledByVerdict, AllByVerdict, Materials };

struct PictureSettings {
    bool gameView = false; ///< Draws the submitted command list and nothing else.
    Coloring coloring = Coloring::CulledByVerdict;
    std::size_t view = 0;
    std::uint32_t selected = noIndex;
    std::size_t triangleBudget = 0; ///< What looks smallest is left out first.
    bool still = false;             ///< No other picture is waiting, so this one may have three times the budget.
};

/// Fills in the draws for the picture's camera.
void addPrimitives(Picture& picture, const FrameState& state, const PictureSettings& settings);

/// The view's frustum; the selection's bounds and what hides it; and where the selection has moved but its proxy has
/// not, both places.
void addAnnotations(Picture& picture, const FrameState& state, const PictureSettings& settings);

/// The selected component, and those of its actor that hang from it.
[[nodiscard]] std::vector<std::uint32_t> selectedParts(const FrameState& state, std::uint32_t selected);

} // namespace fl
