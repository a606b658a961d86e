#include "widgets/workspace/document/scene_store.h"

#include "core/analysis/wording/comparison_wording.h"
#include "core/assets/lods/build_cache.h"
#include "core/base/files/output_file.h"
#include "core/editing/model_following.h"
#include "core/editing/placing/placing.h"
#include "core/editing/scene_check.h"
#include "core/editing/scene_imports.h"
#include "core/editing/scene_references.h"
#include "core/io/file_types.h"
#include "core/io/gltf/model_file.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/scene_writer.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/opening.h"
#include "widgets/workspace/selection.h"

#include <QDir>
#include <QUuid>

namespace fl {

namespace {

constexpr int millisecondsBeforeAutosave = 1500;

/// An autosave has two files beside it: the lock of the program that writes it, and a label. That has the scene's name,
/// a tab, its file's hash, a line break, and its path.
QString autosaveLockPath(const QString& autosave) {
    return autosave + QStringLiteral(".lock");
}

QString autosaveLabelPath(const QString& autosave) {
    return autosave + QStringLiteral(".txt");
}

bool isFileSource(const std::string& source) {
    return source != newSceneSource && !toQt(source).startsWith(QStringLiteral("demo:"), Qt::CaseInsensitive);
}

} // namespace

SceneStore::SceneStore(const SceneStoreParts& parts) : parts_(parts) {
    writer_.setMaxThreadCount(1);
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(millisecondsBeforeAutosave);
    connect(&watch_, &FileWatch::touched, this, &SceneStore::lookForChange);
    connect(&autosaveTimer_, &QTimer::timeout, this, &SceneStore::autosave);
    connect(&parts.document(), &Document::changed, this, [this] {
        // It is not put off by further edits, which might never pause.
        if (lock_ && !autosaveTimer_.isActive()) {
            autosaveTimer_.start();
        }
    });
}

SceneStore::~SceneStore() {
    writer_.waitForDone();
}

bool SceneStore::hasFileOfItsOwn(const OpenRequest& request) {
    // At another scale, or virtualised, it is no longer what the file has.
    return isFileSource(request.source) && fileTypeOf(request.source) != FileType::Model &&
           fileTypeOf(request.source) != FileType::Capture && request.scale == 1 && !request.virtualize;
}

void SceneStore::noteOpened(const OpenRequest& request, FilesAsRead files) {
    ++openings_;
    const QString source = toQt(request.source);
    path_ = hasFileOfItsOwn(request) ? QFileInfo(source).absoluteFilePath() : QString();
    name_ = request.source == newSceneSource ? tr("Untitled") : QFileInfo(source).fileName();
    loadedWith_ = loadingWords(request.scale, request.virtualize);
    if (request.recovery) {
        path_ = request.recovery->path;
        name_ = request.recovery->name;
        files.sceneHash = request.recovery->hashOfPath;
    }
    known_ = std::make_shared<KnownFile>(KnownFile{path_, files.sceneHash});
    modelChanges_.clear();
    for (const ImportDesc& import : parts_.document().scene().imports) {
        if (const auto changes = files.modelChanges.find(import.name); changes != files.modelChanges.end()) {
            modelChanges_[import.model] = changes->second;
        }
    }
    watch_.watch(path_);
    if (request.recovery) {
        parts_.document().markSaved(std::nullopt);
        autosave();
        writer_.start([old = *request.recovery, own = autosaveFile_] {
            if (QFile::exists(own)) {
                discard(old);
            }
        });
    } else if (isFileSource(request.source)) {
        Q_EMIT fileUsed(QFileInfo(source).absoluteFilePath());
    }
}

Message SceneStore::reportName() const {
    std::vector<Message> changes = loadedWith_;
    if (parts_.document().isModified()) {
        changes.push_back(say("with unsaved edits"));
    }
    return runWords(asPath(name_.toStdString()), changes);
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

void SceneStore::save(const QString& path, std::function<void()> then, IfChanged ifChanged) {
    const Document& document = parts_.document();
    if (const std::optional<Message>& lock = document.lock();
        lock && !checkScene(document.scene(), catalogOf(nullptr), *document.assets())) {
        parts_.notices().fail(plainText(say("The scene of this capture cannot be saved. %1", *lock)));
        return;
    }
    const auto clashed = std::make_shared<bool>(false);
    const auto work = [scene = document.sceneToStore(), path, known = known_, ifChanged, clashed] {
        if (ifChanged == IfChanged::Ask && !known->path.isEmpty() && QFileInfo::exists(path) &&
            isSameFile(path.toStdString(), known->path.toStdString())) {
            known->announced = contentHashOf(path);
            *clashed = known->announced != known->hash;
        }
        if (*clashed) {
            return Result<>();
        }
        const std::string file = path.toStdString();
        return checkNotAnInput(file, modelFilesOf(scene)).and_then([&] { return saveScene(scene, file); }).map([&] {
            *known = {QFileInfo(path).absoluteFilePath(), contentHashOf(path)};
        });
    };
    saves_.begin();
    write(work, [this, path, clashed, then = std::move(then), revision = document.revision(),
                 opening = openings_](const Result<>& result) {
        saves_.end(result && !*clashed);
        if (!result) {
            parts_.notices().fail(tr("%1 The scene was not saved, and any file of that name is as it was.")
                                      .arg(plainText(result.error().message)));
        } else if (*clashed) {
            Q_EMIT saveClashed(then);
        } else {
            if (opening == openings_) {
                finishSave(path, revision);
            }
            Q_EMIT fileUsed(QFileInfo(path).absoluteFilePath());
            parts_.notices().note(tr("Saved %1").arg(nameText(QFileInfo(path).fileName())));
            if (then && revision == parts_.document().revision()) {
                then();
            }
        }
    });
}

bool SceneStore::allowsExportTo(const QString& path) const {
    std::vector<std::string> inputs = modelFilesOf(parts_.document().scene());
    inputs.push_back(path_.toStdString());
    const Result<> harmless = checkNotAnInput(path.toStdString(), inputs);
    if (!harmless) {
        parts_.notices().fail(plainText(harmless.error().message));
    }
    return harmless.has_value();
}

void SceneStore::finishSave(const QString& path, std::uint64_t revision) {
    path_ = QFileInfo(path).absoluteFilePath();
    name_ = QFileInfo(path).fileName();
    loadedWith_.clear();
    watch_.watch(path_);
    parts_.document().markSaved(revision);
    autosave();
}

void SceneStore::lookForChange() {
    writer_.start([this, known = known_] {
        const std::optional<std::uint64_t> hash = contentHashOf(known->path);
        if (hash && std::exchange(known->announced, hash) != hash && hash != known->hash) {
            QMetaObject::invokeMethod(this, [this, known] {
                if (known == known_) {
                    Q_EMIT changedOnDisk();
                }
            });
        }
    });
}

void SceneStore::startAutosave(const QString& folder) {
    QDir().mkpath(folder);
    autosaveFile_ = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".flscene"));
    lock_ = std::make_unique<QLockFile>(autosaveLockPath(autosaveFile_));
    // If this fails so will the first autosave, which says why.
    lock_->tryLock(0);
}

