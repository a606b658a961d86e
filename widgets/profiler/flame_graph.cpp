#include "widgets/profiler/flame_graph.h"

#include "widgets/common/menus.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/profiler/call_tree_view.h"
#include "widgets/timeline/timer_actions.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace fl {
namespace {

constexpr QColor unchangedColor{0xB9, 0xBE, 0xC6};
constexpr QColor slowerColor{0xF0, 0x8A, 0x4B};
constexpr QColor fasterColor{0x56, 0xB4, 0xE9};

double widthOf(const CallNode& node) {
    return node.figures.inclusive + node.baseline.inclusive;
}

double changeOf(const CallNode& node) {
    return node.isWait() ? node.figures.inclusive - node.baseline.inclusive : node.figures.work - node.baseline.work;
}

} // namespace

FlameGraph::FlameGraph(ProfiledSource& source, QWidget* parent) : Canvas(parent, tr("Flame graph")), source_(source) {
    setFont(smallFont());
    setFocusPolicy(Qt::StrongFocus);
    connect(&source.session(), &TraceSession::timerChosen, this, qOverload<>(&QWidget::update));
}

QWidget* inScroller(FlameGraph* graph) {
    auto* scroller = new QScrollArea(graph->parentWidget());
    scroller->setWidget(graph);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

void FlameGraph::setTree(const CallTreePtr& tree, const TreeShape& shape) {
    tree_ = tree;
    isOfDifferences_ = shape.baseline != nullptr;
    emptyText_ = whyNoTree(*shape.sums);
    layOut();
}

void FlameGraph::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void FlameGraph::layOut() {
    boxes_.clear();
    if (widthOf(tree_->nodes[CallTree::root]) > 0) {
        addBoxes(CallTree::root, QRectF(2, 2, width() - 4, rowHeight()), zoomPath_);
    }
    double bottom = 0;
    for (const Box& box : boxes_) {
        bottom = std::max(bottom, box.rect.bottom());
    }
    setMinimumHeight(static_cast<int>(bottom) + 2);
    update();
}

void FlameGraph::addBoxes(std::uint32_t node, const QRectF& rect, std::span<const std::string> path) {
    boxes_.push_back({rect, node});
    const CallNode& own = tree_->nodes[node];
    QRectF below = rect.translated(0, rowHeight());
    double inChildren = 0;
    for (const std::uint32_t child : own.children) {
        if (!path.empty() && tree_->nameOf(child) == path.front()) {
            addBoxes(child, below, path.subspan(1));
            return;
        }
        inChildren += widthOf(tree_->nodes[child]);
    }
    // A table of frames may have parts that come to more than their total.
    const double whole = std::max(widthOf(own), inChildren);
    for (const std::uint32_t child : own.children) {
        below.setWidth(whole > 0 ? rect.width() * widthOf(tree_->nodes[child]) / whole : 0);
        if (below.width() >= 1) {
            addBoxes(child, below, {});
        }
        below.moveLeft(below.right());
    }
}

QString FlameGraph::labelOf(std::uint32_t node) const {
    const CallNode& own = tree_->nodes[node];
    const QString name = node == CallTree::root ? tr("All threads") : nameText(tree_->nameOf(node));
    if (!isOfDifferences_) {
        return name + QStringLiteral("  ") + millisecondsText(own.figures.inclusive);
    }
    const double change = changeOf(own);
    return name + (change < 0 ? QStringLiteral("  −") : QStringLiteral("  +")) + millisecondsText(std::abs(change));
}

QColor FlameGraph::colorOfNode(std::uint32_t node) const {
    const CallNode& own = tree_->nodes[node];
    if (own.isWait()) {
        return theme().raised;
    }
    if (isOfDifferences_) {
        const double share = changeOf(own) / std::max({own.figures.inclusive, own.baseline.inclusive, 1e-9});
        return lerpColor(unchangedColor, share > 0 ? slowerColor : fasterColor, std::min(1.5 * std::abs(share), 1.0));
    }
    return own.isThread || node == CallTree::root ? unchangedColor : colorOfName(tree_->nameOf(node));
}

void FlameGraph::paint(QPainter& painter) {
    if (boxes_.empty()) {
        paintNote(painter, emptyText_);
    }
    constexpr double narrowestLabel = 28;
    for (const auto& [rect, node] : boxes_) {
        const bool waits = tree_->nodes[node].isWait();
        const QRectF box = rect.adjusted(0, 0, rect.width() > 3 ? -1 : 0, -1);
        painter.fillRect(box, colorOfNode(node));
        if (waits) {
            painter.fillRect(box, QBrush(theme().line, Qt::BDiagPattern));
        }
        if (node != CallTree::root && tree_->nameOf(node) == source_.session().timer()) {
            painter.setPen(QPen(theme().selection, 2));
            painter.drawRect(box.adjusted(1, 1, -1, -1));
        }
        if (box.width() >= narrowestLabel) {
            painter.setPen(waits ? theme().text : textOnColor);
            paintText(painter, box.adjusted(4, 0, -3, 0), labelOf(node));
        }
    }
}

QRectF FlameGraph::boxOf(const std::string& name) const {
    QRectF widest;
    for (const Box& box : boxes_) {
        if (tree_->nameOf(box.node) == name && box.rect.width() > widest.width()) {
            widest = box.rect;
        }
    }
    return widest;
}

std::uint32_t FlameGraph::nodeAt(QPoint position) const {
    const auto box = std::ranges::find_if(boxes_, [position](const Box& each) { return each.rect.contains(position); });
    return box != boxes_.end() ? box->node : CallTree::root;
}

QString FlameGraph::toolTipAt(QPoint position) const {
    const std::uint32_t node = nodeAt(position);
    if (node == CallTree::root) {
        return isOfDifferences_ ? tr("Orange has more work than before, and blue less. A double click zooms to a box, "
                                     "and Esc shows all.")
                                : tr("A double click zooms to a box, and Esc shows all.");
    }
    const CallNode& own = tree_->nodes[node];
    if (isOfDifferences_) {
        return tr("%1\nFrom %2 to %3, with its waits")
            .arg(labelOf(node), millisecondsText(own.baseline.inclusive), millisecondsText(own.figures.inclusive));
    }
    return own.isThread
               ? labelOf(node)
               : tr("%1\nIn itself %2. Calls: %3")
                     .arg(labelOf(node), millisecondsText(own.figures.exclusive), callsText(own.figures.calls));
}

void FlameGraph::zoomTo(std::uint32_t node) {
    zoomPath_.clear();
    for (; node != CallTree::root; node = tree_->nodes[node].parent) {
        zoomPath_.insert(zoomPath_.begin(), tree_->nameOf(node));
    }
    layOut();
}

void FlameGraph::mousePressEvent(QMouseEvent* event) {
    if (const std::uint32_t node = nodeAt(event->pos()); node != CallTree::root && !tree_->nodes[node].isThread) {
        source_.showTimer(std::string(tree_->nameOf(node)));
    }
}

void FlameGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    zoomTo(nodeAt(event->pos()));
}

void FlameGraph::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        zoomTo(CallTree::root);
    } else {
        Canvas::keyPressEvent(event);
    }
}

void FlameGraph::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = makePopupMenu(this);
    const std::uint32_t node = nodeAt(event->pos());
    if (node != CallTree::root && !tree_->nodes[node].isThread) {
        addTimerActions(*menu, source_, tree_->nameOf(node));
    }
    menu->addAction(tr("Show &all"), this, [this] { zoomTo(CallTree::root); })->setEnabled(!zoomPath_.empty());
    menu->popup(event->globalPos());
}

} // namespace fl
