// The document's files: saving, the autosave that outlives a crash, and its model files. All are read and written in
// the background, and a failure is reported through Notices::fail().
#pragma once

#include "core/editing/placing/placing.h"
#include "core/model/scene/scene.h"
#include "widgets/workspace/document/file_watch.h"
#include "widgets/workspace/parts.h"
#include "widgets/workspace/pending_writes.h"

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace fl {

struct OpenRequest;
/// Unsaved work that a FrameLens which is no longer running has left.
struct Recovery {
    QString file;
    QString path; ///< Where it was being saved, or empty.
    QString name;
    QDateTime time;
    std::optional<std::uint64_t> hashOfPath; ///< What that file had in it then.
};

using SceneStoreParts = Parts<Playhead, Selection, Document, Notices, Navigation, Jobs>;

class SceneStore : public QObject {
    Q_OBJECT

public:
    struct FilesAsRead {
        std::optional<std::uint64_t> sceneHash;
        std::map<std::string, Message> modelChanges; ///< By import, since the scene was saved.
    };

    explicit SceneStore(const SceneStoreParts& parts);
    ~SceneStore() override;

    /// Empty for a scene that has no `.flscene` of its own, such as a demo or a model.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const QString& name() const { return name_; }
    /// With what makes it differ from the file or demo of that name.
    [[nodiscard]] Message reportName() const;
    [[nodiscard]] bool isBusy() const { return writes_ > 0; }
    [[nodiscard]] PendingWrites& saves() { return saves_; }
    /// Whether saving goes back to the file that this opens.
    [[nodiscard]] static bool hasFileOfItsOwn(const OpenRequest& request);
    void noteOpened(const OpenRequest& request, FilesAsRead files);

    /// What a save does if the scene's own file is no longer as it was opened or saved.
    enum class IfChanged : std::uint8_t { Ask, Replace };
    /// `then` is called if it has succeeded and there has been no edit meanwhile.
    void save(const QString& path, std::function<void()> then = {}, IfChanged ifChanged = IfChanged::Ask);

    /// False, after Notices::fail(), if an export to `path` would replace the scene's file or one of its models'.
    [[nodiscard]] bool allowsExportTo(const QString& path) const;

    /// From now on, unsaved work is copied to this folder within seconds of each edit.
    void startAutosave(const QString& folder);
    /// When the user has saved their work or given it up, and is closing the window.
    void endAutosave();
    /// Newest first.
    [[nodiscard]] std::vector<Recovery> recoveries() const;
    static void discard(const Recovery& recovery);

    /// One that the scene has already is read again.
    void importModel(const QString& path, std::optional<Landing> place = {});
    void reimport(ImportDesc import, std::optional<Landing> place = {});
    void reportModels(std::span<const ImportDesc> imports);
    /// What the last reading of that import's file did to the scene, if anything.
    [[nodiscard]] std::optional<Message> changesOf(const ImportDesc& import) const;

Q_SIGNALS:
    /// The scene has been opened from this file, or saved to it.
    void fileUsed(const QString& path);
    /// Something else has changed the scene's file.
    void changedOnDisk();
    /// A save was not made, since it would have replaced such a change. `then` is that save's.
    void saveClashed(const std::function<void()>& then);

private:
    /// The scene's file as this program last read or wrote it.
    struct KnownFile {
        QString path;
        std::optional<std::uint64_t> hash;
        std::optional<std::uint64_t> announced; ///< Of the last change that the user was told of.
    };

    void finishSave(const QString& path, std::uint64_t revision);
    void lookForChange();
    void autosave();
    void finishImport(const ImportDesc& import, bool isNew, std::optional<Landing> landing);
    /// `work` runs after all that was asked for before, and `done` gets its result on this thread.
    void write(std::function<Result<>()> work, std::function<void(const Result<>&)> done);

    SceneStoreParts parts_;
    QString path_;
    QString name_;
    std::vector<Message> loadedWith_;
    /// Only the writer's thread looks into it. Each opening has its own.
    std::shared_ptr<KnownFile> known_ = std::make_shared<KnownFile>();
    FileWatch watch_;
    /// By the reading that made them, which undoing may have taken out of the scene again.
    std::map<std::weak_ptr<const ImportedModel>, Message, std::owner_less<>> modelChanges_;
    PendingWrites saves_;
    int openings_ = 0;
    int writes_ = 0;
    QString autosaveFile_;
    bool autosaveFailed_ = false;
    std::unique_ptr<QLockFile> lock_;
    QTimer autosaveTimer_;
    QThreadPool writer_;
};

} // namespace fl
