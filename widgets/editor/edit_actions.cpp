#include "widgets/editor/edit_actions.h"

#include "core/base/text.h"
#include "core/editing/scene_edits.h"
#include "core/editing/scene_instancing.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/scene_writer.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/menus.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/selection.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

#include <ranges>

namespace fl {

EditActions::EditActions(const EditActionsParts& parts, std::function<Vec3()> placeForNew, QWidget* parent)
    : QObject(parent), parts_(parts), placeForNew_(std::move(placeForNew)), addMenu_(new QMenu(tr("&Add"), parent)),
      window_(parent) {
    addAction("cut", tr("Cu&t"), Qt::CTRL | Qt::Key_X, [this] {
        copy();
        remove();
    });
    addAction("copy", tr("&Copy"), Qt::CTRL | Qt::Key_C, [this] { copy(); });
    needingNoSelection_ << addAction("paste", tr("&Paste"), Qt::CTRL | Qt::Key_V, [this] { paste(); });
    QAction* duplicate = addAction("duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D, [this] {
        run(titleForSelection(tr("Duplicate %1")),
            [this](Scene& scene) { return duplicateObjects(scene, parts_.selection().objects()); });
    });
    duplicate->setShortcutContext(Qt::ApplicationShortcut);
    addAction("delete", tr("&Delete"), Qt::Key_Delete, [this] { remove(); });
    addAction("rename", tr("Re&name"), Qt::Key_F2, [this] { Q_EMIT renameStarted(); });
    addAction("attach", tr("Attac&h to the last selected"), {}, [this] {
        if (parts_.selection().objects().size() < 2) {
            parts_.notices().fail(
                tr("Select what is to be attached, and then, holding Ctrl, what it is to hang from."));
        } else {
            attachSelection(parts_.selection().object(), {});
        }
    });
    addAction("detach", tr("D&etach"), {}, [this] { attachSelection(std::nullopt, {}); });
    addPlacingActions();
    addAction("scatter", tr("&Scatter copies"), {}, [this] { scatter(); });
    addAction("toInstances", tr("Convert to &instances"), {}, [this] { convert(true); });
    addAction("toActors", tr("Convert instances to act&ors"), {}, [this] { convert(false); });
    addMenu_->setToolTipsVisible(true);
    connect(&parts.playhead(), &Playhead::sceneChanged, this, [this] {
        fillAddMenu(*addMenu_, placeForNew_);
        enableActions();
    });
    // Queued, since one of the menu's own actions may have added the asset.
    connect(
        &parts.document(), &Document::assetsChanged, this, [this] { fillAddMenu(*addMenu_, placeForNew_); },
        Qt::QueuedConnection);
    connect(&parts.selection(), &Selection::changed, this, &EditActions::enableActions);
    enableActions();
}

QAction* EditActions::addAction(const char* id, const QString& text, const QKeySequence& key,
                                const std::function<void()>& act) {
    auto* action = actions_.emplace_back(new QAction(text, this));
    action->setObjectName(QLatin1String(id));
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, act);
    return action;
}

void EditActions::showContextMenu(QPoint at, std::optional<Vec3> place) {
    if (!parts_.playhead().hasScene()) {
        return;
    }
    QMenu* menu = makePopupMenu(window_);
    fillAddMenu(*menu->addMenu(place ? tr("&Add here") : tr("&Add")),
                [this, place] { return place ? *place : placeForNew_(); });
    menu->addSeparator();
    menu->addActions(actions_);
    connect(&parts_.playhead(), &Playhead::sceneChanged, menu, &QWidget::close);
    menu->popup(at);
}

void EditActions::report(const Result<>& result) const {
    if (!result) {
        parts_.notices().fail(plainText(result.error().message));
    }
}

void EditActions::triggerByKey(QKeyCombination key) {
    for (QAction* action : actions_) {
        if (action->shortcut() == QKeySequence(key) && action->isEnabled()) {
            action->trigger();
        }
    }
}

void EditActions::enableActions() {
    for (QAction* action : actions_) {
        action->setEnabled(needingNoSelection_.contains(action) ? parts_.playhead().hasScene()
                                                                : !parts_.selection().objects().empty());
    }
    if (auto* components = addMenu_->findChild<QMenu*>(QStringLiteral("addComponent"))) {
        components->setEnabled(!parts_.selection().objects().empty());
    }
}

QString EditActions::titleForSelection(const QString& pattern) const {
    const std::vector<ObjectId>& selected = parts_.selection().objects();
    return pattern.arg(selected.size() == 1 ? nameText(objectPath(parts_.document().scene(), selected.front()))
                                            : tr("%1 objects").arg(countText(selected.size())));
}

void EditActions::run(const QString& title, const Edit& edit) {
    std::vector<ObjectId> chosen;
    const Result<> done = parts_.document().change(title, [&](Scene& scene) {
        return edit(scene).map([&](std::vector<ObjectId> objects) { chosen = std::move(objects); });
    });
    if (done) {
        parts_.selection().selectAll(std::move(chosen));
    } else {
        parts_.notices().fail(plainText(done.error().message));
    }
}

void EditActions::remove() {
    run(titleForSelection(tr("Delete %1")), [this](Scene& scene) {
        removeObjects(scene, parts_.selection().objects());
        return std::vector<ObjectId>();
    });
}

