// What the console's `stat` commands show.
#pragma once

#include "core/model/frame_record.h"

namespace fl {

enum class StatGroup : std::uint8_t { Unit, SceneRendering, InitViews, Anim, TaskGraph, Component, Nanite };
inline constexpr std::array statGroupNames{"unit",      "SceneRendering", "InitViews", "Anim",
                                           "TaskGraph", "Component",      "Nanite"};

struct Stat {
    Message label;
    bool isTime = false;
    double value = 0;       ///< Milliseconds, summed over threads, or a count.
    std::int64_t calls = 0; ///< Of a span, task or loop.
    Message meaning;
};

/// Every frame gives the same lines for a group.
[[nodiscard]] std::vector<Stat> statsOf(const FrameRecord& record, StatGroup group);

} // namespace fl
