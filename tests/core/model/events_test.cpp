#include "core/model/events/events.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

class TypedEvents : public testing::Test {
protected:
    [[nodiscard]] const Event& only() const {
        return *reinterpret_cast<const Event*>(recording_->capture()[gameLane].blocks.at(0).data());
    }

    std::shared_ptr<Recording> recording_ = std::make_shared<Recording>(std::make_shared<BlockPool>(), 1);
    RecordingScope scope_{recording_, gameLane, 0};
};

TEST_F(TypedEvents, OneIsReadAsItsOwnStructAndAsNoOther) {
    emit(7, EntryTaken{.slot = 3, .list = List::GameThread});
    EXPECT_EQ(only().subject, 7);
    EXPECT_EQ(only().get<EntryTaken>().slot, 3);
    EXPECT_EQ(only().as<MarkCleared>(), nullptr);
}

TEST_F(TypedEvents, ARenderCommandIsVisitedWithItsValues) {
    emit(CullVolumesSent{{.kind = RenderCommandKind::UpdateCullVolumes}, 5});
    EXPECT_TRUE(visitSent(only().get<RenderCommandSent>(),
                          []<class Sent>(const Sent&) { return std::same_as<Sent, CullVolumesSent>; }));
    EXPECT_EQ(infoOf(only()).topic, EventTopic::RenderCommand);
}

TEST_F(TypedEvents, ATimingEventIsNoDecision) {
    emitSpan("Work", 1, 2, SpanKind::Work);
    EXPECT_FALSE(isDecision(only()));
}

} // namespace
} // namespace fl::test
