#include "app/window/work_keeper.h"

#include "core/io/file_types.h"
#include "core/io/gltf/model_file.h"
#include "widgets/common/file_dialog.h"
#include "widgets/common/questions.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/exports.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>

namespace fl {
namespace {

constexpr std::size_t mostCVarsListed = 8;
constexpr int mousePollMilliseconds = 30;

/// A line for each.
QString cvarLines(std::span<const CVarWrite> writes) {
    QStringList lines;
    for (const CVarWrite& write : writes.first(std::min(writes.size(), mostCVarsListed))) {
        lines << toQt(std::string(infoOf(write.cvar).name) + " = " + shortest(write.value));
    }
    if (writes.size() > mostCVarsListed) {
        lines << fl::WorkKeeper::tr("and %1 more").arg(countText(writes.size() - mostCVarsListed));
    }
    return lines.join(u'\n');
}

} // namespace

WorkKeeper::WorkKeeper(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {
    connect(&workspace.store(), &SceneStore::changedOnDisk, this, &WorkKeeper::offerReload);
    connect(&workspace.store(), &SceneStore::saveClashed, this, &WorkKeeper::resolveSaveConflict);
    // Queued, since the field that made the edit is still handling the key.
    connect(&workspace.edits(), &EditDelivery::discardProposed, this, &WorkKeeper::askAboutDiscarding,
            Qt::QueuedConnection);
    connect(&workspace.opening(), &Opening::opened, this, [this] {
        cvarsAtOpening_ = workspace_.session().unsavedCVars();
        cvarsLeftOut_.clear();
    });
}

QString WorkKeeper::stemOfScene() const {
    return QFileInfo(workspace_.store().name().section(u':', -1)).completeBaseName();
}

QString WorkKeeper::sceneName() const {
    return nameText(workspace_.store().name());
}

void WorkKeeper::save() {
    prepareSave([this] { writeScene({}); });
}

void WorkKeeper::saveAs() {
    prepareSave([this] { writeSceneAs({}); });
}

void WorkKeeper::prepareSave(const Action& write) {
    // A value that is half typed counts as an edit.
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
    offerCVars(write, write);
}

void WorkKeeper::offerCVars(const Action& ifKept, const Action& ifLeftOut) {
    const std::vector<CVarWrite> changed = workspace_.session().unsavedCVars();
    if (changed.empty() || changed == cvarsLeftOut_ || workspace_.document().lock()) {
        ifLeftOut();
        return;
    }
    const auto keep = [this, changed, ifKept] {
        workspace_.document().keepCVars(changed);
        ifKept();
    };
    const auto leaveOut = [this, changed, ifLeftOut] {
        cvarsLeftOut_ = changed;
        ifLeftOut();
    };
    ask(&window_,
        tr("You have changed these CVars. Save them with the scene, so that it opens with them?\n\n%1")
            .arg(cvarLines(changed)),
        {{tr("&Keep them"), QMessageBox::AcceptRole, keep},
         {tr("&Leave them out"), QMessageBox::DestructiveRole, leaveOut},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void WorkKeeper::writeScene(const Action& then) {
    if (workspace_.store().path().isEmpty()) {
        writeSceneAs(then);
    } else {
        workspace_.store().save(workspace_.store().path(), then);
    }
}

void WorkKeeper::writeSceneAs(const Action& then) {
    QString suggestion = workspace_.store().path();
    if (suggestion.isEmpty()) {
        // Beside the model that it was opened from.
        const QDir folder = fileTypeOf(workspace_.opening().source()) == FileType::Model
                                ? QFileInfo(toQt(workspace_.opening().source())).absoluteDir()
                                : QDir();
        suggestion = folder.filePath(stemOfScene() + toQt(extensionOf(FileType::Scene)));
    }
    askWhereToSave(
        &window_, tr("Save the scene"), suggestion, tr("Scenes (%1)").arg(patternsOf({FileType::Scene})),
        [this, then](const QString& path) {
            if (fileTypeOf(path.toStdString()) == FileType::Model) {
                workspace_.notices().fail(
                    tr("FrameLens does not write glTF. Save the scene as a .flscene file, which refers to the model."));
            } else {
                workspace_.store().save(path, then);
            }
        });
}

void WorkKeeper::whenSafe(QObject* context, const Action& proceed) {
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
    }
    const auto proceedIfAlive = [alive = QPointer(context), proceed] {
        if (alive) {
            proceed();
        }
    };
    workspace_.store().saves().whenDone(this, [this, proceedIfAlive] { settleEdits(proceedIfAlive); });
}

void WorkKeeper::settleEdits(const Action& proceed) {
    const Action write = [this, proceed] { writeScene(proceed); };
    if (workspace_.document().isModified()) {
        const QString question =
            workspace_.opening().wasOpenedFromCapture()
                ? tr("Save the edited scene of %1 as a scene file? Frames are kept only by File › Save a capture.")
                : tr("Save your changes to %1?");
        ask(&window_, question.arg(sceneName()),
            {{tr("&Save"), QMessageBox::AcceptRole, [this, write] { offerCVars(write, write); }},
             {tr("&Don't save"), QMessageBox::DestructiveRole, proceed},
             {tr("Cancel"), QMessageBox::RejectRole}});
    } else if (!workspace_.store().path().isEmpty() && workspace_.session().unsavedCVars() != cvarsAtOpening_) {
        // In a demo or a model, which have no file to keep them in, changing CVars is just looking round.
        offerCVars(write, proceed);
    } else {
        proceed();
    }
}

void WorkKeeper::reload() {
    workspace_.opening().open({.source = workspace_.store().path().toStdString(),
                               .workers = workspace_.session().workerCount(),
                               .cvars = workspace_.session().unsavedCVars()});
}

void WorkKeeper::offerReload() {
    if (reloadQuestion_) {
        return;
    }
    const Answer take{tr("&Reload"), QMessageBox::AcceptRole, [this] { reload(); }};
    const Answer keep{tr("&Keep this version"), QMessageBox::RejectRole};
    if (workspace_.document().isModified()) {
        reloadQuestion_ =
            ask(&window_,
                tr("%1 has been changed outside this window. Reload it, and lose your changes here?").arg(sceneName()),
                {keep, take});
    } else {
        reloadQuestion_ =
            ask(&window_, tr("%1 has been changed outside this window. Reload it?").arg(sceneName()), {take, keep});
    }
}

void WorkKeeper::resolveSaveConflict(const Action& then) {
    if (reloadQuestion_) {
        reloadQuestion_->close();
    }
    const auto replace = [this, then] {
        workspace_.store().save(workspace_.store().path(), then, SceneStore::IfChanged::Replace);
    };
    reloadQuestion_ = ask(
        &window_,
        tr("%1 has been changed outside this window. Replacing it loses those changes, and reloading it loses yours.")
            .arg(sceneName()),
        {{tr("Save &as…"), QMessageBox::AcceptRole, [this, then] { writeSceneAs(then); }},
         {tr("Re&place it"), QMessageBox::DestructiveRole, replace},
         {tr("&Reload"), QMessageBox::DestructiveRole, [this] { reload(); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void WorkKeeper::askAboutDiscarding() {
    const std::optional<DiscardingEdit>& edit = workspace_.edits().proposal();
    if (!edit) {
        return;
    }
    // A drag is one edit, and a question in the middle of it would take its mouse away.
    if (QGuiApplication::mouseButtons().testFlag(Qt::LeftButton)) {
        QTimer::singleShot(mousePollMilliseconds, this, &WorkKeeper::askAboutDiscarding);
        return;
    }
    const auto stopsAsking = std::make_shared<bool>(false);
    const Answer accept{tr("&Branch here"), QMessageBox::AcceptRole, [this, stopsAsking] {
                            if (*stopsAsking) {
                                workspace_.edits().setAsksBeforeDiscarding(false);
                                Q_EMIT preferenceChanged();
                            }
                            workspace_.edits().acceptProposal();
                        }};
    const QString question =
        tr("This edit begins a branch at frame %1, which discards the recorded frames after it. To keep "
           "them, take it back and save a capture first.")
            .arg(countText(edit->branchAt.frame));
    const Answer decline{tr("&Take the edit back"), QMessageBox::RejectRole,
                         [this] { workspace_.edits().declineProposal(); }};
    QMessageBox* box = ask(&window_, question, {accept, decline});
    box->setCheckBox(new QCheckBox(tr("Don't ask &again"), box));
    connect(box->checkBox(), &QCheckBox::toggled, this, [stopsAsking](bool on) { *stopsAsking = on; });
}

} // namespace fl
