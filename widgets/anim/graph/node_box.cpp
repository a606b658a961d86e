#include "widgets/anim/graph/node_box.h"

#include "core/analysis/explain/explain_animation.h"
#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

namespace fl {
namespace {

QColor slowPathColor() {
    return lerpColor(QColor(0xE6, 0x9F, 0x00), theme().text, isDark(theme().canvas) ? 0.1 : 0.45);
}

void drawPair(QPainter& painter, const QRectF& box, const QString& text, const QString& value) {
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, value);
    const int room =
        static_cast<int>(box.width()) - painter.fontMetrics().horizontalAdvance(value) - (value.isEmpty() ? 0 : 6);
    painter.drawText(box, Qt::AlignVCenter, painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room));
}

void drawFastPathBolt(QPainter& painter, QPointF at, const QColor& color) {
    QPolygonF bolt{{1.5, -6}, {-3.5, 1}, {-0.5, 1}, {-1.5, 6}, {3.5, -1.5}, {0.5, -1.5}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(bolt.translated(at));
}

} // namespace

QString percentText(float weight) {
    return NodeBox::tr("%L1%").arg(weight * 100, 0, 'f', 0);
}

NodeBox::NodeBox(const ShownGraph& shown, std::uint32_t node)
    : shown_(&shown), node_(node), desc_(&shown.graph->desc.nodes[node]), info_(&shown.graph->nodes[node]),
      row_(shown.rowOf(node)), inputCount_(std::max(info_->shape.inputs.size(), desc_->states.size())),
      lineHeight_(QFontMetricsF(smallFont()).height() + 1), problem_(shown.problemOf(node)) {
    addInputs();
    addSubject();
    addPins();
    rect.setSize({width, lineHeight_ * static_cast<double>(2 + lines_.size()) + 8 + plotHeight() + problemHeight()});
}

void NodeBox::addInputs() {
    for (std::size_t i = 0; i < desc_->states.size(); ++i) {
        const bool isActive = row_.weight > 0 && i == row_.active;
        const double weight = row_.weight > 0 ? shown_->rowOf(desc_->input(i)).weight / row_.weight : 0;
        QString stateNote;
        if (isActive) {
            stateNote = tr("for %L1 s").arg(row_.time, 0, 'f', 1);
        } else if (weight > 0) {
            stateNote = tr("fading out");
        } else if (i == row_.active && info_->isReached) {
            stateNote = tr("waiting here");
        }
        lines_.push_back(
            {toQt(desc_->states[i]), stateNote, isActive || weight > 0 ? theme().text : theme().dimText, weight});
    }
    for (std::size_t i = 0; info_->shape.inputs.size() > 1 && i < info_->shape.inputs.size(); ++i) {
        lines_.push_back({plainText(say(info_->shape.inputs[i])), {}, theme().dimText});
    }
}

const Clip* NodeBox::clip() const {
    const std::vector<Clip>& clips = shown_->document->assets()->clips;
    const std::uint32_t index = indexOfName(
        clips, row_.active < desc_->samples.size() ? desc_->samples[row_.active].clip : desc_->text("clip"));
    return index != noIndex ? &clips[index] : nullptr;
}

