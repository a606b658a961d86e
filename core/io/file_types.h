// What a source is, by its name and its first bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fl {

enum class FileType : std::uint8_t {
    Scene,    ///< For loadScene(). So is a demo, and a name that leads nowhere, which it then explains.
    Model,    ///< For readModel(), or as a whole scene for loadScene().
    Capture,  ///< For loadCapture().
    Settings, ///< For readIniFiles().
    Trace,    ///< For readTraceFile(). Any file that is none of the others.
};

inline constexpr std::string_view captureSignature{"\x89"
                                                   "FLCAP\r\n"};

[[nodiscard]] FileType fileTypeOf(std::string_view source);
/// The one that such a file is written with.
[[nodiscard]] std::string_view extensionOf(FileType type);
/// For a file dialog, as in "*.gltf *.glb".
[[nodiscard]] std::string filePatternsOf(FileType type);

} // namespace fl
