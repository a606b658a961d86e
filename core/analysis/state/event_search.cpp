#include "core/analysis/state/event_search.h"

#include "core/analysis/state/state_builder.h"

namespace fl {

std::optional<Cursor> findEvent(std::span<const RecordPtr> records, Cursor from, bool forwards,
                                const EventFilter& passes, const Progress& progress) {
    StateBuilder builder;
    const std::ptrdiff_t step = forwards ? 1 : -1;
    const std::ptrdiff_t start =
        std::clamp<std::ptrdiff_t>(std::ptrdiff_t{from.frame} - records.front()->index, 0, std::ssize(records) - 1);
    for (std::ptrdiff_t place = start; place >= 0 && place < std::ssize(records) &&
                                       progress.reached(widened(std::abs(place - start)) / widened(records.size()));
         place += step) {
        const RecordPtr& record = *(records.begin() + place);
        const EventList events({&record, 1});
        const FrameState& state = builder.seek(records, std::min(Cursor{record->index}, headOf(records)));
        const auto count = static_cast<std::ptrdiff_t>(events.size());
        for (std::ptrdiff_t i = forwards ? 0 : count - 1; i >= 0 && i < count; i += step) {
            const Cursor cursor = events.cursorOn(static_cast<std::size_t>(i));
            if ((forwards ? cursor > from : cursor < from) && passes(state, events[static_cast<std::size_t>(i)])) {
                return cursor;
            }
        }
        // The next frame's waiting commands come after this one's render half.
        if (forwards && !record->isFinal()) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace fl
