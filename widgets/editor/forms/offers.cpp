#include "widgets/editor/forms/offers.h"

#include "core/model/scene/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"

#include <QCoreApplication>

namespace fl {
namespace {

PickItem noneItem() {
    return {QCoreApplication::translate("PropertyEditor", "(none)"), std::string()};
}

std::vector<PickItem> withNone(std::vector<PickItem> items) {
    for (PickItem& item : items) {
        if (item.parent != noIndex) {
            ++item.parent;
        }
    }
    items.insert(items.begin(), noneItem());
    return items;
}

template <class Names>
std::vector<PickItem> plainItems(const Names& names) {
    std::vector<PickItem> items;
    items.reserve(names.size());
    for (const std::string& name : names) {
        items.push_back({toQt(name), name});
    }
    return items;
}

std::vector<PickItem> assetItems(const Scene& scene, std::span<const std::string> names) {
    std::vector<PickItem> items;
    std::map<const ImportDesc*, std::uint32_t> headings{{nullptr, noIndex}};
    for (const std::string& name : names) {
        const ImportDesc* import = importOfAsset(scene, name);
        if (headings.try_emplace(import, static_cast<std::uint32_t>(items.size())).second) {
            items.push_back({toQt(import->name)});
        }
        items.push_back({toQt(nameWithinModel(scene, name)), name, headings[import]});
    }
    return items;
}

std::vector<PickItem> boneItems(const Assets& assets, SkeletonId only) {
    std::vector<PickItem> items;
    for (std::uint32_t skeleton = 0; skeleton < assets.skeletons.size(); ++skeleton) {
        if (only == SkeletonId::None || raw(only) == skeleton) {
            addBoneItems(items, assets.skeletons[skeleton], noIndex);
        }
    }
    return items;
}

void addActorItems(std::vector<PickItem>& items, const Scene& scene, ActorId actor) {
    const auto root = static_cast<std::uint32_t>(items.size());
    const std::span components = componentsOf(scene, actor);
    for (std::uint32_t index = 0; index < components.size(); ++index) {
        const std::string path = objectPath(scene, {actor, index});
        items.push_back({toQt(path), path, index == 0 ? noIndex : root});
    }
}

void addNamesInGraph(std::set<std::string>& names, const GraphDesc& graph, const TypeCatalog& types, NamedThing kind) {
    if (kind == NamedThing::Variable) {
        std::ranges::transform(graph.variables, std::inserter(names, names.end()), &VariableDesc::name);
    }
    for (const NodeDesc& node : graph.nodes) {
        if (kind == NamedThing::State) {
            names.insert(node.states.begin(), node.states.end());
        }
        for (const PropertyDesc& property : types.nodes[indexOfName(types.nodes, node.type)].properties) {
            if (property.shown.names == kind) {
                const auto own = node.properties.find(property.name);
                names.insert(std::get<std::string>(own != node.properties.end() ? own->second : property.defaultValue));
            }
        }
    }
}

std::set<std::string> knownNames(const Document& document, NamedThing kind) {
    std::set<std::string> names;
    for (const GraphDesc& graph : document.scene().graphs) {
        addNamesInGraph(names, graph, document.types(), kind);
    }
    for (const Montage& montage : document.scene().montages) {
        const std::map<NamedThing, std::string> own{{NamedThing::Montage, montage.name},
                                                    {NamedThing::Slot, montage.slot},
                                                    {NamedThing::SyncGroup, montage.syncGroup}};
        if (own.contains(kind)) {
            names.insert(own.at(kind));
        }
    }
    if (kind == NamedThing::Notify || kind == NamedThing::Marker) {
        for (const Clip& clip : document.assets()->clips) {
            std::ranges::transform(kind == NamedThing::Notify ? clip.notifies : clip.markers,
                                   std::inserter(names, names.end()), &ClipMark::name);
        }
    } else if (kind == NamedThing::Curve) {
        for (const Skeleton& skeleton : document.assets()->skeletons) {
            names.insert(skeleton.curveNames.begin(), skeleton.curveNames.end());
        }
    }
    names.erase(std::string());
    return names;
}

} // namespace

Offer offerFor(const Document& document, const PropertyDesc& property, SkeletonId skeleton) {
    const auto shortName = [&document](const std::string& name) {
        return name.empty() ? noneItem().text : toQt(nameWithinModel(document.scene(), name));
    };
    const auto picked = [&](auto list) {
        return Offer{Offer::Kind::Pick, [list] { return withNone(list()); }, shortName};
    };
    switch (property.kind) {
    case PropertyKind::Mesh:
        return picked([&document] { return assetItems(document.scene(), namesOf(document.assets()->meshes)); });
    case PropertyKind::Material:
        return picked([&document] { return assetItems(document.scene(), namesOf(document.assets()->materials)); });
    case PropertyKind::Clip: return picked([&document, skeleton] { return clipItems(document, skeleton); });
    case PropertyKind::Bone: return picked([&document, skeleton] { return boneItems(*document.assets(), skeleton); });
    case PropertyKind::Graph: {
        Offer offer = picked([&document] { return plainItems(namesOf(document.scene().graphs)); });
        offer.textOf = [](const std::string& name) { return name.empty() ? noneItem().text : toQt(name); };
        return offer;
    }
    case PropertyKind::Text:
        if (const NamedThing kind = property.shown.names; kind != NamedThing::None) {
            return {Offer::Kind::Suggest, [&document, kind] { return plainItems(knownNames(document, kind)); }};
        }
        return {};
    case PropertyKind::Bool:
    case PropertyKind::Int:
    case PropertyKind::Float:
    case PropertyKind::Vector:
    case PropertyKind::Choice:
    case PropertyKind::Points:
    case PropertyKind::Objects:
    case PropertyKind::Color: return {};
    }
    unreachable();
}

Offer offerOfNames(Offer::Kind kind, std::vector<std::string> names) {
    return {kind, [names = std::move(names)] { return plainItems(names); }};
}

Offer offerOfObjects(const Document& document, std::optional<ActorId> owner) {
    const auto list = [&document, owner] {
        const Scene& scene = document.scene();
        std::vector<PickItem> items;
        for (const ComponentDesc& sibling : owner ? componentsOf(scene, *owner) : std::span<const ComponentDesc>()) {
            items.push_back({toQt('/' + sibling.name), '/' + sibling.name});
        }
        for (const ActorDesc& actor : scene.actors) {
            addActorItems(items, scene, {actor.id});
        }
        for (const ScatterDesc& rule : scene.scatters) {
            constexpr std::uint32_t mostOfRule = 1000;
            for (std::uint32_t ordinal = 1; ordinal <= std::min(rule.count, mostOfRule); ++ordinal) {
                addActorItems(items, scene, {rule.id, ordinal});
            }
        }
        return items;
    };
    return {Offer::Kind::Pick, list};
}

std::vector<PickItem> clipItems(const Document& document, SkeletonId skeleton) {
    std::vector<std::string> names;
    for (const Clip& clip : document.assets()->clips) {
        if (skeleton == SkeletonId::None || clip.partFor(skeleton) != nullptr) {
            names.push_back(clip.name);
        }
    }
    return assetItems(document.scene(), names);
}

void addBoneItems(std::vector<PickItem>& items, const Skeleton& skeleton, std::uint32_t parent,
                  const std::string& prefix) {
    const auto first = static_cast<std::uint32_t>(items.size());
    for (std::size_t joint = 0; joint < skeleton.parents.size(); ++joint) {
        const std::uint32_t above = skeleton.parents[joint];
        items.push_back({toQt(skeleton.jointNames[joint]), prefix + skeleton.jointNames[joint],
                         above != noIndex ? first + above : parent});
    }
}

SkeletonId skeletonOf(const Document& document, ObjectId object) {
    const TypeDesc* type = document.typeOf(object);
    if (type == nullptr || type->find("graph") == nullptr || type->find("mesh") == nullptr) {
        return SkeletonId::None;
    }
    const std::vector<Mesh>& meshes = document.assets()->meshes;
    const std::uint32_t mesh = indexOfName(meshes, std::get<std::string>(document.value(object, *type->find("mesh"))));
    return mesh != noIndex ? meshes[mesh].skeleton : SkeletonId::None;
}

SkeletonId skeletonFor(const Document& document, ObjectId object, const PropertyDesc& property) {
    if (property.kind != PropertyKind::Bone) {
        return SkeletonId::None;
    }
    const std::optional<ObjectId> owner = property.name == "bone" ? parentOf(document.scene(), object) : object;
    return owner ? skeletonOf(document, *owner) : SkeletonId::None;
}

} // namespace fl
