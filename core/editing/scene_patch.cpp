#include "core/editing/scene_patch.h"

#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"

#include <algorithm>
#include <unordered_map>

namespace fl {

namespace {

template <class Source>
void noteChanged(const std::vector<Source>& from, const std::vector<Source>& to, std::set<std::uint32_t>& changed) {
    std::unordered_map<std::uint32_t, const Source*> old;
    std::ranges::for_each(from, [&](const Source& source) { old[source.id] = &source; });
    for (const Source& source : to) {
        if (const auto node = old.extract(source.id); !node || *node.mapped() != source) {
            changed.insert(source.id);
        }
    }
    std::ranges::for_each(old, [&](const auto& entry) { changed.insert(entry.first); });
}

/// A proxy holds the place of its LOD parent, which a respawn changes.
template <class Source>
void addLodChildren(const std::vector<Source>& all, std::set<std::uint32_t>& sources) {
    const auto hasChangedLodParent = [&sources](const ComponentDesc& component) {
        const auto found = component.properties.find("lodParent");
        const auto* parents =
            found != component.properties.end() ? std::get_if<std::vector<ObjectId>>(&found->second) : nullptr;
        return parents != nullptr && !parents->empty() && sources.contains(parents->front().actor.source);
    };
    for (const Source& source : all) {
        if (std::ranges::any_of(source.components, hasChangedLodParent)) {
            sources.insert(source.id);
        }
    }
}

bool haveSameSettings(const Scene& one, const Scene& other) {
    return one.description == other.description && one.seed == other.seed &&
           one.multiThreadedAnimation == other.multiThreadedAnimation && one.cvars == other.cvars &&
           std::ranges::equal(one.imports, other.imports, {}, &ImportDesc::scale, &ImportDesc::scale);
}

} // namespace

bool haveSameAssets(const Scene& one, const Scene& other) {
    const auto sourceOf = [](const ImportDesc& import) { return std::tie(import.model, import.virtualized); };
    return one.materials == other.materials && one.meshes == other.meshes && one.montages == other.montages &&
           one.materialEdits == other.materialEdits && one.meshEdits == other.meshEdits &&
           one.clipEdits == other.clipEdits && std::ranges::equal(one.imports, other.imports, {}, sourceOf, sourceOf);
}

RespawnActors respawnOf(const Scene& scene, std::set<std::uint32_t> sources) {
    for (std::size_t known = 0; known != sources.size();) {
        known = sources.size();
        addAttached(scene, sources);
        addLodChildren(scene.actors, sources);
        addLodChildren(scene.scatters, sources);
    }
    Scene part{.seed = scene.seed, .actions = scene.actions};
    const auto isIn = [&sources](const auto& source) { return sources.contains(source.id); };
    std::ranges::copy_if(scene.actors, std::back_inserter(part.actors), isIn);
    std::ranges::copy_if(scene.scatters, std::back_inserter(part.scatters), isIn);
    return RespawnActors{{sources.begin(), sources.end()}, std::make_shared<const Scene>(std::move(part))};
}

ScenePatch::ScenePatch(const Scene& from, const Scene& to)
    : withoutActors_(definitionsOf(to)), changesAssets_(!haveSameAssets(from, to)),
      changesDefinitions_(changesAssets_ || !haveSameSettings(from, to) || namesOf(from.graphs) != namesOf(to.graphs)) {
    withoutActors_.viewpoint = to.viewpoint;
    withoutActors_.scatters = to.scatters;
    withoutActors_.actions = to.actions;
    if (from.seed != to.seed) {
        std::ranges::transform(to.scatters, std::inserter(changed_, changed_.end()), &ScatterDesc::id);
    }
    noteChanged(from.actors, to.actors, changed_);
    noteChanged(from.scatters, to.scatters, changed_);
    for (std::size_t place = 0; place < to.actors.size(); ++place) {
        if (changed_.contains(to.actors[place].id)) {
            actors_.emplace_back(place, to.actors[place]);
        }
    }
    if (!changed_.empty() || from.actions != to.actions) {
        command_ = respawnOf(to, changed_);
    }
}

void ScenePatch::applyTo(Scene& scene) const {
    std::vector<ActorDesc> old = std::move(scene.actors);
    std::erase_if(old, [this](const ActorDesc& actor) { return changed_.contains(actor.id); });
    scene = withoutActors_;
    scene.actors.reserve(old.size() + actors_.size());
    auto kept = old.begin();
    for (const auto& [place, actor] : actors_) {
        while (scene.actors.size() < place) {
            scene.actors.push_back(std::move(*kept++));
        }
        scene.actors.push_back(actor);
    }
    std::move(kept, old.end(), std::back_inserter(scene.actors));
}

} // namespace fl
