#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QLabel>

namespace fl {
namespace {

QString translated(const char* pattern) {
    return QCoreApplication::translate("core", pattern);
}

} // namespace

QString plainText(const Message& message) {
    return toQt(message.render([](const char* pattern) { return translated(pattern).toStdString(); },
                               [](const Message& value) { return value.text; }));
}

QString richText(const Message& message) {
    const auto show = [](const Message& value) {
        const std::string text = toQt(value.text).toHtmlEscaped().toStdString();
        return value.link == noIndex ? text
                                     : R"(<a style="text-decoration:none" href="component:)" +
                                           std::to_string(value.link) + "\">" + text + "</a>";
    };
    return toQt(
        message.render([](const char* pattern) { return translated(pattern).toHtmlEscaped().toStdString(); }, show));
}

std::uint32_t linkedComponent(const QString& link) {
    bool isNumber = false;
    const std::uint32_t component = link.section(u':', 1).toUInt(&isNumber);
    return isNumber ? component : noIndex;
}

QString asToolTip(const QString& text) {
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QString durationText(Nanoseconds duration) {
    const auto value = static_cast<double>(duration);
    if (std::abs(value) < 1e3) {
        return QCoreApplication::translate("units", "%L1 ns").arg(duration);
    }
    if (std::abs(value) < 1e6) {
        return QCoreApplication::translate("units", "%L1 µs").arg(value / 1e3, 0, 'f', 1);
    }
    return QCoreApplication::translate("units", "%L1 ms").arg(value / 1e6, 0, 'f', 2);
}

QString positionText(Vec3 position) {
    return toQt(decimal(position.x, 2) + ",  " + decimal(position.y, 2) + ",  " + decimal(position.z, 2));
}

QLabel* plainLabel(QWidget* parent, const QString& text, bool dim) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("dim", dim);
    return label;
}

} // namespace fl
