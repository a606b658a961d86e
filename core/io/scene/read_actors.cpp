// A scene file's actors, scatter rules and timed actions. Names are read first, so that any may refer to a later one.
#include "core/base/text.h"
#include "core/io/scene/scene_sections.h"
#include "core/model/scene/scene_query.h"

#include <algorithm>

namespace fl {
namespace {

/// What an action may do, besides the acts on a component.
enum class Verb : std::uint8_t {
    Set,
    Move,
    SetVariable,
    SetCVar,
    RunTasks,
    Flush,
    PlayMontage,
    StopMontage,
    LinkGraph,
    SavePoseSnapshot
};
constexpr EnumNames<Verb> verbNames{
    {Verb::Set, "set"},
    {Verb::Move, "move"},
    {Verb::SetVariable, "setVariable"},
    {Verb::SetCVar, "setCVar"},
    {Verb::RunTasks, "runTasks"},
    {Verb::Flush, "flush"},
    {Verb::PlayMontage, "playMontage"},
    {Verb::StopMontage, "stopMontage"},
    {Verb::LinkGraph, "linkGraph"},
    {Verb::SavePoseSnapshot, "savePoseSnapshot"},
};

class ActorReader {
public:
    ActorReader(const TypeCatalog& types, Scene& scene)
        : types_(types), typeNames_(namesOf(types.components)), scene_(scene) {}

    void read(const JsonNode& root) {
        const std::vector<JsonNode> actors = root.itemsOf("actors");
        const std::vector<JsonNode> rules = root.itemsOf("scatter");
        for (const auto* nodes : {&actors, &rules}) {
            for (const JsonNode& node : *nodes) {
                const std::optional<JsonNode> id = node.find("id");
                lastId_ = std::max(lastId_, id ? id->whole(1, maxSourceId) : 0);
            }
        }
        for (const JsonNode& node : actors) {
            node.allowKeys({"id", "name", "attachTo", "origin", "components"});
            ActorDesc& actor = scene_.actors.emplace_back(readOutline<ActorDesc>(node));
            node.readIfPresent("origin", actor.origin, [this](const JsonNode& origin) { return readOrigin(origin); });
        }
        for (const JsonNode& node : rules) {
            node.allowKeys({"id", "name", "count", "layout", "from", "to", "components", "vary", "edits", "omit",
                            "onGround", "heightAboveGround"});
            scene_.scatters.push_back(readOutline<ScatterDesc>(node));
            scene_.scatters.back().count = node["count"].whole(0, maxComponents);
            for (const JsonNode& ordinal : node.itemsOf("omit")) {
                scene_.scatters.back().omitted.insert(ordinal.whole(1, maxComponents));
            }
        }
        for (std::size_t i = 0; i < actors.size(); ++i) {
            readComponentProperties(actors[i], scene_.actors[i].components);
            actors[i].readIfPresent("attachTo", scene_.actors[i].attachTo,
                                    [this](const JsonNode& path) { return readObject(path); });
        }
        for (std::size_t i = 0; i < rules.size(); ++i) {
            readScatter(rules[i], scene_.scatters[i]);
        }
    }

    void readActions(const JsonNode& root) {

        for (const JsonNode& node : root.itemsOf("actions")) {
            scene_.actions.push_back(readAction(node));
        }
    }

private:
    [[nodiscard]] const TypeDesc& typeOf(const ComponentDesc& component) const {
        return types_.components[indexOfName(types_.components, component.type)];
    }

    [[nodiscard]] ObjectId readObject(const JsonNode& node) const {

        return node.orRefuse(findObjectByPath(scene_, node.text()));
    }

    [[nodiscard]] ModelNode readOrigin(const JsonNode& node) const {
        node.allowKeys({"import", "node", "reattached", "deletedComponents"});
        ModelNode origin{scene_.imports[node["import"].choice(say("import"), namesOf(scene_.imports))].name,
                         readNodeIdentity(node["node"])};
        node.readIfPresent("reattached", origin.reattached, &JsonNode::boolean);
        for (const JsonNode& type : node.itemsOf("deletedComponents")) {
            origin.deletedComponents.insert(type.text());
        }
        return origin;
    }

    template <class Source>
    Source readOutline(const JsonNode& node) {
        const std::optional<JsonNode> id = node.find("id");
        Source source{id ? id->whole(1) : ++lastId_, sourceNames_.read(node)};
        if (!ids_.insert(source.id).second) {
            node.refuse(say("The id %1 is used twice.", source.id));
        }
        UniqueNames names;
        for (const JsonNode& item : node["components"].items()) {
            ComponentDesc component{names.read(item),
                                    typeNames_[item["type"].choice(say("component type"), typeNames_)]};
            item.readIfPresent("parent", component.parent, [&source](const JsonNode& parent) {
                return parent.choice(say("earlier component"), namesOf(source.components));
            });
            source.components.push_back(std::move(component));
        }
        if (source.components.empty()) {
            node.refuse(say("An actor has from 1 to %1 components.", maxAttachmentDepth));
        }
        return source;
    }

