#include "core/model/events/runs.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <set>

namespace fl::test {
namespace {

std::string membersOf(const Event& event) {
    if (const auto* moved = event.as<Moved>()) {
        return fmt::format("{} {} {}", moved->parent, moved->world.position().x, moved->instigator.tick);
    }
    if (const auto* mark = event.as<MarkRequested>()) {
        return fmt::format("{} {} {} {} {} {} {} {}", raw(mark->outcome), raw(mark->cause), raw(mark->reason),
                           raw(mark->state), mark->asked == Dirty::Transform, mark->dirty.bits(), mark->slot,
                           mark->instigator.tick);
    }
    if (const auto* taken = event.as<EntryTaken>()) {
        return fmt::format("{} {}", taken->slot, raw(taken->list));
    }
    if (const auto* sent = event.as<TransformSent>()) {
        return fmt::format("{} {} {}", sent->epoch, raw(sent->kind), sent->world->position().x);
    }
    if (const auto* flushed = event.as<EntryFlushed>()) {
        return fmt::format("{} {} {}", flushed->slot, flushed->dirty.bits(), flushed->notes.bits());
    }
    const auto* moved = event.as<ProxyMoved>();
    return moved != nullptr ? fmt::format("{} {}", moved->commandsBegun, moved->world->position().x) : "";
}

/// Writes each event twice: through runs on the game lane, and plainly on the render lane.
class Runs : public testing::Test {
protected:
    template <class Body, class... More>
    void write(std::uint32_t subject, const Body& body, More... more) {
        emitInRun(subject, body, more...);
        recording_->lane(renderLane).append(lastEmitTick, subject, 0, body, 0, [](std::byte*) {});
    }

    /// Each step of the three sequences is usual, unless `oddOneIn` says otherwise.
    void writeMoves(std::uint32_t count, std::uint32_t oddOneIn) {
        const RecordingScope scope(recording_, gameLane, 0);
        const auto isOdd = [&] { return oddOneIn > 0 && random_() % oddOneIn == 0; };
        for (std::uint32_t each = 0; each < count; ++each) {
            lastEmitTick = 1 + each / 8;
            const Instigator instigator{.tick = isOdd() ? each : 1};
            const ListReason reason = isOdd() ? ListReason::NoWorkers : ListReason::Parallel;
            write(each, Moved{isOdd() ? noIndex : 3, worlds_[each % 2], instigator});
            if (!isOdd()) {
                write(each, BoundsUpdated{});
            }
            write(isOdd() ? each + 1 : each,
                  MarkRequested{isOdd() ? MarkOutcome::Merged : MarkOutcome::Appended, MarkCause::ParentMove, reason,
                                markStateFor(reason), Dirty::Transform, isOdd() ? Dirty::DynamicData : Dirty::Transform,
                                each, instigator});
        }
        for (std::uint32_t each = 0; each < count; ++each) {
            lastEmitTick = 1 + each / 8;
            const std::uint32_t epoch = isOdd() ? 3 : 1;
            write(each, EntryTaken{each, isOdd() ? List::GameThread : List::Parallel}, epoch);
            if (!isOdd()) {
                const Affine* world = isOdd() ? recordingContext.events->keep(worlds_[0]) : &worlds_[1];
                write(each, TransformSent{{epoch, RenderCommandKind::UpdateTransform}, world});
            }
            write(each, EntryFlushed{isOdd() ? each + 1 : each, Flags<Dirty>().set(Dirty::Transform, isOdd()),
                                     FlushNote::SentTransform});
        }
        for (std::uint32_t each = 0; each < count; ++each) {
            lastEmitTick = 1 + each / 8;
            write(each, ProxyMoved{each + 2, &worlds_[each % 2]});
        }
    }

    [[nodiscard]] std::vector<std::string> eventsOn(Lane lane) const {
        std::vector<std::string> events;
        forEachEvent(recording_->capture()[lane], [&events](const Event& event, EventPlace) {
            events.push_back(
                fmt::format("{} {} {} {}: {}", event.tick, event.subject, event.code, event.size(), membersOf(event)));
        });
        return events;
    }

    [[nodiscard]] std::size_t bytesOn(Lane lane) const {
        return recording_->capture()[lane].forEach([](const Event&) {});
    }

    std::shared_ptr<Recording> recording_ = std::make_shared<Recording>(std::make_shared<BlockPool>(), 2);

private:
    std::array<Affine, 2> worlds_{toAffine({.position = axisX}), toAffine({.position = -axisX})};
    std::mt19937 random_{5};
};

TEST_F(Runs, GiveBackTheEventsThatWereWrittenWhateverDepartsFromTheUsual) {
    writeMoves(3000, 7);
    EXPECT_EQ(eventsOn(gameLane), eventsOn(renderLane));
}

TEST_F(Runs, OfUsualMovesTakeUnderHalfTheBytes) {
    writeMoves(3000, 0);
    EXPECT_EQ(eventsOn(gameLane).size(), 7 * 3000);
    EXPECT_LT(2 * bytesOn(gameLane), bytesOn(renderLane));
}

TEST_F(Runs, GiveEachEventAPlaceOfItsOwn) {
    writeMoves(100, 7);
    std::set<EventPlace> places;
    forEachEvent(recording_->capture()[gameLane], [&places](const Event&, EventPlace place) { places.insert(place); });
    EXPECT_EQ(places.size(), eventsOn(renderLane).size());
}

TEST_F(Runs, AreNotCapturedWhileTheyCanStillChange) {
    const RecordingScope scope(recording_, gameLane, 0);
    write(1, Moved{});
    EXPECT_THAT(eventsOn(gameLane), testing::IsEmpty());
    emit(FlushBegan{});
    EXPECT_EQ(eventsOn(gameLane).size(), 2);
}

} // namespace
} // namespace fl::test
