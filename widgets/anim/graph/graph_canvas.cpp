#include "widgets/anim/graph/graph_canvas.h"

#include "widgets/anim/graph/graph_layout.h"
#include "widgets/common/theme.h"

#include <QPainterPath>

namespace fl {
namespace {

constexpr double minFittedGraphZoom = 0.75;
constexpr double maxFittedGraphZoom = 1.2;

QPainterPath wireBetween(QPointF from, QPointF to) {
    QPainterPath wire(from);
    const QPointF bend(std::clamp(std::abs(to.x() - from.x()) / 2, 16.0, 90.0), 0);
    wire.cubicTo(from + bend, to - bend, to);
    return wire;
}

} // namespace

GraphCanvas::GraphCanvas(GraphEditor& editor, QWidget* parent)
    : Canvas(parent, tr("Animation graph")), editor_(editor) {
    setMinimumSize(240, 80);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    // What the user works on stays where it is on screen.
    connect(&editor, &GraphEditor::aboutToEdit, this, [this] { userTransform_ = toWidget(); });
}

void GraphCanvas::refresh() {
    const ShownGraph* shown = editor_.shown();
    const std::size_t nodesBefore = boxes_.size();
    boxes_ = shown != nullptr ? placedNodes(*shown) : std::vector<NodeBox>();
    const std::string name = shown != nullptr ? shown->graph->desc.name : std::string();
    if (graphName_ != name) {
        graphName_ = name;
        userTransform_.reset();
        draggedPort_.reset();
    }
    if (boxes_.size() > nodesBefore && editor_.chosenNode() < boxes_.size()) {
        reveal(editor_.chosenNode());
    }
    if (draggedPort_ && draggedPort_->node >= boxes_.size()) {
        draggedPort_.reset();
    }
    for (const std::uint32_t node :
         drag_ == Drag::Nodes && hasMoved() ? editor_.selectedNodes() : std::set<std::uint32_t>()) {
        boxes_[node].rect.translate(inGraph(mouse_) - inGraph(pressedAt_));
    }
    update();
}

/// With room to drop a wire from its inputs.
void GraphCanvas::reveal(std::uint32_t node) {
    const QRectF shown = toWidget().mapRect(boxes_[node].rect);
    const QRectF room = QRectF(rect()).adjusted(60, 8, -8, -8);
    const QPointF shift(std::max(room.left() - shown.left(), std::min(room.right() - shown.right(), 0.0)),
                        std::max(room.top() - shown.top(), std::min(room.bottom() - shown.bottom(), 0.0)));
    if (!shift.isNull()) {
        userTransform_ = toWidget() * QTransform::fromTranslate(shift.x(), shift.y());
    }
}

void GraphCanvas::fit() {
    userTransform_.reset();
    update();
}

QRectF GraphCanvas::extent() const {
    QRectF all;
    for (const NodeBox& each : boxes_) {
        all |= each.rect;
    }
    return all;
}

QTransform GraphCanvas::toWidget() const {
    if (boxes_.empty()) {
        return {};
    }
    const QRectF all = extent();
    if (userTransform_) {
        // Some of the graph always stays in sight.
        const QRectF shown = userTransform_->mapRect(all);
        const QRectF bounds = QRectF(rect()).adjusted(60, 30, -60, -30);
        const double dx = std::max(bounds.left() - shown.right(), 0.0) - std::max(shown.left() - bounds.right(), 0.0);
        const double dy = std::max(bounds.top() - shown.bottom(), 0.0) - std::max(shown.top() - bounds.bottom(), 0.0);
        return *userTransform_ * QTransform::fromTranslate(dx, dy);
    }
    const double fittingScale = std::min((width() - 24) / all.width(), (height() - 14) / all.height());
    // Any smaller and it could not be read, so then it begins at the output and the rest is a drag away.
    const double scale = std::clamp(fittingScale, minFittedGraphZoom, maxFittedGraphZoom);
    const QSizeF spare = QSizeF(size()) - all.size() * scale;
    return QTransform()
        .translate(std::min(spare.width() / 2, spare.width() - 12), std::max(spare.height() / 2, 7.0))
        .scale(scale, scale)
        .translate(-all.left(), -all.top());
}

std::uint32_t GraphCanvas::nodeAt(QPointF pixel) const {
    const QPointF point = toWidget().inverted().map(pixel);
    // The last is painted on top.
    const auto found = std::find_if(boxes_.rbegin(), boxes_.rend(), [point](const NodeBox& each) {
        return each.rect.adjusted(-6, 0, 6, 0).contains(point);
    });
    return found != boxes_.rend() ? static_cast<std::uint32_t>(boxes_.rend() - found - 1) : noIndex;
}

QPointF GraphCanvas::positionOf(const Port& port) const {
    return port.input ? boxes_[port.node].inputPort(*port.input) : boxes_[port.node].outputPort();
}

std::optional<GraphCanvas::Port> GraphCanvas::partnerAt(const Port& from, QPointF pixel) const {
    const std::uint32_t node = nodeAt(pixel);
    if (node == noIndex || (from.input ? node == graphOutputNode : boxes_[node].inputCount() == 0)) {
        return std::nullopt;
    }
    Port nearest{node};
    const auto distanceTo = [&](const Port& port) { return QLineF(pixelOf(positionOf(port)), pixel).length(); };
    for (std::size_t input = 0; !from.input && input < boxes_[node].inputCount(); ++input) {
        if (input == 0 || distanceTo({node, input}) < distanceTo(nearest)) {
            nearest = Port{node, input};
        }
    }
    return nearest;
}

std::optional<GraphCanvas::Port> GraphCanvas::portAt(QPointF pixel) const {
    // The partner of an output is an input, and that of an input is an output, so this tries both kinds.
    for (const Port& other : {Port{}, Port{noIndex, 0}}) {
        constexpr double portPickRadius = 11;
        if (const std::optional<Port> port = partnerAt(other, pixel);
            port && QLineF(pixelOf(positionOf(*port)), pixel).length() < portPickRadius) {
            return port;
        }
    }
    return std::nullopt;
}

void GraphCanvas::paintWires(QPainter& painter, const ShownGraph& shown) const {
    for (std::uint32_t node = 0; node < boxes_.size(); ++node) {
        for (std::size_t i = 0; i < boxes_[node].inputCount(); ++i) {
            const std::uint32_t input = shown.graph->desc.nodes[node].input(i);
            if (input >= boxes_.size()) {
                continue;
            }
            const QPainterPath wire = wireBetween(boxes_[input].outputPort(), boxes_[node].inputPort(i));
            const float weight = shown.isAhead[input] || shown.rowOf(node).weight == 0 ? 0 : shown.rowOf(input).weight;
            const NodeShape& source = shown.graph->nodes[input].shape;
            const bool isShared =
                source.role == NodeRole::SavesPose && shown.graph->nodes[node].shape.role == NodeRole::UsesPose;
            const bool runsBackwards =
                !isShared && boxes_[input].rect.left() >= boxes_[node].rect.left() && !shown.problemOf(node).isEmpty();
            if (!shown.graph->problems.empty() &&
                (runsBackwards || source.gives != shown.graph->nodes[node].shape.takes)) {
                painter.strokePath(wire, QPen(theme().warning, 2.6));
            } else if (!isShared) {
                painter.strokePath(wire, weight > 0
                                             ? QPen(theme().accent, 1.2 + 5 * weight, Qt::SolidLine, Qt::FlatCap)
                                             : QPen(theme().dimText, 1, shown.isRun() ? Qt::DashLine : Qt::SolidLine));
            } else if (editor_.chosenNode() == node || editor_.chosenNode() == input) {
                painter.strokePath(wire, QPen(theme().accent, 1.4, Qt::DotLine));
            }
        }
    }
}

void GraphCanvas::paint(QPainter& painter) {
    const ShownGraph* shown = editor_.shown();
    if (shown == nullptr) {
        paintNote(painter, askForCharacter());
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget(), true);
    paintWires(painter, *shown);
    const QRectF visible = toWidget().inverted().mapRect(QRectF(rect()));
    const std::set<std::uint32_t> selected = editor_.selectedNodes();
    for (std::uint32_t node = 0; node < boxes_.size(); ++node) {
        if (boxes_[node].rect.intersects(visible)) {
            boxes_[node].paint(painter, selected.contains(node));
        }
    }
    if (drag_ == Drag::Box && hasMoved()) {
        painter.setPen(QPen(theme().selection, 0, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(inGraph(pressedAt_), inGraph(mouse_)));
    }
    if (draggedPort_) {
        const std::optional<Port> partner = partnerAt(*draggedPort_, mouse_);
        const QPointF freeEnd = partner ? positionOf(*partner) : toWidget().inverted().map(mouse_);
        painter.strokePath(draggedPort_->input ? wireBetween(freeEnd, positionOf(*draggedPort_))
                                               : wireBetween(positionOf(*draggedPort_), freeEnd),
                           QPen(theme().selection, 2));
    }
}

QString GraphCanvas::toolTipAt(QPoint position) const {
    if (portAt(position)) {
        return tr("Drag to another node to wire them, or to empty space to add one. Alt and a click unwires an input.");
    }
    const std::uint32_t node = nodeAt(position);
    if (node != noIndex) {
        return boxes_[node].toolTip();
    }
    if (boxes_.empty()) {
        return QString();
    }
    return tr("A right click adds a node. A drag selects, a right drag pans, the wheel zooms, and F shows all.");
}

} // namespace fl