void NodeBox::addSubject() {
    if (const Clip* played = clip()) {
        lines_.push_back({shown_->clipText(played->name),
                          tr("%L1 of %L2 s").arg(row_.time, 0, 'f', 2).arg(played->duration, 0, 'f', 2), theme().text,
                          row_.time / played->duration});
    }
    if (info_->shape.sampleAxes > 0 && desc_->samples.empty()) {
        lines_.push_back({tr("Double-click to add clips"), {}, theme().dimText});
    }
    if (const std::string_view group = desc_->text("syncGroup"); !group.empty()) {
        QString role = tr("follows phase");
        if (row_.notes.has(NodeNote::Leads)) {
            role = tr("leads");
        } else if (row_.notes.has(NodeNote::ByMarkers)) {
            role = tr("follows markers");
        }
        lines_.push_back({toQt(group), row_.weight > 0 ? role : QString(), theme().dimText});
    }
    if (info_->shape.role == NodeRole::UsesPose && desc_->input(0) < shown_->graph->nodes.size()) {
        lines_.push_back(
            {tr("from %1").arg(nameText(shown_->graph->desc.nodes[desc_->input(0)].name)), {}, theme().text});
    }
    if (const std::string_view bone = desc_->text("bone"); !bone.empty()) {
        const bool isValid = !row_.notes.has(NodeNote::NotValidForBones) || !problem_.isEmpty();
        lines_.push_back(
            {toQt(bone), isValid ? QString() : tr("not valid now"), isValid ? theme().text : slowPathColor()});
    }
    if (info_->shape.role == NodeRole::Link) {
        const InstanceRow* linked = shown_->linkedAt(node_);
        lines_.push_back({linked != nullptr ? tr("runs %1").arg(nameText(shown_->state.graph(linked->graph).desc.name))
                                            : tr("nothing is linked"),
                          {},
                          theme().text});
    }
    if (const std::string_view slot = desc_->text("slot"); !slot.empty()) {
        Line& line = lines_.emplace_back(Line{tr("%1: no montage").arg(nameText(slot)), {}, theme().dimText});
        for (const MontageRow& playing : shown_->row->montages()) {
            if (const Montage& montage = shown_->state.assets().montages[playing.montage]; montage.slot == slot) {
                line = {toQt(montage.name), toQt(montage.sections[playing.section].name), theme().text, playing.weight};
            }
        }
    }
}

void NodeBox::addPins() {
    for (std::size_t i = 0; i < info_->shape.pins.size(); ++i) {
        const auto pin = desc_->pins.find(info_->shape.pins[i].name);
        if (pin == desc_->pins.end()) {
            continue;
        }
        const std::optional<float> value = shown_->valueOf(node_, i);
        const std::optional<PinCopy>& copy = shown_->graph->values[info_->firstValue + i].copy;
        const bool isConstant = copy && copy->variable == noIndex;
        const QString label =
            isConstant ? toQt(pin->first) : tr("%1 = %2").arg(nameText(pin->first), nameText(pin->second));
        const QString number = value ? toQt(decimal(*value, 2)) : QString();
        lines_.push_back({label, number, copy ? theme().text : slowPathColor()});
    }
    if (const std::vector<Message> slow = slowPinsOf(*shown_->graph, node_);
        !slow.empty() && !desc_->transitions.empty()) {
        lines_.push_back({plainText(slow.front()), slow.size() > 1 ? tr("and %1 more").arg(slow.size() - 1) : QString(),
                          slowPathColor()});
    }
}

double NodeBox::plotHeight() const {
    if (desc_->samples.empty()) {
        return 0;
    }
    return info_->shape.sampleAxes > 1 ? 5.5 * lineHeight_ : 2.2 * lineHeight_;
}

double NodeBox::problemHeight() const {
    if (problem_.isEmpty()) {
        return 0;
    }
    return QFontMetricsF(smallFont()).boundingRect({0, 0, width - 14, 0}, Qt::TextWordWrap, problem_).height() + 4;
}

QPointF NodeBox::inputPort(std::size_t input) const {
    const bool hasLines = inputCount_ > 1 || !desc_->states.empty();
    if (hasLines) {
        return rect.topLeft() + QPointF(0, 5 + lineHeight_ * (2.5 + static_cast<double>(input)));
    }
    return QPointF(rect.left(), outputPort().y());
}

QPointF NodeBox::outputPort() const {
    return {rect.right(), rect.top() + lineHeight_ + 3};
}

bool NodeBox::hasBadge() const {
    return info_->isFast && (!info_->shape.pins.empty() || !desc_->transitions.empty()) && shown_->graph->desc.fastPath;
}

