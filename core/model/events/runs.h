// The events that a move leads to, stored as runs.
//
// Most events of a busy frame come in three sequences, whose later events follow from the first. A run has an item for
// each sequence, and its items share one reading of the clock. Whatever departs from its sequence is a plain event.
// Runs exist only in memory: a capture has the events that they stand for.
#pragma once

#include "core/model/events/events.h"

namespace fl {

/// Moved, BoundsUpdated, and the MarkRequested that gives the component a slot.
struct MoveRun {
    static constexpr EventCode code = 253;
    enum class Reached : std::uint8_t { Move, Bounds, Mark };
    struct TailItem {
        Affine world;
        std::uint32_t subject = noIndex;
        std::uint32_t parent = noIndex;
        std::uint32_t slot = noIndex;
        Flags<Dirty> dirty;
        ListReason reason{};
        Reached reached = Reached::Move;

        [[nodiscard]] MarkCause cause() const { return parent != noIndex ? MarkCause::ParentMove : MarkCause::Move; }
    };

    Instigator instigator;

    bool operator==(const MoveRun&) const = default;
};

/// EntryTaken, TransformSent, and the EntryFlushed of an entry that had nothing else to send.
struct EntryRun {
    static constexpr EventCode code = 254;
    struct TailItem {
        static constexpr std::uint32_t flushedBit = 1U << 31U;

        const Affine* sent = nullptr;
        std::uint32_t subject = noIndex;
        std::uint32_t slotAndFlushedBit = 0;
    };

    std::uint32_t epoch = 0;
    List list{};

    bool operator==(const EntryRun&) const = default;
};

/// ProxyMoved.
struct ProxyMoveRun {
    static constexpr EventCode code = 255;
    struct TailItem {
        const Affine* world = nullptr;
        std::uint32_t subject = noIndex;
        std::uint32_t commandsBegun = 0;
    };

