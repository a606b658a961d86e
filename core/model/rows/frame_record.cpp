#include "core/model/rows/frame_record.h"

namespace fl {

std::size_t FrameRecord::columnBytes() const {
    std::size_t total = drawing.bytes();
    for (std::size_t view = 0; visibility && view < visibility->size(); ++view) {
        const ViewVisibility& result = (*visibility)[view];
        total += result.culls.size() +
                 (result.visible.size() + result.shadowCasters.size() + result.newlyInView.size() +
                  result.virtualized.size()) *
                     sizeof(std::uint64_t) +
                 (result.occlusion ? result.occlusion->bytes() : 0);
    }
    return total;
}

} // namespace fl
