#include "core/io/file_types.h"

#include "core/base/files/text_file.h"
#include "core/base/text.h"

#include <algorithm>
#include <fstream>
#include <vector>

namespace fl {
namespace {

std::vector<std::string_view> extensionsOf(FileType type) {
    switch (type) {
    case FileType::Scene: return {".flscene"};
    case FileType::Model: return {".gltf", ".glb"};
    case FileType::Capture: return {".flcap"};
    case FileType::Settings: return {".ini"};
    case FileType::Trace: return {".json", ".gz", ".csv", ".tsv", ".trace"};
    }
    unreachable();
}

bool beginsAsCapture(const std::filesystem::path& path) {
    std::string start(captureSignature.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == captureSignature;
}

} // namespace

FileType fileTypeOf(std::string_view source) {
    const std::string name = lowered(source);
    const std::filesystem::path path = pathFromUtf8(source);
    std::error_code ignored;
    const bool isFile = std::filesystem::is_regular_file(path, ignored);
    if (isFile && beginsAsCapture(path)) {
        return FileType::Capture;
    }
    if (name.starts_with("demo:")) {
        return FileType::Scene;
    }
    for (const FileType type : allOf<FileType>) {
        if (std::ranges::any_of(extensionsOf(type),
                                [&name](std::string_view ending) { return name.ends_with(ending); })) {
            return type;
        }
    }
    return isFile || path.has_extension() ? FileType::Trace : FileType::Scene;
}

std::string_view extensionOf(FileType type) {
    return extensionsOf(type).front();
}

std::string filePatternsOf(FileType type) {
    std::string patterns;
    for (const std::string_view extension : extensionsOf(type)) {
        patterns.append(patterns.empty() ? "*" : " *").append(extension);
    }
    return patterns;
}

} // namespace fl
