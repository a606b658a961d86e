#include "core/editing/model_following.h"

#include "core/editing/node_matching.h"
#include "core/editing/scene_imports.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"

#include <algorithm>
#include <unordered_map>

namespace fl {
namespace {

constexpr std::size_t mostActorsNamed = 5;

Message namesInBrief(std::span<const std::string> names) {
    Message list = asValue(names.front());
    for (const std::string& name : names.first(std::min(names.size(), mostActorsNamed)).subspan(1)) {
        list = say("%1, %2", std::move(list), name);
    }
    return names.size() > mostActorsNamed ? say("%1 and %2 more", list, names.size() - mostActorsNamed) : list;
}

bool isFromImport(const ActorDesc& actor, const ImportDesc& import) {
    return actor.origin && actor.origin->import == import.name;
}

std::string_view nameGivenBy(const ModelNode& origin) {
    return origin.node.name == wholeModelNode ? origin.import : origin.node.name;
}

bool isRenamed(const ActorDesc& actor) {
    return authoredNameOf(actor.name) != authoredNameOf(nameGivenBy(*actor.origin));
}

/// Whether the user has written anything on the actor itself.
bool isEdited(const ActorDesc& actor) {
    if (!actor.origin || actor.origin->reattached || !actor.origin->deletedComponents.empty() || isRenamed(actor)) {
        return true;
    }
    return std::ranges::any_of(actor.components, [&actor](const ComponentDesc& component) {
        // A file's further components are named after their types.
        const bool hasOwnName = &component != actor.components.data() && !component.type.ends_with(component.name);
        return !component.properties.empty() || !component.isFromFile() || hasOwnName;
    });
}

/// In itself, and not just through its parent or its children.
bool differs(const NodeIdentity& was, const NodeIdentity& now) {
    return was.local != now.local || (was.shape != now.shape && !now.mesh.empty());
}

void takeFromFile(ActorDesc& actor, const ActorDesc& fresh) {
    for (const ComponentDesc& given : fresh.components) {
        auto own = actor.components.begin();
        if (&given != fresh.components.data()) {
            own = std::find_if(own + 1, actor.components.end(),
                               [&](const ComponentDesc& each) { return each.type == given.type && each.isFromFile(); });
        }
        if (own == actor.components.end()) {
            if (actor.origin->deletedComponents.contains(given.type)) {
                continue;
            }
            own = actor.components.insert(own, {freeName(actor.components, given.name)});
        }
        own->type = given.type;
        own->read = given.read;
        own->assumed = given.assumed;
    }
}

/// Scenes of version 1, and those of captures, know nodes only by name. The rest is worked out from what they have.
void identifyNamedNodes(Scene& scene, ImportDesc& import) {
    const auto isNamedOnly = [&import](const ActorDesc& actor) {
        return isFromImport(actor, import) && actor.origin->node.place == 0;
    };
    std::vector<ActorDesc> actors;
    std::ranges::copy_if(scene.actors, std::back_inserter(actors), isNamedOnly);
    identifyNodes(actors, import.model->assets);

    std::unordered_map<std::string_view, const ActorDesc*> freshByName;
    for (const ActorDesc& fresh : import.model->actors) {
        freshByName[fresh.origin->node.name] = &fresh;
    }
    const auto namesakeIfAlike = [&freshByName](const ActorDesc& actor) {
        const auto found = freshByName.find(actor.origin->node.name);
        const bool isAlike =
            found != freshByName.end() && found->second->components.front().read == actor.components.front().read;
        return isAlike ? found->second : nullptr;
    };
    const bool fileIsUnchanged = std::ranges::all_of(actors, namesakeIfAlike);
    std::set<std::pair<std::uint32_t, std::uint32_t>> claimed;
    for (const ActorDesc& actor : actors) {
        // Where the user chose its parent, the scene no longer says where the file had it.
        const ActorDesc* namesake = fileIsUnchanged || actor.origin->reattached ? namesakeIfAlike(actor) : nullptr;
        NodeIdentity& node = findActor(scene, actor.id)->origin->node;
        node = (namesake != nullptr ? *namesake : actor).origin->node;
        claimed.emplace(node.place, node.shape);
    }
    for (NodeIdentity node : std::exchange(import.deleted, {})) {
        if (const auto found = freshByName.find(node.name); node.place == 0 && found != freshByName.end()) {
            const NodeIdentity& namesake = found->second->origin->node;
            if (fileIsUnchanged || !claimed.contains({namesake.place, namesake.shape})) {
                node = namesake;
            }
        }
        import.deleted.insert(std::move(node));
    }
}

class ModelFollower {
public:
    ModelFollower(Scene& scene, ImportDesc& import, const TypeCatalog& types)
        : scene_(scene), import_(import), types_(types), model_(*import.model), named_(namedObjects(scene)) {}

