#include "core/editing/node_matching.h"

#include "core/base/hash.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <unordered_map>

namespace fl {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// To a thousandth, so that another export's rounding seldom changes it.
std::uint64_t hashVector(std::uint64_t hash, Vec3 vector) {
    for (int axis = 0; axis < 3; ++axis) {
        hash = mix(hash + static_cast<std::uint64_t>(std::llround(std::clamp(vector[axis] * 1e3, -1e18, 1e18))));
    }
    return hash;
}

/// Never 0, which stands for none, and within what a scene file's numbers hold.
std::uint32_t shortHash(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash % 1'000'000'000 + 1);
}

template <class T>
T fileValue(const ActorDesc& actor, std::string_view property, const T& otherwise) {
    const Properties& read = actor.components.front().read;
    const auto found = read.find(property);
    return found != read.end() ? std::get<T>(found->second) : otherwise;
}

/// "Rock" for "Rock_12" and "Rock.003", which some exporters number afresh each time.
std::string_view familyOf(std::string_view name) {
    const std::string_view authored = authoredNameOf(name);
    return authored.substr(0, authored.find_last_not_of("0123456789 ._-") + 1);
}

using NodeIndices = std::vector<std::uint32_t>;

/// By node, and last for the top of the model. Of namesakes, "Rock" came before "Rock (2)", and that before "Rock
/// (10)".
std::vector<NodeIndices> childrenOf(std::span<const NodeIdentity> nodes) {
    std::unordered_map<std::string_view, std::uint32_t> byName;
    NodeIndices order(nodes.size());
    std::iota(order.begin(), order.end(), 0U);
    for (const std::uint32_t i : order) {
        byName.try_emplace(nodes[i].name, i);
    }
    std::ranges::stable_sort(order, {}, [&nodes](std::uint32_t i) {
        return std::pair(nodes[i].name.size(), std::string_view(nodes[i].name));
    });
    std::vector<NodeIndices> children(nodes.size() + 1);
    for (const std::uint32_t i : order) {
        const auto parent = byName.find(nodes[i].parent);
        children[parent != byName.end() ? parent->second : nodes.size()].push_back(i);
    }
    return children;
}

/// It works down from the top, so that what a node has within its parent counts before where it is in the model: when a
/// row of like things moves along by one, each stands where its neighbour stood.
class NodeMatcher {
public:
    NodeMatcher(std::span<const NodeIdentity> known, std::span<const NodeIdentity> fresh)
        : known_(known), fresh_(fresh), knownChildren_(childrenOf(known)), freshChildren_(childrenOf(fresh)),
          matches_(known.size(), noIndex), owners_(fresh.size(), noIndex), isReached_(fresh.size()) {
        for (std::uint32_t i = 0; i < known.size(); ++i) {
            everything_.known.push_back(i);
            gained_[authoredNameOf(known[i].name)] -= known[i].orphaned ? 0 : 1;
        }
        for (std::uint32_t i = 0; i < fresh.size(); ++i) {
            everything_.fresh.push_back(i);
            ++gained_[authoredNameOf(fresh[i].name)];
        }
    }

    NodeIndices match() {
        std::vector<Group> level{{knownChildren_.back(), freshChildren_.back()}};
        while (!level.empty()) {
            bool hasUnmatched = false;
            for (const Group& siblings : level) {
                matchAmongSiblings(siblings);
                for (const std::uint32_t node : siblings.fresh) {
                    hasUnmatched = hasUnmatched || owners_[node] == noIndex;
                }
            }
            if (hasUnmatched) {
                matchAnywhere();
                for (const Group& siblings : level) {
                    matchNamesakesInOrder(siblings);
                }
            }
            level = levelBelow(level);
        }
        return matches_;
    }

private:
    using Node = const NodeIdentity&;
    enum class Among : std::uint8_t { All, Unmatched };

    struct Group {
        NodeIndices known;
        NodeIndices fresh;
    };

    /// An empty node has nothing but its name to tell it from another in the same place.
    static std::string_view familyIfEmpty(Node node) {
        return node.shape == 0 ? familyOf(node.name) : std::string_view();
    }

