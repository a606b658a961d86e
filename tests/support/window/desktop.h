// Servers and tools for tests that drive the real program from outside.
#pragma once

#include "core/base/pinned.h"

#include <QProcess>

namespace fl::test {

/// A program that is asked to end when this goes, so that it takes its sockets with it.
class Background : Pinned {
public:
    Background(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment) {
        process.setProcessEnvironment(environment);
        process.setStandardErrorFile(QProcess::nullDevice());
        process.start(program, arguments);
    }
    ~Background() {
        process.terminate();
        process.waitForFinished();
    }

    QProcess process;
};

/// Runs it with the words, which spaces part, and then `last`. Gives what it prints.
inline QString xdotool(const QProcessEnvironment& environment, const QString& words, const QString& last = {}) {
    QProcess tool;
    tool.setProcessEnvironment(environment);
    tool.start(QStringLiteral("xdotool"), words.split(u' ') + (last.isEmpty() ? QStringList() : QStringList{last}));
    tool.waitForFinished();
    return QString::fromUtf8(tool.readAllStandardOutput()).trimmed();
}

} // namespace fl::test
