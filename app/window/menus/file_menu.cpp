#include "app/window/menus/file_menu.h"

#include "core/io/file_types.h"
#include "core/io/gltf/model_file.h"
#include "core/io/scene/scene_file.h"
#include "widgets/common/file_dialog.h"
#include "widgets/common/questions.h"
#include "widgets/common/words.h"
#include "widgets/cvars/ini_dialog.h"
#include "widgets/tours/demo_guide.h"
#include "widgets/workspace/document/exports.h"

#include <QDir>
#include <QFileInfo>

namespace fl {

namespace {

constexpr qsizetype mostRecentFiles = 10;

/// A folder is taken for a Config folder.
bool isIniPath(const QString& path) {
    return fileTypeOf(path.toStdString()) == FileType::Settings || QFileInfo(path).isDir();
}

} // namespace

FileMenu::FileMenu(Workspace& workspace, WorkKeeper& keeper, std::function<Vec3()> placeInView, QWidget* window)
    : QMenu(tr("&File"), window), workspace_(workspace), keeper_(keeper), placeInView_(std::move(placeInView)),
      window_(window) {
    addOpenActions();
    const qsizetype openActions = actions().size();
    addSeparator();
    addSaveActions();
    addSeparator();
    addImportExportActions();
    addChangeExports();
    sceneActions_ = actions().mid(openActions);
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
    connect(&workspace.store(), &SceneStore::fileUsed, this, &FileMenu::noteUsed);
    connect(&workspace.playhead(), &Playhead::sceneChanged, this,
            [this] { addToScene(std::exchange(pendingPaths_, {})); });
    setRecentFiles({});
}

QAction* FileMenu::addSceneAction(const char* id, const QString& text, const QKeySequence& key,
                                  const std::function<void()>& act) {
    QAction* action = addAction(text, key, this, act);
    action->setObjectName(QLatin1String(id));
    action->setShortcutContext(Qt::ApplicationShortcut);
    action->setEnabled(false);
    connect(&workspace_.playhead(), &Playhead::sceneChanged, action, [action] { action->setEnabled(true); });
    return action;
}

void FileMenu::askForFile() {
    askWhatToOpen(window_, tr("Open a scene, a capture, a model or a trace"),
                  tr("Scenes, captures, models and traces (%1);;All files (*)")
                      .arg(patternsOf({FileType::Scene, FileType::Capture, FileType::Model, FileType::Trace})),
                  [this](const QStringList& paths) { openSource(paths.front()); });
}

void FileMenu::addOpenActions() {
    addAction(tr("&New"), QKeySequence::New, this, [this] {
        openSource(toQt(newSceneSource));
    })->setObjectName(QStringLiteral("newScene"));
    addAction(tr("&Open…"), QKeySequence::Open, this, &FileMenu::askForFile);
    recentMenu_ = addMenu(tr("Open &recent"));
    QMenu* demos = addMenu(tr("&Demos"));
    demos->setToolTipsVisible(true);
    for (const DemoGuide& demo : demoGuides()) {
        QAction* action = demos->addAction(demo.source, this, [this, source = demo.source] { openSource(source); });
        action->setObjectName(demo.source);
        action->setToolTip(asToolTip(demo.description));
    }
}

void FileMenu::addSaveActions() {
    addSceneAction("save", tr("&Save"), QKeySequence::Save, [this] { keeper_.save(); });
    addSceneAction("saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { keeper_.saveAs(); });
    addSceneAction("saveCapture", tr("Save a ca&pture…"), Qt::CTRL | Qt::ALT | Qt::Key_S, [this] {
        // So that the frames do not move on while the name is typed.
        workspace_.transport().pause();
        const std::optional<FrameRange> range = workspace_.choices().range();
        askWhereToSave(
            window_,
            range ? tr("Save frames %1 to %2 as a capture").arg(countText(range->first), countText(range->last))
                  : tr("Save the whole history as a capture"),
            keeper_.stemOfScene() + toQt(extensionOf(FileType::Capture)),
            tr("Captures (%1)").arg(patternsOf({FileType::Capture})),
            [this](const QString& path) { exportCapture(workspace_, path); });
    });
}

void FileMenu::addImportExportActions() {
    const auto add = [this](const QStringList& paths) { addToScene(paths, Landing{placeInView_(), true}); };
    addSceneAction("importModel", tr("&Import a model…"), Qt::CTRL | Qt::Key_I, [this, add] {
        askWhatToOpen(window_, tr("Import models into this scene"),
                      tr("glTF models (%1)").arg(patternsOf({FileType::Model})), add, QFileDialog::ExistingFiles);
    });
    addSceneAction("reimportModels", tr("Reimport all &models"), {}, [this] {
        for (const ImportDesc& import : workspace_.document().scene().imports) {
            workspace_.store().reimport(import);
        }
    });
    const auto loadIni = [this](const QStringList& paths) { IniDialog::showFor(workspace_, paths, window_); };
    addSceneAction("loadConfig", tr("Load CVars from a Confi&g folder…"), {}, [this, loadIni] {
        askWhatToOpen(window_, tr("Load CVars from a project's Config folder"), {}, loadIni, QFileDialog::Directory);
    });
    addSceneAction("loadIni", tr("&Load CVars from INI files…"), {}, [this, loadIni] {
        askWhatToOpen(window_, tr("Load CVars from Unreal's INI files"), tr("INI files (*.ini);;All files (*)"),
                      loadIni, QFileDialog::ExistingFiles);
    });
    addSceneAction("exportIni", tr("Export changed &CVars…"), {}, [this] {
        askWhereToSave(window_, tr("Export the CVars that differ from their defaults"), QStringLiteral("CVars.ini"),
                       tr("INI files (*.ini)"), [this](const QString& path) {
                           exportText(workspace_, path, changedCVarsAsIni(workspace_.playhead().state().game.cvars));
                       });
    });
    addSceneAction("exportTrace", tr("&Export trace…"), {}, [this] {
        const bool hasRange = workspace_.choices().range().has_value();
        askWhereToSave(window_,
                       hasRange ? tr("Export the selected frames for Perfetto")
                                : tr("Export the whole history for Perfetto"),
                       QStringLiteral("trace.json"), tr("Chrome trace (*.json)"),
                       [this](const QString& path) { exportTrace(workspace_, path); });
    });
}

void FileMenu::addChangeExports() {
    QMenu* menu = addMenu(tr("Export changes for &Unreal"));
    menu->setEnabled(false);
    connect(&workspace_.playhead(), &Playhead::sceneChanged, menu, [menu] { menu->setEnabled(true); });
    const auto add = [this, menu](const char* id, ChangeFormat format, const QString& text, const char* ending,
                                  const QString& filter) {
        QAction* action = menu->addAction(text, this, [this, format, ending, filter] {
            askWhereToSave(window_, tr("Export what was changed since import"),
                           keeper_.stemOfScene() + QLatin1String(ending), filter, [this, format](const QString& path) {
                               exportChanges(workspace_, workspace_.document(), path, format);
                           });
        });
        action->setObjectName(QLatin1String(id));
    };
    add("exportChangesTable", ChangeFormat::Table, tr("As a &table…"), "-changes.csv", tr("CSV files (*.csv)"));
    add("exportChangesPage", ChangeFormat::Page, tr("As a &page…"), "-changes.html", tr("HTML pages (*.html)"));
    add("exportChangesIni", ChangeFormat::Ini, tr("As &INI lines…"), "-changes.ini", tr("INI files (*.ini)"));
    add("exportChangesScript", ChangeFormat::Script, tr("As a Python &script for Unreal's editor…"), "-changes.py",
        tr("Python scripts (*.py)"));
}

void FileMenu::noteUsed(const QString& path) {
    setRecentFiles(QStringList{QFileInfo(path).absoluteFilePath()} + recent_);
    Q_EMIT recentFilesChanged();
}

void FileMenu::setRecentFiles(const QStringList& paths) {
    recent_ = paths;
    recent_.removeDuplicates();
    recent_.resize(std::min(recent_.size(), mostRecentFiles));
    recentMenu_->clear();
    for (const QString& path : recent_) {
        recentMenu_->addAction(asMenuText(QDir::toNativeSeparators(path).toStdString()), this,
                               [this, path] { openSource(path); });
    }
    recentMenu_->setEnabled(!recent_.isEmpty());
}

void FileMenu::openSource(const QString& source, const QStringList& rest, const std::optional<Recovery>& recovery) {
    if (!recovery && fileTypeOf(source.toStdString()) == FileType::Trace) {
        openTrace(source);
    } else if (!recovery && !layoutOfDemo(source).isEmpty()) {
        Q_EMIT demoRequested(source);
    } else {
        keeper_.whenSafe(this, [this, source, rest, recovery] { openScene(source, rest, recovery); });
    }
}

void FileMenu::openTrace(const QString& path) {
    workspace_.sources().open(path.toStdString(), {.historyBytes = workspace_.session().historyBudget()});
}

void FileMenu::setShowsScene(bool shows) {
    for (QAction* action : sceneActions_) {
        action->setVisible(shows);
    }
}

void FileMenu::openScene(const QString& source, const QStringList& rest, const std::optional<Recovery>& recovery) {
    pendingPaths_ = rest;
    workspace_.opening().open(
        {.source = source.toStdString(),
         .workers = workspace_.playhead().hasScene() ? std::optional(workspace_.session().workerCount()) : std::nullopt,
         .cvars = workspace_.opening().wasOpenedFromCapture()
                      ? std::vector<CVarWrite>()
                      : workspace_.session().usersCVars(CVarSource::Commandline),
         .recovery = recovery});
}

void FileMenu::addToScene(const QStringList& paths, std::optional<Landing> place) {
    if (!paths.isEmpty()) {
        workspace_.sources().show(nullptr);
    }
    QStringList settings;
    for (const QString& path : paths) {
        if (isIniPath(path)) {
            settings.append(path);
        } else {
            workspace_.store().importModel(path, place);
        }
    }
    if (!settings.isEmpty()) {
        IniDialog::showFor(workspace_, settings, window_);
    }
}

void FileMenu::takeFiles(const QStringList& paths, std::optional<Landing> place) {
    QStringList scenes;
    QStringList models;
    QStringList settings;
    for (const QString& path : paths) {
        if (isIniPath(path)) {
            settings << path;
        } else if (fileTypeOf(path.toStdString()) == FileType::Model) {
            models << path;
        } else {
            scenes << path;
        }
    }
    const auto isScene = [](const QString& path) {
        const FileType type = fileTypeOf(path.toStdString());
        return (type == FileType::Scene || type == FileType::Capture) && QFileInfo(path).isFile();
    };
    // A model's buffers and pictures are often dragged along with it.
    if (!models.isEmpty()) {
        settings.removeIf([](const QString& path) { return iniPathsIn(std::array{path.toStdString()}).empty(); });
    }
    for (const QString& path : scenes) {
        if (!isScene(path) && models.isEmpty()) {
            openTrace(path);
        }
    }
    scenes.removeIf(std::not_fn(isScene));
    const auto openModel = [this, models, settings] { openSource(models.front(), models.mid(1) + settings); };
    const bool isUntouchedDemo = !workspace_.document().isModified() &&
                                 workspace_.opening().source().starts_with("demo:") &&
                                 workspace_.store().path().isEmpty();
    if (!scenes.isEmpty()) {
        openSource(scenes.front(), models + settings);
    } else if (!models.isEmpty() && (!workspace_.playhead().hasScene() || isUntouchedDemo)) {
        openModel();
    } else if (!models.isEmpty()) {
        ask(window_,
            tr("Import %1 into this scene, or open it as a scene of its own?")
                .arg(nameText(QFileInfo(models.front()).fileName())),
            {{tr("&Import"), QMessageBox::AcceptRole,
              [this, all = models + settings, place] { addToScene(all, place); }},
             {tr("&Open"), QMessageBox::ActionRole, openModel},
             {tr("Cancel"), QMessageBox::RejectRole}});
    } else if (workspace_.playhead().hasScene()) {
        addToScene(settings);
    }
}

void FileMenu::offerRecovery() {
    const std::vector<Recovery> found = workspace_.store().recoveries();
    if (found.empty()) {
        return;
    }
    const Recovery& latest = found.front();
    const auto discard = [this, latest] {
        SceneStore::discard(latest);
        offerRecovery();
    };
    ask(window_,
        tr("FrameLens ended before your changes to %1 were saved. It kept a copy at %2.")
            .arg(nameText(latest.name), QLocale().toString(latest.time, QLocale::ShortFormat)),
        {{tr("&Recover"), QMessageBox::AcceptRole, [this, latest] { openSource(latest.file, {}, latest); }},
         {tr("&Discard them"), QMessageBox::DestructiveRole, discard},
         {tr("Ask next time"), QMessageBox::RejectRole}});
}

} // namespace fl