    /// From the strongest evidence to the weakest.
    void matchAmongSiblings(Group siblings) {
        for (const std::uint32_t node : siblings.fresh) {
            isReached_[node] = true;
        }
        matchInOrderBy(siblings, [](Node node) { return std::tie(node.name, node.local, node.shape); });
        matchInOrderBy(siblings,
                       [](Node node) { return std::tuple(authoredNameOf(node.name), node.local, node.shape); });
        matchInOrderBy(siblings, [](Node node) { return std::tuple(familyOf(node.name), node.local, node.shape); });
        // An orphan's node was known to be gone, so it takes more than this to say that it is back.
        std::erase_if(siblings.known, [this](std::uint32_t i) { return known_[i].orphaned; });
        // Moved; renamed; remodelled.
        matchUniqueBy(siblings, Among::All,
                      [](Node node) { return std::tuple(authoredNameOf(node.name), node.shape); });
        matchUniqueBy(siblings, Among::Unmatched,
                      [](Node node) { return std::tuple(node.local, node.shape, familyIfEmpty(node)); });
        matchUniqueBy(siblings, Among::Unmatched,
                      [](Node node) { return std::tuple(familyOf(node.name), node.local); });
    }

    /// For nodes that have another parent now.
    void matchAnywhere() {
        const Group& all = everything_;
        matchInOrderBy(all, [](Node node) { return std::tuple(authoredNameOf(node.name), node.place, node.shape); });
        matchUniqueBy(all, Among::All, [](Node node) { return authoredNameOf(node.name); });
        matchUniqueBy(all, Among::All, [](Node node) { return std::tuple(authoredNameOf(node.name), node.shape); });
        matchUniqueBy(all, Among::Unmatched,
                      [](Node node) { return std::tuple(node.place, node.shape, familyIfEmpty(node)); });
    }

    [[nodiscard]] std::vector<Group> levelBelow(const std::vector<Group>& level) const {
        std::vector<Group> below;
        for (const Group& siblings : level) {
            for (const std::uint32_t node : siblings.fresh) {
                if (!freshChildren_[node].empty()) {
                    below.push_back({owners_[node] != noIndex ? knownChildren_[owners_[node]] : NodeIndices(),
                                     freshChildren_[node]});
                }
            }
        }
        return below;
    }

    template <class KeyOf>
    auto groupsBy(const Group& nodes, Among among, KeyOf keyOf) const {
        std::map<decltype(keyOf(NodeIdentity())), Group> groups;
        if (std::ranges::none_of(nodes.fresh, [this](std::uint32_t i) { return owners_[i] == noIndex; })) {
            return groups;
        }
        for (const std::uint32_t i : nodes.known) {
            if (among == Among::All || matches_[i] == noIndex) {
                groups[keyOf(known_[i])].known.push_back(i);
            }
        }
        for (const std::uint32_t i : nodes.fresh) {
            if (among == Among::All || owners_[i] == noIndex) {
                groups[keyOf(fresh_[i])].fresh.push_back(i);
            }
        }
        return groups;
    }

    void pair(std::uint32_t known, std::uint32_t fresh) {
        if (isReached_[fresh] && matches_[known] == noIndex && owners_[fresh] == noIndex) {
            matches_[known] = fresh;
            owners_[fresh] = known;
        }
    }

    /// For a key that says so much that nodes which share it cannot be told apart.
    template <class KeyOf>
    void matchInOrderBy(const Group& nodes, KeyOf keyOf) {
        for (const auto& [key, group] : groupsBy(nodes, Among::Unmatched, keyOf)) {
            for (std::size_t i = 0; i < std::min(group.known.size(), group.fresh.size()); ++i) {
                pair(group.known[i], group.fresh[i]);
            }
        }
    }

    template <class KeyOf>
    void matchUniqueBy(const Group& nodes, Among among, KeyOf keyOf) {
        for (const auto& [key, group] : groupsBy(nodes, among, keyOf)) {
            if (group.known.size() == 1 && group.fresh.size() == 1) {
                pair(group.known.front(), group.fresh.front());
            }
        }
    }

    /// If they are as many as before, and none is known to have shifted. Their shapes must agree too, unless the whole
    /// family has changed while no namesake came or went, as in an export at another scale.
    void matchNamesakesInOrder(Group siblings) {
        std::erase_if(siblings.known, [this](std::uint32_t i) { return known_[i].orphaned; });
        for (const auto& [name, group] :
             groupsBy(siblings, Among::All, [](Node node) { return authoredNameOf(node.name); })) {
            const auto isUnmatched = [this](std::uint32_t i) { return matches_[i] == noIndex; };
            const bool allChanged = gained_[name] == 0 && std::ranges::all_of(group.known, isUnmatched);
            const auto fits = [&](std::uint32_t old, std::uint32_t now) {
                const bool areFree = matches_[old] == noIndex && owners_[now] == noIndex;
                return matches_[old] == now || (areFree && (allChanged || known_[old].shape == fresh_[now].shape));
            };
            const bool keptOrder = std::ranges::equal(group.known, group.fresh, fits);
            for (std::size_t i = 0; keptOrder && i < group.known.size(); ++i) {
                pair(group.known[i], group.fresh[i]);
            }
        }
    }

