#pragma once

#include "core/model/command.h"

namespace fl {

class World;

/// On the game thread, between phases. A command that cannot be carried out is recorded as a violation.
void applyCommand(World& world, const Command& command);

} // namespace fl
