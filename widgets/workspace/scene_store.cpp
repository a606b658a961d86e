#include "widgets/workspace/scene_store.h"

#include "core/io/model_file.h"
#include "core/io/output_file.h"
#include "core/io/scene_file.h"
#include "core/io/scene_writer.h"
#include "core/model/scene_imports.h"
#include "core/model/scene_references.h"
#include "widgets/common/words.h"
#include "widgets/workspace/workspace.h"

#include <QDir>
#include <QUuid>

namespace fl {

namespace {

constexpr int millisecondsBeforeAutosave = 1500;

/// An autosave has two files beside it: the lock of the program that writes it, and a line each for the scene's name
/// and path.
QString lockOf(const QString& autosave) {
    return autosave + QStringLiteral(".lock");
}

QString labelOf(const QString& autosave) {
    return autosave + QStringLiteral(".txt");
}

} // namespace

SceneStore::SceneStore(Workspace& workspace) : workspace_(workspace) {
    writer_.setMaxThreadCount(1);
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(millisecondsBeforeAutosave);
    connect(&autosaveTimer_, &QTimer::timeout, this, &SceneStore::autosave);
    connect(&workspace.document(), &Document::changed, this, [this] {
        // It is not put off by further edits, which might never pause.
        if (lock_ && !autosaveTimer_.isActive()) {
            autosaveTimer_.start();
        }
    });
}

SceneStore::~SceneStore() {
    writer_.waitForDone();
}

void SceneStore::noteOpened(const OpenRequest& request) {
    ++openings_;
    const QString source = toQt(request.source);
    const bool isFile =
        request.source != newSceneSource && !source.startsWith(QStringLiteral("demo:"), Qt::CaseInsensitive);
    // At another scale, or virtualised, it is no longer what the file has.
    path_ = isFile && !isModelPath(request.source) && !workspace_.wasOpenedFromCapture() && request.scale == 1 &&
                    !request.virtualize
                ? QFileInfo(source).absoluteFilePath()
                : QString();
    name_ = request.source == newSceneSource ? tr("Untitled") : QFileInfo(source).fileName();
    if (request.recovery) {
        path_ = request.recovery->path;
        name_ = request.recovery->name;
        workspace_.document().markSaved(std::nullopt);
        autosave();
        writer_.start([old = *request.recovery, own = autosaveFile_] {
            if (QFile::exists(own)) {
                discard(old);
            }
        });
    } else if (isFile) {
        Q_EMIT fileUsed(QFileInfo(source).absoluteFilePath());
    }
}

void SceneStore::write(std::function<Result<>()> work, std::function<void(const Result<>&)> done) {
    ++writes_;
    writer_.start([this, work = std::move(work), done = std::move(done)] {
        QMetaObject::invokeMethod(this, [this, done, result = work()] {
            --writes_;
            done(result);
        });
    });
}

void SceneStore::save(const QString& path, std::function<void()> then) {
    Document& document = workspace_.document();
    if (const std::optional<Message>& lock = document.lock()) {
        Q_EMIT workspace_.failed(plainText(say("The scene of this capture cannot be saved. %1", *lock)));
        return;
    }
    write([scene = document.sceneToStore(), path] { return saveScene(scene, path.toStdString()); },
          [this, &document, path, then = std::move(then), revision = document.revision(),
           opening = openings_](const Result<>& result) {
              if (!result) {
                  Q_EMIT workspace_.failed(tr("%1 The scene was not saved, and any file of that name is as it was.")
                                               .arg(plainText(result.error().message)));
                  return;
              }
              if (opening == openings_) {
                  path_ = QFileInfo(path).absoluteFilePath();
                  name_ = QFileInfo(path).fileName();
                  document.markSaved(revision);
                  autosave();
              }
              Q_EMIT fileUsed(QFileInfo(path).absoluteFilePath());
              Q_EMIT workspace_.noted(tr("Saved %1").arg(QFileInfo(path).fileName()));
              if (then && revision == document.revision()) {
                  then();
              }
          });
}

void SceneStore::startAutosave(const QString& folder) {
    QDir().mkpath(folder);
    autosaveFile_ = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".flscene"));
    lock_ = std::make_unique<QLockFile>(lockOf(autosaveFile_));
    // If this fails so will the first autosave, which says why.
    lock_->tryLock(0);
}

void SceneStore::autosave() {
    const Document& document = workspace_.document();
    if (!lock_ || !workspace_.hasScene()) {
        return;
    }
    if (!document.isModified()) {
        writer_.start([file = autosaveFile_] { discard({file}); });
        return;
    }
    write(
        [scene = document.sceneToStore(), types = document.types(), file = autosaveFile_,
         label = name_.simplified() + u'\n' + path_] {
            OutputFile labelFile(labelOf(file).toStdString());
            labelFile.write(label.toStdString());
            return labelFile.commit().and_then([&] {
                OutputFile sceneFile(file.toStdString());
                sceneFile.write(sceneText(scene, types));
                return sceneFile.commit();
            });
        },
        [this](const Result<>& result) {
            if (!std::exchange(autosaveFailed_, !result) && !result) {
                Q_EMIT workspace_.failed(
                    tr("Autosave has failed, so save your work yourself. %1").arg(plainText(result.error().message)));
            }
        });
}

