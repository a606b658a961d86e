#include "core/world/end_of_frame_lists.h"

#include "core/model/events/runs.h"
#include "core/record/span_names.h"
#include "core/tasks/parallel_for.h"
#include "core/world/components/primitive_component.h"
#include "core/world/world.h"

namespace fl {
namespace {

Flags<FlushNote> updateOrSkip(Component& component) {
    if (component.isPendingKill()) {
        return FlushNote::SkippedPendingKill;
    }
    if (component.isTemplate()) {
        return FlushNote::SkippedTemplate;
    }
    return component.isRegistered() ? component.doDeferredRenderUpdates() : FlushNote::SkippedUnregistered;
}

} // namespace

bool EndOfFrameLists::allowsMark(const Component& component) const {
    if (isFlushing() || declaredTarget != Target::Game) {
        reportViolation(isFlushing() ? Violation::MarkDuringFlush : Violation::MarkOffGameThread, component.index());
        return false;
    }
    return true;
}

ListReason EndOfFrameLists::chooseList(ListReason request) const {
    if (request != ListReason::Parallel) {
        return request;
    }
    if (!world_.cvars().isOn(CVar::AllowAsyncRenderThreadUpdates)) {
        return ListReason::AsyncUpdatesOff;
    }
    return world_.scheduler().workerCount() == 0 ? ListReason::NoWorkers : ListReason::Parallel;
}

void EndOfFrameLists::mark(Component& component, ListReason request, MarkCause cause, std::optional<Dirty> asked) {
    if (!allowsMark(component)) {
        return;
    }
    count(Counter::EofRequests);
    world_.noteChanged(component.index());
    const ListReason reason = chooseList(request);
    MarkOutcome outcome = MarkOutcome::Merged;
    if (component.markState() == MarkState::Unmarked) {
        outcome = MarkOutcome::Appended;
        append(component, markStateFor(reason));
    } else if (component.markState() == MarkState::Marked && request != ListReason::Parallel) {
        outcome = MarkOutcome::Demoted;
        lists_[List::Parallel][component.slot()] = nullptr;
        append(component, MarkState::MarkedForGameThread);
    }
    component.recordRequest({.outcome = outcome, .cause = cause, .reason = reason, .asked = asked});
}

void EndOfFrameLists::append(Component& component, MarkState state) {
    std::vector<Component*>& list = lists_[listOf(state)];
    component.setMark(state, static_cast<std::uint32_t>(list.size()));
    list.push_back(&component);
}

void EndOfFrameLists::clear(Component& component, HoleCause cause) {
    if (declaredTarget != Target::Game || isFlushing()) {
        reportViolation(isFlushing() ? Violation::MarkDuringFlush : Violation::ClearOffGameThread, component.index());
    } else if (component.markState() != MarkState::Unmarked) {
        if (isRecording(RecordDetail::Lists)) {
            emit(component.index(), MarkCleared{.slot = component.slot(), .cause = cause});
        }
        lists_[listOf(component.markState())][component.slot()] = nullptr;
        component.setMark(MarkState::Unmarked, noIndex);
    }
}

void EndOfFrameLists::flushEntries(List list, std::span<Component* const> entries, std::size_t firstSlot) {
    const bool records = isRecording(RecordDetail::Lists);
    const std::uint32_t epoch = world_.packet().epoch();
    std::size_t live = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Component* component = entries[i];
        if (i + prefetchDistance < entries.size()) {
            prefetch(entries[i + prefetchDistance], sizeof(PrimitiveComponent));
        }
        if (component == nullptr) {
            continue;
        }
        const EntryTaken taken{.slot = static_cast<std::uint32_t>(firstSlot + i), .list = list};
        if (records) {
            readClockAtStep(live);
            emitInRun(component->index(), taken, epoch);
        }
        ++live;
        const Flags<FlushNote> notes = updateOrSkip(*component);
        const std::uint32_t slot = component->slot();
        lists_[list][slot] = nullptr;
        component->setMark(MarkState::Unmarked, noIndex);
        const EntryFlushed flushed{.slot = slot, .dirty = component->dirty(), .notes = notes};
        if (records && notes == FlushNote::SentTransform) {
            // That takes only nanoseconds.
            emitInRun(component->index(), flushed);
        } else if (records) {
            emit(component->index(), flushed);
        }
    }
    count(list == List::Parallel ? Counter::EofParallel : Counter::EofGameThread, live);
    count(Counter::EofHoles, entries.size() - live);
}

void EndOfFrameLists::flush() {
    const Span span(spans::sendAllEndOfFrameUpdates);
    count(Counter::EofFlushes);
    emit(FlushBegan{});
    if (!lists_[List::Parallel].empty() || !lists_[List::GameThread].empty()) {
        flushBothLists();
    }
    emit(FlushEnded{});
}

void EndOfFrameLists::flushBothLists() {
    flushing_ = true;
    world_.packet().crossFlushBoundary();
    workersCopy_ = lists_[List::Parallel];

    const auto gameThreadList = [this] {
        const Span listSpan(spans::gameThreadList);
        flushEntries(List::GameThread, lists_[List::GameThread], 0);
    };
    const auto parallelList = [this](std::size_t begin, std::size_t end) {
        flushEntries(List::Parallel, std::span(workersCopy_).subspan(begin, end - begin), begin);
    };
    const LoopOptions options{.name = spans::parallelList};
    if (world_.cvars().isOn(CVar::AllowAsyncUpdatesDuringGameThreadUpdates)) {
        parallelForWithPreWork(world_.scheduler(), options, workersCopy_.size(), gameThreadList, parallelList);
    } else {
        gameThreadList();
        parallelFor(world_.scheduler(), options, workersCopy_.size(), parallelList);
    }

    for (std::vector<Component*>& list : lists_) {
        list.clear();
    }
    world_.packet().crossFlushBoundary();
    flushing_ = false;
}

} // namespace fl
