#include "widgets/workspace/document/file_watch.h"

#include "core/base/files/text_file.h"
#include "core/base/hash.h"

#include <QFileInfo>

namespace fl {
namespace {

/// Long enough for another program to finish writing.
constexpr int millisecondsOfQuiet = 300;

} // namespace

std::optional<std::uint64_t> contentHashOf(const QString& path) {
    // Reading a pipe would use it up.
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    const Result<std::string> bytes = readFileBytes(pathFromUtf8(path.toStdString()), maxTextFileBytes);
    return bytes ? std::optional(hashBytes(std::as_bytes(std::span(*bytes)), 0)) : std::nullopt;
}

FileWatch::FileWatch() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(millisecondsOfQuiet);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&quiet_, &QTimer::timeout, this, [this] {
        // A file that was replaced is another file to the system.
        watch(path_);
        Q_EMIT touched();
    });
}

void FileWatch::watch(const QString& path) {
    path_ = path;
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    if (!path.isEmpty()) {
        // One that has gone may come back.
        const QFileInfo file(path);
        watcher_.addPath(file.exists() ? path : file.absolutePath());
    }
}

} // namespace fl
