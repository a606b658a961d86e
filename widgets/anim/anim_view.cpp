#include "widgets/anim/anim_view.h"

#include "core/analysis/explain.h"
#include "core/analysis/wording.h"
#include "widgets/anim/graph_canvas.h"
#include "widgets/common/words.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fl {

AnimView::AnimView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 60), canvas_(new GraphCanvas(workspace, this)), values_(new QLabel(this)) {
    values_->setTextFormat(Qt::RichText);
    values_->setContentsMargins(8, 4, 8, 4);
    values_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(values_, &QLabel::linkActivated, this,
            [&workspace](const QString& link) { workspace.selectComponent(linkedNumber(link, LinkKind::Component)); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(canvas_, 1);
    layout->addWidget(values_);
}

void AnimView::refresh() {
    canvas_->update();
    const FrameState& state = workspace().state();
    const std::uint32_t character = canvas_->character();
    const AnimRow* row = state.animation(character);
    if (row == nullptr) {
        values_->clear();
        values_->setToolTip({});
        return;
    }
    const GraphDesc& graph = state.context->graphs[row->graph];
    const Message thread = row->immediate.any() ? say("on the game thread") : say("as a task");
    QStringList parts{richText(say("%1 runs %2 %3", nameLink(state, character), graph.name, thread))};
    const auto add = [&parts](const std::string& name, float value) {
        parts << richText(say("%1 = %2", name, decimal(value, 2)));
    };
    for (std::size_t i = 0; i < row->variables().size(); ++i) {
        add(graph.variables[i].name, row->variables()[i]);
    }
    const MeshId mesh = state.game.components[character].mesh;
    if (mesh != MeshId::None && state.assets()[mesh].skeleton != SkeletonId::None) {
        const std::vector<std::string>& curves = state.assets()[state.assets()[mesh].skeleton].curveNames;
        for (std::size_t i = 0; i < std::min(curves.size(), row->curves().size()); ++i) {
            add(curves[i], row->curves()[i]);
        }
    }
    values_->setText(parts.join(QStringLiteral(" &nbsp;·&nbsp; ")));
    values_->setToolTip(asToolTip(plainText(explainAnimation(state, character).value_or(Message()))));
}

} // namespace fl
