#include "core/editing/variable_renaming.h"

#include "core/editing/graph_edits.h"
#include "core/model/scene/scene_query.h"

namespace fl {

Result<> renameGraphVariable(Scene& scene, const TypeCatalog& types, const std::string& graph, const std::string& from,
                             const std::string& to) {
    const std::uint32_t place = indexOfName(scene.graphs, graph);
    const std::uint32_t variable = place != noIndex ? indexOfName(scene.graphs[place].variables, from) : noIndex;
    if (variable == noIndex || from == to) {
        return {};
    }
    const auto runsGraph = [&](ObjectId object) { return authoredValue(scene, object, "graph") == Value(graph); };
    const auto followIn = [&](auto& source) {
        for (std::uint32_t index = 0; index < source.components.size(); ++index) {
            ComponentDesc& component = source.components[index];
            const ObjectId object{{source.id}, index};
            const PropertyDesc* speed =
                types.components[indexOfName(types.components, component.type)].find("speedVariable");
            if (speed != nullptr && runsGraph(object) &&
                authoredValue(scene, object, speed->name).value_or(speed->defaultValue) == Value(from)) {
                component.properties[speed->name] = to;
            }
        }
    };
    return renameVariable(scene.graphs[place], variable, to).map([&] {
        std::ranges::for_each(scene.actors, followIn);
        std::ranges::for_each(scene.scatters, followIn);
        for (TimedAction& action : scene.actions) {
            if (auto* set = std::get_if<SetAnimVariable>(&action.command);
                set != nullptr && set->variable == from && runsGraph(set->object)) {
                set->variable = to;
            }
        }
    });
}

} // namespace fl
