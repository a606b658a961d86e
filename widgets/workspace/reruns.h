// The work of running frames again in engines of their own, for a JobSlot. A stopped job gives an empty result.
#pragma once

#include "widgets/workspace/workspace.h"

namespace fl {

using ComparisonWork = std::function<Comparison(Job&)>;
using SweepWork = std::function<Sweep(Job&)>;

/// Without and with `changes`, which are made at the start of the frames.
[[nodiscard]] Result<ComparisonWork> compareChanges(const Workspace& workspace, FrameRange frames,
                                                    std::span<const Command> changes, const Message& label);
/// The document must have a last edit.
[[nodiscard]] Result<ComparisonWork> compareLastEdit(const Workspace& workspace, FrameRange frames,
                                                     const Message& label);
/// The workspace must have a branch.
[[nodiscard]] Result<ComparisonWork> compareBranches(const Workspace& workspace, FrameRange frames);
/// `request` is NAME or NAME=VALUE,VALUE,... where NAME is a CVar or "workers".
[[nodiscard]] Result<SweepWork> sweepOver(const Workspace& workspace, FrameRange frames, std::string_view request);

} // namespace fl
