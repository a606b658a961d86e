#include "core/base/frustum.h"
#include "core/base/ids.h"
#include "core/base/name_index.h"
#include "core/base/shared_table.h"
#include "core/base/text.h"
#include "core/base/trig.h"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace fl {
namespace {

TEST(NameIndex, AgreesWithASearchWhateverIsDoneToTheList) {
    std::mt19937 random(3);
    std::vector<std::string> names;
    const NameIndex index;
    for (int step = 0; step < 3000; ++step) {
        const std::string name = std::to_string(random() % 200);
        const auto found = std::ranges::find(names, name);
        ASSERT_EQ(index.find(names, name, std::identity()), found != names.end() ? found - names.begin() : noIndex);
        if (found == names.end()) {
            names.insert(names.begin() + static_cast<std::ptrdiff_t>(random() % (names.size() + 1)), name);
        } else if (random() % 8 == 0) {
            names.erase(found);
        }
    }
    EXPECT_GT(names.size(), 100);
}

TEST(Trigonometry, AgreesWithTheCLibrary) {
    for (int step = -4000; step <= 4000; ++step) {
        const double x = step * 0.0137;
        EXPECT_NEAR(sine(x), std::sin(x), 1e-10);
        EXPECT_NEAR(cosine(x), std::cos(x), 1e-10);
        EXPECT_NEAR(arcTangent(3 * std::sin(x), 2 * std::cos(x)), std::atan2(3 * std::sin(x), 2 * std::cos(x)), 1e-9);
        EXPECT_NEAR(arcCosine(step / 4000.0), std::acos(step / 4000.0), 1e-9);
    }
}

TEST(Affine, ComposesInvertsAndBoundsLikeFullMatrices) {
    std::mt19937 random(1);
    const auto vector = [&random](float low, float high) {
        std::uniform_real_distribution<float> number(low, high);
        return Vec3{number(random), number(random), number(random)};
    };
    for (int round = 0; round < 200; ++round) {
        Affine affine;
        glm::mat4 reference(1);
        for (int depth = 0; depth < 2; ++depth) {
            const Vec3 degrees = vector(-180, 180);
            const Transform step{vector(-5, 5), fromEulerDegrees(degrees),
                                 vector(0.5F, 2) * Vec3(depth == 0 ? -1 : 1, 1, 1)};
            affine = affine * toAffine(step);
            reference = glm::translate(reference, step.position);
            for (const int axis : {1, 0, 2}) {
                reference = glm::rotate(reference, glm::radians(degrees[axis]), Vec3(glm::mat3(1)[axis]));
            }
            reference = glm::scale(reference, step.scale);
        }
        const Vec3 point = vector(-1, 1);
        EXPECT_LT(glm::distance(affine.point(point), Vec3(reference * Vec4(point, 1))), 1e-4F);
        EXPECT_LT(glm::distance(inverse(affine).point(affine.point(point)), point), 1e-3F);
        const Box box = transformed({Vec3(0), Vec3(1)}, affine);
        EXPECT_TRUE(glm::all(glm::lessThanEqual(glm::abs(affine.point(point) - box.center), box.extent)));
    }
}

TEST(Lens, PlanesBoundWhatAProjectionMatrixKeeps) {
    const Transform placement{{3, 4, 5}, fromEulerDegrees({-20, 70, 10})};
    const Lens lens{toAffine(placement), 50, 1.5F, 1, 40};
    const glm::mat4 toClip =
        glm::perspective(glm::radians(50.0F), 1.5F, 1.0F, 40.0F) *
        glm::inverse(glm::translate(glm::mat4(1), placement.position) * glm::mat4_cast(placement.rotation));
    std::mt19937 random(2);
    std::uniform_real_distribution<float> number(-40, 40);
    int inside = 0;
    for (int round = 0; round < 5000; ++round) {
        const Vec3 point{number(random), number(random), number(random)};
        const Vec4 clip = toClip * Vec4(point, 1);
        const bool kept = glm::all(glm::lessThan(glm::abs(Vec3(clip)), Vec3(clip.w)));
        EXPECT_EQ(std::ranges::all_of(
                      lens.planes(), [&](const Vec4& plane) { return maxSignedDistance(plane, {point, Vec3(0)}) > 0; }),
                  kept);
        inside += kept ? 1 : 0;
    }
    EXPECT_GT(inside, 50);
}

TEST(Message, ValuesAreNeverExpanded) {
    const Message message = say("%1 has %2, 100%", "A %2", say("%1 m", 0.1F));
    EXPECT_EQ(message.english(), "A %2 has 0.1 m, 100%");
}

TEST(Message, ATranslationMayReorderTheValues) {
    const Message message = say("%1 has %2, 100%", "A %2", say("%1 m", 0.1F));
    EXPECT_EQ(message.render([](const char* pattern) { return std::string(pattern).ends_with('m') ? "m%1" : "%2/%1"; },
                             [](const Message& value) { return value.text; }),
              "m0.1/A %2");
}

TEST(Text, TheNearestNameIgnoresCase) {
    const std::vector<std::string> names{"r.DetailMode", "t.MaxFPS", "r.OneFrameThreadLag"};
    EXPECT_EQ(nearestName("R.DETALMODE", names), "r.DetailMode");
}

TEST(Text, TheNearestNameIsOneThatContainsTheText) {
    const std::vector<std::string> names{"r.DetailMode", "t.MaxFPS", "r.OneFrameThreadLag"};
    EXPECT_EQ(nearestName("threadlag", names), "r.OneFrameThreadLag");
}

TEST(Text, ANumberMustBeFiniteAndFillTheText) {
    EXPECT_EQ(parseNumber("-1.5e2"), -150);
    for (const char* bad : {"", "1,5", "1x", "nan", "inf", "1e999"}) {
        EXPECT_EQ(parseNumber(bad), std::nullopt) << bad;
    }
}

TEST(SharedTable, ACopyKeepsItsRowsAndSharesTheUnchangedOnes) {
    SharedTable<int> table;
    for (std::uint32_t i = 0; i < 10'000; ++i) {
        table.edit(i) = static_cast<int>(i);
    }
    const SharedTable<int> before = table;
    table.edit(5000) = -1;
    EXPECT_EQ(before[5000], 5000);
    EXPECT_EQ(table[5000], -1);
    EXPECT_EQ(table[noIndex - 1], 0);
    EXPECT_LT(table.bytesApartFrom(before), table.bytesApartFrom({}) / 10);
}

} // namespace
} // namespace fl
