// The File menu, and the questions that keep work from being lost: before another scene is opened, before the window
// closes, and after a crash.
#pragma once

#include "widgets/workspace/workspace.h"

#include <QMenu>

namespace fl {

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workspace& workspace, QWidget* window);

    /// Scenes open, models open or are imported, and INI files follow when that is done.
    void takeFiles(const QStringList& paths);
    void askForFile();
    /// `rest` are taken once it is open.
    void openSource(const QString& source, const QStringList& rest = {},
                    const std::optional<Recovery>& recovery = std::nullopt);
    /// Calls `proceed` once the user has saved their edits or given them up, or at once if there are none.
    void whenSafe(const std::function<void()>& proceed);
    /// Asks about each scene that a crash has left unsaved.
    void offerRecovery();

    /// The latest first.
    [[nodiscard]] const QStringList& recentFiles() const { return recent_; }
    void setRecentFiles(const QStringList& paths);
    void noteUsed(const QString& path);

Q_SIGNALS:
    void recentFilesChanged();
    /// A trace opens in a window of its own.
    void traceRequested(const QString& path);

private:
    void addOpening();
    void addSaving();
    void addExchange();
    [[nodiscard]] QString stemOfScene() const;
    QAction* addForScene(const char* id, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act);
    void addToScene(const QStringList& paths);
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);

    Workspace& workspace_;
    QWidget* window_;
    QMenu* recentMenu_ = nullptr;
    QStringList recent_;
    QStringList waiting_;
};

} // namespace fl
