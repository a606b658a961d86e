// Values to bytes and back. One function, `fields(Archive&, T&)`, describes a type for both directions; while writing,
// it only reads its argument. docs/captures.md has the encoding.
//
// Reading trusts nothing: a count is checked against the bytes that are left before anything is allocated, and a number
// that names something is checked against what there is. A failure throws BadCapture.
#pragma once

#include "core/base/pinned.h"
#include "core/base/shared_vector.h"
#include "core/model/rows/frame_record.h"

#include <bit>
#include <cstring>
#include <map>
#include <set>
#include <stdexcept>
#include <typeindex>
#include <unordered_map>
#include <variant>

namespace fl {

inline constexpr std::size_t maxChunkBytes = std::size_t{1} << 30;

[[nodiscard]] inline Message chunkTooLarge() {
    return say("Its scene, or one of its frames, is larger than the limit of %1 MiB.", maxChunkBytes >> 20);
}

struct BadCapture : std::runtime_error {
    explicit BadCapture(Message cause) : std::runtime_error("bad capture"), message(std::move(cause)) {}
    Message message;
};

class Archive : Pinned {
public:
    enum class Direction : std::uint8_t { Write, Read };

    explicit Archive(Direction direction) : reads_(direction == Direction::Read) {}

    [[nodiscard]] bool reads() const { return reads_; }

    /// An object that neither this chunk nor the last has named is forgotten, and would be written again.
    void beginChunk(std::string_view toRead = {});
    [[nodiscard]] std::string_view written() const { return {buffer_.data(), size_}; }
    [[nodiscard]] bool isAtEnd() const { return unread_.empty(); }

    template <class... Values>
    void operator()(Values&... values) {
        (fields(*this, values), ...);
    }

    /// Values that a version of the format added. An older file leaves them as they are.
    template <class... Values>
    void since(std::uint32_t firstVersion, Values&... values) {
        if (!isOlderThan(firstVersion)) {
            (*this)(values...);
        }
    }
    [[nodiscard]] bool isOlderThan(std::uint32_t version) const { return reads_ && versionRead < version; }

    /// While reading, refuses the file unless this holds. `what` is a phrase().
    void require(bool holds, const char* what) const {
        if (reads_ && !holds) {
            refuse(what);
        }
    }

    /// A varint (LEB128): seven bits to a byte, the lowest first, with the top bit set if more follow.
    void number(std::uint64_t& value) {
        if (reads_) {
            value = readNumber();
            return;
        }
        constexpr std::size_t longestVarint = 10;
        char* to = reserve(longestVarint);
        std::uint64_t rest = value;
        for (; rest >= 0x80; rest >>= 7) {
            *to++ = static_cast<char>(rest | 0x80);
        }
        *to++ = static_cast<char>(rest);
        size_ = static_cast<std::size_t>(to - buffer_.data());
    }

    void bytes(void* data, std::size_t size);

    /// Gives the count that was written or read.
    std::size_t count(std::size_t items, std::size_t bytesOfEach);

    /// As a difference from the tick before.
    void tick(Tick& value);

    /// Each distinct text is stored once in a file.
    void text(const char*& value);

    enum class Kept : std::uint8_t { WhileNamed, ForTheFile };
    /// Objects that were shared when they were written are shared when they are read.
    template <class T>
    void shared(std::shared_ptr<const T>& pointer, Kept kept = Kept::WhileNamed) {
        std::shared_ptr<const void> known = pointer;
        if (!refersToNew(known, typeid(T))) {
            if (reads_) {
                pointer = std::static_pointer_cast<const T>(known);
            }
            return;
        }
        if (reads_) {
            pointer = std::make_shared<T>();
        }
        const std::uint64_t id = nextObject_++;
        nested([&] { fields(*this, const_cast<T&>(*pointer)); }); // NOLINT(cppcoreguidelines-pro-type-const-cast)
        objectIds_[pointer.get()] = id;
        objects_.emplace(id, Object{pointer, typeid(T), chunk_, kept});
    }

    template <class Work>
    void nested(Work work) {
        constexpr int maxDepth = 64;
        require(++depth_ <= maxDepth, phrase("depth of nesting"));
        work();
        --depth_;
    }

    std::uint32_t versionRead = 0;
    /// What ids are checked against. Null while that is itself being read.
    const RecordContext* context = nullptr;

private:
    struct Object {
        std::shared_ptr<const void> pointer;
        std::type_index type;
        std::uint64_t lastChunk = 0;
        Kept kept = Kept::WhileNamed;
    };

    [[noreturn]] static void refuse(const char* what);
    std::uint64_t readNumber();
    bool refersToNew(std::shared_ptr<const void>& pointer, std::type_index type);

    char* reserve(std::size_t bytes) {
        if (buffer_.size() - size_ < bytes) {
            buffer_.resize((size_ + bytes) * 3 / 2);
        }
        return buffer_.data() + size_;
    }

    bool reads_;
    std::string buffer_;
    std::size_t size_ = 0;
    std::string_view unread_;
    std::size_t allocated_ = 0;
    int depth_ = 0;
    Tick lastTick_ = 0;
    std::uint64_t chunk_ = 0;

    std::unordered_map<std::string_view, std::uint64_t> textIds_;
    std::vector<const char*> textsRead_;