void SceneStore::endAutosave() {
    if (lock_) {
        writer_.start([file = autosaveFile_] { discard({file}); });
        writer_.waitForDone();
        lock_.reset();
    }
}

std::vector<Recovery> SceneStore::recoveries() const {
    std::vector<Recovery> found;
    const QDir folder = QFileInfo(autosaveFile_).dir();
    // Trying a lock that nobody holds also clears it away.
    const auto isAbandoned = [](const QString& path) {
        QLockFile lock(path);
        lock.setStaleLockTime(0);
        return lock.tryLock(0);
    };
    for (const QFileInfo& entry :
         lock_ ? folder.entryInfoList({QStringLiteral("*.flscene"), QStringLiteral("*.lock")}, QDir::Files, QDir::Time)
               : QFileInfoList()) {
        const bool isLock = entry.suffix() == QStringLiteral("lock");
        if (isAbandoned(isLock ? entry.filePath() : lockOf(entry.filePath())) && !isLock) {
            QFile label(labelOf(entry.filePath()));
            const QString text = label.open(QIODevice::ReadOnly) ? QString::fromUtf8(label.readAll()) : tr("Untitled");
            found.push_back(
                {entry.filePath(), text.section(u'\n', 1), text.section(u'\n', 0, 0), entry.lastModified()});
        }
    }
    return found;
}

void SceneStore::discard(const Recovery& recovery) {
    QFile::remove(recovery.file);
    QFile::remove(labelOf(recovery.file));
}

void SceneStore::importModel(const QString& path) {
    const std::vector<ImportDesc>& imports = workspace_.document().scene().imports;
    ImportDesc import = importOf(path.toStdString(), ImportRole::Actors);
    if (const auto known = std::ranges::find(imports, import.path, &ImportDesc::path); known != imports.end()) {
        import = *known;
        import.role = std::max(import.role, ImportRole::Actors);
    } else {
        import.name = freeName(imports, import.name);
    }
    reimport(std::move(import));
}

void SceneStore::reimport(ImportDesc import) {
    const QString label = tr("Reading %1").arg(QFileInfo(toQt(import.path)).fileName());
    workspace_.jobs().start(label, [this, import = std::move(import), types = workspace_.document().types(),
                                    opening = openings_](Job& job) mutable {
        const bool isNew = !import.model;
        const Result<> read = readModel(import, types, job.asProgress()).map([&](ImportedModel model) {
            import.model = std::make_shared<const ImportedModel>(std::move(model));
        });
        return [this, import, read, isNew, opening] {
            if (opening == openings_) {
                read ? finishImport(import, isNew) : Q_EMIT workspace_.failed(plainText(read.error().message));
            }
        };
    });
}

void SceneStore::finishImport(const ImportDesc& import, bool isNew) {
    Document& document = workspace_.document();
    const std::uint32_t place = indexOfName(document.scene().imports, import.name);
    if (isNew && place != noIndex) {
        // Another file of the same name was quicker.
        importModel(toQt(import.path));
        return;
    }
    const std::uint32_t firstNew = nextSourceId(document.scene());
    const std::size_t before = document.scene().actors.size();
    const Result<> done = document.change(tr("Import %1").arg(toQt(import.name).simplified()), [&](Scene& scene) {
        ImportDesc current = import;
        current.deleted = place != noIndex ? scene.imports[place].deleted : import.deleted;
        applyImport(scene, std::move(current), document.types());
        return Result<>();
    });
    if (!done) {
        Q_EMIT workspace_.failed(plainText(say("%1: %2", import.path, done.error().message)));
        return;
    }
    std::vector<ObjectId> added;
    for (const ActorDesc& actor : document.scene().actors) {
        if (actor.id >= firstNew && !actor.attachTo) {
            added.push_back({{actor.id}});
        }
    }
    const auto gained = std::ranges::count_if(document.scene().actors,
                                              [firstNew](const ActorDesc& actor) { return actor.id >= firstNew; });
    Q_EMIT workspace_.noted(tr("Imported %1. Actors added: %2; removed: %3. The scene starts again")
                                .arg(toQt(import.name).simplified(), countText(gained),
                                     countText(before + gained - document.scene().actors.size())));
    if (!added.empty()) {
        workspace_.selectAll(std::move(added));
    }
    reportModels({&import, 1});
}

void SceneStore::reportModels(std::span<const ImportDesc> imports) {
    QStringList failures;
    bool hasWarnings = false;
    for (const ImportDesc& import : imports) {
        hasWarnings = hasWarnings || !import.model->warnings.empty();
        if (import.model->failure && failures.size() < 5) {
            failures << plainText(*import.model->failure);
        }
    }
    if (!failures.isEmpty()) {
        Q_EMIT workspace_.failed(
            tr("%1\n\nMagenta boxes stand in for what is missing, and saving keeps the reference and your edits. "
               "Locate… in the Assets panel finds a file that has moved.")
                .arg(failures.join(u'\n')));
    }
    if (hasWarnings || !failures.isEmpty()) {
        Q_EMIT workspace_.modelsNeedAttention();
    }
}

} // namespace fl
