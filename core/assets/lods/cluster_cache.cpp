#include "core/assets/lods/cluster_cache.h"

#include "core/base/hash.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>

namespace fl {
namespace {

namespace fs = std::filesystem;

/// Raise it with any change to how a tree is built or laid out.
constexpr std::uint64_t treeVersion = 2;
constexpr std::string_view treeExtension = ".clusters";

/// The arrays follow, as they are in memory.
struct TreeHeader {
    std::uint64_t checksum = 0;
    std::uint64_t indices = 0;
    std::uint64_t clusters = 0;
    std::uint64_t groups = 0;
};

template <class... Vectors>
std::uint64_t hashAll(std::uint64_t hash, const Vectors&... vectors) {
    ((hash = hashBytes(std::as_bytes(std::span(vectors)), hash)), ...);
    return hash;
}

std::uint64_t cacheKeyOf(const Mesh& mesh) {
    std::uint64_t key = hashAll(mix(treeVersion) + MESHOPTIMIZER_VERSION, mesh.vertices, mesh.paint);
    for (const Section& section : mesh.sections) {
        key = hashAll(key, std::span(mesh.indices).subspan(section.firstIndex, section.indexCount));
    }
    return key;
}

TreeHeader headerOf(const ClusterTree& tree, std::uint64_t key) {
    return {hashAll(key, tree.indices, tree.clusters, tree.groups), tree.indices.size(), tree.clusters.size(),
            tree.groups.size()};
}

std::optional<ClusterTree> readTree(const fs::path& path, std::uint64_t key) {
    std::error_code error;
    std::uintmax_t left = fs::file_size(path, error);
    if (error) {
        return std::nullopt;
    }
    std::ifstream file(path, std::ios::binary);
    const auto read = [&]<class Item>(std::vector<Item>& items, std::uint64_t count) {
        items.resize(std::min<std::uintmax_t>(count, left / sizeof(Item)));
        left -= items.size() * sizeof(Item);
        return items.size() == count &&
               file.read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(count * sizeof(Item)));
    };
    std::vector<TreeHeader> header;
    ClusterTree tree;
    const bool isWhole = read(header, 1) && read(tree.indices, header[0].indices) &&
                         read(tree.clusters, header[0].clusters) && read(tree.groups, header[0].groups) &&
                         headerOf(tree, key).checksum == header[0].checksum;
    return isWhole ? std::optional(std::move(tree)) : std::nullopt;
}

void pruneTrees(const fs::path& folder) {
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (entry->path().extension() == treeExtension) {
            files.emplace_back(entry->last_write_time(error), entry->path());
        }
    }
    std::ranges::sort(files, std::greater());
    std::uintmax_t kept = 0;
    for (const auto& [time, path] : files) {
        const std::uintmax_t size = fs::file_size(path, error);
        if (!error) {
            kept += size;
        }
        if (kept > clusterCacheBytes) {
            fs::remove(path, error);
        }
    }
}

/// A tree that cannot be stored is built again next time, so no failure is reported.
void writeTree(const ClusterTree& tree, const fs::path& path, std::uint64_t key) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    const fs::path partial =
        path.parent_path() / ("partial-" + std::to_string(std::random_device()()) + std::string(treeExtension));
    std::ofstream file(partial, std::ios::binary);
    const auto write = [&file](const auto&... vectors) {
        (file.write(reinterpret_cast<const char*>(vectors.data()),
                    static_cast<std::streamsize>(std::span(vectors).size_bytes())),
         ...);
    };
    write(std::array{headerOf(tree, key)}, tree.indices, tree.clusters, tree.groups);
    file.close();
    if (file) {
        fs::rename(partial, path, error);
    }
    fs::remove(partial, error);
    pruneTrees(path.parent_path());
}

} // namespace

fs::path usersClusterCache() {
    for (const auto& [variable, within] : {std::pair("XDG_CACHE_HOME", ""), {"LOCALAPPDATA", ""}, {"HOME", ".cache"}}) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable while other threads run
        if (const char* value = std::getenv(variable); value != nullptr && fs::path(value).is_absolute()) {
            return fs::path(value) / within / "FrameLens" / "clusters";
        }
    }
    return {};
}

std::shared_ptr<const ClusterTree> clusterTreeOf(const Mesh& mesh, const fs::path& folder, const Progress& progress) {
    const std::uint64_t key = cacheKeyOf(mesh);
    const fs::path path = folder / (std::to_string(key) + std::string(treeExtension));
    std::optional<ClusterTree> tree = folder.empty() ? std::nullopt : readTree(path, key);
    if (tree && tree->fits(mesh)) {
        // Pruning goes by this time.
        std::error_code ignored;
        fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
    } else {
        tree = buildClusterTree(mesh, progress);
        if (tree && !folder.empty()) {
            writeTree(*tree, path, key);
        }
    }
    return tree ? std::make_shared<const ClusterTree>(std::move(*tree)) : nullptr;
}

} // namespace fl
