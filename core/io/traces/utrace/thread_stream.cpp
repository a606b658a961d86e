#include "core/io/traces/utrace/thread_stream.h"

#include "core/io/traces/trace_file.h"

namespace fl::utrace {
namespace {

// The ids below those of declared types.
constexpr std::size_t arrayPiece = 1;
constexpr std::size_t arraysEnd = 3;
constexpr std::size_t enterUntimed = 4;
constexpr std::size_t leaveUntimed = 5;
constexpr std::size_t enterAtCycle = 6;
constexpr std::size_t leaveAtCycle = 7;
constexpr std::size_t enterAfterStart = 8;
constexpr std::size_t leaveAfterStart = 9;
constexpr std::size_t firstDeclaredId = 16;

/// No event is longer, and no declaration comes later.
constexpr std::size_t mostUnreadBytes = std::size_t{64} << 20;

/// LEB128. False if it is cut short.
inline bool takeNumber(const char*& at, const char* end, std::uint64_t& number) {
    number = 0;
    for (unsigned shift = 0; at != end && shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(*at++);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return true;
        }
    }
    return false;
}

std::size_t memoryOf(const OwnScope& scope) {
    return sizeof(OwnScope) + sizeof(TraceSpan) + (scope.event ? scope.event->memory() : 0);
}

bool needsClock(Meaning meaning) {
    return meaning != Meaning::Unused && meaning != Meaning::Clock && meaning != Meaning::ThreadInfo;
}

} // namespace

void ThreadScopes::dropBefore(Nanoseconds time) {
    const std::uint32_t lowest = nester.dropBefore(time, firstOwn + static_cast<std::uint32_t>(own.size()));
    for (; firstOwn < lowest; ++firstOwn) {
        ownBytes -= memoryOf(own.front());
        own.pop_front();
    }
}

void ThreadStream::add(std::string_view bytes) {
    if (isDamaged_) {
        return;
    }
    unread_ += bytes;
    if (unread_.size() >= worthReading_) {
        read();
    }
    if (unread_.size() > mostUnreadBytes) {
        giveUp();
    }
}

void ThreadStream::giveUp() {
    isDamaged_ = true;
    unread_ = std::string();
}

void ThreadStream::read() {
    std::string_view rest = unread_;
    while (!rest.empty()) {
        const std::optional<std::size_t> taken = readNext(rest);
        if (!taken) {
            break;
        }
        rest.remove_prefix(*taken);
    }
    unread_.erase(0, isDamaged_ ? unread_.size() : unread_.size() - rest.size());
    worthReading_ = 2 * unread_.size();
}

std::optional<std::size_t> ThreadStream::readNext(std::string_view bytes) {
    // Descriptions differ on whether a whole cycle has 7 bytes or 8. The eighth would be 0, which is no event's id.
    if (std::exchange(mayHaveEighthByte_, false) && bytes.front() == 0) {
        return 1;
    }
    const std::size_t idBytes = (bytes.front() & 1) != 0 ? 2 : 1;
    if (bytes.size() < idBytes) {
        return std::nullopt;
    }
    const std::size_t id = numberOf(bytes.substr(0, idBytes)) >> 1U;
    bytes.remove_prefix(idBytes);
    std::optional<std::size_t> taken;
    if (id == enterUntimed || id == leaveUntimed) {
        taken = 0;
    } else if (id >= enterAtCycle && id <= leaveAfterStart) {
        taken = readTimedEdge(bytes, id);
    } else if (id < firstDeclaredId) {
        isDamaged_ = true;
    } else if (const EventType* type = types_.find(id);
               type != nullptr && (clock_.isKnown() || !needsClock(type->meaning))) {
        taken = readEvent(bytes, *type);
    }
    return taken ? std::optional(idBytes + *taken) : std::nullopt;
}

std::optional<std::size_t> ThreadStream::readTimedEdge(std::string_view bytes, std::size_t id) {
    constexpr std::size_t timeBytes = 7;
    if (bytes.size() < timeBytes || !clock_.isKnown()) {
        return std::nullopt;
    }
    mayHaveEighthByte_ = id == enterAtCycle || id == leaveAtCycle;
    const std::uint64_t cycle = numberOf(bytes.substr(0, timeBytes)) + (mayHaveEighthByte_ ? 0 : clock_.startCycle);
    if (keep_ == Keep::OnlyFrames) {
        return timeBytes;
    }
    awaitsName_ = id == enterAtCycle || id == enterAfterStart;
    if (awaitsName_) {
        scopes_.nester.holdEnter(clock_.timeOf(cycle), addOwnScope(OwnScope::Kind::Timed), ScopeSort::Timed);
    } else {
        scopes_.nester.holdLeave(clock_.timeOf(cycle), ScopeSort::Timed);
    }
    return timeBytes;
}

