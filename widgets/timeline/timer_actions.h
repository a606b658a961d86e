// What can be done with a timer, in the menu of any span or row that names it.
#pragma once

#include "widgets/workspace/traces/profiled_source.h"

class QMenu;

namespace fl {

void addTimerActions(QMenu& menu, ProfiledSource& source, const std::string& timer);

} // namespace fl
