// Names stored once, so that rows and events stay plain values. It only grows; any thread may use it.
#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

namespace fl {

/// 0 is the empty name.
enum class NameId : std::uint32_t {};

class NameTable {
public:
    NameTable();

    NameId intern(std::string_view name);
    /// The reference holds for as long as the table lives.
    const std::string& operator[](NameId id) const;

    [[nodiscard]] std::size_t size() const;

private:
    mutable std::mutex mutex_;
    std::deque<std::string> names_;
    std::unordered_map<std::string_view, NameId> ids_;
};

} // namespace fl