    bool operator==(const ProxyMoveRun&) const = default;
};

static_assert(!decisionsByCode[MoveRun::code] && !decisionsByCode[EntryRun::code] &&
              !decisionsByCode[ProxyMoveRun::code]);

// Writing. The caller has checked isRecording(), and the time is that of the thread's last event.

template <class Run>
typename Run::TailItem& addToRun(const Run& run, const typename Run::TailItem& item) {
    return recordingContext.events->addToRun(lastEmitTick, recordingContext.phase, run, item);
}

/// Null unless the thread's last event is of such a sequence of `subject`.
template <class Run>
typename Run::TailItem* sequenceOf(std::uint32_t subject) {
    auto* item = recordingContext.events->lastItemOf<Run>();
    return item != nullptr && item->subject == subject ? item : nullptr;
}

/// Gives its transform in the record.
inline const Affine* emitInRun(std::uint32_t subject, const Moved& moved) {
    return &addToRun(MoveRun{moved.instigator}, {.world = moved.world, .subject = subject, .parent = moved.parent})
                .world;
}

inline void emitInRun(std::uint32_t subject, const BoundsUpdated& updated) {
    if (auto* move = sequenceOf<MoveRun>(subject); move != nullptr && move->reached == MoveRun::Reached::Move) {
        move->reached = MoveRun::Reached::Bounds;
    } else {
        emitAtOnce(subject, updated);
    }
}

/// Of a request that a move makes.
inline void emitInRun(std::uint32_t subject, const MarkRequested& request) {
    auto* move = sequenceOf<MoveRun>(subject);
    if (move != nullptr && move->reached == MoveRun::Reached::Bounds && request.outcome == MarkOutcome::Appended &&
        request.asked == Dirty::Transform && request.cause == move->cause()) {
        move->slot = request.slot;
        move->dirty = request.dirty;
        move->reason = request.reason;
        move->reached = MoveRun::Reached::Mark;
    } else {
        emitAtOnce(subject, request);
    }
}

inline void emitInRun(std::uint32_t subject, const EntryTaken& taken, std::uint32_t epoch) {
    addToRun(EntryRun{epoch, taken.list}, {.subject = subject, .slotAndFlushedBit = taken.slot});
}

inline void emitInRun(std::uint32_t subject, const TransformSent& sent) {
    if (auto* entry = sequenceOf<EntryRun>(subject); entry != nullptr && entry->sent == nullptr) {
        entry->sent = sent.world;
    } else {
        emitAtOnce(subject, sent);
    }
}

/// Of an entry whose only note is that it sent its transform.
inline void emitInRun(std::uint32_t subject, const EntryFlushed& flushed) {
    auto* entry = sequenceOf<EntryRun>(subject);
    if (entry != nullptr && entry->slotAndFlushedBit == flushed.slot && !flushed.dirty.any()) {
        entry->slotAndFlushedBit |= EntryRun::TailItem::flushedBit;
    } else {
        emitAtOnce(subject, flushed);
    }
}

inline void emitInRun(std::uint32_t subject, const ProxyMoved& moved) {
    addToRun(ProxyMoveRun(), {moved.world, subject, moved.commandsBegun});
}

// Reading. Each of these calls `give` with the body of each event that an item stands for.

template <class Give>
void unfold(const MoveRun& run, const MoveRun::TailItem& move, Give give) {
    give(Moved{move.parent, move.world, run.instigator});
    if (move.reached >= MoveRun::Reached::Bounds) {
        give(BoundsUpdated{});
    }
    if (move.reached == MoveRun::Reached::Mark) {
        give(MarkRequested{.outcome = MarkOutcome::Appended,
                           .cause = move.cause(),
                           .reason = move.reason,
                           .state = markStateFor(move.reason),
                           .asked = Dirty::Transform,
                           .dirty = move.dirty,
                           .slot = move.slot,
                           .instigator = run.instigator});
    }
}

template <class Give>
void unfold(const EntryRun& run, const EntryRun::TailItem& entry, Give give) {
    const std::uint32_t slot = entry.slotAndFlushedBit & ~EntryRun::TailItem::flushedBit;
    give(EntryTaken{.slot = slot, .list = run.list});
    if (entry.sent != nullptr) {
        give(TransformSent{{run.epoch, RenderCommandKind::UpdateTransform}, entry.sent});
    }
    if (slot != entry.slotAndFlushedBit) {
        give(EntryFlushed{.slot = slot, .notes = FlushNote::SentTransform});
    }
}

template <class Give>
void unfold(const ProxyMoveRun& /*run*/, const ProxyMoveRun::TailItem& moved, Give give) {
    give(ProxyMoved{moved.commandsBegun, moved.world});
}

/// An address in a record that tells one of its events from all others. A plain event's is its own.
using EventPlace = const void*;

template <class Run, class Visit>
void unfoldRun(const Event& run, Visit& visit) {
    for (const auto& item : run.tailItems<Run>()) {
        const auto* place = reinterpret_cast<const std::byte*>(&item);
        unfold(run.get<Run>(), item, [&]<class Body>(const Body& body) {
            const struct {
                Event head;
                Body body;
            } whole{{run.tick, item.subject, eventCode<Body>, run.phase, Event::wordsOfBody<Body>}, body};
            visit(whole.head, place++);
        });
    }
}

/// As LaneEvents::forEach(), with each run as the events that it stands for, and each event with its EventPlace. One
/// that is not at its place lasts only for the call.
template <class Visit>
std::size_t forEachEvent(const LaneEvents& lane, Visit visit, std::size_t skippedBytes = 0) {
    const auto visitStored = [&visit](const Event& event) {
        switch (event.code) {
        case MoveRun::code: unfoldRun<MoveRun>(event, visit); break;
        case EntryRun::code: unfoldRun<EntryRun>(event, visit); break;
        case ProxyMoveRun::code: unfoldRun<ProxyMoveRun>(event, visit); break;
        default: visit(event, &event);
        }
    };
    return lane.forEach(visitStored, skippedBytes);
}

} // namespace fl
