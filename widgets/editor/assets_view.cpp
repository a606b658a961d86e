#include "widgets/editor/assets_view.h"

#include "core/base/files/text_file.h"
#include "core/base/text.h"
#include "core/editing/model_following.h"
#include "core/editing/scene_imports.h"
#include "core/editing/virtualized_meshes.h"
#include "widgets/common/file_dialog.h"
#include "widgets/common/table.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/form_rows.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/document/exports.h"
#include "widgets/workspace/document/scene_store.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/view_choices.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

namespace fl {

AssetsView::AssetsView(const AssetsViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 1000), models_(new QComboBox(this)), report_(new QPlainTextEdit(this)) {
    makeTable();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(makeModelRow());
    layout->addWidget(report_);
    layout->addWidget(table_, 1);
    connect(&parts.playhead(), &Playhead::sceneChanged, this, &AssetsView::listModels);
    connect(&parts.document(), &Document::restructured, this, &AssetsView::listModels);
    connect(&parts.navigation(), &Navigation::modelsNeedAttention, this, &AssetsView::listModels);
    listModels();
}

void AssetsView::makeTable() {
    const auto nameOfMesh = [this](std::size_t row) {
        const Mesh& mesh = meshAt(row);
        return mesh.isPlaceholder ? tr("%1 (missing)").arg(nameText(mesh.name)) : toQt(mesh.name);
    };
    const auto clustersOf = [this](std::size_t row) {
        return meshAt(row).clusters ? meshAt(row).clusters->clusters.size() : 0;
    };
    table_ = new Table(
        this, tr("Meshes"),
        {{tr("Mesh"), tr("Meshes of one file that have the same content are one. A double click selects its copies."),
          nameOfMesh},
         countColumn(tr("Copies"), tr("How often it stands in the scene, instances counted."),
                     [this](std::size_t row) { return usage_[meshes_[row]].copies; }),
         countColumn(tr("Triangles"), tr("Of one copy, at LOD 0."),
                     [this](std::size_t row) { return meshAt(row).trianglesOf(0); }),
         countColumn(tr("LODs"), tr("Levels of detail, the first counted."),
                     [this](std::size_t row) { return meshAt(row).coarser.size() + 1; }),
         countColumn(tr("Primitives"), tr("The components that draw it. Each is culled by itself."),
                     [this](std::size_t row) { return usage_[meshes_[row]].primitives; }),
         countColumn(tr("Draws"), tr("Submitted in this frame, over all passes and after merging."),
                     [this](std::size_t row) { return usage_[meshes_[row]].draws; }),
         {tr("Clusters"), tr("In the tree of a virtualised mesh, over all its levels."),
          [clustersOf](std::size_t row) { return clustersOf(row) > 0 ? countText(clustersOf(row)) : QString(); },
          [clustersOf](std::size_t row) { return static_cast<double>(clustersOf(row)); }}});
    table_->setObjectName(QStringLiteral("meshTable"));
    table_->setEmptyText(tr("The scene has no meshes."));
    table_->setDimmed([this](std::size_t row) { return usage_[meshes_[row]].primitives == 0; });
    table_->sortByColumn(1, Qt::DescendingOrder);
    connect(table_, &Table::rowActivated, this, &AssetsView::selectCopies);
    connect(table_, &Table::rowChosen, this, &AssetsView::showVirtualized);
}

QLayout* AssetsView::makeModelRow() {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(models_, 1);
    const FieldDesc scale{
        Described("importScale", phrase("Import Scale")).kind(PropertyKind::Float).range(leastImportScale)};
    const PropertyEditor editor =
        makePropertyEditor(scale, {}, [this](const Result<Value>& entered) { setScale(entered); });
    scale_ = editor.widget;
    showScale_ = editor.show;
    scale_->setObjectName(toQt(scale.property.name));
    scale_->setAccessibleName(scale.title());
    scale_->setToolTip(asToolTip(tr("The metres in one unit of the file: 0.01 for a model in centimetres.")));
    scale_->setMaximumWidth(fontMetrics().averageCharWidth() * 8);
    buttons->addSpacing(6);
    buttons->addWidget(plainLabel(this, tr("Scale"), true));
    buttons->addSpacing(4);
    buttons->addWidget(scale_);
    const auto add = [&](const char* id, const QString& text, const QString& help, auto slot) {
        auto* button = new QToolButton(this);
        button->setObjectName(QLatin1String(id));
        button->setText(text);
        button->setToolTip(asToolTip(help));
        connect(button, &QToolButton::clicked, this, slot);
        buttons->addWidget(button);
        return button;
    };
    modelControls_ = {
        models_, scale_,
        add("reimport", tr("Reimport"), tr("Reads the file again. Your edits to its actors stay."),
            [this] { parts().store().reimport(*chosenModel()); }),
        add("locateModel", tr("Locate…"), tr("Reads another file in its place. Your edits to its actors stay."),
            [this] {
                askWhatToOpen(this, tr("Locate the model file"),
                              tr("glTF models (%1)").arg(patternsOf({FileType::Model})),
                              [this, import = *chosenModel()](const QStringList& paths) mutable {
                                  import.path = absolutePath(pathFromUtf8(paths.front().toStdString()));
                                  parts().store().reimport(import);
                              });
            }),
        add("removeModel", tr("Remove"), tr("Takes the model and its actors out of the scene."), [this] {
            const std::string name = chosenModel()->name;
            const Result<> done = parts().document().change(tr("Remove %1").arg(nameText(name)), [&](Scene& scene) {
                removeImport(scene, name);
                return Result<>();
            });
            if (!done) {
                parts().notices().fail(tr("It is still in use. Without it: %1").arg(plainText(done.error().message)));
            }
        })};
    selectOrphans_ = add("selectOrphans", tr("Select orphans"),
                         tr("Selects the actors whose nodes have gone from the file."), &AssetsView::selectOrphans);
    virtualize_ =
        add("virtualize", tr("Virtualise"), tr("Draws the mesh that is chosen below as clusters, or no longer."),
            &AssetsView::toggleVirtualized);
    virtualize_->setCheckable(true);
    add("editMesh", tr("Edit…"), tr("Shows the material slots and LODs of the mesh that is chosen below."), [this] {
        if (const std::optional<std::size_t> row = table_->currentRow()) {
            parts().navigation().showAsset(PropertyKind::Mesh, meshAt(*row).name);
        } else {
            parts().notices().note(tr("First choose a mesh in the table"));
        }
    });
    add("exportMeshes", tr("CSV…"), tr("Exports the table of meshes."), [this] {
        askWhereToSave(this, tr("Export the table of meshes"), QStringLiteral("meshes.csv"), tr("CSV (*.csv)"),
                       [this](const QString& path) {
                           exportText(parts(), path, meshUsageCsv(assets_ ? *assets_ : Assets(), usage_));
                       });
    });
    models_->setAccessibleName(tr("Model file"));
    models_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    models_->setPlaceholderText(tr("No model files: drop a .gltf or .glb on the window"));
    report_->setObjectName(QStringLiteral("modelReport"));
    report_->setAccessibleName(tr("What was read"));
    report_->setReadOnly(true);
    report_->setFrameShape(QFrame::NoFrame);

    connect(models_, &QComboBox::currentIndexChanged, this, &AssetsView::showModel);
    return buttons;
}

const ImportDesc* AssetsView::chosenModel() const {
    const std::vector<ImportDesc>& imports = parts().document().scene().imports;
    const auto place = static_cast<std::size_t>(models_->currentIndex());
    return place < imports.size() ? &imports[place] : nullptr;
}

void AssetsView::listModels() {
    const std::vector<ImportDesc>& imports = parts().document().scene().imports;
    const QSignalBlocker blocker(models_);
    // A new one, or one that needs the user, comes to the front.
    auto chosen = static_cast<std::ptrdiff_t>(models_->currentIndex());
    if (std::cmp_not_equal(imports.size(), models_->count())) {
        const auto needingAttention = std::ranges::find_if(
            imports, [this](const ImportDesc& each) { return each.model->failure || parts().store().changesOf(each); });
        chosen = std::min(needingAttention - imports.begin(), std::ssize(imports) - 1);
    }
    models_->clear();
    for (const ImportDesc& import : imports) {
        models_->addItem(import.model->failure ? tr("%1 (missing)").arg(nameText(import.name)) : toQt(import.name));
    }
    models_->setCurrentIndex(static_cast<int>(chosen));
    showModel();
}

QStringList AssetsView::reportOn(const ImportDesc& import) const {
    if (const std::optional<Message>& failure = import.model->failure) {
        return {plainText(*failure), tr("Placeholders stand in for its assets.")};
    }
    QStringList lines;
    if (const std::optional<Message> orphans = orphanWords(parts().document().scene(), import)) {
        lines << plainText(*orphans);
    }
    if (const std::optional<Message> changes = parts().store().changesOf(import)) {
        lines << tr("When the file was last read: %1").arg(plainText(*changes));
    }
    for (const std::string& path : outsideFilesOf(*import.model)) {
        lines << tr("Read from outside the model's folder, and so part of any capture: %1").arg(nameText(path));
    }
    for (const Message& warning : import.model->warnings) {
        lines << tr("Warning: %1").arg(plainText(warning));
    }
    return lines;
}

void AssetsView::selectOrphans() {
    std::vector<ObjectId> orphans;
    for (const ActorDesc& actor : parts().document().scene().actors) {
        if (actor.origin && actor.origin->import == chosenModel()->name && actor.isOrphaned()) {
            orphans.push_back({{actor.id}});
        }
    }
    parts().selection().selectAll(std::move(orphans));
}

void AssetsView::setScale(const Result<Value>& entered) {
    if (chosenModel() == nullptr) {
        return;
    }
    const std::string name = chosenModel()->name;
    const Result<> done = entered.and_then([&](const Value& scale) {
        return parts().document().change(tr("Scale %1").arg(nameText(name)), [&](Scene& scene) {
            setImportScale(scene, name, static_cast<float>(std::get<double>(scale)));
            return Result<>();
        });
    });
    showModel();
    if (!done) {
        parts().notices().fail(plainText(done.error().message));
    }
}

void AssetsView::showModel() {
    const ImportDesc* import = chosenModel();
    for (QWidget* control : modelControls_) {
        control->setEnabled(import != nullptr);
    }
    showScale_(widened(import != nullptr ? import->scale : 1));
    const QStringList lines = import != nullptr ? reportOn(*import) : QStringList();
    selectOrphans_->setVisible(import != nullptr && orphanWords(parts().document().scene(), *import));
    report_->setPlainText(lines.join(u'\n'));
    report_->setVisible(!lines.isEmpty());
    // Most lines wrap once.
    constexpr qsizetype mostReportRows = 5;
    const qsizetype rows = std::min(lines.size() * 2, mostReportRows);
    report_->setFixedHeight(static_cast<int>(rows * fontMetrics().lineSpacing() + 12));
    models_->setToolTip(import != nullptr ? asToolTip(toQt(import->path)) : QString());
}

void AssetsView::selectCopies(std::size_t row) {
    const std::uint32_t mesh = meshes_[row];
    std::vector<ObjectId> copies;
    const SharedTable<ComponentRow>& rows = parts().playhead().state().game.components;
    for (std::uint32_t component = 0; component < rows.size(); ++component) {
        if (raw(rows[component].mesh) == mesh && !rows[component].flags.has(ComponentFlag::PendingKill) &&
            parts().document().typeOf(rows[component].id) != nullptr) {
            copies.push_back(rows[component].id);
        }
    }
    parts().selection().selectAll(std::move(copies));
}

void AssetsView::toggleVirtualized() {
    const std::optional<std::size_t> row = table_->currentRow();
    if (!row) {
        parts().notices().note(tr("First choose a mesh in the table"));
    } else {
        const Mesh& mesh = meshAt(*row);
        const bool on = !isVirtualized(parts().document().scene(), mesh.name);
        const QString title = (on ? tr("Virtualise %1") : tr("Stop virtualising %1")).arg(nameText(mesh.name));
        const Result<> done = parts().document().change(title, [&](Scene& scene) -> Result<> {
            setVirtualized(scene, mesh.name, on);
            const std::optional<Message> refusal = on ? whyNotVirtualizable(mesh) : std::nullopt;
            return refusal ? fail(*refusal) : Result<>();
        });
        if (!done) {
            parts().notices().fail(plainText(done.error().message));
        }
    }
    showVirtualized();
}

void AssetsView::showVirtualized() {
    const std::optional<std::size_t> row = table_->currentRow();
    virtualize_->setChecked(row && isVirtualized(parts().document().scene(), meshAt(*row).name));
}

void AssetsView::refresh() {
    const UsageKey now{parts().playhead().events(), parts().playhead().eventsDone(), parts().choices().viewIndex()};
    if (std::exchange(usageKey_, now) == now) {
        return;
    }

    const std::optional<std::size_t> row = table_->currentRow();
    const std::string current = row ? meshAt(*row).name : std::string();
    table_->changeRows([this] {
        assets_ = parts().playhead().state().context->assets;
        usage_ = meshUsageOf(parts().playhead().state(), parts().choices().viewIndex());
        const std::vector<std::string> names = namesOf(parts().document().assets()->meshes);
        const std::set<std::string> inScene(names.begin(), names.end());
        meshes_.clear();
        for (std::uint32_t mesh = 0; mesh < usage_.size(); ++mesh) {
            if (inScene.contains(assets_->meshes[mesh].name) || usage_[mesh].primitives > 0) {
                meshes_.push_back(mesh);
            }
        }
        return meshes_.size();
    });
    const auto same = std::ranges::find(meshes_, indexOfName(assets_->meshes, current));
    table_->setCurrentRow(same != meshes_.end() ? std::optional<std::size_t>(same - meshes_.begin()) : std::nullopt);
    showVirtualized();
}

} // namespace fl
