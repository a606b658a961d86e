#include "widgets/common/language.h"
#include "widgets/common/words.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

TEST(NamesOnScreen, ShowTheirControlCharactersAsEscapes) {
    const QString name = QStringLiteral("a") + QChar(0x202E) + QChar(0x9B);
    EXPECT_EQ(plainText(say("%1: %2", name.toStdString(), 5)), R"(a\u202e\u009b: 5)");
    EXPECT_EQ(richText(say("%1: %2", name.toStdString(), 5)), R"(a\u202e\u009b: 5)");
}

TEST(NamesOnScreen, CannotTurnTheSentenceRoundThem) {
    const QString hebrew(QChar(0x5D0));
    EXPECT_EQ(nameText(hebrew), QChar(0x2068) + hebrew + QChar(0x2069));
}

TEST(Languages, AreFoundFromAnyWayOfNamingALocale) {
    for (const char* name : {"zh_CN", "zh-Hans-CN", "ZH", "zh_CN.UTF-8"}) {
        EXPECT_EQ(languageFor(QLatin1String(name)), "zh_CN");
    }
    EXPECT_EQ(languageFor(QStringLiteral("en_GB")), "en");
    EXPECT_FALSE(languageFor(QStringLiteral("de_DE")));
}

} // namespace
} // namespace fl::test
