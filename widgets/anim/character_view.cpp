#include "widgets/anim/character_view.h"

#include "core/analysis/explain/explain_animation.h"
#include "core/base/text.h"
#include "widgets/anim/graph/node_box.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/run/edit_delivery.h"

#include <QVBoxLayout>

#include <set>

namespace fl {
namespace {

class CharacterForm {
    Q_DECLARE_TR_FUNCTIONS(CharacterForm)

public:
    CharacterForm(const CharacterViewParts& parts, std::uint32_t component)
        : parts_(parts), document_(parts.document()), state_(parts.playhead().state()),
          object_(state_.game.components[component].id), row_(*state_.animation(component)) {
        rows_.emplace_back(FormNote{.text = toQt(state_.pathOf(component)), .isTitle = true});
        addProperty("graph", tr("Main graph"));
        addProperty("postProcessGraph", tr("Post-process"));
        addLinks();
        addVariables();
        addMontages();
        addSnapshots();
    }

    std::vector<FormRow> take() { return std::move(rows_); }

private:
    [[nodiscard]] const GraphInfo& graphOf(std::size_t instance) const {
        return state_.graph(row_.instance(instance).graph);
    }
    [[nodiscard]] const PropertyDesc* property(const char* name) const {
        return document_.typeOf(object_) != nullptr ? document_.typeOf(object_)->find(name) : nullptr;
    }

    void addProperty(const char* name, const QString& label) {
        if (const PropertyDesc* desc = property(name)) {
            const auto commit = [&document = document_, object = object_, name](const Value& value) {
                return document.edit(object, name, value);
            };
            rows_.emplace_back(
                FormField{{*desc, offerFor(document_, *desc), label}, document_.value(object_, *desc), commit});
        }
    }

    void addLinks() {
        std::map<std::string, std::string> links; // From each link node to the graph in it, which may be none.
        for (std::size_t i = 0; i < row_.instanceCount; ++i) {
            for (std::size_t node = 0; node < graphOf(i).nodes.size(); ++node) {
                if (graphOf(i).nodes[node].shape.role == NodeRole::Link) {
                    links.try_emplace(graphOf(i).desc.nodes[node].name);
                }
            }
            if (const InstanceRow& each = row_.instance(i); each.kind == InstanceKind::Linked) {
                links[graphOf(each.host).desc.nodes[each.linkNode].name] = graphOf(i).desc.name;
            }
        }
        for (const auto& link : links) {
            const auto commit = [&document = document_, object = object_, link](const Value& value) {
                if (const auto& graph = std::get<std::string>(value); graph != link.second) {
                    document.request((graph.empty() ? tr("Unlink %1") : tr("Link %1")).arg(nameText(link.first)),
                                     LinkGraph{object, link.first, graph}, LinkGraph{object, link.first, link.second});
                }
                return Result<>();
            };
            const PropertyDesc desc =
                Described(
                    "link." + link.first, "",
                    phrase("The graph that is plugged into this node. One that is already running above it cannot be."))
                    .kind(PropertyKind::Graph);
            rows_.emplace_back(FormField{
                {desc, offerFor(document_, desc), tr("Link: %1").arg(nameText(link.first))}, link.second, commit});
        }
    }

    /// A sentence on what sets the variable in every update. Empty if nothing does.
    [[nodiscard]] QString whatOverwrites(const GraphInfo& graph, std::uint32_t variable) const {
        const std::string& name = graph.desc.variables[variable].name;
        const auto sets = [variable](std::span<const Assignment> script) {
            return std::ranges::count(script, variable, &Assignment::variable) > 0;
        };
        if (const PropertyDesc* speed = property("speedVariable");
            speed != nullptr && document_.value(object_, *speed) == Value(name)) {
            return tr("It is given the actor's speed in every update.");
        }
        const std::vector<TypeDesc>& classes = state_.context->types.animClasses;
        if (std::ranges::count(classes[indexOfName(classes, graph.desc.nativeClass)].variablesSet, name) > 0) {
            return tr("The graph's class sets it in every update.");
        }
        if (sets(graph.eventGraph) || sets(graph.threadSafeUpdate)) {
            return tr("The graph's script sets it in every update.");
        }
        return QString();
    }

    /// A value that has been set waits for the graph's next update, and the record does not have it until then.
    [[nodiscard]] double latestValue(const std::string& name, float recorded) const {
        double value = widened(recorded);
        const FrameRecord& last = *parts_.playhead().records().back();
        for (const LoggedCommand& logged :
             parts_.playhead().isAtHead() ? std::span(last.commands) : std::span<const LoggedCommand>()) {
            const auto* set = std::get_if<SetAnimVariable>(&logged.command);
            if (set != nullptr && set->object == object_ && set->variable == name && !last.isFinal()) {
                value = set->value;
            }
        }
        // To three decimals. Adding 0 turns -0 into 0.
        return std::round(value * 1000) / 1000 + 0.0;
    }

