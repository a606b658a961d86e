// The words for passes, batches, sort keys and merges.
#pragma once

#include "core/analysis/picture/drawn_view.h"

namespace fl {

/// A key of JSON output.
[[nodiscard]] std::string_view nameOf(Pass pass);
[[nodiscard]] Message wordsFor(Pass pass);
[[nodiscard]] Message meaningOf(Pass pass);
[[nodiscard]] Message wordsFor(VertexFactory factory);
[[nodiscard]] Message wordsFor(Blend blend);
[[nodiscard]] Message wordsFor(PipelineState pipeline);
[[nodiscard]] Message wordsFor(CommandSource source);
[[nodiscard]] Message meaningOf(CommandSource source);
/// Completes "The pass refuses it, because ...".
[[nodiscard]] Message wordsFor(Acceptance refusal);
/// Completes "Its commands were dropped, because ...".
[[nodiscard]] Message wordsFor(DropCause cause);
/// A word or two.
[[nodiscard]] Message wordsFor(Difference difference);
/// The recorded difference from the draw before, with the material where that differs as well.
[[nodiscard]] Message differencesOf(const DrawnView& drawn, Pass pass, std::size_t draw);
/// A material's name, or that it is the default one.
[[nodiscard]] Message materialName(const Assets& assets, MaterialId material);

/// Completes "It did not merge with the draw before, because ...", with the two values.
[[nodiscard]] Message whyNotMerged(const Assets& assets, const DrawnView& drawn, Pass pass, std::size_t draw);

} // namespace fl
