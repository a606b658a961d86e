// A table of rows whose copies share storage until one of them is written to. Copying it costs a pointer per 256 rows.
// Different copies may be used by different threads; one copy may not.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace fl {

/// True if no other pointer shares the object, whose other users' reads are then known to be over.
template <class T>
bool isSoleOwner(const std::shared_ptr<T>& pointer) {
    // use_count() alone does not synchronise with the threads that let go; releasing a copy does.
    return pointer.use_count() == 1 && std::shared_ptr<T>(pointer) != nullptr;
}

template <class Row>
class SharedTable {
public:
    static constexpr std::uint32_t chunkRows = 256;

    [[nodiscard]] std::uint32_t size() const { return size_; }

    /// A row that was never written, in the table or past its end, has default values.
    const Row& operator[](std::uint32_t index) const {
        static const Row blank{};
        const std::uint32_t chunk = index / chunkRows;
        return chunk < chunks_.size() && chunks_[chunk] ? (*chunks_[chunk])[index % chunkRows] : blank;
    }

    /// Grows the table as needed.
    Row& edit(std::uint32_t index) {
        if (index >= size_) {
            size_ = index + 1;
            chunks_.resize(index / chunkRows + 1);
        }
        std::shared_ptr<Chunk>& chunk = chunks_[index / chunkRows];
        if (!chunk) {
            chunk = std::make_shared<Chunk>();
        } else if (chunk.use_count() > 1) {
            chunk = std::make_shared<Chunk>(*chunk);
        }
        return (*chunk)[index % chunkRows];
    }

    /// The storage that this table does not share with `other`.
    [[nodiscard]] std::size_t bytesApartFrom(const SharedTable& other) const {
        std::size_t bytes = 0;
        for (std::size_t i = 0; i < chunks_.size(); ++i) {
            const bool shared = i < other.chunks_.size() && chunks_[i] == other.chunks_[i];
            bytes += sizeof(chunks_[i]) + (chunks_[i] && !shared ? sizeof(Chunk) : 0);
        }
        return bytes;
    }

private:
    using Chunk = std::array<Row, chunkRows>;
    std::vector<std::shared_ptr<Chunk>> chunks_;
    std::uint32_t size_ = 0;
};

} // namespace fl