    void addVariables() {
        std::set<std::string_view> seen;
        for (std::size_t i = 0; i < row_.instanceCount; ++i) {
            for (std::uint32_t variable = 0; variable < row_.instance(i).variableCount; ++variable) {
                const std::string& name = graphOf(i).desc.variables[variable].name;
                if (!seen.insert(name).second) {
                    continue;
                }
                if (seen.size() == 1) {
                    rows_.emplace_back(FormSection{tr("Variables")});
                }
                addVariable(name, latestValue(name, row_.instance(i).variables()[variable]),
                            whatOverwrites(graphOf(i), variable));
            }
        }
    }

    void addVariable(const std::string& name, double value, const QString& overwriter) {
        const std::optional<double> held = document_.overrideOf(object_, name);
        const auto hold = [&document = document_, object = object_, name, held](std::optional<double> at) {
            document.request((at ? tr("Hold %1") : tr("Let go of %1")).arg(nameText(name)),
                             OverrideAnimVariable{object, name, at}, OverrideAnimVariable{object, name, held});
        };
        FormField field{{Described("variable." + name, "").kind(PropertyKind::Float), {}, toQt(name)},
                        held.value_or(value)};
        field.help = overwriter.isEmpty() ? tr("The graph reads it at its next update.")
                                          : tr("%1 A value that you type holds it, for a preview.").arg(overwriter);
        field.commit = [&document = document_, object = object_, name, value, hold,
                        holds = held || !overwriter.isEmpty()](const Value& entered) {
            if (holds) {
                hold(std::get<double>(entered));
            } else {
                document.request(tr("Set %1").arg(nameText(name)),
                                 SetAnimVariable{object, name, std::get<double>(entered)},
                                 SetAnimVariable{object, name, value});
            }
            return Result<>();
        };
        if (held) {
            field.mark = FieldMark{tr("held"), tr("Nothing else sets it, until you click here. It is not saved."),
                                   theme().warning, [hold] { hold(std::nullopt); }};
        } else {
            field.mark = FieldMark{tr("hold"), tr("Holds it at this value, whatever sets it."), theme().dimText,
                                   [hold, value] { hold(value); }};
        }
        rows_.emplace_back(std::move(field));
    }

    void addMontages() {
        const std::vector<Montage>& montages = document_.assets()->montages;
        if (!montages.empty()) {
            rows_.emplace_back(FormSection{tr("Montages")});
        }
        for (const Montage& montage : montages) {
            const auto playing = std::ranges::find_if(row_.montages(), [&](const MontageRow& each) {
                return state_.assets().montages[each.montage].name == montage.name && !each.wasInterrupted;
            });
            const bool plays = playing != row_.montages().end();
            const PlayMontage play{object_, montage.name,
                                   plays ? state_.assets().montages[playing->montage].sections[playing->section].name
                                         : std::string()};
            const auto action = [&document = document_, play, plays] {
                const StopMontage stop{play.object, play.montage};
                const QString name = nameText(play.montage);
                if (plays) {
                    document.request(tr("Interrupt %1").arg(name), stop, play);
                } else {
                    document.request(tr("Play %1").arg(name), play, stop);
                }
                return Result<>();
            };
            rows_.emplace_back(
                FormButton{toQt("montage." + montage.name),
                           plays ? tr("Interrupt (%1, %2)").arg(nameText(play.section), percentText(playing->weight))
                                 : tr("Play in %1").arg(nameText(montage.slot)),
                           action, toQt(montage.name)});
        }
    }

    void addSnapshots() {
        std::set<std::string> names;
        for (std::size_t i = 0; i < row_.instanceCount; ++i) {
            for (const NodeDesc& node : graphOf(i).desc.nodes) {
                names.emplace(node.text("snapshot"));
            }
        }
        names.erase(std::string());
        if (!names.empty()) {
            rows_.emplace_back(FormSection{tr("Pose snapshots")});
        }
        for (const std::string& name : names) {
            const auto save = [parts = parts_, object = object_, name] {
                parts.edits().post(SavePoseSnapshot{object, name});
                return Result<>();
            };
            rows_.emplace_back(FormButton{toQt("snapshot." + name), tr("Save the current pose"), save, toQt(name)});
        }
    }

    CharacterViewParts parts_;
    Document& document_;
    const FrameState& state_;
    ObjectId object_;
    const AnimRow& row_;
    std::vector<FormRow> rows_;
};

} // namespace

CharacterView::CharacterView(const CharacterViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 200), form_(new LiveForm(parts, this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(form_);
    connect(form_, &LiveForm::acted, this, &CharacterView::invalidateNow);
    connect(&parts.document(), &Document::changed, this, &CharacterView::invalidateNow);
}

void CharacterView::refresh() {
    const std::uint32_t character = parts().animFocus().character();
    form_->setRows(countText(character), character != noIndex ? CharacterForm(parts(), character).take()
                                                              : std::vector<FormRow>{FormNote{askForCharacter()}});
}

} // namespace fl
