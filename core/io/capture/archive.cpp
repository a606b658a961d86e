#include "core/io/capture/archive.h"

#include "core/record/name_table.h"

namespace fl {
namespace {

/// In a running engine these are literals, so views keep them after their scene has gone. Captures share most of them.
const char* lastingText(std::string_view text) {
    static NameTable texts;
    return texts[texts.intern(text)].c_str();
}

} // namespace

void Archive::refuse(const char* what) {
    throw BadCapture(say("It holds an impossible %1.", say(what)));
}

void Archive::beginChunk(std::string_view toRead) {
    unread_ = toRead;
    size_ = 0;
    allocated_ = 0;
    lastTick_ = 0;
    std::erase_if(objects_, [this](const auto& entry) {
        return entry.second.kept == Kept::WhileNamed && entry.second.lastChunk < chunk_ &&
               objectIds_.erase(entry.second.pointer.get()) > 0;
    });
    ++chunk_;
}

std::uint64_t Archive::readNumber() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64 && !unread_.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(unread_.front());
        unread_.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    refuse(phrase("number"));
}

void Archive::bytes(void* data, std::size_t size) {
    if (reads_) {
        require(size <= unread_.size(), phrase("length"));
        unread_.copy(static_cast<char*>(data), size);
        unread_.remove_prefix(size);
    } else {
        std::copy_n(static_cast<const char*>(data), size, reserve(size));
        size_ += size;
    }
}

std::size_t Archive::count(std::size_t items, std::size_t bytesOfEach) {
    (*this)(items);
    require(items <= unread_.size(), phrase("length"));
    // Also while writing, since a file that could not be read back must not be written.
    allocated_ += items * bytesOfEach;
    if (allocated_ > maxChunkBytes) {
        throw BadCapture(chunkTooLarge());
    }
    return items;
}

void Archive::tick(Tick& value) {
    // A tick that has not been reached is 0, and so is its code. So a step forwards is stored as one more.
    auto step = static_cast<std::int64_t>(value - lastTick_);
    if (value == 0) {
        step = 0;
    } else if (step >= 0) {
        step = static_cast<std::int64_t>(value - lastTick_ + 1);
    }
    (*this)(step);
    lastTick_ += static_cast<Tick>(step > 0 ? step - 1 : step);
    if (reads_) {
        value = step != 0 ? lastTick_ : 0;
    }
}

void Archive::text(const char*& value) {
    std::uint64_t id = 0;
    std::string fresh;
    if (!reads_) {
        const std::string_view text = value != nullptr ? value : "";
        const auto known = textIds_.find(text);
        id = known != textIds_.end() ? known->second : textsRead_.size();
        fresh = known != textIds_.end() ? "" : text;
    }
    number(id);
    require(id <= textsRead_.size(), phrase("name"));
    if (id == textsRead_.size()) {
        (*this)(fresh);
        const char* interned = lastingText(fresh);
        textsRead_.push_back(interned);
        textIds_.emplace(interned, id);
    }
    if (reads_) {
        value = textsRead_[id];
    }
}

bool Archive::refersToNew(std::shared_ptr<const void>& pointer, std::type_index type) {
    constexpr std::uint64_t isNull = 0;
    constexpr std::uint64_t isNew = 1;
    constexpr std::uint64_t firstId = 2;
    const auto written = objectIds_.find(pointer.get());
    std::uint64_t code = isNew;
    if (!pointer) {
        code = isNull;
    } else if (written != objectIds_.end()) {
        code = firstId + written->second;
    }
    number(code);
    if (code >= firstId) {
        const auto object = objects_.find(code - firstId);
        require(object != objects_.end() && object->second.type == type, phrase("reference"));
        object->second.lastChunk = chunk_;
        pointer = object->second.pointer;
    }
    return code == isNew;
}

void fields(Archive& archive, std::string& text) {
    if (const std::size_t length = archive.count(text.size(), 1); archive.reads()) {
        text.resize(length);
    }
    archive.bytes(text.data(), text.size());
}

} // namespace fl