void SceneStore::autosave() {
    const Document& document = parts_.document();
    if (!lock_ || !parts_.playhead().hasScene()) {
        return;
    }
    if (!document.isModified()) {
        writer_.start([file = autosaveFile_] { discard({file}); });
        return;
    }
    write(
        [scene = document.sceneToStore(), types = document.types(), file = autosaveFile_, name = name_.simplified(),
         known = known_] {
            const QString hash = known->hash ? QString::number(*known->hash) : QString();
            const QString label = name + u'\t' + hash + u'\n' + known->path;
            OutputFile labelFile(autosaveLabelPath(file).toStdString());
            labelFile.write(label.toStdString());
            return labelFile.commit().and_then([&] {
                OutputFile sceneFile(file.toStdString());
                sceneFile.write(sceneText(scene, types));
                return sceneFile.commit();
            });
        },
        [this](const Result<>& result) {
            const bool hadFailed = std::exchange(autosaveFailed_, !result);
            if (!result && !hadFailed) {
                parts_.notices().fail(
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
    if (!lock_) {
        return found;
    }
    const QDir folder = QFileInfo(autosaveFile_).dir();
    // Trying a lock that nobody holds also clears it away.
    const auto isAbandoned = [](const QString& path) {
        QLockFile lock(path);
        lock.setStaleLockTime(0);
        return lock.tryLock(0);
    };
    for (const QFileInfo& entry :
         folder.entryInfoList({QStringLiteral("*.flscene"), QStringLiteral("*.lock")}, QDir::Files, QDir::Time)) {
        const bool isLock = entry.suffix() == QStringLiteral("lock");
        if (isAbandoned(isLock ? entry.filePath() : autosaveLockPath(entry.filePath())) && !isLock) {
            QFile label(autosaveLabelPath(entry.filePath()));
            const QString text = label.open(QIODevice::ReadOnly) ? QString::fromUtf8(label.readAll()) : tr("Untitled");
            const QString head = text.section(u'\n', 0, 0);
            bool hasHash = false;
            const std::uint64_t hash = head.section(u'\t', 1).toULongLong(&hasHash);
            found.push_back({entry.filePath(), text.section(u'\n', 1), head.section(u'\t', 0, 0), entry.lastModified(),
                             hasHash ? std::optional(hash) : std::nullopt});
        }
    }
    return found;
}

void SceneStore::discard(const Recovery& recovery) {
    QFile::remove(recovery.file);
    QFile::remove(autosaveLabelPath(recovery.file));
}

void SceneStore::importModel(const QString& path, std::optional<Landing> place) {
    const std::vector<ImportDesc>& imports = parts_.document().scene().imports;
    ImportDesc import = importOf(path.toStdString(), ImportRole::Actors);
    if (const auto known = std::ranges::find(imports, import.path, &ImportDesc::path); known != imports.end()) {
        import = *known;
        import.role = std::max(import.role, ImportRole::Actors);
    } else {
        import.name = freeName(imports, import.name);
    }
    reimport(std::move(import), place);
}

void SceneStore::reimport(ImportDesc import, std::optional<Landing> place) {
    const QString label = tr("Reading %1").arg(nameText(fileNameOf(import.path)));
    parts_.jobs().start(label, [this, import = std::move(import), types = parts_.document().types(),
                                opening = openings_, place](Job& job) mutable {
        const bool isNew = !import.model;
        const Result<> read =
            readModel(import, types, {job.asProgress(), usersBuildCache()}).map([&](ImportedModel model) {
                import.model = std::make_shared<const ImportedModel>(std::move(model));
            });
        return [this, import, read, isNew, opening, place] {
            if (opening == openings_) {
                if (read) {
                    finishImport(import, isNew, place);
                } else {
                    parts_.notices().fail(plainText(read.error().message));
                }
            }
        };
    });
}

void SceneStore::finishImport(const ImportDesc& import, bool isNew, std::optional<Landing> landing) {
    Document& document = parts_.document();
    const std::uint32_t place = indexOfName(document.scene().imports, import.name);
    if (isNew && place != noIndex) {
        // Another file of the same name was quicker.
        importModel(toQt(import.path), landing);
        return;
    }
    const std::uint32_t firstNew = nextSourceId(document.scene());
    ModelChanges changes;
    const Result<> done = document.change(tr("Import %1").arg(nameText(import.name)), [&](Scene& scene) {
        ImportDesc current = import;
        if (place != noIndex) {
            // The user may have changed these while the file was being read.
            current.deleted = scene.imports[place].deleted;
            current.virtualized = scene.imports[place].virtualized;
            current.scale = scene.imports[place].scale;
        }
        changes = applyImport(scene, std::move(current), document.types());
        landImport(scene, import.name, firstNew, landing);
        return Result<>();
    });
    if (!done) {
        parts_.notices().fail(plainText(say("%1: %2", import.path, done.error().message)));
        return;
    }
    std::vector<ObjectId> added = toSelectAfterImport(document.scene(), *import.model, firstNew);
    if (const std::optional<Message> words = changes.words(); words && !isNew) {
        modelChanges_[import.model] = *words;
    }
    parts_.notices().note(
        tr("Imported %1. Actors added: %2; removed: %3")
            .arg(nameText(import.name), countText(changes.added.size()), countText(changes.removed.size())));
    if (!added.empty()) {
        parts_.selection().selectAll(std::move(added));
    }
    reportModels({&import, 1});
}

std::optional<Message> SceneStore::changesOf(const ImportDesc& import) const {
    const auto found = modelChanges_.find(import.model);
    return found != modelChanges_.end() ? std::optional(found->second) : std::nullopt;
}

void SceneStore::reportModels(std::span<const ImportDesc> imports) {
    constexpr qsizetype mostFailuresShown = 5;
    QStringList failures;
    bool needsAttention = false;
    for (const ImportDesc& import : imports) {
        const ImportedModel& model = *import.model;
        needsAttention = needsAttention || model.failure || !model.warnings.empty() || changesOf(import) ||
                         orphanWords(parts_.document().scene(), import) || !outsideFilesOf(model).empty();
        if (model.failure && failures.size() < mostFailuresShown) {
            failures << plainText(*model.failure);
        }
    }
    if (!failures.isEmpty()) {
        parts_.notices().fail(
            tr("%1\n\nMagenta boxes stand in for what is missing, and saving keeps the reference and your edits. "
               "Locate… in the Assets panel finds a file that has moved.")
                .arg(failures.join(u'\n')));
    }
    if (needsAttention) {
        parts_.navigation().showModels();
    }
}

} // namespace fl
