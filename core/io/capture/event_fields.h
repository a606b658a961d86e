// How a capture stores events. In memory an event is a struct; in a file it is its fields, so that neither
// padding nor pointers are stored.
#pragma once

#include "core/io/capture/record_fields.h"

namespace fl {

void writeEvents(Archive& archive, const FrameRecord& record);

/// Fills in the record's lanes and storage. Its other fields must have been read, since events refer to them.
void readEvents(Archive& archive, FrameRecord& record, const std::shared_ptr<BlockPool>& blocks);

} // namespace fl
