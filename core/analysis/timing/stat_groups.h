// What the console's `stat` commands show.
#pragma once

#include "core/model/rows/frame_record.h"
#include "core/record/span_names.h"

namespace fl {

enum class StatGroup : std::uint8_t { Unit, SceneRendering, InitViews, Anim, TaskGraph, Component, Nanite };
inline constexpr EnumNames<StatGroup> statGroupNames{
    {StatGroup::Unit, "unit"},
    {StatGroup::SceneRendering, "SceneRendering"},
    {StatGroup::InitViews, spans::initViews},
    {StatGroup::Anim, "Anim"},
    {StatGroup::TaskGraph, "TaskGraph"},
    {StatGroup::Component, "Component"},
    {StatGroup::Nanite, "Nanite"},
};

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
