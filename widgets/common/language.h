// The languages of the window. The texts are in translations/, and the core's are in the context "core".
#pragma once

#include <QString>

#include <array>
#include <optional>

namespace fl {

struct Language {
    const char* code;
    const char* name; ///< In itself.
};
inline constexpr std::array allLanguages{Language{"en", "English"}, Language{"zh_CN", "简体中文"}};

/// The code for a locale's name, such as "zh-Hans-CN" or "en_GB.UTF-8". Nothing if FrameLens lacks that language.
[[nodiscard]] std::optional<QString> languageFor(const QString& locale);
/// The first of the system's that FrameLens has, or English.
[[nodiscard]] QString systemLanguage();

/// With an empty code, the system's. Widgets that exist keep their texts.
void applyLanguage(const QString& code);
[[nodiscard]] QString currentLanguage();

} // namespace fl