    std::uint64_t nextObject_ = 0;
    std::unordered_map<std::uint64_t, Object> objects_;
    std::unordered_map<const void*, std::uint64_t> objectIds_;
};

/// For what is to be written, since fields() takes one kind of reference for both directions.
template <class T>
T& toWrite(const T& value) {
    return const_cast<T&>(value); // NOLINT(cppcoreguidelines-pro-type-const-cast)
}

/// All of a struct's members, in order. It stops compiling when the struct gains one, which needs a new format version.
#define FL_FIELDS(Type, ...)                                                                                           \
    inline void fields(Archive& archive, std::type_identity_t<Type>& whole) {                                          \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        archive(__VA_ARGS__);                                                                                          \
    }

template <std::integral T>
void fields(Archive& archive, T& value) {
    // Zigzag encoding: a sign goes in the lowest bit, so that small negative numbers are short too.
    constexpr bool isSigned = std::is_signed_v<T>;
    const auto wide = static_cast<std::int64_t>(value);
    const std::uint64_t signBits = wide < 0 ? ~0ULL : 0;
    std::uint64_t stored = isSigned ? static_cast<std::uint64_t>(wide) << 1 ^ signBits : wide;
    archive.number(stored);
    if (archive.reads()) {
        const std::uint64_t plain = isSigned ? stored >> 1 ^ (0 - (stored & 1)) : stored;
        value = static_cast<T>(plain);
        archive.require(static_cast<std::uint64_t>(value) == plain, phrase("number"));
    }
}

static_assert(std::endian::native == std::endian::little, "Floats are stored as they are in memory.");

template <std::floating_point T>
void fields(Archive& archive, T& value) {
    archive.bytes(&value, sizeof(value));
}

/// An enum is stored as its number, so its values may only be added to, at the end. One that names no values is an id,
/// and is checked by what holds it.
template <class Enum>
    requires std::is_enum_v<Enum>
void fields(Archive& archive, Enum& value) {
    auto number = raw(value);
    archive(number);
    if (archive.reads()) {
        archive.require(enumCount<Enum> == 0 || number < enumCount<Enum>, phrase("code"));
        value = static_cast<Enum>(number);
    }
}

template <class Enum>
void fields(Archive& archive, Flags<Enum>& flags) {
    std::uint16_t bits = flags.bits();
    archive(bits);
    if (archive.reads()) {
        flags = Flags<Enum>::fromBits(bits);
    }
}

template <class Empty>
    requires std::is_empty_v<Empty>
void fields(Archive& /*archive*/, Empty& /*nothing*/) {}

void fields(Archive& archive, std::string& text);

inline void fields(Archive& archive, const char*& text) {
    archive.text(text);
}

template <glm::length_t size>
void fields(Archive& archive, glm::vec<size, float>& vector) {
    archive.bytes(&vector, size * sizeof(float));
}

template <class T, std::size_t size>
void fields(Archive& archive, std::array<T, size>& items) {
    for (T& item : items) {
        archive(item);
    }
}

template <class T>
void fields(Archive& archive, std::vector<T>& items) {
    if (const std::size_t count = archive.count(items.size(), sizeof(T)); archive.reads()) {
        items.resize(count);
    }
    if constexpr (std::same_as<T, std::uint8_t> || std::same_as<T, float>) {
        archive.bytes(items.data(), items.size() * sizeof(T));
    } else {
        archive.nested([&] { std::ranges::for_each(items, std::ref(archive)); });
    }
}

template <class Key, class Mapped, class Order>
void fields(Archive& archive, std::map<Key, Mapped, Order>& items) {
    const std::size_t count = archive.count(items.size(), sizeof(Key) + sizeof(Mapped));
    for (auto& [key, mapped] : items) {
        archive(toWrite(key), mapped);
    }
    for (std::size_t i = 0; archive.reads() && i < count; ++i) {
        std::pair<Key, Mapped> item;
        archive(item.first, item.second);
        items.insert(items.end(), std::move(item));
    }
}

template <class T>
void fields(Archive& archive, std::set<T>& items) {
    std::vector<T> listed(items.begin(), items.end());
    archive(listed);
    if (archive.reads()) {
        items.insert(listed.begin(), listed.end());
    }
}

template <class T>
void fields(Archive& archive, std::optional<T>& value) {
    bool hasValue = value.has_value();
    archive(hasValue);
    if (hasValue) {
        archive(value ? *value : value.emplace());
    }
}

template <class... Kinds>
void fields(Archive& archive, std::variant<Kinds...>& value) {
    std::size_t index = value.index();
    archive(index);
    archive.require(index < sizeof...(Kinds), phrase("code"));
    if (std::size_t place = 0; archive.reads()) {
        // Emplaces the alternative whose index was read.
        ((place++ == index ? void(value.template emplace<Kinds>()) : void()), ...);
    }
    std::visit(archive, value);
}

template <class T>
void fields(Archive& archive, std::shared_ptr<const T>& pointer) {
    archive.shared(pointer);
}

/// The large parts of assets are stored once, however often the assets are edited.
template <class T>
void fields(Archive& archive, SharedVector<T>& items) {
    if (archive.isOlderThan(2)) {
        archive(items.edit());
    } else {
        archive.shared(items.storage(), Archive::Kept::ForTheFile);
    }
}

} // namespace fl
