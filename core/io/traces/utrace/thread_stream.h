// The events of one thread, read as their bytes arrive. Streams share nothing that changes, so each can have a core.
#pragma once

#include "core/io/traces/utrace/cycle_clock.h"
#include "core/io/traces/utrace/event_types.h"
#include "core/io/traces/utrace/scope_nester.h"

#include <optional>

namespace fl::utrace {

/// A scope that is more than a timer's id. Its name may only be known later, from another stream.
struct OwnScope {
    enum class Kind : std::uint8_t { Timed, Metadata, Coroutine, Task, Wait };

    Kind kind{};
    std::uint64_t id = 0;                     ///< Of the metadata, or of the task.
    std::unique_ptr<const TracedEvent> event; ///< A timed scope's name and arguments.
};

/// All that a stream has made of its bytes.
struct ThreadScopes {
    ScopeNester nester;
    std::deque<OwnScope> own;
    std::uint32_t firstOwn = 0;
    std::size_t ownBytes = 0;
    std::size_t timerIds = 0; ///< One more than the highest that was used.
    std::size_t unusedEvents = 0;
    std::size_t damagedEvents = 0;

    void dropBefore(Nanoseconds time);
};

enum class Keep : std::uint8_t { Everything, OnlyFrames };

class ThreadStream {
public:
    /// The types and the clock outlive it, and do not change while it reads.
    ThreadStream(const EventTypes& types, const CycleClock& clock, Keep keep)
        : types_(types), clock_(clock), keep_(keep) {}

    void add(std::string_view bytes);
    /// Reads all that it can. It stops at an event that is not whole yet, or whose type or clock is not known yet.
    void read();
    /// Nothing after a lost packet can be understood.
    void giveUp();

    /// Those that are not only about this thread's scopes.
    [[nodiscard]] std::vector<TracedEvent> takeEvents() { return std::exchange(events_, {}); }
    [[nodiscard]] ThreadScopes& scopes() { return scopes_; }
    [[nodiscard]] const ThreadScopes& scopes() const { return scopes_; }
    [[nodiscard]] bool hasUnreadBytes() const { return !unread_.empty(); }
    [[nodiscard]] bool isDamaged() const { return isDamaged_; }

private:
    /// Each of these gives the bytes that it took, or nothing if it cannot go on.
    std::optional<std::size_t> readNext(std::string_view bytes);
    std::optional<std::size_t> readTimedEdge(std::string_view bytes, std::size_t id);
    std::optional<std::size_t> readEvent(std::string_view bytes, const EventType& type);

    void useEvent();
    void readBatch(std::string_view numbers, bool idsAreShifted);
    [[nodiscard]] LookId addOwnScope(OwnScope::Kind kind, std::uint64_t id = 0);

    const EventTypes& types_;
    const CycleClock& clock_;
    Keep keep_;
    std::string unread_;
    std::size_t worthReading_ = 0; ///< The size of `unread_` at which to try again.
    TracedEvent event_;
    std::uint64_t lastCycle_ = 0;
    bool awaitsName_ = false;
    bool mayHaveEighthByte_ = false;
    bool isDamaged_ = false;
    ThreadScopes scopes_;
    std::vector<TracedEvent> events_;
};

} // namespace fl::utrace
