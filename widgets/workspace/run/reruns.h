// The work of running frames again in engines of their own, for a JobSlot. A stopped job gives an empty result.
#pragma once

#include "core/analysis/timing/comparison.h"
#include "core/model/commands/command.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/parts.h"

#include <functional>
#include <span>

namespace fl {

using ComparisonWork = std::function<Comparison(Job&)>;
using SweepWork = std::function<Sweep(Job&)>;

using RerunsParts = Parts<Document, Session>;

/// Without and with `changes`, which are made at the start of the frames.
[[nodiscard]] Result<ComparisonWork> compareChanges(const RerunsParts& parts, FrameRange frames,
                                                    std::span<const Command> changes, const Message& label);
/// The document must have a last edit.
[[nodiscard]] Result<ComparisonWork> compareLastEdit(const RerunsParts& parts, FrameRange frames, const Message& label);
/// The scene as it was opened and as it is, each from its start.
[[nodiscard]] Result<ComparisonWork> compareWithOpened(const RerunsParts& parts, FrameRange frames);
/// The workspace must have a branch.
[[nodiscard]] Result<ComparisonWork> compareBranches(const RerunsParts& parts, FrameRange frames);
/// `request` is NAME or NAME=VALUE,VALUE,... where NAME is a CVar or "workers".
[[nodiscard]] Result<SweepWork> sweepOver(const RerunsParts& parts, FrameRange frames, std::string_view request);

/// The run as it is, against another scene, which is run, or a capture, whose frames are taken as they were recorded.
[[nodiscard]] std::function<Result<Comparison>(Job&)>
compareWithOther(const Parts<Playhead, Document, Session, SceneStore>& parts, FrameRange frames,
                 const std::string& other);

} // namespace fl
