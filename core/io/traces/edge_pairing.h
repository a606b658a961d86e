// Makes spans of beginnings and ends, some of which may be lost or out of order.
#pragma once

#include "core/record/trace.h"

namespace fl {

struct PairingFaults {
    std::size_t loneEnds = 0;
    std::size_t lostEnds = 0;  ///< Of spans whose parent ended. They end with it, as a guess.
    std::size_t earlyEnds = 0; ///< Listed before their beginnings, at the same time.
};

/// A beginning is a span whose `end` is `never`, and an end is a span of no length, whose name may be empty. The spans
/// are added to `spans`, the inner before the outer. Those that are still open at the last edge keep `never`.
[[nodiscard]] PairingFaults pairEdges(std::vector<TraceSpan> edges, std::uint32_t emptyName,
                                      std::vector<TraceSpan>& spans);

} // namespace fl
