#include "widgets/anim/bones_view.h"

#include "widgets/anim/shown_graph.h"
#include "widgets/common/words.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fl {
namespace {

QString tripleText(Vec3 value, int places) {
    QStringList parts;
    for (int axis = 0; axis < 3; ++axis) {
        const double scale = std::pow(10, places);
        parts << toQt(decimal(std::round(value[axis] * scale) / scale + 0.0, places));
    }
    return parts.join(QStringLiteral(",  "));
}

} // namespace

BonesView::BonesView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), summary_(makeLinkLabel()),
      table_(new Table(this, tr("Bones"), makeColumns())) {
    summary_->setContentsMargins(8, 4, 8, 4);
    table_->setObjectName(QStringLiteral("boneTable"));
    table_->setDimmed([this](std::size_t row) { return !bones_[row].isRequired; });
    connect(table_, &Table::rowChosen, this,
            [&workspace](std::size_t row) { workspace.animFocus().chooseJoint(static_cast<std::uint32_t>(row)); });
    connect(&workspace.animFocus(), &AnimFocus::changed, this, &BonesView::invalidate);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(summary_);
    layout->addWidget(table_, 1);
}

std::vector<TableColumn> BonesView::makeColumns() const {
    const auto position = [this](Transform Bone::* space) {
        return [this, space](std::size_t row) { return tripleText((bones_[row].*space).position, 3); };
    };
    const auto rotation = [this](Transform Bone::* space) {
        return [this, space](std::size_t row) { return tripleText(toEulerDegrees((bones_[row].*space).rotation), 1); };
    };
    const QString metres = tr("In metres. Records keep poses to about a millimetre.");
    const QString degrees = tr("Degrees about X, Y and Z. Z is applied first, then X, then Y.");
    return {{tr("Bone"), tr("Click one to mark it in the viewport. A dimmed one is not required at this LOD."),
             [this](std::size_t row) { return bones_[row].name; }},
            {tr("Local position"), metres, position(&Bone::local)},
            {tr("Local rotation"), degrees, rotation(&Bone::local)},
            {tr("Component position"), metres, position(&Bone::component)},
            {tr("Component rotation"), degrees, rotation(&Bone::component)}};
}

void BonesView::hideEvent(QHideEvent* event) {
    WorkspaceView::hideEvent(event);
    workspace().animFocus().chooseJoint(noIndex);
}

void BonesView::refresh() {
    AnimFocus& focus = workspace().animFocus();
    const FrameState& state = workspace().state();
    const std::uint32_t character = focus.character();
    const std::optional<NodeAddress> node = focus.watchedNode();
    const Skeleton* skeleton = state.skeletonOf(character);
    const std::vector<Affine> joints = node                               ? focus.watchedPose()
                                       : state.pose(character) != nullptr ? state.pose(character)->joints()
                                                                          : std::vector<Affine>();
    table_->changeRows([&] {
        bones_.clear();
        for (std::size_t joint = 0;
             skeleton != nullptr && joints.size() == skeleton->parents.size() && joint < joints.size(); ++joint) {
            const std::uint32_t parent = skeleton->parents[joint];
            bones_.push_back(
                {toQt(skeleton->jointNames[joint]),
                 toTransform(parent != noIndex ? inverse(joints[parent]) * joints[joint] : joints[joint]),
                 toTransform(joints[joint]),
                 joint >= skeleton->lastLods.size() || skeleton->lastLods[joint] >= state.animation(character)->lod});
        }
        return bones_.size();
    });
    table_->setCurrentRow(focus.chosenJoint());
    table_->setEmptyText(character == noIndex ? askForCharacter()
                         : node               ? tr("That node was not evaluated in this frame.")
                                              : tr("It has no proxy, and so no recorded pose."));
    summary_->setText(
        richText(node ? say("The pose of the node %1.", node->node)
                      : say("The final pose, as its proxy has it. Click a node of the graph for that one's.")));
    summary_->setVisible(character != noIndex);
}

} // namespace fl
