#include "widgets/workspace/pending_writes.h"

#include <utility>

namespace fl {

void PendingWrites::end(bool succeeded) {
    --count_;
    if (!succeeded) {
        waiting_ = nullptr;
    }
    if (isEmpty() && waiting_ && context_) {
        QMetaObject::invokeMethod(context_, std::exchange(waiting_, nullptr), Qt::QueuedConnection);
    }
}

void PendingWrites::whenDone(QObject* context, std::function<void()> proceed) {
    if (isEmpty()) {
        proceed();
    } else {
        context_ = context;
        waiting_ = std::move(proceed);
    }
}

} // namespace fl
