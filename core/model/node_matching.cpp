#include "core/model/node_matching.h"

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
std::uint64_t withVector(std::uint64_t hash, Vec3 vector) {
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
T fileValue(const ActorDesc& actor, std::string_view property, T otherwise) {
    const Properties& read = actor.components.front().read;
    const auto found = read.find(property);
    return found != read.end() ? std::get<T>(found->second) : otherwise;
}

/// "Rock" for "Rock_12" and "Rock.003", which some exporters number afresh each time.
std::string_view familyOf(std::string_view name) {
    const std::string_view authored = authoredNameOf(name);
    return authored.substr(0, authored.find_last_not_of("0123456789 ._-") + 1);
}

class NodeMatcher {
public:
    NodeMatcher(std::span<const NodeIdentity> known, std::span<const NodeIdentity> fresh)
        : known_(known), fresh_(fresh), matches_(known.size(), noIndex), owners_(fresh.size(), noIndex) {}

    /// From the strongest evidence to the weakest.
    std::vector<std::uint32_t> match() {
        using Node = const NodeIdentity&;
        matchTwins([](Node node) { return std::tie(node.name, node.parent, node.place, node.shape); });
        matchTwins([](Node node) {
            return std::tuple(authoredNameOf(node.name), authoredNameOf(node.parent), node.place, node.shape);
        });
        matchTwins([](Node node) { return std::tuple(authoredNameOf(node.name), node.place, node.shape); });
        matchTwins([](Node node) { return std::tuple(familyOf(node.name), node.place, node.shape); });
        // Moved or remodelled, under a name that no other has.
        matchSingles(Among::All, [](Node node) { return authoredNameOf(node.name); });
        // Remodelled where it stood; then moved, with a mesh that none of its namesakes has.
        matchSingles(Among::Unmatched, [](Node node) { return std::tuple(familyOf(node.name), node.place); });
        matchSingles(Among::All, [](Node node) { return std::tuple(authoredNameOf(node.name), node.shape); });
        // Renamed.
        matchSingles(Among::Unmatched, [](Node node) {
            return std::tuple(node.place, node.shape, node.shape == 0 ? familyOf(node.name) : std::string_view());
        });
        matchSiblings();
        return matches_;
    }

private:
    enum class Among : std::uint8_t { All, Unmatched };

    struct Group {
        std::vector<std::uint32_t> known;
        std::vector<std::uint32_t> fresh;
    };

    template <class KeyOf>
    auto groupsBy(Among among, KeyOf keyOf) const {
        std::map<decltype(keyOf(NodeIdentity())), Group> groups;
        if (pairs_ == std::min(known_.size(), fresh_.size())) {
            return groups;
        }
        for (std::uint32_t i = 0; i < known_.size(); ++i) {
            if (among == Among::All || matches_[i] == noIndex) {
                groups[keyOf(known_[i])].known.push_back(i);
            }
        }
        for (std::uint32_t i = 0; i < fresh_.size(); ++i) {
            if (among == Among::All || owners_[i] == noIndex) {
                groups[keyOf(fresh_[i])].fresh.push_back(i);
            }
        }
        return groups;
    }

    void pair(std::uint32_t known, std::uint32_t fresh) {
        if (matches_[known] == noIndex && owners_[fresh] == noIndex) {
            matches_[known] = fresh;
            owners_[fresh] = known;
            ++pairs_;
        }
    }

    /// For a key that says so much that nodes which share it cannot be told apart.
    template <class KeyOf>
    void matchTwins(KeyOf keyOf) {
        for (const auto& [key, group] : groupsBy(Among::Unmatched, keyOf)) {
            for (std::size_t i = 0; i < std::min(group.known.size(), group.fresh.size()); ++i) {
                pair(group.known[i], group.fresh[i]);
            }
        }
    }

    template <class KeyOf>
    void matchSingles(Among among, KeyOf keyOf) {
        for (const auto& [key, group] : groupsBy(among, keyOf)) {
            if (group.known.size() == 1 && group.fresh.size() == 1) {
                pair(group.known.front(), group.fresh.front());
            }
        }
    }

    /// Namesakes under one parent go by their order, if they are as many as before and none is known to have shifted.
    void matchSiblings() {
        using Siblings = std::map<std::pair<std::string_view, std::string_view>, std::vector<std::uint32_t>>;
        const auto keyOf = [](const NodeIdentity& node) {
            return Siblings::key_type(node.parent, authoredNameOf(node.name));
        };
        Siblings before;
        std::unordered_map<std::string_view, int> gained; // By name, over the whole file.
        for (const std::uint32_t i : knownInFileOrder()) {
            --gained[authoredNameOf(known_[i].name)];
            before[keyOf(known_[i])].push_back(i);
        }
        Siblings after;
        std::unordered_map<std::string_view, std::uint32_t> freshByName;
        for (std::uint32_t i = 0; i < fresh_.size(); ++i) {
            after[keyOf(fresh_[i])].push_back(i);
            freshByName[fresh_[i].name] = i;
            ++gained[authoredNameOf(fresh_[i].name)];
        }
        for (std::uint32_t i = 0; i < fresh_.size(); ++i) {
            const std::vector<std::uint32_t>& siblings = after[keyOf(fresh_[i])];
            const auto parent = freshByName.find(fresh_[i].parent);
            if (siblings.front() != i || (parent != freshByName.end() && owners_[parent->second] == noIndex)) {
                continue;
            }
            Siblings::key_type key = keyOf(fresh_[i]);
            if (parent != freshByName.end()) {
                key.first = known_[owners_[parent->second]].name;
            }
            pairInOrder(before[key], siblings, gained[key.second] != 0);
        }
    }

    /// Of namesakes, "Rock" came before "Rock (2)", and that before "Rock (10)". Orphans are no longer in any order.
    [[nodiscard]] std::vector<std::uint32_t> knownInFileOrder() const {
        std::vector<std::uint32_t> order(known_.size());
        std::iota(order.begin(), order.end(), 0U);
        std::erase_if(order, [this](std::uint32_t i) { return known_[i].orphaned; });
        std::ranges::sort(order, {}, [this](std::uint32_t i) {
            return std::pair(known_[i].name.size(), std::string_view(known_[i].name));
        });
        return order;
    }

    /// Where namesakes have come or gone elsewhere, one may have stepped into another's place, so shapes must agree
    /// too.
    void pairInOrder(std::span<const std::uint32_t> known, std::vector<std::uint32_t> fresh, bool needsShapes) {
        std::ranges::sort(fresh, {}, [this](std::uint32_t i) {
            return std::pair(fresh_[i].name.size(), std::string_view(fresh_[i].name));
        });
        const bool keptOrder = std::ranges::equal(known, fresh, [&](std::uint32_t old, std::uint32_t now) {
            const bool areFree = matches_[old] == noIndex && owners_[now] == noIndex;
            return matches_[old] == now || (areFree && (!needsShapes || known_[old].shape == fresh_[now].shape));
        });
        for (std::size_t i = 0; keptOrder && i < known.size(); ++i) {
            pair(known[i], fresh[i]);
        }
    }

    std::span<const NodeIdentity> known_;
    std::span<const NodeIdentity> fresh_;
    std::vector<std::uint32_t> matches_; ///< By known node.
    std::vector<std::uint32_t> owners_;  ///< By fresh node.
    std::size_t pairs_ = 0;
};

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
        meshShapes[mesh.name] = withVector(withVector(mesh.trianglesOf(0), mesh.bounds.center), mesh.bounds.extent);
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
            world = toAffine({fileValue(*link, "position", Vec3(0)),
                              fromEulerDegrees(fileValue(*link, "rotation", Vec3(0))),
                              fileValue(*link, "scale", Vec3(1))}) *
                    world;
            if (mesh != meshShapes.end()) {
                // A sum, so that the order of children does not matter.
                shapes[link->id] += mix(mesh->second + depth);
            }
            link = parentOfNode(*link);
        }
        const std::string bone = fileValue(actor, "bone", std::string());
        std::uint64_t place = hashBytes(std::as_bytes(std::span(bone)), 0);
        for (const Vec3 column : {world.column(0), world.column(1), world.column(2), world.position()}) {
            place = withVector(place, column);
        }
        node.place = shortHash(place);
    }
    for (ActorDesc& actor : actors) {
        actor.origin->node.shape = shapes.contains(actor.id) ? shortHash(shapes[actor.id]) : 0;
    }
}

std::vector<std::uint32_t> matchNodes(std::span<const NodeIdentity> known, std::span<const NodeIdentity> fresh) {
    return NodeMatcher(known, fresh).match();
}

} // namespace fl
