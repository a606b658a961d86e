#include "core/assets/lods/build_cache.h"

#include "core/base/enums.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cstdlib>
#include <random>

namespace fl {

namespace {

namespace fs = std::filesystem;

/// Raise it with any change to how LODs or trees are built or laid out.
constexpr std::uint64_t buildVersion = 3;
constexpr std::size_t fewestTrianglesToKeep = 512;

/// Each is a folder, and the extension of the files in it.
constexpr EnumNames<BuildKind> buildKindNames{{BuildKind::Lods, "lods"}, {BuildKind::Clusters, "clusters"}};

std::string extensionOfKind(BuildKind kind) {
    return '.' + std::string(buildKindNames[kind]);
}

} // namespace

CacheEntry::CacheEntry(const fs::path& folder, BuildKind kind, const Mesh& mesh, std::uint64_t settings) {
    if (folder.empty() || mesh.trianglesOf(0) < fewestTrianglesToKeep) {
        return;
    }
    Arrays content{std::as_bytes(std::span(mesh.vertices)), std::as_bytes(std::span(mesh.paint))};
    for (const Section& section : mesh.sections) {
        content.push_back(std::as_bytes(std::span(mesh.indices).subspan(section.firstIndex, section.indexCount)));
    }
    key_ = mix(mix(buildVersion) + MESHOPTIMIZER_VERSION) + settings;
    key_ = checksumOf(content);
    path_ = folder / buildKindNames[kind] / (std::to_string(key_) + extensionOfKind(kind));
}

std::uint64_t CacheEntry::checksumOf(const Arrays& arrays) const {
    std::uint64_t hash = key_;
    for (const std::span<const std::byte> bytes : arrays) {
        hash = hashBytes(bytes, hash);
    }
    return hash;
}

void CacheEntry::writeArrays(const std::vector<std::uint64_t>& counts, const Arrays& arrays) const {
    if (path_.empty()) {
        return;
    }
    std::error_code error;
    fs::create_directories(path_.parent_path(), error);
    const fs::path partial =
        path_.parent_path() / ("partial-" + std::to_string(std::random_device()()) + path_.extension().string());
    std::ofstream file(partial, std::ios::binary);
    const auto writeBytes = [&file](std::span<const std::byte> bytes) {
        file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    };
    for (std::size_t array = 0; array < arrays.size(); ++array) {
        writeBytes(std::as_bytes(std::span(&counts[array], 1)));
        writeBytes(arrays[array]);
    }
    const std::uint64_t checksum = checksumOf(arrays);
    writeBytes(std::as_bytes(std::span(&checksum, 1)));
    file.close();
    if (file) {
        fs::rename(partial, path_, error);
    }
    fs::remove(partial, error);
}

void pruneBuildCache(const fs::path& folder, std::uintmax_t mostBytes) {
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const BuildKind kind : allOf<BuildKind>) {
        for (fs::directory_iterator entry(folder / buildKindNames[kind], error); entry != fs::directory_iterator();
             entry.increment(error)) {
            if (entry->path().extension() == extensionOfKind(kind)) {
                files.emplace_back(entry->last_write_time(error), entry->path());
            }
        }
    }
    std::ranges::sort(files, std::greater());
    std::uintmax_t kept = 0;
    for (const auto& [time, path] : files) {
        const std::uintmax_t size = fs::file_size(path, error);
        if (!error) {
            constexpr std::uintmax_t diskBlock = 4096;
            kept += std::max(size, diskBlock);
        }
        if (kept > mostBytes) {
            fs::remove(path, error);
        }
    }
}

fs::path usersBuildCache() {
    for (const auto& [variable, within] : {std::pair("XDG_CACHE_HOME", ""), {"LOCALAPPDATA", ""}, {"HOME", ".cache"}}) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable while other threads run
        if (const char* value = std::getenv(variable); value != nullptr && fs::path(value).is_absolute()) {
            return fs::path(value) / within / "FrameLens";
        }
    }
    return {};
}

} // namespace fl
