#pragma once

#include "core/model/commands/command.h"

namespace fl {

class NameTable;
class World;

/// On the game thread, between phases. A command that cannot be carried out is recorded as a violation.
void applyCommand(World& world, NameTable& names, const Command& command);

} // namespace fl