    ModelChanges follow() {
        identifyNamedNodes(scene_, import_);
        match();
        followMeshNames();
        placeActors();
        orphanOrRemoveUnmatched();
        breakCycles();
        return std::move(changes_);
    }

private:
    /// A node that the scene knows: an actor's, or a deleted one.
    struct Known {
        NodeIdentity node;
        std::uint32_t actor = noIndex; ///< Its place among the scene's.
        std::uint32_t fresh = noIndex; ///< Its place among the model's.
    };

    void match() {
        for (std::uint32_t place = 0; place < scene_.actors.size(); ++place) {
            if (isFromImport(scene_.actors[place], import_)) {
                known_.push_back({scene_.actors[place].origin->node, place});
            }
        }
        for (const NodeIdentity& node : import_.deleted) {
            known_.push_back({node});
        }
        std::ranges::stable_partition(known_, [](const Known& each) { return !each.node.orphaned; });
        std::vector<NodeIdentity> before;
        std::ranges::transform(known_, std::back_inserter(before), &Known::node);
        std::vector<NodeIdentity> after;
        std::ranges::transform(model_.actors, std::back_inserter(after),
                               [](const ActorDesc& fresh) { return fresh.origin->node; });
        const std::vector<std::uint32_t> matches = matchNodes(before, after);
        for (std::size_t i = 0; i < known_.size(); ++i) {
            const bool isIncompatible = matches[i] != noIndex && known_[i].actor != noIndex &&
                                        !canBecome(scene_.actors[known_[i].actor], model_.actors[matches[i]]);
            known_[i].fresh = isIncompatible ? noIndex : matches[i];
        }
    }

    /// False if the node is now of a type that has no place for a value which the user gave it.
    [[nodiscard]] bool canBecome(const ActorDesc& actor, const ActorDesc& fresh) const {
        const ComponentDesc& root = actor.components.front();
        if (root.type == fresh.components.front().type) {
            return true;
        }
        const TypeDesc& type = types_.components[indexOfName(types_.components, fresh.components.front().type)];
        const auto hasProperty = [&type](const auto& entry) { return type.find(entry.first) != nullptr; };
        const auto stillApplies = [&](const TimedAction& action) {
            const auto* set = std::get_if<SetProperty>(&action.command);
            return set == nullptr || set->object != ObjectId{{actor.id}} || type.find(set->property) != nullptr;
        };
        return std::ranges::all_of(root.properties, hasProperty) && std::ranges::all_of(scene_.actions, stillApplies);
    }

    /// Meshes that share a name are numbered too, and what the user pointed at one must not get its neighbour.
    void followMeshNames() {
        std::map<std::string, std::string> newNames;
        for (const Known& each : known_) {
            const NodeIdentity* now = each.fresh != noIndex ? &model_.actors[each.fresh].origin->node : nullptr;
            if (now != nullptr && now->shape == each.node.shape && !now->mesh.empty() && !each.node.mesh.empty()) {
                newNames.emplace(each.node.mesh, now->mesh);
            }
        }
        std::erase_if(newNames, [](const auto& names) { return names.first == names.second; });
        // The mesh that had a name which another has taken over has gone.
        for (const auto& [old, now] : std::map(newNames)) {
            newNames.emplace(now, now + " (gone)");
        }
        if (newNames.empty()) {
            return;
        }
        const auto follow = [&newNames](std::string& name) {
            if (const auto found = newNames.find(name); found != newNames.end()) {
                name = found->second;
            }
        };
        forEachAssetName(scene_, types_, [&follow](std::optional<PropertyKind> kind, std::string& name) {
            if (kind == PropertyKind::Mesh) {
                follow(name);
            }
        });
        const std::string prefix = import_.assetPrefix();
        for (const std::string& own : std::exchange(import_.virtualized, {})) {
            std::string name = prefix + own;
            follow(name);
            import_.virtualized.insert(name.substr(prefix.size()));
        }
    }

