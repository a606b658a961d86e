// Counts the files that are being written, for whoever must not go on before they are safe.
#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

namespace fl {

class PendingWrites {
public:
    void begin() { ++count_; }
    void end(bool succeeded);
    [[nodiscard]] bool isEmpty() const { return count_ == 0; }

    /// Calls `proceed` once there are none, which may be at once. It is forgotten if one fails or `context` goes, and
    /// takes the place of any that was waiting.
    void whenDone(QObject* context, std::function<void()> proceed);

private:
    int count_ = 0;
    QPointer<QObject> context_;
    std::function<void()> waiting_;
};

} // namespace fl
