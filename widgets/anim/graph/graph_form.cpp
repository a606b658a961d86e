#include "widgets/anim/graph/graph_form.h"

#include "core/base/text.h"
#include "core/editing/graph_edits.h"
#include "core/editing/variable_renaming.h"
#include "widgets/common/property_words.h"

#include <QCoreApplication>

namespace fl {
namespace {

const std::string& textOf(const Value& value) {
    return std::get<std::string>(value);
}

/// A line of script as its variable and its expression.
std::pair<std::string, std::string> splitLine(std::string_view line) {
    const std::size_t equals = std::min(line.find('='), line.size());
    return {std::string(trimmed(line.substr(0, equals))),
            std::string(trimmed(line.substr(std::min(equals + 1, line.size()))))};
}

class GraphForm {
    Q_DECLARE_TR_FUNCTIONS(GraphForm)

public:
    explicit GraphForm(GraphEditor& editor)
        : editor_(editor), shown_(*editor.shown()), types_(editor.parts().document().types()),
          node_(editor.chosenNode()),
          graph_(editor.bound(
              tr("Edit %1").arg(nameText(node_ != noIndex ? editor.choice().node : shown_.graph->desc.name)))) {}

    std::vector<FormRow> take() {
        const GraphChoice& choice = editor_.choice();
        if (node_ == noIndex) {
            addGraph();
        } else if (choice.transition != noIndex) {
            addTransition(node().part(&NodeDesc::transitions).item(choice.transition));
        } else if (choice.state != noIndex) {
            addState(choice.state);
        } else {
            addNode();
        }
        addVariables();
        for (FormRow& row : rows_) {
            if (auto* field = std::get_if<FormField>(&row); field != nullptr && !shown_.isEditable) {
                field->commit = nullptr;
            }
        }
        return std::move(rows_);
    }

private:
    [[nodiscard]] Bound<NodeDesc> node() const { return graph_.part(&GraphDesc::nodes).item(node_); }

    [[nodiscard]] Offer words(ExpressionUse use) const {
        std::vector<std::string> names = namesOf(graph_.value.variables);
        if (use == ExpressionUse::Rule) {
            names.insert(names.end(), {std::string(StateTimes::remainingName), std::string(StateTimes::inStateName)});
        }
        names.insert(names.end(), {"true", "false", "abs", "sin"});
        return offerOfNames(Offer::Kind::Expression, std::move(names));
    }

    void addGraph() {
        const GraphDesc& graph = graph_.value;
        rows_.emplace_back(FormNote{.text = toQt(graph.name),
                                    .help = tr("Edits apply to every character that runs this graph."),
                                    .isTitle = true});
        const std::uint32_t native = indexOfName(types_.animClasses, graph.nativeClass);
        rows_.emplace_back(
            graph_.field(&GraphDesc::nativeClass, Described("class", phrase("Parent Class"),
                                                            native != noIndex ? types_.animClasses[native].help : "")
                                                      .choices(namesOf(types_.animClasses))));
        rows_.emplace_back(FormSection{tr("Optimization"), true});
        rows_.emplace_back(
            graph_.field(&GraphDesc::multiThreaded, Described("multiThreaded", phrase("Multi-Threaded Update"),
                                                              phrase("Lets its update run on a worker."))));
        rows_.emplace_back(
            graph_.field(&GraphDesc::fastPath, Described("fastPath", phrase("Use the Fast Path"),
                                                         phrase("Lets a pin that only reads a constant or a variable "
                                                                "be a copy. Off, the interpreter runs them all."))));
        rows_.emplace_back(graph_.field(&GraphDesc::warnOffFastPath,
                                        Described("warnOffFastPath", phrase("Warn off the Fast Path"),
                                                  phrase("Outlines and lists each node that is off the fast path."))));
        rows_.emplace_back(FormSection{tr("Scripts")});
        addScript(&GraphDesc::eventGraph,
                  Described("eventGraph", phrase("Event Graph"),
                            phrase("Each row sets a variable, on the game thread before each update.")));
        addScript(&GraphDesc::threadSafeUpdate,
                  Described("threadSafeUpdate", phrase("Thread Safe Update"),
                            phrase("The same, but it runs with the graph's update, on its thread.")));
    }