QString NodeBox::toolTip() const {
    QStringList lines{
        tr("%1 (%2): %3 of the final pose").arg(nameText(desc_->name), toQt(desc_->type), percentText(row_.weight))};
    if (!problem_.isEmpty()) {
        lines << problem_;
    }
    if (row_.weight > 0 && row_.active < desc_->states.size()) {
        lines << tr("Active state: %1").arg(nameText(desc_->states[row_.active]));
    }
    if (row_.notes.has(NodeNote::NotValidForBones) && problem_.isEmpty()) {
        lines << tr("It is passed over: it lacks its clip or its bones, or this LOD does not require them.");
    }
    if (hasBadge()) {
        lines << tr("Fast path: every pin is a plain copy.");
    }
    for (const Message& pin : slowPinsOf(*shown_->graph, node_)) {
        lines << (shown_->graph->desc.fastPath ? tr("Off the fast path: %1")
                                               : tr("Interpreted, since fastPath is off: %1"))
                     .arg(plainText(pin));
    }
    for (std::size_t i = 0; i < desc_->samples.size(); ++i) {
        lines << tr("%1: %2").arg(nameText(shown_->clipText(desc_->samples[i].clip)),
                                  percentText(shown_->valueOf(node_, info_->shape.pins.size() + i).value_or(0)));
    }
    if (info_->shape.role == NodeRole::Machine || info_->shape.role == NodeRole::Link || info_->shape.sampleAxes > 0) {
        lines << tr("Double-click to enter it.");
    }
    return lines.join(u'\n');
}

void NodeBox::paintTitle(QPainter& painter) const {
    const bool isActive = row_.weight > 0;
    const QRectF title(rect.left() + 8, rect.top() + 3, width - 16, lineHeight_);
    QFont font = smallFont();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(isActive ? theme().text : theme().dimText);
    QString note = tr("unused");
    if (shown_->isAhead[node_]) {
        note = tr("to come");
    } else if (isActive) {
        note = percentText(row_.weight);
    } else if (info_->isReached) {
        note = shown_->isRun() ? tr("skipped") : QString();
    }
    drawPair(painter, title.adjusted(hasBadge() ? 11 : 0, 0, 0, 0), toQt(desc_->name), note);
    painter.setFont(smallFont());
    painter.setPen(theme().dimText);
    const std::optional<double> microseconds = shown_->microseconds[node_];
    drawPair(painter, title.translated(0, lineHeight_), toQt(desc_->type),
             microseconds ? tr("%L1 µs").arg(*microseconds, 0, 'f', 2) : QString());
    if (hasBadge()) {
        drawFastPathBolt(painter, {title.left() + 3, title.center().y()}, theme().good);
    }
}

