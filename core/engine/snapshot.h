#pragma once

#include "core/engine/prepared_scene.h"
#include "core/render/render_scene.h"
#include "core/world/world.h"

namespace fl {

/// What the render side has told the game side, by frame number modulo 2. Frame N reads what frame N - 2 wrote.
using RenderFeedback = std::array<std::shared_ptr<const ViewResults>, 2>;

/// The game side after game half N with the render side after render half N.
struct Snapshot {
    PreparedScenePtr scene;
    std::uint32_t nextFrame = 0;
    FrozenWorld game;
    FrozenRenderScene render;
    RenderFeedback feedback;
    std::shared_ptr<const RecordContext> context; ///< With the assets that both sides have.
};

} // namespace fl