    void addScript(std::vector<std::string> GraphDesc::* member, const PropertyDesc& property) {
        const std::vector<Field<std::string>> columns{
            {Described("variable", phrase("Set")).kind(PropertyKind::Text),
             [](const std::string& line) { return splitLine(line).first; },
             [](std::string& line, const Value& name) { line = textOf(name) + " = " + splitLine(line).second; }},
            {Described("expression", phrase("To")).kind(PropertyKind::Text),
             [](const std::string& line) { return splitLine(line).second; },
             [](std::string& line, const Value& text) { line = splitLine(line).first + " = " + textOf(text); }}};
        const std::vector<std::string> variables = namesOf(graph_.value.variables);
        FormTable table =
            tableOf(graph_.part(member), property, columns, [variables](std::vector<std::string>& lines) -> Result<> {
                if (variables.empty()) {
                    return fail(say("Add a variable first."));
                }
                lines.push_back(variables.front() + " = " + variables.front());
                return {};
            });
        table.columns.front().offer = offerOfNames(Offer::Kind::Pick, variables);
        table.columns.back().offer = words(ExpressionUse::Number);
        rows_.emplace_back(std::move(table));
    }

    /// In every form, since a rule or a pin often needs one that is not there yet.
    void addVariables() {
        const std::vector columns{fieldOf(&VariableDesc::name, Described("name", phrase("Name"))),
                                  fieldOf(&VariableDesc::initial, Described("initial", phrase("Default Value")))};
        FormTable table = tableOf(
            graph_.part(&GraphDesc::variables),
            Described("variables", phrase("Variables"),
                      phrase("Game code sets them, and so can the Character panel. True is 1, and false is 0.")),
            columns, [](std::vector<VariableDesc>&) {});
        table.add = graph_.doing(addVariable);
        table.set = [&document = editor_.parts().document(), graph = graph_.value.name,
                     names = namesOf(graph_.value.variables),
                     set = table.set](std::size_t row, std::size_t column, const Value& value) {
            const auto rename = [&](Scene& scene) {
                return renameGraphVariable(scene, document.types(), graph, names[row], textOf(value));
            };
            return column == 0 ? document.change(tr("Edit %1").arg(nameText(graph)), rename) : set(row, column, value);
        };
        rows_.emplace_back(FormSection{tr("The graph's variables")});
        rows_.emplace_back(std::move(table));
    }

    void addInput(const QString& label, std::size_t input) {
        const GraphDesc& graph = graph_.value;
        const std::uint32_t source = graph.nodes[node_].input(input);
        const auto commit = [&editor = editor_, node = node_, input](const Value& value) {
            editor.wire(indexOfName(editor.shown()->graph->desc.nodes, textOf(value)), node, input);
            return Result<>();
        };
        const auto nameOf = [](const std::string& name) { return name.empty() ? tr("(rest pose)") : toQt(name); };
        const auto sources = [names = namesOf(graph.nodes), nameOf] {
            std::vector<PickItem> items{{nameOf({}), std::string()}};
            // The output cannot be a source.
            std::ranges::transform(names.begin() + 1, names.end(), std::back_inserter(items),
                                   [](const std::string& name) { return PickItem{toQt(name), name}; });
            return items;
        };
        const PropertyDesc property =
            Described("input" + std::to_string(input), "", phrase("The node whose pose it reads."))
                .kind(PropertyKind::Text);
        rows_.emplace_back(FormField{{property, {Offer::Kind::Pick, sources, nameOf}, label},
                                     source < graph.nodes.size() ? graph.nodes[source].name : std::string(),
                                     commit});
    }

