// How a running world takes edits to its graphs and assets, and what it counts as ground.
#include "core/assets/asset_merging.h"
#include "core/model/scene/scene.h"
#include "core/world/components/instanced_mesh_component.h"
#include "core/world/components/skeletal_mesh_component.h"
#include "core/world/world.h"

namespace fl {

GraphPtr World::compile(GraphInfo graph, const Assets& graphAssets) const {
    return std::make_shared<const CompiledGraph>(std::move(graph), *content().graphTable, types().nodes,
                                                 types().animClasses, graphAssets);
}

bool World::replaceGraph(const GraphDesc& graph) {
    std::vector<GraphDesc> descs;
    std::ranges::transform(graphs(), std::back_inserter(descs), [](const GraphPtr& each) { return each->info->desc; });
    const std::uint32_t index = indexOfName(descs, graph.name);
    GraphInfo info = analyseGraph(graph, types().catalog(), assets(), descs);
    if (index == noIndex || !info.problems.empty()) {
        return false;
    }
    const auto edited = std::make_shared<Content>(content());
    edited->graphs[index] = compile(std::move(info), assets());
    frozen_.content = edited;
    for (Owned<Component>& component : components_) {
        if (auto* character = component ? dynamic_cast<SkeletalMeshComponent*>(&*component) : nullptr;
            character != nullptr && character->runs(graph.name)) {
            noteChanged(character->index());
            character->rebuildInstances();
        }
    }
    return true;
}

void World::replaceDefinitions(const Scene& definitions, const Assets& edited) {
    const std::shared_ptr<const Content> before = frozen_.content;
    const auto next = std::make_shared<Content>(*before);
    next->multiThreadedAnimation = definitions.multiThreadedAnimation;
    if (Assets merged = mergeAssets(assets(), edited); merged != assets()) {
        next->assets = std::make_shared<const Assets>(std::move(merged));
        packet_->assets = next->assets;
    }

    const TypeCatalog catalog = types().catalog();
    const bool hasSameClips = next->assets->clips.size() == before->assets->clips.size();
    next->graphs.clear();
    for (const GraphDesc& graph : definitions.graphs) {
        const GraphPtr running = findGraph(before->graphs, graph.name);
        GraphInfo info = analyseGraph(graph, catalog, *next->assets, definitions.graphs);
        if (!info.problems.empty() && running) {
            info = *running->info;
        } else if (!info.problems.empty()) {
            info = analyseGraph(restPoseGraph(graph.name), catalog, *next->assets, {});
        }
        if (running && hasSameClips && runAlike(running->info->desc, info.desc)) {
            next->graphs.push_back(running);
        } else {
            next->graphs.push_back(compile(std::move(info), *next->assets));
        }
    }

    sortByName(next->graphs);
    frozen_.content = next;
    if (next->assets == before->assets && next->graphs == before->graphs) {
        return;
    }
    for (Owned<Component>& component : components_) {
        if (component) {
            component->onContentReplaced(*before->assets);
        }
    }
}

bool World::isCarried(const SceneComponent& component) const {
    const auto movesRoot = [this](const Directory::Entry& entry) {
        const Component* sibling = find(entry.handle);
        return sibling != nullptr && typeOf(*sibling).desc.movesRoot;
    };
    for (const SceneComponent* link = &component; link != nullptr; link = find<SceneComponent>(link->parent())) {
        if (dynamic_cast<const SkeletalMeshComponent*>(link) != nullptr ||
            std::ranges::any_of(componentsOf(link->id().actor), movesRoot)) {
            return true;
        }
    }
    return false;
}

Affine World::spaceOfPath(Handle root) const {
    const auto found = frozen_.pathSpaces.find(root);
    return found != frozen_.pathSpaces.end() ? found->second : Affine();
}

void World::renewGround() {
    std::vector<GroundPiece> pieces;
    frozen_.pathSpaces.clear();
    for (const Owned<Component>& component : components_) {
        const auto* root = component && component.type().desc.movesRoot
                               ? find<SceneComponent>(handleOf({component->id().actor}))
                               : nullptr;
        if (const auto* parent = root != nullptr ? find<SceneComponent>(root->parent()) : nullptr) {
            frozen_.pathSpaces[root->handle()] = parent->worldTransform();
        }
        const auto* primitive = component ? dynamic_cast<const PrimitiveComponent*>(&*component) : nullptr;
        if (primitive == nullptr || !primitive->isRegistered() || primitive->id().actor.ordinal != 0 ||
            primitive->mesh() == MeshId::None || !canBeGround(assets()[primitive->mesh()]) || isCarried(*primitive)) {
            continue;
        }
        if (const auto* instanced = dynamic_cast<const InstancedMeshComponent*>(primitive)) {
            for (const Affine& instance : instanced->instanceTransforms()) {
                pieces.push_back({primitive->mesh(), primitive->worldTransform() * instance});
            }
        } else {
            pieces.push_back({primitive->mesh(), primitive->worldTransform()});
        }
    }
    frozen_.ground = std::make_shared<const Ground>(assets(), pieces, ground());
}

} // namespace fl
