#include "widgets/anim/graph/machine_pane.h"

#include "widgets/anim/graph/node_box.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QShortcut>
#include <QSplitter>
#include <QVBoxLayout>

#include <numbers>

namespace fl {
namespace {

QColor colorOfLine(const TransitionLine& line) {
    if (line.hasProblem) {
        return theme().warning;
    }
    if (line.isBlending || line.outcome == RuleOutcome::Fired) {
        return theme().good;
    }
    return isOfActiveState(line.outcome) ? theme().text : lerpColor(theme().dimText, theme().canvas, 0.35);
}

QString outcomeName(RuleOutcome outcome) {
    switch (outcome) {
    case RuleOutcome::Fired: return MachinePane::tr("Fired");
    case RuleOutcome::False: return MachinePane::tr("False");
    case RuleOutcome::Outranked: return MachinePane::tr("Outranked");
    case RuleOutcome::OtherState: return MachinePane::tr("Other state");
    case RuleOutcome::NotUpdated: return MachinePane::tr("Not tested");
    }
    unreachable();
}

QString briefOutcome(const TransitionLine& line) {
    if (line.hasProblem) {
        return MachinePane::tr("Mistake");
    }
    if (line.isBlending && line.outcome == RuleOutcome::OtherState) {
        return MachinePane::tr("Blending");
    }
    return outcomeName(line.outcome);
}

TransitionLine lineOf(const ShownGraph& shown, std::uint32_t node, std::uint32_t index) {
    const NodeDesc& machine = shown.graph->desc.nodes[node];
    const TransitionDesc& transition = machine.transitions[index];
    TransitionLine line{toQt(machine.states[transition.from]) + QStringLiteral(" → ") +
                            toQt(machine.states[transition.to]),
                        toQt(transition.rule)};
    if (transition.atClipEnd) {
        line.rule = transition.rule == "true" ? MachinePane::tr("at the clip's end")
                                              : MachinePane::tr("at the clip's end, if %1").arg(line.rule);
    }
    const std::uint32_t runningNode = shown.runningNodes[node];
    const NodeDesc* running = runningNode != noIndex ? &shown.running->desc.nodes[runningNode] : nullptr;
    if (running == nullptr || running->states != machine.states || index >= running->transitions.size() ||
        running->transitions[index] != transition) {
        const std::string where = "/nodes/" + std::to_string(node) + "/transitions/" + std::to_string(index) + '/';
        const auto problem = std::ranges::find_if(shown.graph->problems, [&](const GraphProblem& each) {
            return (each.error.where + '/').starts_with(where);
        });
        line.hasProblem = problem != shown.graph->problems.end();
        if (line.hasProblem) {
            line.reason = plainText(problem->error.message);
        } else {
            line.reason = MachinePane::tr("Not running yet.");
        }
        return line;
    }
    const auto [outcome, values, reason] =
        explainTransition(shown.state, *shown.row, *shown.instance, runningNode, index);
    line.values = plainText(values);
    line.reason = plainText(reason);
    line.outcome = outcome;
    line.isBlending =
        shown.rowOf(node).active == transition.to && shown.rowOf(machine.input(transition.from)).weight > 0;
    if (line.isBlending && outcome == RuleOutcome::OtherState) {
        line.reason = MachinePane::tr("Blending: %1 was entered %L2 s ago.")
                          .arg(nameText(machine.states[transition.to]))
                          .arg(shown.rowOf(node).time, 0, 'f', 2);
    }
    return line;
}

} // namespace

MachineCanvas::MachineCanvas(GraphEditor& editor, const std::vector<TransitionLine>& lines, QWidget* parent)
    : Canvas(parent, tr("States")), editor_(editor), lines_(lines) {
    setMinimumSize(200, 80);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
}

const NodeDesc* MachineCanvas::machine() const {
    return editor_.chosenNode() != noIndex ? &editor_.shown()->graph->desc.nodes[editor_.chosenNode()] : nullptr;
}

QRectF MachineCanvas::boxOf(std::uint32_t state) const {
    const auto count = static_cast<double>(machine()->states.size());
    const QSizeF size(std::clamp(width() / 3.4, 70.0, 130.0), 2.0 * fontMetrics().height() + 6);
    // The first state is on the left.
    const double angle = std::numbers::pi * (1 + 2 * state / count);
    const QPointF radii = count > 1 ? QPointF(std::min((width() - size.width()) / 2 - 12, 300.0),
                                              std::min((height() - size.height()) / 2 - 10, 170.0))
                                    : QPointF();
    QRectF box({}, size);
    box.moveCenter(QRectF(rect()).center() + QPointF(radii.x() * std::cos(angle), radii.y() * std::sin(angle)));
    return box;
}

QLineF MachineCanvas::arrowOf(const TransitionDesc& transition) const {
    const QRectF from = boxOf(transition.from).adjusted(-3, -3, 3, 3);
    QLineF line(from.center(), boxOf(transition.to).center());
    if (line.length() < 1) {
        return line;
    }
    // To one side, so that the way back has a line of its own.
    const QLineF side = line.normalVector().unitVector();
    const QPointF shift(side.dx() * 6, side.dy() * 6);
    // How much of the shifted line is inside the box at its start (sign 1) or at its end (sign -1).
    const auto fractionInsideBox = [&](double sign) {
        const double across =
            (from.width() / 2 - sign * std::copysign(1.0, line.dx()) * shift.x()) / std::max(std::abs(line.dx()), 0.01);
        const double down = (from.height() / 2 - sign * std::copysign(1.0, line.dy()) * shift.y()) /
                            std::max(std::abs(line.dy()), 0.01);
        // Under a half, so that the two ends never cross.
        constexpr double maxFraction = 0.45;
        return std::min({across, down, maxFraction});
    };
    return QLineF(line.pointAt(fractionInsideBox(1)), line.pointAt(1 - fractionInsideBox(-1))).translated(shift);
}

GraphChoice MachineCanvas::choiceAt(QPointF position) const {
    GraphChoice choice{editor_.choice().node};
    const NodeDesc* desc = machine();
    constexpr double arrowPickRadius = 7;
    double nearest = arrowPickRadius;
    for (std::uint32_t i = 0; desc != nullptr && i < desc->transitions.size(); ++i) {
        const QLineF arrow = arrowOf(desc->transitions[i]);
        // The distance from a point to a segment: project onto its line, and clamp to its ends.
        const double along = QPointF::dotProduct(position - arrow.p1(), arrow.p2() - arrow.p1()) /
                             std::max(arrow.length() * arrow.length(), 1.0);
        if (const double distance = QLineF(arrow.pointAt(std::clamp(along, 0.0, 1.0)), position).length();
            distance < nearest) {
            nearest = distance;
            choice.transition = i;
        }
    }
    for (std::uint32_t state = 0; desc != nullptr && state < desc->states.size(); ++state) {
        if (boxOf(state).contains(position)) {
            return {choice.node, state};
        }
    }
    return choice;
}

void MachineCanvas::paintState(QPainter& painter, const NodeDesc& desc, std::uint32_t state) const {
    const ShownGraph& shown = *editor_.shown();
    const NodeRow row = shown.rowOf(editor_.chosenNode());
    const bool isActive = row.weight > 0 && row.active == state;
    float weight = 0;
    if (row.weight == 0) {
        weight = 0;
    } else if (desc.input(state) != noIndex) {
        weight = shown.rowOf(desc.input(state)).weight / row.weight;
    } else if (isActive) {
        weight = 1;
    }
    const bool isChosen = editor_.choice().state == state;
    const QRectF box = boxOf(state);
    QColor outline = theme().line;
    if (isChosen) {
        outline = theme().selection;
    } else if (isActive) {
        outline = theme().accent;
    }
    painter.setPen(QPen(outline, isChosen || isActive ? 2 : 1.2));
    painter.setBrush(lerpColor(theme().raised, theme().accent, 0.4 * weight));
    painter.drawRoundedRect(box, 7, 7);
    const QRectF line(box.left() + 4, box.top() + 3, box.width() - 8, fontMetrics().height());
    painter.setFont(strongFont());
    painter.setPen(isActive || weight > 0 ? theme().text : theme().dimText);
    paintText(painter, line, toQt(desc.states[state]), Qt::AlignHCenter);
    painter.setFont(smallFont());
    QString detail;
    if (isActive) {
        detail = tr("%1, for %L2 s").arg(percentText(weight)).arg(row.time, 0, 'f', 1);
    } else if (weight > 0) {
        detail = tr("%1, fading").arg(percentText(weight));
    } else if (row.active == state) {
        detail = tr("waiting here");
    } else if (state == 0) {
        detail = tr("entry");
    }
    paintText(painter, line.translated(0, line.height()), detail, Qt::AlignHCenter);
}

void MachineCanvas::paint(QPainter& painter) {
    const NodeDesc* desc = machine();
    if (desc == nullptr || desc->states.empty()) {
        paintNote(painter, tr("It has no state yet."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const auto draw = [&painter](const QLineF& line, const QColor& color, double width) {
        QPainterPath path(line.p1());
        path.lineTo(line.p2());
        paintArrow(painter, path, color, width);
    };
    for (std::size_t i = 0; i < std::min(desc->transitions.size(), lines_.size()); ++i) {
        const bool isTaken = lines_[i].outcome == RuleOutcome::Fired || lines_[i].isBlending;
        const bool isChosen = editor_.choice().transition == i;
        draw(arrowOf(desc->transitions[i]),
             isChosen && !isTaken && !lines_[i].hasProblem ? theme().accent : colorOfLine(lines_[i]),
             isTaken || isChosen ? 2.6 : 1.2);
    }
    for (std::uint32_t state = 0; state < desc->states.size(); ++state) {
        paintState(painter, *desc, state);
    }
    if (draggedFrom_ < desc->states.size() && !boxOf(draggedFrom_).contains(mouse_)) {
        draw({boxOf(draggedFrom_).center(), mouse_}, theme().selection, 2);
    }
}

QString MachineCanvas::toolTipAt(QPoint position) const {
    const std::uint32_t index = choiceAt(position).transition;
    if (index < lines_.size()) {
        return QStringList{lines_[index].rule, lines_[index].values, lines_[index].reason}.join(u'\n');
    }
    return tr("Click a state or an arrow to edit it. Drag from one state to another to add a transition. A right click "
              "adds a state.");
}

void MachineCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        return;
    }
    mouse_ = event->position();
    const GraphChoice choice = choiceAt(mouse_);
    draggedFrom_ = choice.state;
    editor_.choose(choice);
}

void MachineCanvas::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    update();
}

void MachineCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        editor_.offerStates(this, event->globalPosition().toPoint());
    }
    const std::uint32_t from = std::exchange(draggedFrom_, noIndex);
    if (const std::uint32_t to = choiceAt(event->position()).state; from != noIndex && to != noIndex && from != to) {
        editor_.addTransition(from, to);
    }
    update();
}

