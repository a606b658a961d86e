// The words for states and reason codes, shared by the window and the command line.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

// Unreal's names and the keys of JSON output, which are never translated.
[[nodiscard]] std::string_view nameOf(MarkState state);
[[nodiscard]] std::string_view nameOf(List list);
[[nodiscard]] std::string_view nameOf(Verdict verdict);
[[nodiscard]] std::string_view nameOf(RenderCommandKind kind);
[[nodiscard]] std::string laneName(Lane lane);
[[nodiscard]] std::string shortLaneName(Lane lane);

[[nodiscard]] Message wordsFor(Verdict verdict);
[[nodiscard]] Message wordsFor(List list);
[[nodiscard]] Message wordsFor(FrustumSide side);
[[nodiscard]] Message wordsFor(Flags<Dirty> dirty);
[[nodiscard]] Message wordsFor(SlotState state);
[[nodiscard]] Message wordsFor(Vec3 position);
/// Completes "It is a hole, because its component ...".
[[nodiscard]] Message wordsFor(HoleCause cause);
/// Completes "It was asked for by ...".
[[nodiscard]] Message wordsFor(const FrameState& state, Origin origin);
/// Completes "It was marked because ...".
[[nodiscard]] Message wordsFor(MarkCause cause);
/// Completes "It is on that list because ...".
[[nodiscard]] Message wordsFor(ListReason reason);
/// Completes "The flush ...".
[[nodiscard]] Message wordsFor(Flags<FlushNote> notes);
/// Completes "Its graph was updated on the game thread because ...".
[[nodiscard]] Message wordsFor(Flags<ImmediateReason> reasons);

/// A distance, without its unit.
[[nodiscard]] std::string metres(float distance);

/// What each means, for a tooltip.
[[nodiscard]] Message meaningOf(Verdict verdict);
[[nodiscard]] Message meaningOf(MarkState state);
[[nodiscard]] Message meaningOf(Phase phase);
[[nodiscard]] Message meaningOf(SlotState state);
[[nodiscard]] Message meaningOf(Dirty flag);

/// A component's path, as a link.
[[nodiscard]] Message nameLink(const FrameState& state, std::uint32_t component);
[[nodiscard]] Message describeViolation(const FrameState& state, const ViolationRow& violation);

/// "the tasks of single components", and so on.
[[nodiscard]] Message wordsFor(Omissions omitted);

} // namespace fl