    void placeActors() {
        std::vector<const Known*> owners(model_.actors.size());
        for (const Known& each : known_) {
            if (each.fresh != noIndex) {
                owners[each.fresh] = &each;
            }
        }
        import_.deleted.clear();
        NamePool names(scene_);
        std::uint32_t nextId = nextSourceId(scene_);
        // By the model's ids, in which a parent comes before its children.
        std::vector<std::optional<ObjectId>> roots(model_.actors.size() + 1);
        for (std::size_t place = 0; place < model_.actors.size(); ++place) {
            const ActorDesc fresh = atImportScale(model_.actors[place], import_);
            const Known* owner = owners[place];
            const std::optional<ObjectId> parent = fresh.attachTo ? roots[fresh.attachTo->actor.source] : std::nullopt;
            if (owner != nullptr && owner->actor != noIndex) {
                ActorDesc& actor = scene_.actors[owner->actor];
                updateActor(actor, fresh, parent, names);
                roots[fresh.id] = {{actor.id}};
            } else if (owner != nullptr) {
                import_.deleted.insert(fresh.origin->node);
                if (owner->node.place != 0 && differs(owner->node, fresh.origin->node)) {
                    changes_.stillDeleted.push_back(fresh.name);
                }
            } else if (parent.has_value() == fresh.attachTo.has_value()) {
                scene_.actors.push_back({nextId, names.take(fresh.name), parent, fresh.components, fresh.origin});
                changes_.added.push_back(scene_.actors.back().name);
                roots[fresh.id] = {{nextId++}};
            }
        }
    }

    void updateActor(ActorDesc& actor, const ActorDesc& fresh, std::optional<ObjectId> parent, NamePool& names) {
        const NodeIdentity& was = actor.origin->node;
        const NodeIdentity& now = fresh.origin->node;
        const bool hasNewName = authoredNameOf(was.name) != authoredNameOf(now.name);
        if (was.name != now.name && !was.orphaned && isEditedOrNamed(actor)) {
            changes_.followed.push_back(actor.name);
        }
        if (hasNewName && !isRenamed(actor)) {
            actor.name = names.take(fresh.name);
        }
        if (was.orphaned) {
            changes_.restored.push_back(actor.name);
        } else if (hasNewName || differs(was, now)) {
            changes_.changed.push_back(actor.name);
        }
        takeFromFile(actor, fresh);
        actor.origin->node = now;
        if (!actor.origin->reattached) {
            actor.attachTo = parent;
        }
    }

    [[nodiscard]] bool isEditedOrNamed(const ActorDesc& actor) const {
        const auto next = named_.lower_bound({{actor.id}});
        return isEdited(actor) || (next != named_.end() && next->actor.source == actor.id);
    }

