#include "widgets/anim/bones_view.h"

#include "widgets/anim/graph/shown_graph.h"
#include "widgets/common/words.h"
#include "widgets/workspace/anim_focus.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fl {
namespace {

QString tripleText(Vec3 value, int places) {
    QStringList parts;
    for (int axis = 0; axis < 3; ++axis) {
        const double scale = std::pow(10, places);
        // Adding 0 turns -0 into 0.
        parts << toQt(decimal(std::round(value[axis] * scale) / scale + 0.0, places));
    }
    return parts.join(QStringLiteral(",  "));
}

using JointDepths = std::vector<std::pair<std::uint32_t, int>>;

/// Each joint before those that hang from it, as a tree is read.
JointDepths depthFirst(const Skeleton& skeleton) {
    std::multimap<std::uint32_t, std::uint32_t> children;
    for (auto joint = static_cast<std::uint32_t>(skeleton.parents.size()); joint-- > 0;) {
        children.emplace(skeleton.parents[joint], joint);
    }
    JointDepths order;
    for (JointDepths open{{noIndex, -1}}; !open.empty();) {
        const auto [joint, depth] = open.back();
        open.pop_back();
        if (joint != noIndex) {
            constexpr int deepestIndent = 24;
            order.emplace_back(joint, std::min(depth, deepestIndent));
        }
        for (auto [child, last] = children.equal_range(joint); child != last; ++child) {
            open.emplace_back(child->second, depth + 1);
        }
    }
    return order;
}

} // namespace

BonesView::BonesView(const BonesViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 250), summary_(makeLinkLabel()),
      table_(new Table(this, tr("Bones"), makeColumns())) {
    summary_->setContentsMargins(8, 4, 8, 4);
    table_->setObjectName(QStringLiteral("boneTable"));
    table_->setDimmed([this](std::size_t row) { return !bones_[row].isRequired; });
    connect(table_, &Table::rowChosen, this,
            [this](std::size_t row) { this->parts().animFocus().chooseJoint(bones_[row].joint); });
    connect(&parts.animFocus(), &AnimFocus::changed, this, &BonesView::invalidate);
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
    parts().animFocus().chooseJoint(noIndex);
}

void BonesView::refresh() {
    AnimFocus& focus = parts().animFocus();
    const FrameState& state = parts().playhead().state();
    const std::uint32_t character = focus.character();
    const std::optional<NodeAddress> node = focus.watchedNode();
    const Skeleton* skeleton = state.skeletonOf(character);
    const std::vector<Affine> joints = node ? focus.watchedPose() : state.jointsOf(character);
    table_->changeRows([&] {
        bones_.clear();
        const bool hasPose = skeleton != nullptr && joints.size() == skeleton->parents.size();
        for (const auto& [joint, depth] : hasPose ? depthFirst(*skeleton) : JointDepths()) {
            const std::uint32_t parent = skeleton->parents[joint];
            const Affine local = parent != noIndex ? inverse(joints[parent]) * joints[joint] : joints[joint];
            const AnimRow* row = state.animation(character);
            const bool isRequired = row == nullptr || joint < skeleton->jointsRequiredAt(row->lod);
            bones_.push_back({joint, QString(depth, QChar(0x2002)) + toQt(skeleton->jointNames[joint]),
                              toTransform(local), toTransform(joints[joint]), isRequired});
        }
        return bones_.size();
    });
    const auto chosen = std::ranges::find(bones_, focus.chosenJoint(), &Bone::joint);
    table_->setCurrentRow(chosen != bones_.end() ? std::optional<std::size_t>(chosen - bones_.begin()) : std::nullopt);
    QString whyEmpty = tr("It has no proxy, and so no recorded pose.");
    if (character == noIndex) {
        whyEmpty = askForCharacter();
    } else if (node) {
        whyEmpty = tr("That node was not evaluated in this frame.");
    }
    table_->setEmptyText(whyEmpty);
    summary_->setText(
        richText(node ? say("The pose of the node %1.", node->node)
                      : say("The final pose, as its proxy has it. Click a node of the graph for that one's.")));
    summary_->setVisible(character != noIndex);
}

} // namespace fl
