#include "widgets/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace fl {

std::optional<QString> languageFor(const QString& locale) {
    const QString language = locale.section(QRegularExpression(QStringLiteral("[-_.]")), 0, 0).toLower();
    for (const Language& known : allLanguages) {
        if (QString code = QLatin1String(known.code); code.section(u'_', 0, 0) == language) {
            return code;
        }
    }
    return std::nullopt;
}

QString systemLanguage() {
    for (const QString& locale : QLocale::system().uiLanguages()) {
        if (const std::optional<QString> code = languageFor(locale)) {
            return *code;
        }
    }
    return QLatin1String(allLanguages.front().code);
}

void applyLanguage(const QString& code) {
    const QString chosen = languageFor(code).value_or(systemLanguage());
    // Other threads may be translating, so a translator is never deleted, and is loaded before it is installed.
    for (QTranslator* old : qApp->findChildren<QTranslator*>()) {
        QCoreApplication::removeTranslator(old);
    }
    for (const auto& [folder, stem] : {std::pair(QLibraryInfo::path(QLibraryInfo::TranslationsPath), "qtbase_"),
                                       std::pair(QStringLiteral(":/translations"), "framelens_")}) {
        const QString name = QLatin1String(stem) + chosen;
        auto* translator = qApp->findChild<QTranslator*>(name);
        if (translator == nullptr) {
            translator = new QTranslator(qApp);
            translator->setObjectName(name);
        }
        if (!translator->isEmpty() || translator->load(name, folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    qApp->setProperty("language", chosen);
}

QString currentLanguage() {
    return languageFor(qApp->property("language").toString()).value_or(QLatin1String(allLanguages.front().code));
}

} // namespace fl
