// The File menu, and what becomes of files that are dropped or that a crash has left.
#pragma once

#include "app/window/work_keeper.h"
#include "core/base/math.h"
#include "core/editing/placing/placing.h"
#include "widgets/workspace/workspace.h"

#include <QMenu>

namespace fl {

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workspace& workspace, WorkKeeper& keeper, std::function<Vec3()> placeInView, QWidget* window);

    /// Scenes open, models open or are imported, and INI files follow when that is done.
    void takeFiles(const QStringList& paths, std::optional<Landing> place = {});
    void askForFile();
    /// `rest` are taken once it is open.
    void openSource(const QString& source, const QStringList& rest = {},
                    const std::optional<Recovery>& recovery = std::nullopt);
    /// Without asking about unsaved edits.
    void openScene(const QString& source, const QStringList& rest = {},
                   const std::optional<Recovery>& recovery = std::nullopt);
    /// While a trace is shown, the actions on the scene are hidden.
    void setShowsScene(bool shows);
    /// Asks about each scene that a crash has left unsaved.
    void offerRecovery();

    /// The latest first.
    [[nodiscard]] const QStringList& recentFiles() const { return recent_; }
    void setRecentFiles(const QStringList& paths);
    void noteUsed(const QString& path);

Q_SIGNALS:
    void recentFilesChanged();
    void demoRequested(const QString& source);

private:
    void addOpenActions();
    void addSaveActions();
    void addImportExportActions();
    void addChangeExports();
    QAction* addSceneAction(const char* id, const QString& text, const QKeySequence& key,
                            const std::function<void()>& act);
    void openTrace(const QString& path);
    void addToScene(const QStringList& paths, std::optional<Landing> place = {});

    Workspace& workspace_;
    WorkKeeper& keeper_;
    std::function<Vec3()> placeInView_;
    QWidget* window_;
    QMenu* recentMenu_ = nullptr;
    QList<QAction*> sceneActions_;
    QStringList recent_;
    QStringList pendingPaths_; ///< To be added to the scene that is being opened.
};

} // namespace fl
