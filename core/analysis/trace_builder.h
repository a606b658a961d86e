#pragma once

#include "core/model/frame_record.h"

namespace fl {

/// The spans and tasks of consecutive records, with a thread for each lane. Times are the engine's.
[[nodiscard]] Trace buildTrace(std::span<const RecordPtr> records);

} // namespace fl
