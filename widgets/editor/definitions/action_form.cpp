// The scene's timed actions.
#include "core/base/overloaded.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/property_words.h"
#include "widgets/editor/definitions/command_forms.h"
#include "widgets/editor/definitions/definition_kinds.h"
#include "widgets/workspace/selection.h"

#include <QCoreApplication>

namespace fl {
namespace {

struct Verb {
    const char* caption;
    Command command; ///< With all that does not depend on the scene.
};

const std::vector<Verb>& allVerbs() {
    static const std::vector<Verb> verbs{
        {phrase("Set a property"), SetProperty{}},
        {phrase("Move an actor"), MoveActor{.displacement = axisX}},
        {phrase("Play a montage"), PlayMontage{}},
        {phrase("Stop a montage"), StopMontage{}},
        {phrase("Set a variable"), SetAnimVariable{}},
        {phrase("Link a graph"), LinkGraph{}},
        {phrase("Save a pose snapshot"), SavePoseSnapshot{}},
        {phrase("Set a CVar"), CVarWrite{allCVars().front().id, allCVars().front().defaultValue, CVarSource::Code}},
        {phrase("Run tasks"), RunTasks{}},
        {phrase("Flush now"), FlushNow{}},
        {phrase("Mark the transform dirty"), ActOnComponent{{}, Act::DirtyTransform}},
        {phrase("Mark the render state dirty"), ActOnComponent{{}, Act::DirtyRenderState}},
        {phrase("Mark the dynamic data dirty"), ActOnComponent{{}, Act::DirtyDynamicData}},
        {phrase("Force the game thread"), ActOnComponent{{}, Act::ForceGameThread}},
        {phrase("Clear the mark"), ActOnComponent{{}, Act::ClearMark}},
        {phrase("Unregister"), ActOnComponent{{}, Act::Unregister}},
        {phrase("Register"), ActOnComponent{{}, Act::Register}},
        {phrase("Destroy"), ActOnComponent{{}, Act::Destroy}},
        {phrase("Mark from a worker"), ActOnComponent{{}, Act::MarkFromWorker}},
    };
    return verbs;
}

const Verb& verbOf(const Command& command) {
    const auto* act = std::get_if<ActOnComponent>(&command);
    const auto found = std::ranges::find_if(allVerbs(), [&](const Verb& verb) {
        return verb.command.index() == command.index() &&
               (act == nullptr || std::get<ActOnComponent>(verb.command).act == act->act);
    });
    return found != allVerbs().end() ? *found : allVerbs().front();
}

std::optional<ObjectId> targetOf(const Command& command) {
    return std::visit(Overloaded{[](const MoveActor& move) { return std::optional(ObjectId{move.actor}); },
                                 [](const auto& other) {
                                     if constexpr (requires { other.object; }) {
                                         return std::optional(other.object);
                                     } else {
                                         return std::optional<ObjectId>();
                                     }
                                 }},
                      command);
}

/// The property of that name if the object has one, and otherwise its first, with the value that it has now.
SetProperty settingOf(const Document& document, ObjectId object, std::string_view name) {
    const TypeDesc& type = *document.typeOf(object);
    const PropertyDesc& property = type.find(name) != nullptr ? *type.find(name) : type.properties.front();
    return {object, property.name, document.value(object, property)};
}

/// One that can be saved as it is.
Result<Command> startingCommand(const Document& document, Command command, std::optional<ObjectId> object) {
    const Scene& scene = document.scene();
    if ((!object || isRule(scene, object->actor) || document.typeOf(*object) == nullptr) && targetOf(command)) {
        if (scene.actors.empty()) {
            return fail(say("That needs an actor to act on."));
        }
        object = {{scene.actors.front().id}};
    }
    if ((std::holds_alternative<PlayMontage>(command) || std::holds_alternative<StopMontage>(command)) &&
        scene.montages.empty()) {
        return fail(say("The scene has no montage yet."));
    }
    const ObjectId target = object.value_or(ObjectId());
    std::visit(Overloaded{[&](SetProperty& set) { set = settingOf(document, target, "visible"); },
                          [&](MoveActor& move) { move.actor = target.actor; },
                          [&](auto& other) {
                              if constexpr (requires { other.object; }) {
                                  other.object = target;
                              }
                              if constexpr (requires { other.montage; }) {
                                  other.montage = scene.montages.front().name;
                              }
                          }},
               command);
    return command;
}

class ActionForm {
    Q_DECLARE_TR_FUNCTIONS(ActionForm)

public:
    ActionForm(const DefinitionParts& parts, Bound<TimedAction> action) : parts_(parts), action_(std::move(action)) {}

