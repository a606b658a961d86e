#pragma once

#include "core/model/commands/task_recipe.h"

namespace fl {

class NameTable;
class World;

/// On the game thread. The recipe must have passed checkRecipe(). Its names are kept in `names`, for the record.
void runRecipe(World& world, NameTable& names, const RunTasks& recipe);

} // namespace fl