    void addNode() {
        const NodeDesc& desc = graph_.value.nodes[node_];
        const TypeDesc& type = types_.nodes[indexOfName(types_.nodes, desc.type)];
        rows_.emplace_back(FormNote{.text = spacedName(type.name), .help = plainText(say(type.help)), .isTitle = true});
        rows_.emplace_back(graph_.field(Described("name", phrase("Name")).kind(PropertyKind::Text), desc.name,
                                        [&editor = editor_, node = node_](GraphDesc& graph, const Value& value) {
                                            // So that it does not clash with its own old name.
                                            graph.nodes[node].name.clear();
                                            return checkNewName(textOf(value), namesOf(graph.nodes)).map([&] {
                                                graph.nodes[node].name = textOf(value);
                                                editor.rename(textOf(value));
                                            });
                                        }));
        for (const PinDesc& pin : type.shape.pins) {
            addPin(pin);
        }
        if (type.shape.sampleAxes > 0) {
            addSamples(type.shape.sampleAxes);
        }
        for (const PropertyDesc& property : type.properties) {
            addProperty(property);
        }
        for (std::size_t i = 0; i < std::max(type.shape.inputs.size(), desc.states.size()); ++i) {
            addInput(i < desc.states.size() ? toQt(desc.states[i])
                                            : spacedName(plainText(say(type.shape.inputs[i])).toStdString()),
                     i);
        }
    }

    void addProperty(const PropertyDesc& property) {
        const Properties& own = graph_.value.nodes[node_].properties;
        const auto set = own.find(property.name);
        FormField field = node().field(
            property, set != own.end() ? set->second : property.defaultValue,
            [name = property.name](NodeDesc& edited, const Value& value) { edited.properties[name] = value; });
        field.desc.offer = offerFor(graph_.document, property, shown_.skeleton);
        if (field.value != property.defaultValue) {
            field.reset = node().doing([name = property.name](NodeDesc& edited) { edited.properties.erase(name); });
        }
        rows_.push_back(rowFor(graph_.document, std::move(field)));
    }

    static QString labelOf(const PinDesc& pin) {
        const std::map<std::string_view, QString> labels{{"rate", tr("Play Rate")},      {"alpha", tr("Alpha")},
                                                         {"active", tr("Active Value")}, {"pitch", tr("Pitch (°)")},
                                                         {"yaw", tr("Yaw (°)")},         {"roll", tr("Roll (°)")}};
        return labels.contains(pin.name) ? labels.at(pin.name) : spacedName(pin.name);
    }

    void addPin(const PinDesc& pin) {
        const auto& own = graph_.value.nodes[node_].pins;
        const auto set = own.find(pin.name);
        FormField field = node().field(Described("pin." + pin.name, "").kind(PropertyKind::Text),
                                       set != own.end() ? set->second : shortest(widened(pin.initial)),
                                       [name = pin.name](NodeDesc& edited, const Value& value) {
                                           edited.pins.erase(name);
                                           if (!textOf(value).empty()) {
                                               edited.pins[name] = textOf(value);
                                           }
                                       });
        field.desc.label = labelOf(pin);
        field.desc.offer = words(ExpressionUse::Number);
        field.help = plainText(say("%1 A number, a variable or an expression.", say(pin.help)));
        if (set != own.end()) {
            field.reset = [commit = field.commit] { return commit(std::string()); };
        }
        rows_.emplace_back(std::move(field));
    }

    void addSamples(int axes) {
        std::vector columns{fieldOf(&SampleDesc::clip, Described("clip", phrase("Clip")).kind(PropertyKind::Clip)),
                            fieldOf(&SampleDesc::x, Described("x", phrase("X")))};
        if (axes > 1) {
            columns.push_back(fieldOf(&SampleDesc::y, Described("y", phrase("Y"))));
        }
        const auto add = [&document = graph_.document,
                          skeleton = shown_.skeleton](std::vector<SampleDesc>& samples) -> Result<> {
            const std::vector<PickItem> clips = clipItems(document, skeleton);
            const auto first = std::ranges::find_if(clips, [](const PickItem& item) { return item.value.has_value(); });
            if (first == clips.end()) {
                return fail(say("The scene has no clips. Import a character first."));
            }
            samples.push_back(
                {first->value.value_or(""), samples.empty() ? 0 : std::ranges::max(samples, {}, &SampleDesc::x).x + 1});
            return {};
        };
        FormTable table =
            tableOf(node().part(&NodeDesc::samples),
                    Described("samples", phrase("Samples"), phrase("Double-click the node to drag them on a grid.")),
                    columns, add);
        table.columns.front().offer = offerFor(graph_.document, columns.front().property, shown_.skeleton);
        rows_.emplace_back(std::move(table));
    }

