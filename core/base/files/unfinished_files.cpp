#include "core/base/files/unfinished_files.h"

#include <array>
#include <csignal>
#include <memory>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace fl {
namespace {

/// A signal's handler can take no lock and has no arguments, so these are global. Whoever empties a slot owns its path.
/// There are more than either program has threads to write with.
std::array<std::atomic<std::string*>, 256> unfinishedPaths;

} // namespace

UnfinishedFile::UnfinishedFile(const std::filesystem::path& path) {
    std::string* name = std::make_unique<std::string>(path.string()).release();
    for (std::atomic<std::string*>& slot : unfinishedPaths) {
        if (std::string* empty = nullptr; slot.compare_exchange_strong(empty, name)) {
            slot_ = &slot;
            return;
        }
    }
    delete name;
}

UnfinishedFile::~UnfinishedFile() {
    if (slot_ != nullptr) {
        delete slot_->exchange(nullptr);
    }
}

void removeUnfinishedFilesOnSignals() {
#if __has_include(<unistd.h>)
    const auto removeAndEnd = [](int number) {
        for (std::atomic<std::string*>& slot : unfinishedPaths) {
            if (const std::string* path = slot.exchange(nullptr)) {
                unlink(path->c_str());
            }
        }
        std::signal(number, SIG_DFL);
        std::raise(number);
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ, SIGXCPU}) {
        if (std::signal(number, removeAndEnd) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
#endif
}

} // namespace fl
