#include "widgets/anim/anim_view.h"

#include "core/base/text.h"
#include "widgets/anim/graph/blend_space_pane.h"
#include "widgets/anim/graph/graph_canvas.h"
#include "widgets/anim/graph/graph_form.h"
#include "widgets/anim/graph/graph_status.h"
#include "widgets/anim/graph/machine_pane.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/selection.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace fl {
namespace {

/// noIndex unless the character runs that graph.
std::uint32_t instanceOf(const AnimRow* row, const FrameState& state, std::string_view graph) {
    for (std::uint32_t index = 0; row != nullptr && index < row->instanceCount; ++index) {
        if (state.graph(row->instance(index).graph).desc.name == graph) {
            return index;
        }
    }
    return noIndex;
}

} // namespace

AnimView::AnimView(const AnimViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 80), editor_(new GraphEditor(parts, this)), instances_(new QComboBox(this)),
      breadcrumb_(plainLabel(this, {}, true)), pages_(new QStackedWidget(this)),
      canvas_(new GraphCanvas(*editor_, this)), machinePane_(new MachinePane(*editor_, this)),
      blendPane_(new BlendSpacePane(*editor_, this)), form_(new LiveForm(parts, this)), status_(makeLinkLabel()) {
    pages_->addWidget(canvas_);
    pages_->addWidget(machinePane_);
    pages_->addWidget(blendPane_);
    form_->setObjectName(QStringLiteral("graphForm"));
    form_->setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    status_->setObjectName(QStringLiteral("graphStatus"));
    status_->setContentsMargins(8, 3, 8, 3);
    connect(canvas_, &GraphCanvas::nodeEntered, this, &AnimView::enter);
    connect(editor_, &GraphEditor::choiceChanged, this, &AnimView::invalidateNow);
    connect(&parts.document(), &Document::graphEdited, this, &AnimView::invalidateNow);
    connect(form_, &LiveForm::acted, this, &AnimView::invalidateNow);
    connect(&parts.navigation(), &Navigation::graphRequested, this, &AnimView::openGraph);
    connect(&parts.animFocus(), &AnimFocus::changed, this, &AnimView::invalidate, Qt::QueuedConnection);
    connect(&parts.playhead(), &Playhead::sceneChanged, this, [this] {
        character_ = noIndex;
        characterId_ = {};
        opened_.clear();
        editor_->setShown(nullptr);
        canvas_->refresh();
    });
    auto* splitter = new QSplitter(this);
    splitter->addWidget(pages_);
    splitter->addWidget(form_);
    splitter->setSizes({3000, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(splitter, 1);
    layout->addWidget(status_);
}

QToolButton* AnimView::makeButton(const char* objectName, const QString& text, const QString& help) {
    auto* button = new QToolButton(this);
    button->setObjectName(QLatin1String(objectName));
    button->setText(text);
    button->setToolTip(asToolTip(help));
    return button;
}

QWidget* AnimView::makeBar() {
    back_ = makeButton("leaveGraph", tr("‹ Out"), tr("Leaves the state machine, the blend space or the linked graph."));
    connect(back_, &QToolButton::clicked, this, &AnimView::leave);
    instances_->setObjectName(QStringLiteral("animInstance"));
    instances_->setAccessibleName(tr("Instance"));
    instances_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    instances_->setMinimumContentsLength(20);
    instances_->setPlaceholderText(tr("Open a graph"));
    connect(instances_, &QComboBox::activated, this, [this](int index) {
        // After the character's instances come the scene's other graphs.
        opened_ = instances_->itemData(index).toString().toStdString();
        instance_ = opened_.empty() ? static_cast<std::size_t>(index) : 0;
        entered_.clear();
        invalidateNow();
    });
    breadcrumb_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* fit = makeButton("fitGraph", tr("Fit"), tr("Shows as much of the graph as can be read (F)."));
    connect(fit, &QToolButton::clicked, canvas_, &GraphCanvas::fit);
    QToolButton* layOut =
        makeButton("layOutGraph", tr("Lay out"), tr("Puts every node in its place, from the left to the output."));
    connect(layOut, &QToolButton::clicked, this, [this] {
        editor_->layOut();
        canvas_->fit();
    });
    runOnCharacter_ = makeButton("runOnCharacter", tr("Give it to the selection"),
                                 tr("Makes it the selected character's main graph."));
    connect(runOnCharacter_, &QToolButton::clicked, this, &AnimView::runOnCharacter);
    add_ = makeButton("addToGraph", tr("Add ▾"), tr("Adds a node, a state or a sample. So does a right click."));
    connect(add_, &QToolButton::clicked, this, &AnimView::offerAdding);
    remove_ = makeButton("removeFromGraph", tr("Remove"), tr("Removes what is chosen (Delete)."));
    connect(remove_, &QToolButton::clicked, this, &AnimView::removeChosen);
    QToolButton* previous =
        makeButton("previousNode", tr("‹ Previous node"), tr("Steps back by this character's events only."));
    QToolButton* next =
        makeButton("nextNode", tr("Next node ›"),
                   tr("Walks this frame's update from the root to the leaves, and then its evaluation back."));
    connect(previous, &QToolButton::clicked, this, [this] { stepToNodeEvent(false); });
    connect(next, &QToolButton::clicked, this, [this] { stepToNodeEvent(true); });

    canvasButtons_ = {layOut, fit};
    stepButtons_ = {previous, next};

    tools_ = new QWidget(this);
    auto* toolRow = new QHBoxLayout(tools_);
    toolRow->setContentsMargins({});
    toolRow->setSpacing(4);
    for (QWidget* each :
         std::initializer_list<QWidget*>{breadcrumb_, runOnCharacter_, previous, next, layOut, fit, add_, remove_}) {
        toolRow->addWidget(each, each == breadcrumb_ ? 1 : 0);
    }
    auto* bar = new QWidget(this);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(4);
    row->addWidget(back_);
    row->addWidget(instances_, 0, Qt::AlignLeft);
    row->addWidget(tools_, 1);
    return bar;
}

void AnimView::offerAdding() {
    const QPoint at = add_->mapToGlobal(add_->rect().bottomLeft());
    if (editor_->shown() == nullptr) {
        return;
    }
    if (pages_->currentWidget() == machinePane_) {
        editor_->offerStates(this, at);
    } else if (pages_->currentWidget() == blendPane_) {
        blendPane_->grid().offerClips(at);
    } else {
        canvas_->offerNodes(at);
    }
}

void AnimView::removeChosen() {
    if (pages_->currentWidget() == blendPane_) {
        blendPane_->grid().removeChosenSample();
    } else {
        editor_->removeChosen();
    }
}

void AnimView::openGraph(const std::string& name) {
    characterId_ = parts().playhead().state().game.components[parts().animFocus().character()].id;
    opened_ = name;
    entered_.clear();
    invalidateNow();
    canvas_->setFocus();
}

void AnimView::runOnCharacter() {
    const ObjectId character = parts().selection().object().value_or(ObjectId());
    const ObjectId target =
        character_ != noIndex ? parts().playhead().state().game.components[character_].id : character;
    if (const Result<> done = parts().document().edit(target, "graph", opened_); !done) {
        parts().notices().fail(plainText(done.error().message));
    }
}

void AnimView::enter(std::uint32_t node) {
    const ShownGraph& shown = *editor_->shown();
    if (const NodeShape& shape = shown.graph->nodes[node].shape;
        shape.role == NodeRole::Machine || shape.sampleAxes > 0) {
        entered_ = shown.graph->desc.nodes[node].name;
        editor_->chooseNode(node);
    } else if (const InstanceRow* linked = shown.linkedAt(node)) {
        instance_ = shown.indexOfInstance(*linked);
    }
    invalidateNow();
    pages_->currentWidget()->setFocus();
}

void AnimView::leave() {
    if (entered_.empty() && editor_->shown() != nullptr) {
        instance_ = editor_->shown()->instance->host;
    }
    editor_->choose({std::exchange(entered_, {})});
    invalidateNow();
}

void AnimView::stepToNodeEvent(bool forwards) {
    const std::shared_ptr<const EventList> events = parts().playhead().events();
    std::vector<std::size_t> nodeEvents;
    for (std::size_t i = 0; i < events->size(); ++i) {
        if (const LaneEvent& each = (*events)[i];
            each.event->subject == character_ && nodeVisitIn(*each.event) != nullptr) {
            nodeEvents.push_back(i);
        }
    }
    if (nodeEvents.empty()) {
        parts().notices().note(
            tr("This frame has no events of its nodes. They are recorded while it is selected: step a frame."));
        return;
    }
    // It wraps, so that from the end of the frame the next is the root.
    const std::size_t done = parts().playhead().eventsDone();
    const std::size_t count = nodeEvents.size();
    const auto next = static_cast<std::size_t>(std::ranges::lower_bound(nodeEvents, done) - nodeEvents.begin());
    // The event that the cursor is on counts as done, so the previous one is two before the next.
    const std::size_t back = parts().animFocus().nodeEvent() != nullptr ? 2 : 1;
    const std::size_t target = forwards ? next : next + 2 * count - back;
    parts().transport().setCursor(events->cursorOn(nodeEvents[target % count]));
}

QString AnimView::instancePattern(InstanceKind kind) {
    switch (kind) {
    case InstanceKind::Main: return tr("Main: %1");
    case InstanceKind::Linked: return tr("Linked: %1");
    case InstanceKind::PostProcess: return tr("Post-process: %1");
    }
    unreachable();
}

void AnimView::showInstances(const ShownGraph* shown) {
    const FrameState& state = parts().playhead().state();
    const AnimRow* row = state.animation(character_);
    QStringList names;
    for (std::size_t i = 0; row != nullptr && i < row->instanceCount; ++i) {
        const InstanceRow& each = row->instance(i);
        const QString graph = toQt(state.graph(each.graph).desc.name);
        names << instancePattern(each.kind).arg(graph);
    }
    const qsizetype running = names.size();
    for (const GraphDesc& graph : parts().document().scene().graphs) {
        if (instanceOf(row, state, graph.name) == noIndex) {
            names << toQt(graph.name);
        }
    }
    if (std::exchange(instanceNames_, names) != names) {
        instances_->clear();
        for (qsizetype index = 0; index < names.size(); ++index) {
            instances_->addItem(names[index], index < running ? QString() : names[index]);
        }
    }
    if (shown == nullptr) {
        instances_->setCurrentIndex(-1);
    } else {
        instances_->setCurrentIndex(shown->isRun() ? static_cast<int>(instance_) : instances_->findData(toQt(opened_)));
    }
}

void AnimView::showBar(const ShownGraph& shown) {
    runOnCharacter_->setVisible(!shown.isRun() && (character_ != noIndex || shown.skeleton != SkeletonId::None));
    for (QWidget* button : canvasButtons_) {
        button->setVisible(entered_.empty());
    }
    for (QWidget* button : stepButtons_) {
        button->setVisible(shown.isRun());
    }
    back_->setEnabled(!entered_.empty() || shown.instance->kind == InstanceKind::Linked);
    const GraphChoice& choice = editor_->choice();
    const bool isRemovable =
        entered_.empty()
            ? editor_->chosenNode() != noIndex && editor_->chosenNode() != graphOutputNode
            : choice.state != noIndex || choice.transition != noIndex || pages_->currentWidget() == blendPane_;
    remove_->setEnabled(isRemovable && shown.isEditable);
    add_->setEnabled(shown.isEditable);
    const QString owner = shown.isRun() ? tr("of %1").arg(nameText(shown.state.pathOf(shown.component))) : QString();
    breadcrumb_->setText(entered_.empty() ? owner : tr("%1  ›  %2").arg(owner, nameText(entered_)));
}

std::unique_ptr<const ShownGraph> AnimView::makeShown() {
    AnimFocus& focus = parts().animFocus();
    const FrameState& state = parts().playhead().state();
    const AnimRow* row = state.animation(focus.character());
    // A character that is spawned again has another index, and is the same one.
    const ObjectId id = state.game.components[focus.character()].id;
    character_ = focus.character();
    if (character_ != noIndex && std::exchange(characterId_, id) != id) {
        instance_ = 0;
        opened_.clear();
        entered_.clear();
    }
    const LaneEvent* entry = focus.nodeEvent();
    if (const Event* event = entry != nullptr ? entry->event : nullptr;
        std::exchange(followedEvent_, event) != event && event != nullptr) {
        instance_ = nodeVisitIn(*event)->instance;
        opened_.clear();
        entered_.clear();
    }
    if (const std::uint32_t running = instanceOf(row, state, opened_); running != noIndex) {
        instance_ = running;
        opened_.clear();
    }
    if (row == nullptr || instance_ >= row->instanceCount) {
        instance_ = 0;
    }
    if (const std::shared_ptr<const GraphInfo> graph = parts().document().graph(opened_)) {
        return std::make_unique<const ShownGraph>(ShownGraph::unrun(parts(), graph));
    }
    return row != nullptr ? std::make_unique<const ShownGraph>(ShownGraph::of(parts(), instance_)) : nullptr;
}

void AnimView::showInside() {
    const std::uint32_t node = entered_.empty() ? noIndex : editor_->chosenNode();
    const NodeShape shape = node != noIndex ? editor_->shown()->graph->nodes[node].shape : NodeShape();
    QWidget* page = canvas_;
    if (shape.role == NodeRole::Machine) {
        page = machinePane_;
        machinePane_->refresh();
    } else if (shape.sampleAxes > 0) {
        page = blendPane_;
        blendPane_->refresh();
    }
    // It may have been renamed.
    entered_ = page != canvas_ ? editor_->choice().node : std::string();
    pages_->setCurrentWidget(page);
}

void AnimView::refresh() {
    editor_->setShown(makeShown());
    canvas_->refresh();
    showInside();
    const ShownGraph* shown = editor_->shown();
    showInstances(shown);
    for (QWidget* part : std::initializer_list<QWidget*>{back_, tools_, form_, status_}) {
        part->setVisible(shown != nullptr);
    }
    const GraphChoice& choice = editor_->choice();
    const bool isWatched = editor_->chosenNode() != noIndex && shown->isRun();
    parts().animFocus().watchNode(isWatched ? std::optional(NodeAddress{instance_, choice.node}) : std::nullopt);
    if (shown != nullptr) {
        showBar(*shown);
        const QStringList formKey{toQt(shown->graph->desc.name), countText(editor_->chosenNode()),
                                  countText(choice.state), countText(choice.transition)};
        form_->setRows(formKey.join(u'/'), formFor(*editor_));
        const QString transition = pages_->currentWidget() == machinePane_ ? machinePane_->describeChosen() : QString();
        status_->setText(graphStatus(parts(), *shown, transition));
    }
}

} // namespace fl