    void addState(std::uint32_t state) {
        rows_.emplace_back(FormNote{.text = tr("State"), .isTitle = true});
        rows_.emplace_back(node().field(
            Described("name", phrase("Name")).kind(PropertyKind::Text), graph_.value.nodes[node_].states[state],
            [state](NodeDesc& machine, const Value& value) {
                machine.states[state].clear();
                return checkNewName(textOf(value), machine.states).map([&] { machine.states[state] = textOf(value); });
            }));
        addInput(tr("Pose"), state);
        // The commonest change to a state's player, which is otherwise out on the canvas.
        const std::uint32_t player = graph_.value.nodes[node_].input(state);
        const NodeDesc* pose = player < graph_.value.nodes.size() ? &graph_.value.nodes[player] : nullptr;
        if (const PropertyDesc* loop =
                pose != nullptr ? types_.nodes[indexOfName(types_.nodes, pose->type)].find("loop") : nullptr) {
            const auto set = pose->properties.find(loop->name);
            rows_.emplace_back(graph_.field(
                *loop, set != pose->properties.end() ? set->second : loop->defaultValue,
                [player](GraphDesc& graph, const Value& value) { graph.nodes[player].properties["loop"] = value; }));
        }
    }

    void addTransition(const Bound<TransitionDesc>& transition) {
        const std::vector<std::string>& states = graph_.value.nodes[node_].states;
        rows_.emplace_back(FormNote{.text = tr("Transition"), .isTitle = true});
        FormField rule = transition.field(
            &TransitionDesc::rule,
            Described("rule", phrase("Can Enter Transition"),
                      phrase("It is taken when this is not 0. It can read timeInState, and timeRemaining, the seconds "
                             "that are left of the state's leading clip.")));
        rule.desc.offer = words(ExpressionUse::Rule);
        rule.isLong = true;
        rows_.emplace_back(std::move(rule));
        rows_.emplace_back(
            transition.field(Described("atClipEnd", phrase("At Clip End"),
                                       phrase("It waits until its fade would end with the state's leading clip.")),
                             transition.value.atClipEnd, [](TransitionDesc& edited, const Value& on) {
                                 edited.atClipEnd = std::get<bool>(on);
                                 if (edited.atClipEnd && edited.rule == "false") {
                                     edited.rule = "true";
                                 }
                             }));
        rows_.emplace_back(
            transition.field(&TransitionDesc::blendSeconds,
                             Described("blendSeconds", phrase("Duration"), phrase("How long the cross-fade takes."))
                                 .unit("s")
                                 .range(0, 60)));
        rows_.emplace_back(transition.field(
            &TransitionDesc::priority, Described("priority", phrase("Priority Order"),
                                                 phrase("Of those whose rules hold, the one with the lowest is taken."))
                                           .range(0, 1000)));
        const auto addEnd = [&](const char* name, const char* label, std::uint32_t TransitionDesc::* end) {
            rows_.emplace_back(transition.field(Described(name, label).choices(states), states[transition.value.*end],
                                                [end, states](TransitionDesc& edited, const Value& value) {
                                                    edited.*end = static_cast<std::uint32_t>(
                                                        std::ranges::find(states, textOf(value)) - states.begin());
                                                }));
        };
        addEnd("from", phrase("From"), &TransitionDesc::from);
        addEnd("to", phrase("To"), &TransitionDesc::to);
    }

    GraphEditor& editor_;
    const ShownGraph& shown_;
    const TypeCatalog& types_;
    std::uint32_t node_;
    Bound<GraphDesc> graph_;
    std::vector<FormRow> rows_;
};

} // namespace

std::vector<FormRow> formFor(GraphEditor& editor) {
    return GraphForm(editor).take();
}

} // namespace fl
