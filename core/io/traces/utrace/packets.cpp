#include "core/io/traces/utrace/packets.h"

#include "core/io/traces/utrace/event_types.h"

#include <lz4.h>

namespace fl::utrace {

Result<std::size_t> readHeader(std::string_view bytes) {
    constexpr std::uint64_t knownTransport = 4;
    constexpr std::uint64_t knownProtocol = 7;
    const auto refuse = [=](std::uint64_t transport, std::uint64_t protocol) {
        return fail(say("It is an Unreal trace of protocol %1 and transport %2. FrameLens reads protocol %3 with "
                        "transport %4. Open it in Unreal Insights, and export its timing events as CSV.",
                        protocol, transport, knownProtocol, knownTransport));
    };
    constexpr std::size_t shortest = 6;
    if (bytes.size() < shortest) {
        return 0;
    }
    if (bytes.starts_with(oldSignature)) {
        return refuse(numberOf(bytes.substr(4, 1)), numberOf(bytes.substr(5, 1)));
    }
    if (!bytes.starts_with(signature)) {
        return fail(say("It is not an Unreal trace: it does not begin with \"%1\".", signature));
    }
    const std::size_t versionsAt = shortest + numberOf(bytes.substr(4, 2));
    if (bytes.size() < versionsAt + 2) {
        return 0;
    }
    const std::uint64_t transport = numberOf(bytes.substr(versionsAt, 1));
    const std::uint64_t protocol = numberOf(bytes.substr(versionsAt + 1, 1));
    if (transport != knownTransport || protocol != knownProtocol) {
        return refuse(transport, protocol);
    }
    return versionsAt + 2;
}

std::optional<std::string_view> Packet::unpack(std::string& buffer) const {
    constexpr std::size_t sizeBytes = 2;
    if (!isPacked) {
        return payload;
    }
    if (payload.size() < sizeBytes) {
        return std::nullopt;
    }
    const auto size = static_cast<int>(numberOf(payload.substr(0, sizeBytes)));
    buffer.resize(std::max(buffer.size(), static_cast<std::size_t>(size)));
    const int made = LZ4_decompress_safe(payload.data() + sizeBytes, buffer.data(),
                                         static_cast<int>(payload.size() - sizeBytes), size);
    return made == size ? std::optional(std::string_view(buffer).substr(0, static_cast<std::size_t>(size)))
                        : std::nullopt;
}

} // namespace fl::utrace
