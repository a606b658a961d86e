#include "core/base/enums.h"
#include "core/base/members.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

enum class Suit : std::uint8_t { Clubs, Hearts, Spades };
enum class CardId : std::uint32_t {};

TEST(Enums, AreCountedByTheirNames) {
    EXPECT_THAT(allOf<Suit>, testing::ElementsAre(Suit::Clubs, Suit::Hearts, Suit::Spades));
    EXPECT_EQ(enumCount<CardId>, 0);
}

TEST(Enums, ATableGoesByItsKeysAndNotByItsOrder) {
    constexpr EnumTable<Suit, int> points{{Suit::Spades, 30}, {Suit::Clubs, 10}, {Suit::Hearts, 20}};
    EXPECT_EQ(points[Suit::Clubs], 10);
    EXPECT_EQ(points.keyOf(30), Suit::Spades);
    EXPECT_EQ(points.keyOf(40), std::nullopt);
}

TEST(Members, OfAStructAreVisitedInOrderWithoutThoseOfItsMembers) {
    struct Hand {
        int size;
        std::array<int, 2> cards;
        Suit trumps;
    };
    Hand hand{2, {4, 5}, Suit::Clubs};
    withMembers(hand, [](int& size, std::array<int, 2>& cards, Suit& trumps) {
        size = cards[1];
        trumps = Suit::Spades;
    });
    EXPECT_EQ(hand.size, 5);
    EXPECT_EQ(hand.trumps, Suit::Spades);
}

} // namespace
} // namespace fl::test
