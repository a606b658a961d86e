// The graph canvas's mouse and keys.
#include "widgets/anim/graph/graph_canvas.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <ranges>

namespace fl {
namespace {

constexpr double minGraphZoom = 0.15;
constexpr double maxGraphZoom = 2.5;
constexpr double graphZoomPerNotch = 1.15;
/// In pixels. A press that moves no further is a click.
constexpr double graphDragThreshold = 3;

bool addsToSelection(const QMouseEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

bool GraphCanvas::hasMoved() const {
    return (mouse_ - pressedAt_).manhattanLength() > graphDragThreshold;
}

void GraphCanvas::offerNodes(QPoint at) {
    editor_.offerNodes(this, at, inGraph(rect().center()));
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = mouse_ = event->position();
    draggedPort_ = event->button() == Qt::LeftButton ? portAt(mouse_) : std::nullopt;
    const std::uint32_t node = nodeAt(mouse_);
    if (event->button() != Qt::LeftButton) {
        drag_ = Drag::Pan;
    } else if (draggedPort_) {
        drag_ = Drag::Wire;
    } else if (node == noIndex) {
        drag_ = Drag::Box;
    } else {
        drag_ = Drag::Nodes;
        if (!editor_.selectedNodes().contains(node) && !addsToSelection(*event)) {
            editor_.chooseNode(node);
        }
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF delta = event->position() - std::exchange(mouse_, event->position());
    if (drag_ == Drag::Pan && hasMoved()) {
        userTransform_ = toWidget() * QTransform::fromTranslate(delta.x(), delta.y());
    } else if (drag_ == Drag::Nodes && hasMoved()) {
        userTransform_ = toWidget();
    }
    if (drag_ != Drag::None) {
        refresh();
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    mouse_ = event->position();
    const std::optional<Port> port = std::exchange(draggedPort_, std::nullopt);
    const Drag drag = std::exchange(drag_, Drag::None);
    if (drag == Drag::None) {
        return;
    }
    if (drag == Drag::Pan) {
        if (!hasMoved() && event->button() == Qt::RightButton) {
            editor_.offerNodes(this, mapToGlobal(mouse_.toPoint()), inGraph(mouse_));
        }
    } else if (!hasMoved() && port && port->input && event->modifiers().testFlag(Qt::AltModifier)) {
        editor_.wire(noIndex, port->node, *port->input);
    } else if (!hasMoved()) {
        clickOn(nodeAt(mouse_), addsToSelection(*event));
    } else if (port) {
        finishWire(*port);
    } else if (drag == Drag::Nodes) {
        editor_.moveNodes(inGraph(mouse_) - inGraph(pressedAt_));
    } else {
        finishBox(addsToSelection(*event));
    }
    refresh();
}

void GraphCanvas::clickOn(std::uint32_t node, bool toggles) {
    if (!toggles) {
        editor_.chooseNode(node);
    } else if (node != noIndex) {
        std::set<std::uint32_t> nodes = editor_.selectedNodes();
        if (nodes.erase(node) == 0) {
            nodes.insert(node);
        }
        editor_.selectNodes(nodes);
    }
}

void GraphCanvas::finishWire(const Port& from) {
    const std::optional<Port> to = partnerAt(from, mouse_);
    if (to && from.input) {
        editor_.wire(to->node, from.node, *from.input);
    } else if (to) {
        editor_.wire(from.node, to->node, to->input.value_or(0));
    } else if (nodeAt(mouse_) == noIndex) {
        editor_.offerNodes(this, mapToGlobal(mouse_.toPoint()), inGraph(mouse_), from);
    }
}

void GraphCanvas::finishBox(bool adds) {
    const QRectF area = QRectF(inGraph(pressedAt_), inGraph(mouse_)).normalized();
    std::set<std::uint32_t> nodes = adds ? editor_.selectedNodes() : std::set<std::uint32_t>();
    for (std::uint32_t node = 0; node < boxes_.size(); ++node) {
        if (boxes_[node].rect.intersects(area)) {
            nodes.insert(node);
        }
    }
    editor_.selectNodes(nodes);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    // What is shown may change, and the release that follows must not choose in that.
    drag_ = Drag::None;
    if (const std::uint32_t node = nodeAt(event->position()); node != noIndex && event->button() == Qt::LeftButton) {
        Q_EMIT nodeEntered(node);
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    const QTransform old = toWidget();
    const double zoom = old.m11();
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    const double factor = std::clamp(zoom * std::pow(graphZoomPerNotch, notches), minGraphZoom, maxGraphZoom) / zoom;
    const QPointF at = event->position();
    userTransform_ = old * QTransform().translate(at.x(), at.y()).scale(factor, factor).translate(-at.x(), -at.y());
    update();
}

void GraphCanvas::chooseNeighbour(QPointF direction) {
    const std::uint32_t from = editor_.chosenNode();
    std::uint32_t best = from == noIndex ? graphOutputNode : from;
    double leastCost = std::numeric_limits<double>::max();
    for (std::uint32_t node = 0; from != noIndex && node < boxes_.size(); ++node) {
        const QPointF gap = boxes_[node].rect.center() - boxes_[from].rect.center();
        const double along = QPointF::dotProduct(gap, direction);
        const double sideways = (gap - direction * along).manhattanLength();
        constexpr double sidewaysPenalty = 3;
        if (const double cost = along + sidewaysPenalty * sideways; along > 1 && cost < leastCost) {
            leastCost = cost;
            best = node;
        }
    }
    if (best < boxes_.size()) {
        reveal(best);
    }
    editor_.chooseNode(best);
}

bool GraphCanvas::event(QEvent* event) {
    // Elsewhere it duplicates actors.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_D)) {
        event->accept();
        return true;
    }
    return Canvas::event(event);
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    const QPointF place = inGraph(rect().contains(mouse_.toPoint()) ? mouse_ : rect().center());
    const bool duplicates = event->keyCombination() == (Qt::CTRL | Qt::Key_D) && !editor_.selectedNodes().empty();
    if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut) || duplicates) {
        editor_.copyNodes();
    }
    if (event->matches(QKeySequence::Cut)) {
        editor_.removeChosen();
    } else if (event->matches(QKeySequence::Paste) || duplicates) {
        editor_.pasteNodes(place);
    } else if (event->matches(QKeySequence::SelectAll)) {
        const auto all = std::views::iota(0U, static_cast<std::uint32_t>(boxes_.size()));
        editor_.selectNodes({all.begin(), all.end()});
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        Canvas::keyPressEvent(event);
    } else {
        takePlainKey(event, place);
    }
}

void GraphCanvas::takePlainKey(QKeyEvent* event, QPointF place) {
    switch (event->key()) {
    case Qt::Key_Left: chooseNeighbour({-1, 0}); break;
    case Qt::Key_Right: chooseNeighbour({1, 0}); break;
    case Qt::Key_Up: chooseNeighbour({0, -1}); break;
    case Qt::Key_Down: chooseNeighbour({0, 1}); break;
    case Qt::Key_F: fit(); break;
    case Qt::Key_Insert:
    case Qt::Key_Menu: editor_.offerNodes(this, mapToGlobal(pixelOf(place)), place); break;
    case Qt::Key_Delete: editor_.removeChosen(); break;
    case Qt::Key_Escape: editor_.chooseNode(noIndex); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (editor_.chosenNode() != noIndex) {
            Q_EMIT nodeEntered(editor_.chosenNode());
        }
        break;
    default: Canvas::keyPressEvent(event);
    }
}

} // namespace fl
