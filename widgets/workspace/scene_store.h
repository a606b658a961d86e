// The document's files: saving, the autosave that outlives a crash, and its model files. All are read and written in
// the background, and a failure is reported through Workspace::failed().
#pragma once

#include "core/model/scene.h"

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace fl {

struct OpenRequest;
class Workspace;

/// Unsaved work that a FrameLens which is no longer running has left.
struct Recovery {
    QString file;
    QString path; ///< Where it was being saved, or empty.
    QString name;
    QDateTime time;
};

class SceneStore : public QObject {
    Q_OBJECT

public:
    explicit SceneStore(Workspace& workspace);
    ~SceneStore() override;

    /// Empty for a scene that has no `.flscene` of its own, such as a demo or a model.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] bool isBusy() const { return writes_ > 0; }
    void noteOpened(const OpenRequest& request);

    /// `then` is called if it has succeeded and there has been no edit meanwhile.
    void save(const QString& path, std::function<void()> then = {});

    /// From now on, unsaved work is copied to this folder within seconds of each edit.
    void startAutosave(const QString& folder);
    /// When the user has saved their work or given it up, and is closing the window.
    void endAutosave();
    /// Newest first.
    [[nodiscard]] std::vector<Recovery> recoveries() const;
    static void discard(const Recovery& recovery);

    /// One that the scene has already is read again.
    void importModel(const QString& path);
    void reimport(ImportDesc import);
    void reportModels(std::span<const ImportDesc> imports);

Q_SIGNALS:
    /// The scene has been opened from this file, or saved to it.
    void fileUsed(const QString& path);

private:
    void autosave();
    void finishImport(const ImportDesc& import, bool isNew);
    /// `work` runs after all that was asked for before, and `done` gets its result on this thread.
    void write(std::function<Result<>()> work, std::function<void(const Result<>&)> done);

    Workspace& workspace_;
    QString path_;
    QString name_;
    int openings_ = 0;
    int writes_ = 0;
    QString autosaveFile_;
    bool autosaveFailed_ = false;
    std::unique_ptr<QLockFile> lock_;
    QTimer autosaveTimer_;
    QThreadPool writer_;
};

} // namespace fl