    std::vector<FormRow> make() {
        constexpr double lastFrame = noIndex - 1;
        rows_ = {
            action_.field(&TimedAction::frame, Described("frame", phrase("Frame")).range(0, lastFrame)),
            FormNote{tr("Frames count from the scene's start. If this one has passed, it acts in the next run, or when "
                        "it repeats.")},
            action_.field(&TimedAction::every,
                          Described("every", phrase("Repeat Every"), phrase("Frames between repeats; 0 is once."))
                              .range(0, lastFrame)),
            action_.field(&TimedAction::phase, Described("phase", phrase("Before Phase"))
                                                   .choices({phaseNames.begin(), phaseNames.begin() + gamePhaseCount})),
            verbField()};
        std::visit(
            [this]<class Kind>(const Kind& /*command*/) {
                addRows(action_.part([](auto& action) -> auto& { return std::get<Kind>(action.command); }));
            },
            action_.value.command);
        return std::move(rows_);
    }

    static std::vector<DefinitionItem> list(const Document& document) {
        std::vector<DefinitionItem> items;
        for (const TimedAction& action : document.scene().actions) {
            const std::optional<ObjectId> target = targetOf(action.command);
            const QString head =
                tr("Frame %1: %2").arg(countText(action.frame), plainText(say(verbOf(action.command).caption)));
            items.push_back(
                {.text = target ? tr("%1 (%2)").arg(head, nameText(objectPath(document.scene(), *target))) : head});
        }
        return items;
    }

    static Result<std::size_t> add(const DefinitionParts& parts, Scene& scene, std::optional<std::size_t> like) {
        constexpr std::uint32_t firstFrame = 60;
        const std::optional<ObjectId> object = parts.selection().object();
        const Command first = object ? allVerbs().front().command : FlushNow{};
        return startingCommand(parts.document(), first, object).map([&](Command command) {
            scene.actions.push_back(like ? TimedAction(scene.actions[*like])
                                         : TimedAction{firstFrame, 0, Phase::Input, std::move(command)});
            return scene.actions.size() - 1;
        });
    }

private:
    [[nodiscard]] FormField verbField() const {
        std::vector<const char*> captions;
        std::ranges::transform(allVerbs(), std::back_inserter(captions), &Verb::caption);
        return action_.field(
            Described("do", phrase("Do")).choices({captions.begin(), captions.end()}, captions),
            std::string(verbOf(action_.value.command).caption),
            [parts = parts_](TimedAction& action, const Value& caption) {
                const Verb& verb = *std::ranges::find(allVerbs(), std::get<std::string>(caption), &Verb::caption);
                if (&verb == &verbOf(action.command)) {
                    return Result<>();
                }
                const std::optional<ObjectId> own = targetOf(action.command);
                return startingCommand(parts.document(), verb.command, own ? own : parts.selection().object())
                    .map([&](Command command) { action.command = std::move(command); });
            });
    }

    template <class Kind>
    void addTarget(const Bound<Kind>& command) {
        rows_.emplace_back(objectField(command.part(&Kind::object), phrase("Target")));
    }

    template <class Kind>
    void addPicked(const Bound<Kind>& command, std::string Kind::* member, const char* name, const char* label,
                   std::vector<std::string> names) {
        FormField field = command.field(member, Described(name, label));
        field.desc.offer = offerOfNames(Offer::Kind::Pick, std::move(names));
        rows_.emplace_back(std::move(field));
    }

    void addRows(const Bound<SetProperty>& set) {
        const Document& document = set.document;
        addTarget(set.checkedBy([&document](SetProperty& edited) {
            edited = settingOf(document, edited.object, edited.property);
            return Result<>();
        }));
        const TypeDesc& type = *document.typeOf(set.value.object);
        FormField name = set.field(Described("property", phrase("Property")).kind(PropertyKind::Text),
                                   set.value.property, [&document](SetProperty& edited, const Value& value) {
                                       edited = settingOf(document, edited.object, std::get<std::string>(value));
                                   });
        name.desc.offer = {Offer::Kind::Pick,
                           [&type] {
                               std::vector<PickItem> items;
                               items.reserve(type.properties.size());
                               for (const PropertyDesc& property : type.properties) {
                                   items.push_back(
                                       {titleOf(property), property.name, noIndex, plainText(say(property.help))});
                               }
                               return items;
                           },
                           [&type](const std::string& property) { return titleOf(*type.find(property)); }};
        rows_.emplace_back(std::move(name));
        FormField value{{*type.find(set.value.property), {}, tr("Value")},
                        set.value.value,
                        set.doing([](SetProperty& edited, const Value& entered) { edited.value = entered; })};
        rows_.push_back(rowFor(document, std::move(value), set.value.object));
    }

