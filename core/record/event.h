// What a thread appends to its lane: a header, the struct that says what happened, and for some, a tail of any length.
//
//     if (const Moved* moved = event.as<Moved>()) { ... }
#pragma once

#include "core/base/ids.h"
#include "core/record/clock.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

namespace fl {

/// A thread of an engine. Workers follow the named threads.
using Lane = std::uint8_t;
inline constexpr Lane gameLane = 0;
inline constexpr Lane renderLane = 1;
inline constexpr Lane rhiLane = 2;
inline constexpr Lane standInLane = 3; ///< Does what a GPU would.
inline constexpr Lane firstWorkerLane = 4;

/// Tells one struct's events from all others, in memory and in a capture. Timing events carry their own, and the
/// engine's decisions have theirs in a table.
using EventCode = std::uint8_t;
template <class Body>
inline constexpr EventCode eventCode = Body::code;

struct alignas(8) Event {
    static constexpr std::size_t wordBytes = 8;

    Tick tick = 0;
    std::uint32_t subject = noIndex; ///< The component that it is about, if there is one.
    EventCode code = 0;
    std::uint8_t phase = 0;
    std::uint8_t bodyWords = 0;
    bool hasTail = false; ///< Then a word with its length follows the body, and then its bytes.

    template <class Body>
    [[nodiscard]] bool is() const {
        return code == eventCode<Body>;
    }
    /// It must be one.
    template <class Body>
    [[nodiscard]] const Body& get() const {
        assert(is<Body>());
        return *reinterpret_cast<const Body*>(this + 1);
    }
    /// Null if it is another.
    template <class Body>
    [[nodiscard]] const Body* as() const {
        return is<Body>() ? &get<Body>() : nullptr;
    }

    /// Of a body whose tail is a row with arrays behind it. Null if it has none.
    template <class Body>
    [[nodiscard]] const typename Body::Tail* tail() const {
        assert(is<Body>());
        return reinterpret_cast<const typename Body::Tail*>(tailBytes().data());
    }
    /// Of a body whose tail is an array.
    template <class Body>
    [[nodiscard]] std::span<const typename Body::TailItem> tailItems() const {
        using Item = typename Body::TailItem;
        assert(is<Body>());
        return {reinterpret_cast<const Item*>(tailBytes().data()), tailBytes().size() / sizeof(Item)};
    }
    [[nodiscard]] std::span<const std::byte> tailBytes() const {
        if (!hasTail) {
            return {};
        }
        const auto* length = reinterpret_cast<const std::uint64_t*>(this + 1) + bodyWords;
        return {reinterpret_cast<const std::byte*>(length + 1), *length};
    }

    static constexpr std::size_t wordsOf(std::size_t bytes) { return (bytes + wordBytes - 1) / wordBytes; }
    template <class Body>
    static constexpr std::uint8_t wordsOfBody{wordsOf(std::is_empty_v<Body> ? 0 : sizeof(Body))};

    static constexpr std::size_t sizeOf(std::size_t words, std::size_t bytesOfTail) {
        const std::size_t tailWords = bytesOfTail > 0 ? 1 + wordsOf(bytesOfTail) : 0;
        return sizeof(Event) + (words + tailWords) * wordBytes;
    }
    [[nodiscard]] std::size_t size() const { return sizeOf(bodyWords, tailBytes().size()); }
};

/// The events of one lane up to some moment. The Recording that they came from owns the memory.
struct LaneEvents {
    std::vector<std::span<const std::byte>> blocks;

    /// Runs are visited as they are stored: see forEachEvent().
    /// Leaves out the first `skippedBytes`, and returns what to leave out next time to see only what is new.
    template <class Visit>
    std::size_t forEach(Visit visit, std::size_t skippedBytes = 0) const { // NOLINT(modernize-use-nodiscard)
        std::size_t passed = 0;
        for (const std::span<const std::byte> block : blocks) {
            for (std::size_t at = skippedBytes - std::min(skippedBytes, passed); at < block.size();) {
                const Event& event = *reinterpret_cast<const Event*>(block.data() + at);
                visit(event);
                at += event.size();
            }
            passed += block.size();
        }
        return passed;
    }
};

} // namespace fl
