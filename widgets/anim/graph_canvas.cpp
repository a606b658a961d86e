#include "widgets/anim/graph_canvas.h"

#include "core/base/text.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QPainterPath>

namespace fl {
namespace {

constexpr double nodeWidth = 200;
constexpr double columnPitch = nodeWidth + 64;
constexpr double nodeGap = 8;

QString percent(float weight) {
    return GraphCanvas::tr("%L1%").arg(weight * 100, 0, 'f', 0);
}

const Clip* clipOf(const NodeDesc& node, const Assets& assets) {
    const auto property = node.properties.find("clip");
    const auto* name = property != node.properties.end() ? std::get_if<std::string>(&property->second) : nullptr;
    const std::uint32_t index = name != nullptr ? indexOfName(assets.clips, *name) : noIndex;
    return index != noIndex ? &assets.clips[index] : nullptr;
}

} // namespace

GraphCanvas::GraphCanvas(Workspace& workspace, QWidget* parent)
    : Canvas(parent, tr("Animation graph")), workspace_(workspace) {
    setMinimumSize(240, 100);
}

std::uint32_t GraphCanvas::character() const {
    const std::uint32_t selected = workspace_.selectedComponent();
    if (selected == noIndex || workspace_.state().animation(selected) != nullptr) {
        return selected;
    }
    const FrameState& state = workspace_.state();
    for (const Directory::Entry& entry : state.game.directory->componentsOf(state.game.components[selected].id.actor)) {
        if (const std::uint32_t component = state.indexOf(entry.id); state.animation(component) != nullptr) {
            return component;
        }
    }
    return noIndex;
}

double GraphCanvas::place(Shown& shown, std::uint32_t node, int column, double top) const {
    const NodeDesc& desc = shown.graph->nodes[node];
    // In a low panel, a node is one line, so that its text need not shrink.
    const std::size_t details = this->height() < 12 * fontMetrics().height() ? 0 : 1;
    const double height = lineHeight() * static_cast<double>(1 + std::max(desc.states.size(), details)) + 4;
    double bottom = top;
    for (const std::uint32_t input : desc.inputs) {
        bottom = place(shown, input, column + 1, bottom);
    }
    bottom = std::max(bottom, top + height + nodeGap);
    shown.boxes[node] = {-column * columnPitch, (top + bottom - nodeGap - height) / 2,
                         column == 0 ? nodeWidth * 0.72 : nodeWidth, height};
    return bottom;
}

GraphCanvas::Shown GraphCanvas::shown() const {
    const std::uint32_t component = character();
    Shown result;
    if (component == noIndex) {
        return result;
    }
    result.row = workspace_.state().animation(component);
    result.graph = &workspace_.state().context->graphs[result.row->graph];
    result.boxes.resize(result.graph->nodes.size());
    place(result, 0, 0, 0);
    QRectF all;
    for (const QRectF& box : result.boxes) {
        all |= box;
    }
    const double scale = std::min({(width() - 20) / all.width(), (height() - 14) / all.height(), 1.25});
    result.toWidget.translate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-all.center().x(), -all.center().y());
    return result;
}

QRectF GraphCanvas::nodeRect(std::uint32_t node) const {
    const Shown all = shown();
    return node < all.boxes.size() ? all.toWidget.mapRect(all.boxes[node]) : QRectF();
}

