#pragma once

#include <functional>

class QWidget;

namespace fl {

class TraceSession;

/// Gives a panel beside the timeline the keys that act on the selection there: [, ] and F.
void addTraceKeys(QWidget& panel, const std::function<TraceSession&()>& session);

} // namespace fl
