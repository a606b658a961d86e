// One change, followed through the recorded events from what asked for it to the frame that draws it.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

enum class StepKind : std::uint8_t {
    ByCommand,
    ByTick,
    Sweep,
    Move,
    Propagation,
    Bounds,
    Navigation,
    Mark,
    Slot,
    Overtaken,
    Hole,
    Flush,
    Recreation,
    RenderCommand,
    SceneUpdate,
    Visibility,
    DrawLists,
    FirstDrawn,
    Refused,
};

struct JourneyStep {
    StepKind kind{};
    Lane lane = gameLane;
    Cursor cursor; ///< On its event.
    Nanoseconds time = 0;
    Message text;
    std::optional<Message> then; ///< Where the change is after it, if that is somewhere new.
    bool isSetback = false;      ///< Here the change was stopped, or left the usual way.
};

enum class JourneyEnd : std::uint8_t {
    UnderWay, ///< The engine has yet to run the next step.
    Arrived,
    Unseen, ///< It is in the render scene, but no recorded frame draws it.
    Stopped,
};

struct Journey {
    Cursor change;
    Message title;
    std::vector<JourneyStep> steps;
    std::vector<StepKind> toCome; ///< While it is under way: what usually follows.
    JourneyEnd end = JourneyEnd::UnderWay;
    Message outcome;
};

/// `change` is on an event that beginsChange(), in one of the records.
[[nodiscard]] Journey followChange(std::span<const RecordPtr> records, Cursor change, std::size_t view = 0);

/// Where the change is when only the first `stepsDone` steps have happened.
[[nodiscard]] Message whereabouts(const Journey& journey, std::size_t stepsDone);
[[nodiscard]] Message wordsFor(StepKind kind);

} // namespace fl