void MachineCanvas::keyPressEvent(QKeyEvent* event) {
    const NodeDesc* desc = machine();
    int step = 0;
    if (event->key() == Qt::Key_Right) {
        step = 1;
    } else if (event->key() == Qt::Key_Left) {
        step = -1;
    }
    if (step == 0 || desc == nullptr || desc->states.empty()) {
        Canvas::keyPressEvent(event);
        return;
    }
    const auto count = static_cast<std::uint32_t>(desc->states.size());
    const GraphChoice& choice = editor_.choice();
    editor_.choose({choice.node, choice.state == noIndex ? 0 : (choice.state + count + step) % count});
}

MachinePane::MachinePane(GraphEditor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), canvas_(new MachineCanvas(editor, lines_, this)),
      table_(new Table(this, tr("Transitions"), makeColumns(), 4)) {
    table_->setObjectName(QStringLiteral("transitions"));
    table_->setEmptyText(tr("Drag from one state to another to add a transition."));
    table_->setDimmed([this](std::size_t row) {
        return !isOfActiveState(lines_[row].outcome) && !lines_[row].isBlending && !lines_[row].hasProblem;
    });
    connect(table_, &Table::rowChosen, this, [this](std::size_t row) {
        editor_.choose({editor_.choice().node, noIndex, static_cast<std::uint32_t>(row)});
    });
    const auto remove = [this] {
        if (editor_.choice().state != noIndex || editor_.choice().transition != noIndex) {
            editor_.removeChosen();
        }
    };
    new QShortcut(QKeySequence::Delete, this, this, remove, Qt::WidgetWithChildrenShortcut);
    auto* splitter = new QSplitter(this);
    splitter->addWidget(canvas_);
    splitter->addWidget(table_);
    splitter->setSizes({1400, 1800});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

std::vector<TableColumn> MachinePane::makeColumns() const {
    const auto field = [this](QString TransitionLine::* member) {
        return [this, member](std::size_t row) { return lines_[row].*member; };
    };
    return {{.title = tr("Transition"),
             .text = field(&TransitionLine::name),
             .swatch = [this](std::size_t row) { return colorOfLine(lines_[row]); }},
            {tr("Outcome"), tr("Choose a transition to read the reason below."),
             [this](std::size_t row) { return briefOutcome(lines_[row]); }},
            {tr("Rule"), {}, field(&TransitionLine::rule)},
            {tr("Values"), tr("As the graph's last update saw them."), field(&TransitionLine::values)},
            {tr("In this frame"), {}, field(&TransitionLine::reason)}};
}

QString MachinePane::describeChosen() const {
    const std::uint32_t index = editor_.choice().transition;
    if (index >= lines_.size()) {
        return {};
    }
    const TransitionLine& line = lines_[index];
    if (line.values.isEmpty()) {
        return tr("%1. %2").arg(line.name, line.reason);
    }
    return tr("%1, where %2. %3").arg(line.name, line.values, line.reason);
}

void MachinePane::refresh() {
    const ShownGraph& shown = *editor_.shown();
    const std::uint32_t node = editor_.chosenNode();
    table_->changeRows([&] {
        lines_.clear();
        for (std::uint32_t i = 0; i < shown.graph->desc.nodes[node].transitions.size(); ++i) {
            lines_.push_back(lineOf(shown, node, i));
        }
        return lines_.size();
    });
    table_->setCurrentRow(editor_.choice().transition);
    canvas_->update();
}

} // namespace fl
