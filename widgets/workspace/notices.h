// What the window has to tell the user.
#pragma once

#include <QObject>

namespace fl {

class Notices : public QObject {
    Q_OBJECT

public:
    /// News for the status bar.
    void note(const QString& text) { Q_EMIT noted(text); }
    /// News that no longer holds.
    void withdraw(const QString& text) { Q_EMIT withdrawn(text); }
    /// A view has refused what the user typed, or a file could not be written.
    void fail(const QString& cause) { Q_EMIT failed(cause); }

Q_SIGNALS:
    void noted(const QString& text);
    void withdrawn(const QString& text);
    void failed(const QString& cause);
};

} // namespace fl