void EditActions::rename(ObjectId object, const QString& name) {
    run(tr("Rename to %1").arg(nameText(name)), [&](Scene& scene) {
        return renameObject(scene, object, name.toStdString()).map([object] { return std::vector{object}; });
    });
}

Affine EditActions::worldOf(std::optional<ObjectId> object) const {
    if (!object) {
        return Affine();
    }
    return parts_.playhead().state().game.components[parts_.playhead().state().indexOf(*object)].world;
}

void EditActions::attachSelection(std::optional<ObjectId> parent, const QString& bone) {
    parts_.transport().goToHead();
    run(titleForSelection(parent ? tr("Attach %1") : tr("Detach %1")),
        [&](Scene& scene) -> Result<std::vector<ObjectId>> {
            // Components may be renumbered on the way, so they are held by their paths.
            const auto pathOf = [&scene](ObjectId object) { return objectPath(scene, object); };
            const std::string parentPath = parent ? pathOf(*parent) : std::string();
            std::vector<ObjectId> children = parts_.selection().objects();
            if (children.size() > 1) {
                std::erase(children, parent);
            }
            std::vector<std::pair<std::string, Transform>> moves;
            for (const ObjectId child : topmostOf(scene, children)) {
                const Transform authored = authoredTransform(scene, child);
                const bool isOnBone = !boneOf(scene, child).empty();
                const Affine world = isOnBone ? worldOf(child) : worldOf(parentOf(scene, child)) * toAffine(authored);
                const Transform kept = toTransform(inverse(worldOf(parent)) * world);
                moves.emplace_back(pathOf(child), bone.isEmpty() ? kept : Transform{.scale = kept.scale});
            }
            const auto find = [&scene](const std::string& path) {
                const std::size_t slash = path.find('/');
                const auto rule = std::ranges::find(scene.scatters, path.substr(0, slash), &ScatterDesc::name);
                if (rule == scene.scatters.end()) {
                    return findObjectByPath(scene, path).value_or(ObjectId());
                }
                return ObjectId{{rule->id},
                                slash == std::string::npos ? 0 : indexOfName(rule->components, path.substr(slash + 1))};
            };
            for (const auto& [path, placement] : moves) {
                const Attachment attachment{parent ? std::optional(find(parentPath)) : std::nullopt, bone.toStdString(),
                                            placement};
                if (const Result<ObjectId> done =
                        attachObject(scene, find(path), attachment, parts_.document().types());
                    !done) {
                    return tl::unexpected(done.error());
                }
            }
            children.clear();
            std::ranges::transform(moves, std::back_inserter(children),
                                   [&](const auto& move) { return find(move.first); });
            return children;
        });
}

void EditActions::copy() {
    const Document& document = parts_.document();
    const Scene part = extractActors(document.scene(), parts_.selection().objects(), document.types());
    QGuiApplication::clipboard()->setText(toQt(sceneText(part, document.types())));
}

void EditActions::paste() {
    if (!QGuiApplication::clipboard()->text().contains(QStringLiteral("\"flscene\""))) {
        parts_.notices().note(tr("The clipboard has no actors to paste"));
        return;
    }
    const Document& document = parts_.document();
    // It may name model files that have to be read. Meanwhile a change of language may replace this object.
    parts_.jobs().start(tr("Pasting"), [this, alive = QPointer(this),
                                        text = QGuiApplication::clipboard()->text().toStdString(),
                                        known = document.scene().imports, name = tr("The clipboard").toStdString(),
                                        assets = document.assets()](Job& job) {
        const Progress progress = job.asProgress();
        return [this, alive, assets, part = readSceneText(text, name, {.progress = progress, .known = known})] {
            if (!alive) {
                return;
            }
            if (!part) {
                parts_.notices().fail(plainText(part.error().message));
            } else if (assets == parts_.document().assets()) {
                run(tr("Paste"), [&](Scene& scene) { return pasteActors(scene, *part, parts_.document().types()); });
            } else {
                parts_.notices().fail(tr("Nothing was pasted, since the scene changed meanwhile. Paste again."));
            }
        };
    });
}

void EditActions::convert(bool toInstances) {
    std::optional<Converted> made;
    const std::uint64_t revision = parts_.document().revision();
    run(titleForSelection(toInstances ? tr("Convert %1 to instances") : tr("Convert %1 to actors")), [&](Scene& scene) {
        const auto conversion = toInstances ? convertToInstances : convertToActors;
        return conversion(scene, parts_.selection().objects(), parts_.document().types()).map([&](Converted converted) {
            made = std::move(converted);
            return made->objects;
        });
    });
    if (made && revision != parts_.document().revision()) {
        const QString counts = (toInstances ? tr("Meshes: %1. Instanced primitives that now draw them: %2")
                                            : tr("Actors made: %1. Instanced primitives that they replace: %2"))
                                   .arg(countText(made->meshes), countText(made->primitives));
        if (made->whyLeft) {
            parts_.notices().fail(
                tr("%1. Left as they were: %2. %3").arg(counts, countText(made->left), plainText(*made->whyLeft)));
        } else {
            parts_.notices().note(counts);
        }
    }
}

} // namespace fl