void NodeBox::paintSamples(QPainter& painter, const QRectF& plot) const {
    const std::span samples = desc_->samples;
    const auto [left, right] = std::ranges::minmax(samples, {}, &SampleDesc::x);
    const auto [bottom, top] = std::ranges::minmax(samples, {}, &SampleDesc::y);
    const bool isPlane = info_->shape.sampleAxes > 1;
    const auto fraction = [](float value, float low, float high) {
        return high > low ? std::clamp((value - low) / (high - low), 0.0F, 1.0F) : 0.5F;
    };
    const QRectF area = plot.adjusted(7, 8, -7, isPlane ? -8 : -lineHeight_ - 8);
    const auto positionOf = [&, left = left.x, right = right.x, bottom = bottom.y, top = top.y](float x, float y) {
        return QPointF(area.left() + area.width() * fraction(x, left, right),
                       isPlane ? area.bottom() - area.height() * fraction(y, bottom, top) : area.center().y());
    };
    painter.setPen(theme().line);
    painter.setBrush(theme().canvas);
    painter.drawRect(area);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float weight = row_.weight > 0 ? shown_->valueOf(node_, info_->shape.pins.size() + i).value_or(0) : 0;
        const QPointF at = positionOf(samples[i].x, samples[i].y);
        painter.setPen(Qt::NoPen);
        painter.setBrush(weight > 0 ? theme().accent : theme().dimText);
        painter.drawEllipse(at, 2 + 4.5 * weight, 2 + 4.5 * weight);
        constexpr float minLabelledWeight = 0.15F;
        if (!isPlane || weight > minLabelledWeight) {
            const QString name = shown_->clipText(samples[i].clip);
            const double nameWidth = std::min<double>(painter.fontMetrics().horizontalAdvance(name), plot.width());
            const QPointF corner(std::clamp(at.x() - nameWidth / 2, plot.left(), plot.right() - nameWidth),
                                 at.y() + 5 + lineHeight_ > plot.bottom() + 2 ? at.y() - 5 - lineHeight_ : at.y() + 5);
            painter.setPen(weight > 0 ? theme().text : theme().dimText);
            painter.drawText(QRectF(corner, QSizeF(nameWidth + 1, lineHeight_)), name);
        }
    }
    const QPointF point =
        positionOf(shown_->valueOf(node_, 0).value_or(0), shown_->valueOf(node_, isPlane ? 1 : 0).value_or(0));
    painter.setPen(QPen(theme().selection, 1.6));
    painter.drawLine(point - QPointF(4, 4), point + QPointF(4, 4));
    painter.drawLine(point - QPointF(4, -4), point + QPointF(4, -4));
}

void NodeBox::paint(QPainter& painter, bool isChosen) const {
    const bool isCurrent = shown_->cursorNode == node_;
    const bool isWarned = shown_->graph->desc.warnOffFastPath && !info_->isFast;
    const bool isLit =
        (row_.weight > 0 && !shown_->isAhead[node_]) || !problem_.isEmpty() || isChosen || !shown_->isRun();
    QColor edge = theme().dimText;
    if (!problem_.isEmpty()) {
        edge = theme().warning;
    } else if (isCurrent) {
        edge = theme().good;
    } else if (isWarned) {
        edge = slowPathColor();
    } else if (isLit) {
        edge = theme().accent;
    }
    painter.setOpacity(1);
    painter.fillRect(rect.adjusted(2, 2, -2, -2), theme().canvas);
    if (isChosen) {
        painter.setPen(QPen(theme().selection, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect.adjusted(-3, -3, 3, 3), 7, 7);
    }
    painter.setOpacity(isLit ? 1 : 0.55);
    painter.setPen(QPen(edge, isCurrent || !problem_.isEmpty() ? 2.6 : 1.1));
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(rect, 5, 5);
    paintTitle(painter);

    QRectF box(rect.left() + 8, rect.top() + 5 + 2 * lineHeight_, width - 16, lineHeight_);
    for (const auto& [text, value, color, bar] : lines_) {
        if (bar > 0) {
            painter.fillRect(
                QRectF(box.left() - 3, box.top() + 1, (box.width() + 6) * std::min(bar, 1.0), lineHeight_ - 2),
                lerpColor(theme().raised, theme().accent, 0.35));
        }
        painter.setPen(color);
        drawPair(painter, box, text, value);
        box.translate(0, lineHeight_);
    }
    if (plotHeight() > 0) {
        paintSamples(painter, {box.topLeft(), QSizeF(box.width(), plotHeight())});
    }
    painter.setPen(theme().warning);
    painter.drawText(QRectF(box.left(), box.top() + plotHeight() + 2, width - 14, problemHeight()), Qt::TextWordWrap,
                     problem_);

    painter.setPen(QPen(edge, 1.1));
    for (std::size_t input = 0; input < inputCount_; ++input) {
        painter.setBrush(desc_->input(input) != noIndex ? edge : theme().canvas);
        painter.drawEllipse(inputPort(input), 3.5, 3.5);
    }
    if (node_ != graphOutputNode) {
        painter.setBrush(edge);
        painter.drawEllipse(outputPort(), 3.5, 3.5);
    }
    painter.setOpacity(1);
}

} // namespace fl
