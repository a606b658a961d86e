#include "widgets/anim/clips/clips_view.h"

#include "core/assets/poses/pose_kernel.h"
#include "widgets/anim/clips/clip_timeline.h"
#include "widgets/anim/clips/pose_preview.h"
#include "widgets/common/menus.h"
#include "widgets/editor/forms/live_form.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fl {

ClipsView::ClipsView(const ClipsViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent), search_(new QLineEdit(this)), list_(new QTreeWidget(this)),
      preview_(new PosePreview(this)), play_(new QToolButton(this)), timeline_(new ClipTimeline(this)),
      form_(new LiveForm(parts, this)) {
    form_->setObjectName(QStringLiteral("clipForm"));
    auto* splitter = new QSplitter(this);
    for (QWidget* pane : std::initializer_list<QWidget*>{makeBrowser(), preview_, makeTimelinePane(), form_}) {
        splitter->addWidget(pane);
    }
    splitter->setSizes({2100, 1700, 3500, 2700});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->addWidget(splitter);

    connect(preview_, &PosePreview::advanced, this, [this](float seconds) {
        timeline_->setTime(clip() != nullptr ? std::fmod(timeline_->time() + seconds, clip()->duration) : 0);
        showPose();
    });
    connect(timeline_, &ClipTimeline::scrubbed, this, [this] {
        play_->setChecked(false);
        showPose();
    });
    connect(timeline_, &ClipTimeline::choiceChanged, this, &ClipsView::showAgain);
    connect(timeline_, &ClipTimeline::menuAsked, this, &ClipsView::showMenu);
    connect(timeline_, &ClipTimeline::addAsked, this, [this](ClipLane lane, float time) {
        add([&](const ClipEditor& editor) { return editor.addPoint(lane, time); });
    });
    connect(timeline_, &ClipTimeline::moveAsked, this, [this](float time) {
        change([&](const ClipEditor& editor) { return editor.movePoint(timeline_->choice(), time); });
    });
    connect(timeline_, &ClipTimeline::removeAsked, this,
            [this] { change([this](const ClipEditor& editor) { return editor.remove(timeline_->choice()); }); });
    connect(form_, &LiveForm::acted, this, &ClipsView::showAgain);
    connect(&parts.document(), &Document::changed, this, &ClipsView::invalidateNow);
    connect(&parts.navigation(), &Navigation::clipRequested, this, [this](const std::string& name) {
        search_->clear();
        chooseClip(name);
    });
}

QWidget* ClipsView::makeBrowser() {
    search_->setObjectName(QStringLiteral("clipSearch"));
    search_->setPlaceholderText(tr("Search clips"));
    search_->setAccessibleName(tr("Search clips"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName(QStringLiteral("clipList"));
    list_->setAccessibleName(tr("Clips"));
    list_->setHeaderHidden(true);
    list_->setUniformRowHeights(true);
    list_->setIndentation(10);
    list_->setTextElideMode(Qt::ElideMiddle);
    connect(search_, &QLineEdit::textChanged, this, &ClipsView::showAgain);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        // The shortest match, as in a picker.
        QString best;
        for (QTreeWidgetItemIterator row(list_, QTreeWidgetItemIterator::Selectable); *row != nullptr; ++row) {
            if (const QString name = (*row)->data(0, Qt::UserRole).toString();
                best.isEmpty() || name.size() < best.size()) {
                best = name;
            }
        }
        chooseClip(best.isEmpty() ? clip_ : best.toStdString());
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, Qt::UserRole).isValid()) {
            chooseClip(item->data(0, Qt::UserRole).toString().toStdString());
        }
    });
    auto* browser = new QWidget(this);
    auto* layout = new QVBoxLayout(browser);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(search_);
    layout->addWidget(list_);
    return browser;
}

