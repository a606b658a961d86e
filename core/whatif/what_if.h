// The same frames, run again with one thing changed. docs/what-if.md gives the method.
#pragma once

#include "core/analysis/timing/comparison.h"
#include "core/engine/run_plan.h"

namespace fl {

struct Variant {
    Message label;
    RunPlan plan;
};

struct WhatIf {
    std::array<Variant, 2> variants;
    FrameRange frames;
    bool sameObjects = true; ///< An id names the same object in both.

    /// Every round's times are kept.
    static constexpr std::uint32_t mostFrames = 10'000;

    /// The run as it is, against the run with the changes made at the start of the range.
    [[nodiscard]] static WhatIf of(const RunPlan& plan, FrameRange frames, std::span<const Command> changes,
                                   Message label);
};

/// More rounds than the least are run while there is time.
struct Repeats {
    std::size_t least = 10;
    std::size_t most = 60;
    double seconds = 5;
    double extraSeconds = 15; ///< For a what-if whose interval for the whole frame is still wide after those.
};

/// Nothing if it is stopped.
[[nodiscard]] std::optional<Comparison> runWhatIf(const WhatIf& whatIf, const Progress& progress = {},
                                                  Repeats repeats = {});

struct SweepRequest {
    std::optional<CVar> cvar; ///< With none, the number of workers.
    std::vector<double> values;

    static constexpr std::size_t mostValues = 32;

    /// Reads NAME or NAME=VALUE,VALUE,... where NAME is a CVar or "workers". Without values it chooses some.
    [[nodiscard]] static Result<SweepRequest> parse(std::string_view text);
};

[[nodiscard]] std::optional<Sweep> runSweep(const RunPlan& plan, FrameRange frames, const SweepRequest& request,
                                            const Progress& progress = {}, Repeats repeats = {3, 20, 6, 0});

} // namespace fl