void GraphCanvas::paint(QPainter& painter) {
    const Shown all = shown();
    if (all.row == nullptr) {
        paintNote(painter, tr("Select a character, in the viewport or the outliner, to see its animation graph."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(all.toWidget);
    for (const auto step : {&GraphCanvas::paintWires, &GraphCanvas::paintNode}) {
        for (std::uint32_t node = 0; node < all.boxes.size(); ++node) {
            if (!all.boxes[node].isEmpty()) {
                (this->*step)(painter, all, node);
            }
        }
    }
}

void GraphCanvas::paintWires(QPainter& painter, const Shown& shown, std::uint32_t node) const {
    const NodeDesc& desc = shown.graph->nodes[node];
    const QRectF& box = shown.boxes[node];
    for (std::size_t i = 0; i < desc.inputs.size(); ++i) {
        const QRectF& source = shown.boxes[desc.inputs[i]];
        const QPointF from(source.right(), source.center().y());
        const QPointF to(box.left(), desc.states.empty()
                                         ? box.center().y()
                                         : box.top() + lineHeight() * (1.5 + static_cast<double>(i)) + 2);
        QPainterPath wire(from);
        wire.cubicTo(from + QPointF(34, 0), to - QPointF(34, 0), to);
        const float weight = shown.row->nodes()[desc.inputs[i]].weight;
        painter.strokePath(wire, weight > 0 ? QPen(theme().accent, 1.2 + 4 * weight, Qt::SolidLine, Qt::FlatCap)
                                            : QPen(theme().line, 1.2, Qt::DashLine));
    }
}

void GraphCanvas::paintNode(QPainter& painter, const Shown& shown, std::uint32_t node) const {
    const NodeDesc& desc = shown.graph->nodes[node];
    const NodeRow& row = shown.row->nodes()[node];
    const QRectF& box = shown.boxes[node];
    const bool active = row.weight > 0;
    painter.setPen(QPen(active ? theme().accent : theme().line, 1.2));
    painter.setBrush(active ? theme().raised : mixed(theme().canvas, theme().raised, 0.3));
    painter.drawRoundedRect(box, 5, 5);

    const QRectF title(box.left() + 8, box.top() + 2, box.width() - 16, lineHeight());
    const QString weight = active ? percent(row.weight) : tr("skipped");
    painter.setPen(active ? theme().text : theme().dimText);
    painter.setFont(font());
    paintText(painter, title, weight, Qt::AlignRight);
    painter.setFont(strongFont());
    paintText(painter, title.adjusted(0, 0, -fontMetrics().horizontalAdvance(weight) - 4, 0), toQt(desc.name));
    painter.setFont(smallFont());
    painter.setPen(theme().dimText);
    if (!desc.states.empty()) {
        paintStates(painter, shown, node);
    } else if (box.height() < 2 * lineHeight()) {
        return;
    } else if (const Clip* clip = clipOf(desc, workspace_.state().assets()); clip != nullptr && active) {
        paintPlayer(painter, title.translated(0, lineHeight()), row, *clip);
    } else {
        paintText(painter, title.translated(0, lineHeight() - 2), toQt(desc.type));
    }
}

void GraphCanvas::paintStates(QPainter& painter, const Shown& shown, std::uint32_t node) const {
    const NodeDesc& desc = shown.graph->nodes[node];
    const NodeRow& row = shown.row->nodes()[node];
    const QRectF& box = shown.boxes[node];
    for (std::size_t state = 0; state < desc.states.size(); ++state) {
        const QRectF line(box.left() + 4, box.top() + lineHeight() * static_cast<double>(1 + state) + 2,
                          box.width() - 8, lineHeight() - 2);
        const float weight = shown.row->nodes()[desc.inputs[state]].weight;
        const bool active = state == row.activeInput;
        painter.fillRect(QRectF(line.topLeft(), QSizeF(line.width() * weight, line.height())),
                         mixed(theme().raised, theme().accent, 0.35));
        paintMarker(painter, active ? Marker::Circle : Marker::Ring, active ? theme().accent : theme().line,
                    {line.left() + 4, line.center().y() - 4, 8, 8});
        painter.setPen(active || weight > 0 ? theme().text : theme().dimText);
        const QString detail = active       ? tr("active for %L1 s").arg(row.time, 0, 'f', 1)
                               : weight > 0 ? tr("fading out")
                                            : QString();
        paintText(painter, line.adjusted(0, 0, -4, 0), detail, Qt::AlignRight);
        paintText(painter, line.adjusted(18, 0, -8 - painter.fontMetrics().horizontalAdvance(detail), 0),
                  toQt(desc.states[state]));
    }
}

void GraphCanvas::paintPlayer(QPainter& painter, const QRectF& line, const NodeRow& row, const Clip& clip) const {
    paintText(
        painter, line.translated(0, -4),
        tr("%L1 of %L2 s, at %L3×").arg(row.time, 0, 'f', 2).arg(clip.duration, 0, 'f', 2).arg(row.rate, 0, 'f', 2));
    const QRectF track(line.left(), line.bottom() - 5, line.width(), 3);
    painter.fillRect(track, theme().line);
    painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * row.time / clip.duration, track.height())),
                     theme().accent);
}

QString GraphCanvas::toolTipAt(QPoint position) const {
    const Shown all = shown();
    const auto box = std::ranges::find_if(
        all.boxes, [&](const QRectF& each) { return all.toWidget.mapRect(each).contains(position); });
    if (box == all.boxes.end()) {
        return {};
    }
    const NodeDesc& desc = all.graph->nodes[box - all.boxes.begin()];
    const NodeRow& row = all.row->nodes()[box - all.boxes.begin()];
    QStringList lines{tr("%1 (%2): %3 of the final pose").arg(toQt(desc.name), toQt(desc.type), percent(row.weight))};
    if (row.activeInput < desc.states.size()) {
        lines << tr("Active state: %1").arg(toQt(desc.states[row.activeInput]));
    }
    for (const auto& [pin, expression] : desc.pins) {
        lines << tr("%1 = %2").arg(toQt(pin), toQt(expression));
    }
    for (const TransitionDesc& transition : desc.transitions) {
        lines << tr("%1 → %2 when %3")
                     .arg(toQt(desc.states[transition.from]), toQt(desc.states[transition.to]), toQt(transition.rule));
    }
    return lines.join(u'\n');
}

} // namespace fl
