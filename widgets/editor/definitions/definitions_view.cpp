#include "widgets/editor/definitions/definitions_view.h"

#include "widgets/common/units.h"
#include "widgets/editor/forms/live_form.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace fl {

DefinitionsView::DefinitionsView(const DefinitionsViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent),
      kinds_{materialKind(), meshKind(), graphKind(), montageKind(), actionKind(), settingsKind()},
      kindChoice_(new QComboBox(this)), search_(new QLineEdit(this)), list_(new QTreeWidget(this)),
      form_(new LiveForm(parts, this)), add_(new QPushButton(tr("New"), this)),
      duplicate_(new QPushButton(tr("Duplicate"), this)), remove_(new QPushButton(tr("Remove"), this)),
      newMenu_(new QMenu(tr("Ne&w in the scene"), this)) {
    for (int index = 0; index < std::ssize(kinds_); ++index) {
        kindChoice_->addItem(kinds_[index].title);
        if (kinds_[index].add) {
            newMenu_
                ->addAction(kinds_[index].singular, this,
                            [this, index] {
                                Q_EMIT wanted();
                                kindChoice_->setCurrentIndex(index);
                                add(std::nullopt);
                            })
                ->setObjectName(QStringLiteral("newDefinition%1").arg(index));
        }
    }
    list_->setObjectName(QStringLiteral("definitions"));
    list_->setAccessibleName(tr("Definitions"));
    list_->setHeaderHidden(true);
    list_->setUniformRowHeights(true);
    list_->setIndentation(12);
    form_->setObjectName(QStringLiteral("definitionForm"));
    auto* splitter = new QSplitter(this);
    splitter->addWidget(list_);
    splitter->addWidget(form_);
    splitter->setSizes({300, 560});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 0);
    layout->setSpacing(3);
    layout->addLayout(makeControls());
    layout->addWidget(splitter, 1);

    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, Qt::UserRole).isValid()) {
            chosen_ = item->data(0, Qt::UserRole).toUInt();
            showAgain();
        }
    });
    connect(form_, &LiveForm::acted, this, &DefinitionsView::showAgain);
    connect(&parts.document(), &Document::changed, this, &DefinitionsView::invalidateNow);
    connect(&parts.navigation(), &Navigation::assetRequested, this,
            [this](PropertyKind asset, const std::string& name) {
                const Assets& assets = *this->parts().document().assets();
                if (asset == PropertyKind::Mesh) {
                    showItem(Meshes, indexOfName(assets.meshes, name));
                } else {
                    showItem(Materials, indexOfName(assets.materials, name));
                }
            });
}

QLayout* DefinitionsView::makeControls() {
    kindChoice_->setObjectName(QStringLiteral("definitionKinds"));
    kindChoice_->setAccessibleName(tr("Kind of definition"));
    search_->setObjectName(QStringLiteral("definitionSearch"));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    add_->setObjectName(QStringLiteral("newDefinition"));
    duplicate_->setObjectName(QStringLiteral("duplicateDefinition"));
    remove_->setObjectName(QStringLiteral("removeDefinition"));
    connect(kindChoice_, &QComboBox::currentIndexChanged, this, [this](int index) { showItem(index, 0); });
    connect(search_, &QLineEdit::textChanged, this, &DefinitionsView::showAgain);
    connect(add_, &QPushButton::clicked, this, [this] { add(std::nullopt); });
    connect(duplicate_, &QPushButton::clicked, this, [this] { add(chosen_); });
    connect(remove_, &QPushButton::clicked, this, &DefinitionsView::removeChosen);
    auto* controls = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{kindChoice_, search_, add_, duplicate_, remove_}) {
        controls->addWidget(control, control == search_ ? 1 : 0);
    }
    return controls;
}

const DefinitionKind& DefinitionsView::kind() const {
    return kinds_[static_cast<std::size_t>(kindChoice_->currentIndex())];
}

void DefinitionsView::showAgain() {
    shownFor_.reset();
    invalidateNow();
}

