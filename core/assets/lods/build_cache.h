// What is built from a mesh, kept on disk under a hash of the mesh's content. Any number of programs may share the
// folder.
#pragma once

#include "core/assets/assets.h"
#include "core/base/hash.h"

#include <filesystem>
#include <fstream>

namespace fl {

/// The folder is kept under this size, by deleting what was used longest ago.
inline constexpr std::uintmax_t buildCacheBytes = std::uintmax_t{1} << 30;

/// FrameLens in the user's cache folder. Empty if the environment names none.
[[nodiscard]] std::filesystem::path usersBuildCache();

/// After entries have been written. Only entries are counted and deleted.
void pruneBuildCache(const std::filesystem::path& folder, std::uintmax_t mostBytes = buildCacheBytes);

enum class BuildKind : std::uint8_t { Lods, Clusters };

/// One file: arrays as they are in memory, each after its length, and then a checksum.
class CacheEntry {
public:
    /// `settings` is a hash of all else that the result depends on. With an empty folder, or for a mesh that is as
    /// quick to build as to read, nothing is kept.
    CacheEntry(const std::filesystem::path& folder, BuildKind kind, const Mesh& mesh, std::uint64_t settings);

    /// False if it is absent or damaged.
    template <class... Items>
    [[nodiscard]] bool read(std::vector<Items>&... arrays) const {
        std::error_code error;
        const std::uintmax_t fileBytes = std::filesystem::file_size(path_, error);
        std::ifstream file(path_, std::ios::binary);
        const auto readArray = [&]<class Item>(std::vector<Item>& items) {
            std::uint64_t count = 0;
            if (!readBytes(file, std::span(&count, 1)) || count > fileBytes / sizeof(Item)) {
                return false;
            }
            items.resize(count);
            return readBytes(file, std::span(items));
        };
        std::uint64_t checksum = 0;
        if (error || !(readArray(arrays) && ...) || !readBytes(file, std::span(&checksum, 1)) ||
            checksum != checksumOf({std::as_bytes(std::span(arrays))...})) {
            return false;
        }
        // Pruning goes by this time.
        std::filesystem::last_write_time(path_, std::filesystem::file_time_type::clock::now(), error);
        return true;
    }

    /// What cannot be stored is built again next time, so no failure is reported.
    template <class... Items>
    void write(const std::vector<Items>&... arrays) const {
        writeArrays({arrays.size()...}, {std::as_bytes(std::span(arrays))...});
    }

private:
    using Arrays = std::vector<std::span<const std::byte>>;

    template <class Item>
    static bool readBytes(std::ifstream& file, std::span<Item> items) {
        return file.read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(items.size_bytes()))
            .good();
    }
    [[nodiscard]] std::uint64_t checksumOf(const Arrays& arrays) const;
    void writeArrays(const std::vector<std::uint64_t>& counts, const Arrays& arrays) const;

    std::uint64_t key_ = 0;
    std::filesystem::path path_;
};

} // namespace fl
