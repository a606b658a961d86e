// The files that a signal must not leave behind.
#pragma once

#include "core/base/pinned.h"

#include <atomic>
#include <filesystem>

namespace fl {

/// For a program's main(). From then on Ctrl+C, a closed pipe and the like first remove every UnfinishedFile, and then
/// end the program as they would have. A signal that is ignored, as under nohup, stays so.
void removeUnfinishedFilesOnSignals();

/// Stands for a file while it is being written. Any thread may make one.
class UnfinishedFile : Pinned {
public:
    explicit UnfinishedFile(const std::filesystem::path& path);
    ~UnfinishedFile();

private:
    std::atomic<std::string*>* slot_ = nullptr;
};

} // namespace fl
