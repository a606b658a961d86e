// The core's messages, translated. Names from files stay text wherever they are shown.
#pragma once

#include "core/base/math.h"
#include "core/base/message.h"
#include "core/record/trace.h"

#include <QString>

#include <cmath>

class QLabel;
class QWidget;

namespace fl {

[[nodiscard]] inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A name from a file, for its place in a sentence: on one line, and with its text direction kept to itself.
[[nodiscard]] QString nameText(std::string_view name);
[[nodiscard]] QString nameText(const QString& name);

[[nodiscard]] QString plainText(const Message& message);
/// For ReportOptions. Its values are as they were, since each format has its own way to keep them inert.
[[nodiscard]] std::string reportText(const Message& message);
/// Escaped, with a link for each component and task that it names.
[[nodiscard]] QString richText(const Message& message);
/// What such a link names, or noIndex if it is of another kind.
[[nodiscard]] std::uint32_t linkTarget(const QString& link, LinkKind kind);
/// On one line, and with no "&" taken for a mnemonic.
[[nodiscard]] QString asMenuText(std::string_view name);
/// Plain text as a tooltip, which wraps and is never taken for markup.
[[nodiscard]] QString asToolTip(const QString& text);

[[nodiscard]] QString countText(std::integral auto count) {
    return QStringLiteral("%L1").arg(static_cast<qlonglong>(count));
}
[[nodiscard]] QString durationText(Nanoseconds duration);
[[nodiscard]] inline QString millisecondsText(double ms) {
    return durationText(std::llround(ms * 1e6));
}
/// A mean has decimals, and a whole number none.
[[nodiscard]] inline QString callsText(double calls) {
    const int places = calls < 1 ? 2 : 1;
    return QStringLiteral("%L1").arg(calls, 0, 'f', std::abs(calls - std::round(calls)) < 1e-9 ? 0 : places);
}
[[nodiscard]] QString positionText(Vec3 position);

/// A label that shows its text as it is.
[[nodiscard]] QLabel* plainLabel(QWidget* parent, const QString& text = {}, bool dim = false);

/// A label for richText(), which wraps, and never widens its panel.
[[nodiscard]] QLabel* richLabel(QWidget* parent);

} // namespace fl
