// How a capture stores events. In memory a payload is a run of structs; in a file it is their fields, so that neither
// padding nor pointers are stored.
#pragma once

#include "core/capture/record_fields.h"

namespace fl {

void writeEvents(Archive& archive, const FrameRecord& record);

/// Fills in the record's lanes and storage. Its other fields must have been read, since events refer to them.
void readEvents(Archive& archive, FrameRecord& record, const std::shared_ptr<BlockPool>& blocks);

void animRowFields(Archive& archive, Blob& blob);
void poseRowFields(Archive& archive, Blob& blob);

} // namespace fl