    void readComponentProperties(const JsonNode& node, std::vector<ComponentDesc>& components) const {
        auto component = components.begin();
        for (const JsonNode& item : node["components"].items()) {
            component->properties = readProperties(item, typeOf(*component),
                                                   {"name", "type", "parent", "read", "assumed"}, {scene_, components});
            const auto layer = [&](const JsonNode& given) {
                return readProperties(given, typeOf(*component), {}, {scene_, components});
            };
            item.readIfPresent("read", component->read, layer);
            item.readIfPresent("assumed", component->assumed, layer);
            ++component;
        }
    }

    static std::uint32_t readComponentIndex(const JsonNode& node, const ScatterDesc& rule) {
        const std::optional<JsonNode> name = node.find("component");
        return name ? name->choice(say("component"), namesOf(rule.components)) : 0;
    }

    [[nodiscard]] Variation readVariation(const JsonNode& node, const ScatterDesc& rule) const {
        node.allowKeys({"component", "property", "range", "oneOf"});
        Variation variation{
            readComponentIndex(node, rule), node["property"].text(), {}, node.find("range").has_value()};
        const PropertyDesc* property =
            node["property"].orRefuse(typeOf(rule.components[variation.component]).require(variation.property));
        if (variation.isRange == node.find("oneOf").has_value()) {
            node.refuse(say("A variation has either \"range\" or \"oneOf\"."));
        }
        for (const JsonNode& value : node[variation.isRange ? "range" : "oneOf"].items()) {
            variation.values.push_back(readValue(value, *property, {scene_, rule.components}));
        }
        return variation;
    }

    void readScatter(const JsonNode& node, ScatterDesc& rule) const {
        readComponentProperties(node, rule.components);
        node.readIfPresent("layout", rule.layout,
                           [](const JsonNode& layout) { return layout.choice(say("layout"), scatterLayoutNames); });
        rule.from = node["from"].coordinates();
        rule.to = node["to"].coordinates();
        node.readIfPresent("onGround", rule.onGround, &JsonNode::boolean);
        node.readIfPresent("heightAboveGround", rule.heightAboveGround,
                           [](const JsonNode& height) { return height.real(); });
        for (const JsonNode& variation : node.itemsOf("vary")) {
            rule.variations.push_back(readVariation(variation, rule));
        }
        for (const JsonNode& edit : node.itemsOf("edits")) {
            const ObjectId id{{rule.id, edit["ordinal"].whole(1, maxComponents)}, readComponentIndex(edit, rule)};
            rule.edits[id].merge(readProperties(edit, typeOf(rule.components[id.component]), {"ordinal", "component"},
                                                {scene_, rule.components}));
        }
    }

    [[nodiscard]] const Montage& readMontage(const JsonNode& action) const {
        return scene_.montages[action["montage"].choice(say("montage"), namesOf(scene_.montages))];
    }

    [[nodiscard]] Command readCommand(const JsonNode& node) const {
        std::vector<std::string> verbs(verbNames.begin(), verbNames.end());
        verbs.insert(verbs.end(), actNames.begin(), actNames.end());
        const std::string verb = verbs[node["do"].choice(say("action"), verbs)];
        const auto allow = [&node](std::vector<std::string> keys) {
            keys.insert(keys.end(), {"frame", "every", "phase", "do"});
            node.allowKeys(keys);
        };
        if (const std::optional<Act> act = actNames.keyOf(verb)) {
            allow({"object"});
            return ActOnComponent{readObject(node["object"]), *act};
        }
        switch (verbNames.keyOf(verb).value_or(Verb())) {
        case Verb::Set: {
            allow({"object", "property", "value"});
            const ObjectId object = readObject(node["object"]);
            const auto siblings = componentsOf(scene_, object.actor);
            const PropertyDesc* property =
                node["property"].orRefuse(typeOf(siblings[object.component]).require(node["property"].text()));
            return SetProperty{object, property->name, readValue(node["value"], *property, {scene_, siblings})};
        }
        case Verb::Move: {
            allow({"object", "by", "sweep", "teleport", "steps"});
            MoveActor move{readObject(node["object"]).actor, node["by"].vector()};

            node.readIfPresent("sweep", move.options.sweep, &JsonNode::boolean);
            node.readIfPresent("teleport", move.options.teleport, &JsonNode::boolean);
            node.readIfPresent("steps", move.steps,
                               [](const JsonNode& value) { return value.whole(1, MoveActor::mostSteps); });
            return move;
        }
        case Verb::Flush: allow({}); return FlushNow{};
        case Verb::SetVariable:
            allow({"object", "variable", "value"});
            return SetAnimVariable{readObject(node["object"]), node["variable"].text(), node["value"].number()};
        case Verb::PlayMontage: {
            allow({"object", "montage", "section"});
            const Montage& montage = readMontage(node);
            PlayMontage play{readObject(node["object"]), montage.name};
            node.readIfPresent("section", play.section, [&](const JsonNode& name) {
                return montage.sections[name.choice(say("section"), namesOf(montage.sections))].name;
            });
            return play;
        }
        case Verb::StopMontage:
            allow({"object", "montage"});
            return StopMontage{readObject(node["object"]), readMontage(node).name};
        case Verb::LinkGraph:
            allow({"object", "node", "graph"});
            return LinkGraph{readObject(node["object"]), node["node"].text(), node["graph"].text()};
        case Verb::SavePoseSnapshot:
            allow({"object", "name"});
            return SavePoseSnapshot{readObject(node["object"]), node["name"].text()};
        case Verb::SetCVar:
            allow({"name", "value"});
            return node.orRefuse(parseCVarWrite(node["name"].text(), node["value"].scalarText(), CVarSource::Code));
        case Verb::RunTasks: allow({"steps"}); return readRecipe(node, scene_);
        }
        unreachable();
    }