std::optional<std::size_t> ThreadStream::readEvent(std::string_view bytes, const EventType& type) {
    constexpr std::size_t serialBytes = 3;
    constexpr std::size_t pieceHeadBytes = 4;
    std::size_t at = (type.hasSerial ? serialBytes : 0) + type.fixedBytes;
    if (bytes.size() < at) {
        return std::nullopt;
    }
    event_.reset(type, bytes.substr(at - type.fixedBytes, type.fixedBytes));
    while (type.mayHaveArrays) {
        if (at >= bytes.size()) {
            return std::nullopt;
        }
        const std::size_t id = static_cast<unsigned char>(bytes[at]) >> 1U;
        if (id == arraysEnd) {
            ++at;
            break;
        }
        isDamaged_ = id != arrayPiece;
        const std::uint64_t header = numberOf(bytes.substr(at + 1, pieceHeadBytes - 1));
        const std::size_t size = TracedEvent::sizeOfPiece(header);
        if (isDamaged_ || bytes.size() < at + pieceHeadBytes + size) {
            return std::nullopt;
        }
        event_.addPiece(header, bytes.substr(at + pieceHeadBytes, size));
        at += pieceHeadBytes + size;
    }
    useEvent();
    return at;
}

LookId ThreadStream::addOwnScope(OwnScope::Kind kind, std::uint64_t id) {
    scopes_.ownBytes += memoryOf(scopes_.own.emplace_back(OwnScope{kind, id}));
    return LookId::own(scopes_.firstOwn + scopes_.own.size() - 1);
}

void ThreadStream::useEvent() {
    const Meaning meaning = event_.type->meaning;
    if (keep_ == Keep::OnlyFrames && meaning != Meaning::Clock && meaning != Meaning::FrameBegin &&
        meaning != Meaning::FrameEnd) {
        return;
    }
    const bool namesScope = std::exchange(awaitsName_, false) && !scopes_.own.empty();
    const auto time = [this] { return clock_.timeOf(event_.integer("Timestamp")); };
    ScopeNester& nester = scopes_.nester;
    if (meaning == Meaning::Batch || meaning == Meaning::BatchWithPlainIds) {
        readBatch(event_.bytes("Data"), meaning == Meaning::Batch);
        return;
    }
    if (meaning == Meaning::ScopeArguments && namesScope) {
        scopes_.own.back().event = std::make_unique<const TracedEvent>(event_);
        scopes_.ownBytes += event_.memory();
        return;
    }
    if (meaning == Meaning::Unused || meaning == Meaning::ScopeArguments) {
        ++scopes_.unusedEvents;
        return;
    }
    if (meaning == Meaning::TaskStarted) {
        nester.holdEnter(time(), addOwnScope(OwnScope::Kind::Task, event_.integer("TaskId")), ScopeSort::Task);
    } else if (meaning == Meaning::TaskFinished) {
        nester.holdLeave(time(), ScopeSort::Task);
    } else if (meaning == Meaning::WaitStarted) {
        nester.holdEnter(time(), addOwnScope(OwnScope::Kind::Wait), ScopeSort::Wait);
    } else if (meaning == Meaning::WaitFinished) {
        nester.holdLeave(time(), ScopeSort::Wait);
    }
    events_.push_back(event_);
}

/// Each edge is a number: bit 0 means enter, bit 1 a coroutine, and the rest is a cycle, or the cycles since the last.
void ThreadStream::readBatch(std::string_view numbers, bool idsAreShifted) {
    ScopeNester& nester = scopes_.nester;
    const CycleClock clock = clock_;
    const char* const end = numbers.data() + numbers.size();
    for (const char* at = numbers.data(); at != end;) {
        std::uint64_t edge = 0;
        std::uint64_t id = 0;
        std::uint64_t coroutineDepth = 0;
        const bool hasEdge = takeNumber(at, end, edge);
        const bool enters = (edge & 1U) != 0;
        const bool isCoroutine = (edge & 2U) != 0;
        if (!hasEdge || (enters && !takeNumber(at, end, id)) || (isCoroutine && !takeNumber(at, end, coroutineDepth))) {
            ++scopes_.damagedEvents;
            return;
        }
        const std::uint64_t cycles = edge >> 2U;
        lastCycle_ = cycles < lastCycle_ ? lastCycle_ + cycles : cycles;
        const Nanoseconds time = clock.timeOf(lastCycle_);
        if (!enters) {
            nester.leave(time, isCoroutine ? ScopeSort::Coroutine : ScopeSort::Batch);
        } else if (isCoroutine) {
            nester.enter(time, addOwnScope(OwnScope::Kind::Coroutine), ScopeSort::Coroutine);
        } else if (idsAreShifted && (id & 1U) != 0) {
            nester.enter(time, addOwnScope(OwnScope::Kind::Metadata, id >> 1U));
        } else {
            const std::size_t timer = std::min<std::uint64_t>(idsAreShifted ? id >> 1U : id, TraceLimits::utraceTimers);
            scopes_.timerIds = std::max(scopes_.timerIds, timer + 1);
            nester.enter(time, {static_cast<std::uint32_t>(timer)});
        }
    }
}

} // namespace fl::utrace
