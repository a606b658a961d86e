#include "tests/support/window/random_forms.h"

#include "core/editing/graph_edits.h"
#include "core/editing/placing/placing.h"
#include "core/editing/scene_edits.h"
#include "core/editing/scene_imports.h"
#include "widgets/anim/clips/clip_editor.h"
#include "widgets/editor/rule_form.h"

namespace fl::test {

void RandomFormEditor::edit() {
    switch (below(10)) {
    case 0:
    case 1:
    case 2: static_cast<void>(editClip()); break;
    case 3:
    case 4: static_cast<void>(editPlacing()); break;
    case 5: static_cast<void>(editGraph()); break;
    default: static_cast<void>(editDefinition());
    }
}

Value RandomFormEditor::anyValue(const FieldDesc& field) {
    const PropertyDesc& property = field.property;
    const auto anyNumber = [&] { return std::clamp(static_cast<double>(below(40)) / 13, property.min, property.max); };
    switch (property.kind) {
    case PropertyKind::Bool: return below(2) == 0;
    case PropertyKind::Int: return std::floor(anyNumber());
    case PropertyKind::Float: return anyNumber();
    case PropertyKind::Vector: return Vec3(anyNumber(), anyNumber(), anyNumber());
    case PropertyKind::Color: return Vec3(below(256), below(256), below(256)) / 255.0F;
    case PropertyKind::Choice: {
        // A timed action that destroys would set the running scene apart from one that is opened afresh.
        const std::string& choice = anyOf(property.choices);
        return choice == "Destroy" ? property.choices.front() : choice;
    }
    default: break;
    }
    std::vector<std::string> names;
    if (field.offer.kind != Offer::Kind::Pick) {
        names = {"Step", "Wood", "<b>\"名\"\\", "a/b", ""};
    }
    for (const PickItem& item : field.offer.items ? field.offer.items() : std::vector<PickItem>()) {
        if (item.value) {
            names.push_back(*item.value);
        }
    }
    return names.empty() ? std::string() : anyOf(names);
}

Result<> RandomFormEditor::useTable(const FormTable& table) {
    if (table.rowCount == 0 || below(3) == 0) {
        return table.add ? table.add() : Result<>();
    }
    if (table.remove && below(4) == 0) {
        return table.remove(below(table.rowCount));
    }
    const std::size_t column = below(table.columns.size());
    const std::size_t row = below(table.rowCount);
    return table.set ? table.set(row, column, anyValue(table.columns[column])) : Result<>();
}

Result<> RandomFormEditor::useRow(const std::vector<FormRow>& rows) {
    const FormRow& row = anyOf(rows);
    if (const auto* field = std::get_if<FormField>(&row); field != nullptr && field->commit) {
        return field->reset && below(4) == 0 ? field->reset() : field->commit(anyValue(field->desc));
    }
    if (const auto* table = std::get_if<FormTable>(&row)) {
        return useTable(*table);
    }
    const auto* button = std::get_if<FormButton>(&row);
    return button != nullptr && button->action ? button->action() : Result<>();
}

Result<> RandomFormEditor::editDefinition() {
    const DefinitionKind kind =
        anyOf(std::vector{materialKind(), meshKind(), graphKind(), montageKind(), actionKind(), settingsKind()});
    const DefinitionParts parts(document_, idle_.selection(), idle_.navigation());
    const std::vector<DefinitionItem> items = kind.list(document_);
    const std::optional<std::size_t> item = items.empty() ? std::nullopt : std::optional(below(items.size()));
    if (kind.add && (!item || below(5) == 0)) {
        return document_.change({}, [&](Scene& scene) {
            return kind.add(parts, scene, below(2) == 0 ? item : std::nullopt).map([](std::size_t) {});
        });
    }
    if (kind.remove && item && items[*item].isOwn && below(8) == 0) {
        return boundScene(document_, {}).doing(kind.remove)(*item);
    }
    return useRow(kind.rows(parts, boundScene(document_, {}), item.value_or(0)));
}

Result<> RandomFormEditor::editClip() {
    const ClipEditor editor(document_, anyOf(std::vector<std::string>{"walk", "bow"}));
    const LaneContents lane = anyOf(editor.lanes());
    const ClipChoice choice{lane.lane,
                            lane.points.empty() ? noIndex : static_cast<std::uint32_t>(below(lane.points.size()))};
    const float time = editor.duration() * static_cast<float>(below(50)) / 49;
    const auto dropped = [](const ClipChoice&) {};
    switch (below(8)) {
    case 0: return editor.addCurve().map(dropped);
    case 1: return editor.addMontage().map(dropped);
    case 2: return editor.remove(choice);
    case 3: return choice.point != noIndex ? editor.movePoint(choice, time) : Result<>();
    case 4:
    case 5: return editor.addPoint(lane.lane, time).map(dropped);
    default: return useRow(editor.rowsFor(choice));
    }
}

Result<> RandomFormEditor::editPlacing() {
    const Bound<Scene> scene = boundScene(document_, {});
    const ImportDesc import = scene.value.imports.front();
    const Vec3 place(below(9), 0, below(9));
    switch (below(6)) {
    case 0:
        return scene.doing([&](Scene& edited) {
            const std::string mesh = requireShapeMesh(edited, anyOf(std::vector{Shape::Box, Shape::Cone}));
            addActor(edited, mesh,
                     {{"Mesh", "StaticMesh", 0, {{"mesh", mesh}, {"position", place}, {"scale", Vec3(9, 1, 9)}}}});
        })();
    case 1: return scene.doing(setImportScale)(import.name, static_cast<float>(1 + below(30)) / 7);
    case 2: return document_.edit({{anyOf(scene.value.actors).id}}, "position", place);
    default: return useRow(ruleRows(document_, anyOf(scene.value.scatters).id));
    }
}

Result<> RandomFormEditor::editGraph() {
    if (document_.scene().graphs.empty()) {
        return {};
    }
    GraphDesc graph = anyOf(document_.scene().graphs);
    const auto node = static_cast<std::uint32_t>(below(graph.nodes.size()));
    const glm::vec2 place(below(500), below(500));
    Result<> done;
    switch (below(5)) {
    case 0: graph.nodes[node].place = place; break;
    case 1: insertNodes(graph, extractNodes(graph, {node}), place); break;
    case 2: addVariable(graph); break;
    case 3: done = graph.variables.empty() ? done : renameVariable(graph, 0, "v" + std::to_string(below(3))); break;
    default:
        const std::vector<TypeDesc>& types = document_.types().nodes;
        NodeDesc& machine = graph.nodes[addNode(graph, types[indexOfName(types, "StateMachine")])];
        addState(machine);
        addState(machine);
        machine.transitions.push_back({.to = 1, .rule = "timeInState > 1", .atClipEnd = below(2) == 0});
    }
    return done.map([&] { document_.editGraph({}, graph); });
}

} // namespace fl::test
