#include "core/assets/lods/cluster_groups.h"

#include "core/base/ids.h"

#include <algorithm>
#include <map>
#include <utility>

namespace fl {
namespace {

constexpr std::size_t clustersPerGroup = 16;

/// By cluster or group, the number of vertices that are shared with it.
using Adjacency = std::map<std::uint32_t, std::uint32_t>;

std::vector<Adjacency> adjacencyOf(std::span<const std::span<const std::uint32_t>> clusters) {
    std::size_t vertexCount = 0;
    for (const std::span<const std::uint32_t> cluster : clusters) {
        vertexCount = std::max<std::size_t>(vertexCount, std::ranges::max(cluster) + 1);
    }
    // Each use of a vertex that an earlier cluster has, and that cluster's.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> uses;
    std::vector<std::uint32_t> lastUser(vertexCount, noIndex);
    for (std::uint32_t cluster = 0; cluster < clusters.size(); ++cluster) {
        for (const std::uint32_t vertex : clusters[cluster]) {
            if (const std::uint32_t other = std::exchange(lastUser[vertex], cluster);
                other != cluster && other != noIndex) {
                uses.insert(uses.end(), {{vertex, other}, {vertex, cluster}});
            }
        }
    }
    std::ranges::sort(uses);
    uses.erase(std::unique(uses.begin(), uses.end()), uses.end());
    std::vector<Adjacency> contacts(clusters.size());
    for (std::size_t i = 0; i < uses.size(); ++i) {
        // The hub of a fan may be in any number of clusters.
        for (std::size_t k = i + 1; k < std::min(uses.size(), i + clustersPerGroup) && uses[k].first == uses[i].first;
             ++k) {
            ++contacts[uses[i].second][uses[k].second];
            ++contacts[uses[k].second][uses[i].second];
        }
    }
    return contacts;
}

std::uint32_t mostConnected(const Adjacency& contacts) {
    return contacts.empty() ? noIndex : std::ranges::max_element(contacts, {}, &Adjacency::value_type::second)->first;
}

} // namespace

std::vector<std::vector<std::uint32_t>> groupClusters(std::span<const std::span<const std::uint32_t>> clusters) {
    const std::vector<Adjacency> contacts = adjacencyOf(clusters);
    std::vector<std::uint32_t> groupOf(clusters.size(), noIndex);
    std::vector<std::vector<std::uint32_t>> groups;
    for (std::uint32_t seed = 0; seed < clusters.size(); ++seed) {
        if (groupOf[seed] != noIndex) {
            continue;
        }
        std::vector<std::uint32_t> members;
        Adjacency ungroupedContacts;
        Adjacency groupContacts;
        auto group = static_cast<std::uint32_t>(groups.size());
        for (std::uint32_t next = seed; next != noIndex && members.size() < clustersPerGroup;
             next = mostConnected(ungroupedContacts)) {
            members.push_back(next);
            groupOf[next] = group;
            ungroupedContacts.erase(next);
            for (const auto& [other, shared] : contacts[next]) {
                if (groupOf[other] == noIndex) {
                    ungroupedContacts[other] += shared;
                } else if (groupOf[other] != group && groups[groupOf[other]].size() < clustersPerGroup * 3 / 2) {
                    groupContacts[groupOf[other]] += shared;
                }
            }
        }
        // A few are mostly border. They join a neighbour or, as islands, the group before, which is near them too.
        if (members.size() < clustersPerGroup / 2 && !groupContacts.empty()) {
            group = mostConnected(groupContacts);
        } else if (!groups.empty() && groups.back().size() + members.size() <= clustersPerGroup) {
            --group;
        } else {
            groups.emplace_back();
        }
        for (const std::uint32_t member : members) {
            groupOf[member] = group;
            groups[group].push_back(member);
        }
    }
    return groups;
}

} // namespace fl
