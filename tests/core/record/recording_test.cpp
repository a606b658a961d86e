#include "core/record/recording.h"

#include <gmock/gmock.h>

#include <thread>

namespace fl {
namespace {

constexpr auto anyKind = TimingKind::TaskState;

TEST(Recording, ACaptureIsAWholePrefixOfWhatAThreadIsStillWriting) {
    const auto recording = std::make_shared<Recording>(std::make_shared<BlockPool>(), 1);
    constexpr std::uint32_t total = 200'000;
    const std::jthread writer([&recording] {
        const RecordingScope scope(recording, gameLane, 0);
        for (std::uint32_t i = 0; i < total; ++i) {
            emit(anyKind, {.value = i}, std::uint64_t{i} * 3);
        }
    });
    for (std::uint32_t seen = 0; seen < total;) {
        seen = 0;
        bool inOrder = true;
        recording->capture()[0].forEach([&](const Event& event) {
            inOrder = inOrder && event.value == seen && event.payload<std::uint64_t>() == std::uint64_t{seen} * 3;
            ++seen;
        });
        ASSERT_TRUE(inOrder);
    }
}

TEST(Recording, BlocksAreRecycledAndAPayloadMayBeLargerThanOne) {
    const auto pool = std::make_shared<BlockPool>();
    std::size_t reserved = 0;
    for (int frame = 0; frame < 20; ++frame) {
        const auto recording = std::make_shared<Recording>(pool, 1);
        const RecordingScope scope(recording, gameLane, 0);
        for (int i = 0; i < 50'000; ++i) {
            emit(anyKind, {});
        }
        emit(anyKind, {}, std::array<char, 3 * BlockPool::blockBytes>{'x'});
        const LaneEvents lane = recording->capture()[0];
        EXPECT_EQ(static_cast<char>(lane.blocks.back()[sizeof(Event)]), 'x');
        reserved = frame == 0 ? pool->reservedBytes() : reserved;
    }
    EXPECT_EQ(pool->reservedBytes(), reserved);
}

TEST(Recording, WithoutAPoolItStillCounts) {
    const auto recording = std::make_shared<Recording>(nullptr, 2);
    for (const Lane lane : {gameLane, renderLane}) {
        const RecordingScope scope(recording, lane, 0);
        const Span span("Unseen");
        count(3, 5);
    }
    EXPECT_EQ(recording->counters()[3], 10);
    EXPECT_THAT(recording->capture()[0].blocks, testing::IsEmpty());
}

} // namespace
} // namespace fl