    std::span<const NodeIdentity> known_;
    std::span<const NodeIdentity> fresh_;
    std::vector<NodeIndices> knownChildren_;
    std::vector<NodeIndices> freshChildren_;
    Group everything_;
    std::unordered_map<std::string_view, int> gained_; ///< By name: how many more nodes have it than did.
    NodeIndices matches_;                              ///< By known node.
    NodeIndices owners_;                               ///< By fresh node.
    std::vector<bool> isReached_;                      ///< By fresh node: whether its level has come.
};

Affine fileTransformOf(const ActorDesc& actor) {
    return toAffine({fileValue(actor, "position", Vec3(0)), fromEulerDegrees(fileValue(actor, "rotation", Vec3(0))),
                     fileValue(actor, "scale", Vec3(1))});
}

std::uint32_t hashOfTransform(const Affine& place, const std::string& bone) {
    std::uint64_t hash = hashBytes(std::as_bytes(std::span(bone)), 0);
    for (const Vec3 column : {place.column(0), place.column(1), place.column(2), place.position()}) {
        hash = hashVector(hash, column);
    }
    return shortHash(hash);
}

} // namespace

std::string_view authoredNameOf(std::string_view name) {
    const std::size_t bracket = name.rfind(" (");
    if (bracket != std::string_view::npos && name.ends_with(')') &&
        name.find_first_not_of(decimalDigits, bracket + 2) == name.size() - 1) {
        name = name.substr(0, bracket);
    }
    constexpr std::string_view unnamed = "Node ";
    if (name.starts_with(unnamed) && name.find_first_not_of(decimalDigits, unnamed.size()) == std::string_view::npos) {
        return name.substr(0, unnamed.size() - 1);
    }
    return name;
}

void identifyNodes(std::span<ActorDesc> actors, const Assets& assets) {
    std::unordered_map<std::string_view, std::uint64_t> meshShapes;
    for (const Mesh& mesh : assets.meshes) {
        meshShapes[mesh.name] = hashVector(hashVector(mesh.trianglesOf(0), mesh.bounds.center), mesh.bounds.extent);
    }
    std::unordered_map<std::uint32_t, const ActorDesc*> byId;
    for (const ActorDesc& actor : actors) {
        byId[actor.id] = &actor;
    }
    const auto parentOfNode = [&byId](const ActorDesc& actor) {
        const auto found = actor.attachTo ? byId.find(actor.attachTo->actor.source) : byId.end();
        return found != byId.end() && !actor.origin->reattached ? found->second : nullptr;
    };
    std::unordered_map<std::uint32_t, std::uint64_t> shapes;
    for (ActorDesc& actor : actors) {
        NodeIdentity& node = actor.origin->node;
        node.parent = parentOfNode(actor) != nullptr ? parentOfNode(actor)->origin->node.name : std::string();
        node.mesh = fileValue(actor, "mesh", std::string());
        const auto mesh = meshShapes.find(node.mesh);
        Affine world;
        const ActorDesc* link = &actor;
        for (std::size_t depth = 0; link != nullptr && depth <= maxAttachmentDepth; ++depth) {
            world = fileTransformOf(*link) * world;
            if (mesh != meshShapes.end()) {
                // A sum, so that the order of children does not matter.
                shapes[link->id] += mix(mesh->second + depth);
            }
            link = parentOfNode(*link);
        }
        const std::string bone = fileValue(actor, "bone", std::string());
        node.place = hashOfTransform(world, bone);
        node.local = hashOfTransform(fileTransformOf(actor), bone);
    }
    for (ActorDesc& actor : actors) {
        actor.origin->node.shape = shapes.contains(actor.id) ? shortHash(shapes[actor.id]) : 0;
    }
}

std::vector<std::uint32_t> matchNodes(std::span<const NodeIdentity> known, std::span<const NodeIdentity> fresh) {
    return known.empty() ? NodeIndices() : NodeMatcher(known, fresh).match();
}

} // namespace fl