    [[nodiscard]] TimedAction readAction(const JsonNode& node) const {
        TimedAction action{.command = readCommand(node)};
        action.frame = node["frame"].whole();
        node.readIfPresent("every", action.every, [](const JsonNode& value) { return value.whole(); });
        node.readIfPresent("phase", action.phase, [](const JsonNode& phase) {
            return static_cast<Phase>(
                phase.choice(say("game phase"), {phaseNames.begin(), phaseNames.begin() + gamePhaseCount}));
        });
        return action;
    }

    const TypeCatalog& types_;
    std::vector<std::string> typeNames_;
    Scene& scene_;
    UniqueNames sourceNames_;

    std::set<std::uint32_t> ids_;
    std::uint32_t lastId_ = 0;
};

} // namespace

NodeIdentity readNodeIdentity(const JsonNode& node) {
    if (!node.isObject()) {
        return {node.text()};
    }
    node.allowKeys({"name", "parent", "mesh", "place", "local", "shape", "orphaned"});
    NodeIdentity identity{node["name"].text()};
    const auto hash = [](const JsonNode& number) { return number.whole(); };
    node.readIfPresent("parent", identity.parent, &JsonNode::text);
    node.readIfPresent("mesh", identity.mesh, &JsonNode::text);
    node.readIfPresent("place", identity.place, hash);
    node.readIfPresent("local", identity.local, hash);
    node.readIfPresent("shape", identity.shape, hash);
    node.readIfPresent("orphaned", identity.orphaned, &JsonNode::boolean);
    return identity;
}

Value readValue(const JsonNode& node, const PropertyDesc& property, const PathContext& paths) {
    switch (property.kind) {
    case PropertyKind::Bool: return node.boolean();
    case PropertyKind::Int:
    case PropertyKind::Float: return node.number(property.min, property.max);
    case PropertyKind::Vector: return node.coordinates();
    case PropertyKind::Color: return readColor(node);
    case PropertyKind::Points: {
        std::vector<Vec3> points;
        std::ranges::transform(node.items(), std::back_inserter(points), [&property](const JsonNode& item) {
            return property.pointSize == 2 ? item.pair() : item.coordinates();
        });
        return points;
    }
    case PropertyKind::Objects: {
        std::vector<ObjectId> objects;
        for (const JsonNode& item : node.items()) {
            objects.push_back(item.orRefuse(findObjectByPath(paths.scene, item.text(), paths.siblings)));
        }
        return objects;
    }
    case PropertyKind::Text:
    case PropertyKind::Choice:
    case PropertyKind::Mesh:
    case PropertyKind::Material:
    case PropertyKind::Clip:
    case PropertyKind::Graph:
    case PropertyKind::Bone: return node.text();
    }
    unreachable();
}

Properties readProperties(const JsonNode& node, const TypeDesc& type, const std::vector<std::string>& structuralKeys,
                          const PathContext& paths) {
    Properties properties;
    for (const JsonNode& member : node.members()) {
        if (std::ranges::count(structuralKeys, member.label()) > 0) {
            continue;
        }
        const PropertyDesc* property = type.find(member.label());
        if (property == nullptr) {
            std::vector<std::string> known = namesOf(type.properties);
            known.insert(known.end(), structuralKeys.begin(), structuralKeys.end());
            member.refuse(unknownName(say("property of %1", type.name), member.label(), known));
        }
        properties[property->name] = readValue(member, *property, paths);
    }
    return properties;
}

void readActors(const JsonNode& root, const TypeCatalog& types, Scene& scene) {
    ActorReader(types, scene).read(root);
}

void readActions(const JsonNode& root, const TypeCatalog& types, Scene& scene) {
    ActorReader(types, scene).readActions(root);
}

} // namespace fl
