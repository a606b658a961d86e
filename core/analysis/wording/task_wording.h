// The words for tasks, their states and their times.
#pragma once

#include "core/base/message.h"
#include "core/record/trace.h"

namespace fl {

// Unreal's names, which are never translated.
[[nodiscard]] std::string_view nameOf(TaskState state);
[[nodiscard]] std::string_view nameOf(TaskFlag flag);
[[nodiscard]] std::string_view nameOf(Priority priority);

[[nodiscard]] Message wordsFor(Target target);
[[nodiscard]] Message wordsFor(TaskKind kind);
[[nodiscard]] Message wordsFor(LoopFlag flag);
[[nodiscard]] Message meaningOf(TaskState state);
/// What was done to get from one state to the next.
[[nodiscard]] Message causeOfChange(TaskState from, TaskState to);

[[nodiscard]] Message durationWords(Nanoseconds duration);
/// A name, with its subject's if it has one.
[[nodiscard]] std::string labelOf(const Trace& trace, std::uint32_t name, std::uint32_t subject);
/// The task's label, as a link to it.
[[nodiscard]] Message taskLink(const Trace& trace, std::uint32_t task);

} // namespace fl