void DefinitionsView::showItem(int kindIndex, std::size_t item) {
    const QSignalBlocker quietKind(kindChoice_);
    const QSignalBlocker quietSearch(search_);
    kindChoice_->setCurrentIndex(kindIndex);
    search_->clear();
    chosen_ = item;
    showAgain();
}

void DefinitionsView::refresh() {
    Document& document = parts().document();
    if (const std::pair now(document.revision(), showsCentimetres()); std::exchange(shownFor_, now) == now) {
        return;
    }
    const std::vector<DefinitionItem> items = kind().list(document);
    chosen_ = std::min(chosen_, std::max<std::size_t>(items.size(), 1) - 1);
    showList(items);
    add_->setEnabled(kind().add != nullptr);
    duplicate_->setEnabled(kind().add && !items.empty());
    remove_->setEnabled(!items.empty() && items[chosen_].isOwn);
    if (items.empty()) {
        form_->setRows({}, {FormNote{tr("The scene has none of these. New adds one.")}});
        return;
    }
    const Bound<Scene> scene = boundScene(document, tr("Edit %1").arg(nameText(items[chosen_].text)));
    form_->setRows(kind().title + countText(chosen_), kind().rows(parts(), scene, chosen_));
}

void DefinitionsView::showList(const std::vector<DefinitionItem>& items) {
    const QSignalBlocker quiet(list_);
    QStringList listed{kind().title, search_->text()};
    std::ranges::transform(items, std::back_inserter(listed),
                           [](const DefinitionItem& item) -> QString { return item.heading + item.text; });
    if (std::exchange(listed_, listed) != listed) {
        list_->clear();
        QTreeWidgetItem* heading = nullptr;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const DefinitionItem& item = items[index];
            if (!hasAllWords(item.heading + u' ' + item.text, search_->text())) {
                continue;
            }
            if (!item.heading.isEmpty() && (heading == nullptr || heading->text(0) != item.heading)) {
                heading = new QTreeWidgetItem(list_, {item.heading});
                heading->setFlags(Qt::ItemIsEnabled);
            }
            auto* row = item.heading.isEmpty() ? new QTreeWidgetItem(list_) : new QTreeWidgetItem(heading);
            row->setText(0, item.text.simplified());
            row->setData(0, Qt::UserRole, static_cast<uint>(index));
        }
        list_->expandAll();
    }
    for (QTreeWidgetItemIterator row(list_); *row != nullptr; ++row) {
        if ((*row)->data(0, Qt::UserRole) == static_cast<uint>(chosen_)) {
            list_->setCurrentItem(*row);
        }
    }
}

void DefinitionsView::add(std::optional<std::size_t> like) {
    if (!parts().playhead().hasScene() || (like && *like >= kind().list(parts().document()).size())) {
        return;
    }
    std::size_t added = 0;
    const Result<> done = parts().document().change(tr("Add to %1").arg(kind().title), [&](Scene& scene) {
        return kind().add(parts(), scene, like).map([&](std::size_t place) { added = place; });
    });
    if (!done) {
        parts().notices().fail(plainText(done.error().message));
        return;
    }
    showItem(kindChoice_->currentIndex(), added);
    if (const std::vector<GraphDesc>& graphs = parts().document().scene().graphs;
        kindChoice_->currentIndex() == Graphs && added < graphs.size()) {
        parts().navigation().showGraph(graphs[added].name);
    } else {
        form_->focusOn(QStringLiteral("name"));
    }
}

void DefinitionsView::removeChosen() {
    const std::vector<DefinitionItem> items =
        parts().playhead().hasScene() ? kind().list(parts().document()) : std::vector<DefinitionItem>();
    if (chosen_ >= items.size() || !items[chosen_].isOwn) {
        return;
    }
    const Result<> done =
        parts().document().change(tr("Remove %1").arg(nameText(items[chosen_].text)), [this](Scene& scene) {
            kind().remove(scene, chosen_);
            return Result<>();
        });
    if (!done) {
        parts().notices().fail(tr("It is still in use. Without it: %1").arg(plainText(done.error().message)));
    }
}

} // namespace fl
