#pragma once

#include "widgets/common/language.h"

#include <QCoreApplication>
#include <QMutex>
#include <QTranslator>

#include <set>

namespace fl::test {

/// Notes each of our texts that is asked for in Chinese, and that the translation lacks under that context. Make it
/// before the language is chosen, so that it is asked last.
class MissingTranslations : public QTranslator {
public:
    MissingTranslations() { QCoreApplication::installTranslator(this); }
    ~MissingTranslations() override { applyLanguage(QStringLiteral("en")); }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*comment*/, int /*count*/) const override {
        const QMutexLocker lock(&mutex_);
        if (isListening && context[0] != 'Q' && source[0] != '\0') {
            missing_.insert(std::string(context) + ": " + source);
        }
        return {};
    }

    [[nodiscard]] std::set<std::string> missing() const {
        const QMutexLocker lock(&mutex_);
        return missing_;
    }

    std::atomic<bool> isListening = false;

private:
    mutable QMutex mutex_;
    mutable std::set<std::string> missing_;
};

} // namespace fl::test
