// The outer form of a .utrace: its header, and the packets that follow.
#pragma once

#include "core/base/result.h"

#include <optional>
#include <string>
#include <string_view>

namespace fl::utrace {

inline constexpr std::string_view signature = "2CRT";
inline constexpr std::string_view oldSignature = "ECRT";

/// Gives the header's size, or 0 if it is not all there.
[[nodiscard]] Result<std::size_t> readHeader(std::string_view bytes);

struct Packet {
    std::string_view payload;
    bool isPacked = false;

    /// Nothing if it is damaged.
    [[nodiscard]] std::optional<std::string_view> unpack(std::string& buffer) const;
};

} // namespace fl::utrace