    void addRows(const Bound<MoveActor>& move) {
        const ObjectId root{move.value.actor};
        const auto change = [whole = move.change](const Bound<ObjectId>::Change& edit) {
            return whole([&](MoveActor& edited) {
                ObjectId object;
                return edit(object).map([&] { edited.actor = object.actor; });
            });
        };
        rows_.emplace_back(objectField({move.document, root, change}, phrase("Target")));
        rows_.emplace_back(move.field(&MoveActor::displacement, Described("by", phrase("Move by")).length()));
        const Bound<MoveOptions> options = move.part(&MoveActor::options);
        rows_.emplace_back(
            options.field(&MoveOptions::sweep, Described("sweep", phrase("Sweep"),
                                                         phrase("It stops at the first collision shape in its way."))));
        rows_.emplace_back(options.field(&MoveOptions::teleport, Described("teleport", phrase("Teleport"),
                                                                           phrase("It gets no speed from the move."))));
        rows_.emplace_back(move.field(&MoveActor::steps,
                                      Described("steps", phrase("Steps"), phrase("Equal moves inside one scoped move."))
                                          .range(1, MoveActor::mostSteps)));
    }

    void addRows(const Bound<SetAnimVariable>& set) {
        addTarget(set);
        rows_.emplace_back(set.field(&SetAnimVariable::variable,
                                     Described("variable", phrase("Variable")).names(NamedThing::Variable)));
        rows_.emplace_back(set.field(&SetAnimVariable::value, Described("value", phrase("Value"))));
    }

    void addRows(const Bound<PlayMontage>& play) {
        const std::vector<Montage>& montages = play.document.scene().montages;
        addTarget(play);
        const auto fromItsStart = [](PlayMontage& edited) {
            edited.section.clear();
            return Result<>();
        };
        addPicked(play.checkedBy(fromItsStart), &PlayMontage::montage, "montage", phrase("Montage"), namesOf(montages));
        if (const std::uint32_t montage = indexOfName(montages, play.value.montage);
            montage != noIndex && !montages[montage].sections.empty()) {
            addPicked(play, &PlayMontage::section, "section", phrase("Starting Section"),
                      namesOf(montages[montage].sections));
        }
    }

    void addRows(const Bound<StopMontage>& stop) {
        addTarget(stop);
        addPicked(stop, &StopMontage::montage, "montage", phrase("Montage"), namesOf(stop.document.scene().montages));
    }

    void addRows(const Bound<LinkGraph>& link) {
        std::set<std::string> nodes;
        for (const GraphDesc& graph : link.document.scene().graphs) {
            const std::shared_ptr<const GraphInfo> info = link.document.graph(graph.name);
            for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
                if (info->nodes[node].shape.role == NodeRole::Link) {
                    nodes.insert(graph.nodes[node].name);
                }
            }
        }
        addTarget(link);
        addPicked(link, &LinkGraph::node, "node", phrase("Link Node"), {nodes.begin(), nodes.end()});
        rows_.emplace_back(link.field(
            &LinkGraph::graph,
            Described("graph", phrase("Anim Graph"), phrase("With none, it is unlinked.")).kind(PropertyKind::Graph)));
    }

    void addRows(const Bound<SavePoseSnapshot>& save) {
        addTarget(save);
        rows_.emplace_back(save.field(&SavePoseSnapshot::name,
                                      Described("snapshot", phrase("Snapshot Name")).names(NamedThing::Snapshot)));
    }

    void addRows(const Bound<CVarWrite>& write) {
        FormField name = write.field(cvarFields().front(), write.value);
        name.desc.offer = offerOfCVars();
        rows_.emplace_back(std::move(name));
        rows_.emplace_back(write.checkedBy(checkCVarWrite).field(cvarFields().back(), write.value));
    }

    void addRows(const Bound<RunTasks>& recipe) { std::ranges::move(recipeRows(recipe), std::back_inserter(rows_)); }
    void addRows(const Bound<ActOnComponent>& act) { addTarget(act); }
    /// The others have nothing to set, or are only the window's.
    template <class Kind>
    void addRows(const Bound<Kind>& /*command*/) {}

    DefinitionParts parts_;
    Bound<TimedAction> action_;
    std::vector<FormRow> rows_;
};

} // namespace

DefinitionKind actionKind() {
    return {ActionForm::tr("Timed actions"),
            ActionForm::tr("&Timed action"),
            ActionForm::list,
            [](const DefinitionParts& parts, const Bound<Scene>& scene, std::size_t index) {
                return ActionForm(parts, scene.part(&Scene::actions).item(index)).make();
            },
            ActionForm::add,
            [](Scene& scene, std::size_t index) { eraseAt(scene.actions, index); }};
}

} // namespace fl
