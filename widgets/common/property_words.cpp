#include "widgets/common/property_words.h"

#include "widgets/common/units.h"
#include "widgets/common/words.h"

#include <QRegularExpression>

namespace fl {

QString spacedName(std::string_view name) {
    QString text =
        toQt(name).replace(QRegularExpression(QStringLiteral("([a-z])([A-Z0-9])")), QStringLiteral("\\1 \\2"));
    return text.left(1).toUpper() + text.mid(1);
}

QString titleOf(const PropertyDesc& property) {
    return *property.shown.label != '\0' ? plainText(say(property.shown.label)) : spacedName(property.name);
}

QString unitOf(const PropertyDesc& property) {
    if (property.isLength) {
        return showsCentimetres() ? QStringLiteral("cm") : QStringLiteral("m");
    }
    return QString::fromUtf8(property.shown.unit);
}

QString captionOf(const PropertyDesc& property, std::size_t index) {
    if (index < property.shown.captions.size() && *property.shown.captions[index] != '\0') {
        return plainText(say(property.shown.captions[index]));
    }
    return property.kind == PropertyKind::Points ? QString(QChar(u'X' + static_cast<int>(index)))
                                                 : toQt(property.choices[index]);
}

} // namespace fl
