#include "core/analysis/state/slot_check.h"

#include "core/analysis/wording/wording.h"

namespace fl {

SlotCheck checkSlots(const FrameState& state) {
    SlotCheck check;
    const auto report = [&check](Message fault) {
        if (check.faults++ == 0) {
            check.firstFault = std::move(fault);
        }
    };
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        const ComponentRow& row = state.game.components[component];
        const std::vector<SlotRow>& slots = state.lists[listOf(row.mark)];
        if (row.mark == MarkState::Unmarked) {
            if (row.slot != noIndex) {
                report(say("%1 is Unmarked, but has the index %2.", nameLink(state, component), row.slot));
            }
        } else if (row.slot < slots.size() && slots[row.slot].isHeld() && slots[row.slot].component == component) {
            ++check.pairs;
        } else {
            report(say("%1 names slot %2 of the %3, which does not hold it.", nameLink(state, component), row.slot,
                       wordsFor(listOf(row.mark))));
        }
    }
    for (const List list : {List::Parallel, List::GameThread}) {
        for (std::uint32_t index = 0; index < state.lists[list].size(); ++index) {
            const SlotRow& slot = state.lists[list][index];
            const ComponentRow& row = state.game.components[slot.component];
            if (slot.isHeld() && (row.mark == MarkState::Unmarked || listOf(row.mark) != list || row.slot != index)) {
                report(say("Slot %1 of the %2 holds %3, which does not name it.", index, wordsFor(list),
                           nameLink(state, slot.component)));
            }
        }
    }
    return check;
}

} // namespace fl
