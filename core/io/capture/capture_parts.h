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

/// The assets that the edits among a chunk's commands bring. They come first, since all that follows may name them.
/// Gives those that were read.
inline std::vector<std::shared_ptr<const Assets>> editedAssetFields(Archive& archive,
                                                                    std::span<const LoggedCommand> commands) {
    std::vector<std::shared_ptr<const Assets>> edited;
    for (const LoggedCommand& logged : commands) {
        if (const auto* replace = std::get_if<ReplaceDefinitions>(&logged.command)) {
            edited.push_back(replace->assets);
        }
    }
    const RecordContext* context = std::exchange(archive.context, nullptr);
    archive.since(2, edited);
    archive.context = context;
    return edited;
}

} // namespace fl