QWidget* ClipsView::makeTimelinePane() {
    play_->setObjectName(QStringLiteral("playClip"));
    play_->setText(tr("▶ Play"));
    play_->setToolTip(tr("Plays the preview. The scene is left as it is."));
    play_->setCheckable(true);
    connect(play_, &QToolButton::toggled, preview_, &PosePreview::setPlaying);
    auto* addButton = new QToolButton(this);
    addButton->setObjectName(QStringLiteral("addToClip"));
    addButton->setText(tr("Add ▾"));
    connect(addButton, &QToolButton::clicked, this,
            [this, addButton] { showMenu(addButton->mapToGlobal(addButton->rect().bottomLeft())); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play_);
    buttons->addStretch();
    buttons->addWidget(addButton);
    auto* scroll = new QScrollArea(this);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(timeline_);
    auto* pane = new QWidget(this);
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(buttons);
    layout->addWidget(scroll, 1);
    return pane;
}

const Clip* ClipsView::clip() const {
    if (!parts().playhead().hasScene()) {
        return nullptr;
    }
    const std::vector<Clip>& clips = parts().document().assets()->clips;
    const std::uint32_t index = indexOfName(clips, clip_);
    return index != noIndex ? &clips[index] : nullptr;
}

void ClipsView::chooseClip(const std::string& name) {
    if (std::exchange(clip_, name) != name) {
        timeline_->setTime(0);
        timeline_->choose({});
    }
    showAgain();
}

void ClipsView::showAgain() {
    shownRevision_.reset();
    invalidateNow();
}

void ClipsView::refresh() {
    Document& document = parts().document();
    if (std::exchange(shownRevision_, document.revision()) == document.revision()) {
        return;
    }
    if (const std::vector<Clip>& clips = document.assets()->clips; clip() == nullptr && !clips.empty()) {
        // A model's come last, and are likelier to be wanted than the humanoid's.
        const std::vector<PickItem> items =
            clipItems(document, clips.back().parts.empty() ? SkeletonId::None : clips.back().parts.front().skeleton);
        clip_ = std::ranges::find_if(items, [](const PickItem& item) {
                    return item.value.has_value();
                })->value.value_or("");
    }
    showList();
    if (clip() == nullptr) {
        timeline_->setLanes({}, 1);
        form_->setRows({}, {});
    } else {
        const ClipEditor editor(document, clip_);
        timeline_->setLanes(editor.lanes(), editor.duration());
        const ClipChoice choice = timeline_->choice();
        const bool isOfLane = choice.lane.kind == ClipLane::Kind::Montage || choice.lane.kind == ClipLane::Kind::Curve;
        form_->setRows(toQt(clip_) + countText(raw(choice.lane.kind)) +
                           countText(isOfLane ? choice.lane.owner : choice.point),
                       editor.rowsFor(choice));
    }
    showPose();
}

void ClipsView::showList() {
    const QSignalBlocker quiet(list_);
    const Document& document = parts().document();
    const std::vector<PickItem> items = clipItems(document, SkeletonId::None);
    QStringList listed{search_->text()};
    std::ranges::transform(items, std::back_inserter(listed), &PickItem::text);
    if (std::exchange(listed_, listed) != listed) {
        list_->clear();
        std::map<std::uint32_t, QTreeWidgetItem*> headings{{noIndex, list_->invisibleRootItem()}};
        for (const PickItem& item : items) {
            if (!item.value || !hasAllWords(toQt(*item.value), search_->text())) {
                continue;
            }
            QTreeWidgetItem*& heading = headings[item.parent];
            if (heading == nullptr) {
                heading = new QTreeWidgetItem(list_, {items[item.parent].text});
                heading->setFlags(Qt::ItemIsEnabled);
            }
            auto* row = new QTreeWidgetItem(heading, {item.text.simplified()});
            row->setData(0, Qt::UserRole, toQt(*item.value));
            row->setToolTip(0, asToolTip(item.text));
        }
        list_->expandAll();
    }
    for (QTreeWidgetItemIterator row(list_); *row != nullptr; ++row) {
        if ((*row)->data(0, Qt::UserRole) == toQt(clip_)) {
            list_->setCurrentItem(*row);
        }
    }
}

void ClipsView::showPose() {
    const Document& document = parts().document();
    const Clip* shown = clip();
    if (shown == nullptr || shown->parts.empty()) {
        preview_->setCharacter(document, SkeletonId::None);
        return;
    }
    const ClipPart* own = shown->partFor(skeletonOf(document, parts().selection().object().value_or(ObjectId())));
    const ClipPart& part = own != nullptr ? *own : shown->parts.front();
    const Pose& rest = (*document.assets())[part.skeleton].rest;
    Pose pose = rest;
    sampleClip(*shown, part, rest, timeline_->time(), pose);
    preview_->setCharacter(document, part.skeleton);
    preview_->setPose(pose);
}

void ClipsView::showMenu(QPoint at) {
    if (clip() == nullptr) {
        return;
    }
    QMenu* menu = makePopupMenu(this);
    const auto offer = [&](const char* id, const QString& text,
                           const std::function<Result<ClipChoice>(const ClipEditor&)>& make) {
        menu->addAction(text, this, [this, make] { add(make); })->setObjectName(QLatin1String(id));
    };
    const auto pointOn = [time = timeline_->time()](ClipLane lane) {
        return [time, lane](const ClipEditor& editor) { return editor.addPoint(lane, time); };
    };
    const ClipChoice choice = timeline_->choice();
    offer("addNotify", tr("Add a &notify here"), pointOn({ClipLane::Kind::Notifies}));
    offer("addMarker", tr("Add a &sync marker here"), pointOn({ClipLane::Kind::Markers}));
    if (choice.lane.kind == ClipLane::Kind::Montage) {
        offer("addSection", tr("Add a s&ection here"), pointOn(choice.lane));
    } else if (choice.lane.kind == ClipLane::Kind::Curve) {
        offer("addKey", tr("Add a &key here"), pointOn(choice.lane));
    }
    menu->addSeparator();
    offer("addCurve", tr("Add a &curve"), &ClipEditor::addCurve);
    offer("addMontage", tr("Make a &montage of this clip"), &ClipEditor::addMontage);
    menu->addSeparator();
    menu->addAction(tr("&Remove what is chosen"), timeline_, &ClipTimeline::removeAsked);
    connect(&parts().document(), &Document::changed, menu, &QWidget::close);
    menu->popup(at);
}

void ClipsView::add(const std::function<Result<ClipChoice>(const ClipEditor&)>& make) {
    change([&](const ClipEditor& editor) {
        return make(editor).map([this](const ClipChoice& added) { timeline_->choose(added); });
    });
    if (const ClipChoice& choice = timeline_->choice(); choice.point == noIndex ||
                                                        choice.lane.kind == ClipLane::Kind::Notifies ||
                                                        choice.lane.kind == ClipLane::Kind::Markers) {
        form_->focusOn(QStringLiteral("name"));
    }
}

void ClipsView::change(const std::function<Result<>(const ClipEditor&)>& make) {
    // So that the choice is one of the document as it is now.
    showAgain();
    if (clip() == nullptr) {
        return;
    }
    if (const Result<> done = make(ClipEditor(parts().document(), clip_)); !done) {
        parts().notices().fail(plainText(done.error().message));
    }
    showAgain();
}

} // namespace fl
