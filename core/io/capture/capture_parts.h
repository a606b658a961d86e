// What the writer and the reader of captures share: the chunks, and what is in the first.
#pragma once

#include "core/io/capture/capture.h"
#include "core/io/capture/chunk_file.h"
#include "core/io/capture/event_fields.h"

namespace fl {

inline constexpr std::string_view sceneChunk = "SCNE";
inline constexpr std::string_view startChunk = "STRT";
inline constexpr std::string_view frameChunk = "FRAM";
inline constexpr std::string_view endChunk = "DONE";

inline void sceneChunkFields(Archive& archive, CaptureHead& head, TypeCatalog& types, Assets& assets) {
    archive(head.engine, head.source, head.workers, head.cvars, types, assets, head.scene);
}

} // namespace fl
