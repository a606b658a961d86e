// The questions that keep work from being lost: on saving, before the scene is left, when its file changes, and before
// an edit discards the history.
#pragma once

#include "widgets/workspace/workspace.h"

#include <QMessageBox>
#include <QPointer>

namespace fl {

class WorkKeeper : public QObject {
    Q_OBJECT

public:
    using Action = std::function<void()>;

    WorkKeeper(Workspace& workspace, QWidget& window);

    void save();
    void saveAs();
    /// Calls `proceed` once the user has saved their work or given it up, or at once if there is none. It is not called
    /// if `context` has gone by then.
    void whenSafe(QObject* context, const Action& proceed);

    /// Without its folder and extension, for suggesting names.
    [[nodiscard]] QString stemOfScene() const;

Q_SIGNALS:
    void preferenceChanged();

private:
    void settleEdits(const Action& proceed);
    void offerCVars(const Action& ifKept, const Action& ifLeftOut);
    void prepareSave(const Action& write);
    void writeScene(const Action& then);
    void writeSceneAs(const Action& then);
    void offerReload();
    void resolveSaveConflict(const Action& then);
    void reload();
    void askAboutDiscarding();
    [[nodiscard]] QString sceneName() const;

    Workspace& workspace_;
    QWidget& window_;
    std::vector<CVarWrite> cvarsAtOpening_; ///< From the command line or the scene before, and so not work done here.
    std::vector<CVarWrite> cvarsLeftOut_;
    QPointer<QMessageBox> reloadQuestion_;
};

} // namespace fl
