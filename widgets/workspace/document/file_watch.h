// Notices when something else changes a file.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace fl {

/// Nothing if the file cannot be read. Times are no guide: tools touch files, and copies keep old times.
[[nodiscard]] std::optional<std::uint64_t> contentHashOf(const QString& path);

class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// With an empty path, nothing.
    void watch(const QString& path);

Q_SIGNALS:
    /// Once it has been left alone for a moment. Its content may still be the same.
    void touched();

private:
    QString path_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace fl