    /// Those whose nodes have gone stay if they, or what hangs from them, have been edited or are named elsewhere.
    void orphanOrRemoveUnmatched() {
        std::set<std::uint32_t> unwanted;
        for (Known& each : known_) {
            if (each.fresh == noIndex && each.actor != noIndex) {
                unwanted.insert(scene_.actors[each.actor].id);
            } else if (each.fresh == noIndex) {
                // The deletion holds if the node comes back.
                each.node.orphaned = true;
                import_.deleted.insert(each.node);
            }
        }
        if (unwanted.empty()) {
            return;
        }
        const std::set<std::uint32_t> gone = unwanted;
        std::set<ObjectId> editedOrNamed = named_;
        for (const ActorDesc& actor : scene_.actors) {
            if (isEdited(actor)) {
                editedOrNamed.insert({{actor.id}});
            }
        }
        for (const ObjectId object : editedOrNamed) {
            std::optional link = object;
            for (std::size_t depth = 0; link && depth <= maxAttachmentDepth; ++depth) {
                unwanted.erase(link->actor.source);
                link = parentOf(scene_, {link->actor});
            }
        }
        for (ActorDesc& actor : scene_.actors) {
            if (unwanted.contains(actor.id)) {
                changes_.removed.push_back(actor.name);
            } else if (gone.contains(actor.id) && !std::exchange(actor.origin->node.orphaned, true)) {
                changes_.orphaned.push_back(actor.name);
            }
        }
        remapReferences(scene_, [&unwanted](ObjectId object) {
            return unwanted.contains(object.actor.source) ? std::nullopt : std::optional(object);
        });
        std::erase_if(scene_.actors, [&unwanted](const ActorDesc& actor) { return unwanted.contains(actor.id); });
    }

    /// The file's hierarchy may have changed so that an attachment of the user's now closes a cycle. The user's gives
    /// way.
    void breakCycles() {
        for (ActorDesc& actor : scene_.actors) {
            const bool followsFile = actor.origin && !actor.origin->reattached && !actor.isOrphaned();
            std::optional<ObjectId> link = followsFile ? std::nullopt : actor.attachTo;
            for (std::size_t depth = 0; link && actor.attachTo && depth <= maxAttachmentDepth; ++depth) {
                if (link->actor.source == actor.id) {
                    actor.attachTo.reset();
                    changes_.detached.push_back(actor.name);
                }
                link = parentOf(scene_, {link->actor});
            }
        }
    }

    Scene& scene_;
    ImportDesc& import_;
    const TypeCatalog& types_;
    const ImportedModel& model_;
    std::set<ObjectId> named_;
    std::vector<Known> known_;
    ModelChanges changes_;
};

} // namespace

std::optional<Message> ModelChanges::words() const {
    std::optional<Message> all;
    for (const auto& [pattern, names] :
         {std::pair{phrase("Orphaned: %1."), &orphaned},
          {phrase("Found under another name or number, with your edits: %1."), &followed},
          {phrase("No longer orphaned: %1."), &restored},
          {phrase("Detached from what now hangs from them: %1."), &detached},
          {phrase("Added: %1."), &added},
          {phrase("Changed: %1."), &changed},
          {phrase("Changed in the file, but deleted or converted here: %1."), &stillDeleted},
          {phrase("Removed: %1."), &removed}}) {
        if (!names->empty()) {
            const Message sentence = say(pattern, namesInBrief(*names));
            all = all ? say("%1 %2", *all, sentence) : sentence;
        }
    }
    return all;
}

ModelChanges applyImport(Scene& scene, ImportDesc import, const TypeCatalog& types) {
    ModelChanges changes;
    if (!import.model->failure && import.role != ImportRole::Assets) {
        changes = ModelFollower(scene, import, types).follow();
        const std::vector<std::string> names = namesOf(scene.graphs);
        const std::set known(names.begin(), names.end());
        for (const GraphDesc& graph : import.model->graphs) {
            if (!known.contains(graph.name)) {
                scene.graphs.push_back(graph);
            }
        }
    }
    const std::uint32_t place = indexOfName(scene.imports, import.name);
    if (place != noIndex) {
        scene.imports[place] = std::move(import);
    } else {
        scene.imports.emplace_back() = std::move(import);
    }
    return changes;
}

std::optional<Message> orphanWords(const Scene& scene, const ImportDesc& import) {
    std::vector<std::string> names;
    for (const ActorDesc& actor : scene.actors) {
        if (isFromImport(actor, import) && actor.isOrphaned()) {
            names.push_back(actor.name);
        }
    }
    if (names.empty()) {
        return std::nullopt;
    }
    return say("%1 no longer gives these actors: %2. Their nodes are gone, or hold nothing now. They stay as orphans, "
               "with your edits and timed actions, until you delete them.",
               asValue(fileNameOf(import.path)), namesInBrief(names));
}

} // namespace fl
