#include "widgets/anim/graph/blend_space_pane.h"

#include "core/assets/poses/pose_kernel.h"
#include "core/model/scene/sample_weights.h"
#include "widgets/anim/clips/pose_preview.h"
#include "widgets/anim/graph/node_box.h"
#include "widgets/common/axis_ticks.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSplitter>
#include <QVBoxLayout>

namespace fl {
namespace {

bool sharePlaces(std::span<const SampleDesc> samples) {
    std::set<std::pair<float, float>> places;
    return !std::ranges::all_of(
        samples, [&places](const SampleDesc& sample) { return places.emplace(sample.x, sample.y).second; });
}

/// From 0 or the least sample, to well past the greatest, so that there is room for the next.
std::pair<double, double> rangeAlong(std::span<const SampleDesc> samples, float SampleDesc::* axis) {
    double least = 0;
    double most = 0;
    for (const SampleDesc& sample : samples) {
        least = std::min<double>(least, sample.*axis);
        most = std::max<double>(most, sample.*axis);
    }
    // Metres a second up to a run, while there is nothing to go by.
    constexpr double firstRange = 4;
    const double room = most > least ? (most - least) / 4 : firstRange;
    const double end = samples.size() < 3 ? std::max(most + room, firstRange) : most + room;
    return {least < 0 ? least - room : 0, end};
}

} // namespace

BlendGrid::BlendGrid(GraphEditor& editor, QWidget* parent) : Canvas(parent, tr("Blend space")), editor_(editor) {
    setMinimumSize(200, 80);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFont(smallFont());
}

void BlendGrid::refresh() {
    if (draggedFrom_) {
        return;
    }
    const GraphInfo& graph = *editor_.shown()->graph;
    samples_ = graph.desc.nodes[editor_.chosenNode()].samples;
    axes_ = graph.nodes[editor_.chosenNode()].shape.sampleAxes;
    if (chosen_ >= samples_.size()) {
        chosen_.reset();
    }
    const auto [left, right] = rangeAlong(samples_, &SampleDesc::x);
    const auto [bottom, top] = rangeAlong(samples_, &SampleDesc::y);
    range_ = QRectF(QPointF(left, bottom), QPointF(right, top));
    update();
}

QRectF BlendGrid::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(axes_ > 1 ? 46 : 24, line + 8, -24, -2 * line - 8);
}

QSizeF BlendGrid::steps() const {
    constexpr double leastPixels = 45;
    return {roundStep(range_.width() * leastPixels / std::max(plot().width(), leastPixels)),
            roundStep(range_.height() * leastPixels / std::max(plot().height(), leastPixels))};
}

QPointF BlendGrid::pixelOf(QPointF place) const {
    const QRectF area = plot();
    const double up = axes_ > 1 ? (place.y() - range_.top()) / range_.height() : 0.5;
    return {area.left() + area.width() * (place.x() - range_.left()) / range_.width(),
            area.bottom() - area.height() * up};
}

QPointF BlendGrid::placeAt(QPointF pixel) const {
    const QRectF area = plot();
    const auto snapped = [](double value, double step) {
        return std::clamp(std::round(value / (step / 10)) * (step / 10), -largestNumber, largestNumber) + 0.0;
    };
    const double x = range_.left() + range_.width() * (pixel.x() - area.left()) / area.width();
    const double y = range_.top() + range_.height() * (area.bottom() - pixel.y()) / std::max(area.height(), 1.0);
    return {snapped(x, steps().width()), axes_ > 1 ? snapped(y, steps().height()) : 0};
}

std::optional<std::size_t> BlendGrid::sampleAt(QPointF pixel) const {
    constexpr double pickPixels = 9;
    const auto found = std::ranges::find_if(samples_, [&](const SampleDesc& sample) {
        return QLineF(pixelOf({sample.x, sample.y}), pixel).length() < pickPixels;
    });
    return found != samples_.end() ? std::optional<std::size_t>(found - samples_.begin()) : std::nullopt;
}

std::vector<float> BlendGrid::weights() const {
    std::vector<float> all(samples_.size());
    if (!samples_.empty() && !sharePlaces(samples_)) {
        weighSamples(samples_, axes_, static_cast<float>(preview_.x()), static_cast<float>(preview_.y()), all);
    }
    return all;
}

void BlendGrid::paintGrid(QPainter& painter) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    const auto ticks = [](double from, double to, double step, const std::function<void(double)>& paint) {
        for (auto tick = std::llround(std::ceil(from / step)); static_cast<double>(tick) * step <= to; ++tick) {
            paint(static_cast<double>(tick) * step);
        }
    };
    ticks(range_.left(), range_.right(), steps().width(), [&](double value) {
        const double x = pixelOf({value, 0}).x();
        painter.setPen(theme().line);
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        painter.setPen(theme().dimText);
        paintText(painter, QRectF(x - 24, area.bottom() + 2, 48, line), QLocale().toString(value), Qt::AlignHCenter);
    });
    ticks(range_.top(), axes_ > 1 ? range_.bottom() : range_.top() - 1, steps().height(), [&](double value) {
        const double y = pixelOf({0, value}).y();
        painter.setPen(theme().line);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme().dimText);
        paintText(painter, QRectF(0, y - line / 2.0, area.left() - 4, line), QLocale().toString(value), Qt::AlignRight);
    });
    painter.setPen(theme().line);
    painter.drawLine(QLineF(pixelOf({range_.left(), 0}), pixelOf({range_.right(), 0})));

    const auto& pins = editor_.shown()->graph->desc.nodes[editor_.chosenNode()].pins;
    const auto pinText = [&pins](const char* pin) {
        return pins.contains(pin) ? nameText(pins.find(pin)->second) : QStringLiteral("0");
    };
    painter.setPen(theme().text);
    paintText(painter, QRectF(area.left(), area.bottom() + line + 3, area.width(), line),
              axes_ > 1 ? tr("Across: %1. Up: %2").arg(pinText("x"), pinText("y")) : pinText("x"), Qt::AlignHCenter);
}

void BlendGrid::paint(QPainter& painter) {
    const ShownGraph* shown = editor_.shown();
    const std::uint32_t node = editor_.chosenNode();
    if (node == noIndex) {
        return;
    }
    paintGrid(painter);
    painter.setPen(theme().dimText);
    const int line = fontMetrics().height();
    paintText(painter, QRectF(6, 2, width() - 12, line),
              tr("Right click: add a clip  ·  Drag: move a sample, or the preview point"));
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<float> all = weights();
    for (std::size_t index = 0; index < samples_.size(); ++index) {
        const SampleDesc& sample = samples_[index];
        const QPointF at = pixelOf({sample.x, sample.y});
        painter.setPen(index == chosen_ ? QPen(theme().selection, 2) : QPen(theme().text));
        painter.setBrush(lerpColor(theme().raised, theme().accent, all[index]));
        painter.drawPolygon(QPolygonF{{-7, 0}, {0, -7}, {7, 0}, {0, 7}}.translated(at));
        painter.setPen(theme().text);
        const QString name = all[index] > 0
                                 ? tr("%1  %2").arg(nameText(shown->clipText(sample.clip)), percentText(all[index]))
                                 : shown->clipText(sample.clip);
        const double room = fontMetrics().horizontalAdvance(name) + 4;
        const double above = index % 2 == 0 ? -line - 9 : 9;
        paintText(painter,
                  QRectF(std::max(std::min(at.x() - room / 2, width() - room), 0.0), at.y() + above, room, line), name,
                  Qt::AlignHCenter);
    }
    if (const std::optional<float> x = shown->valueOf(node, 0); x && shown->rowOf(node).weight > 0) {
        painter.setPen(QPen(theme().dimText, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixelOf({*x, shown->valueOf(node, 1).value_or(0)}), 10, 10);
    }
    const QPointF point = pixelOf(preview_);
    painter.setPen(QPen(theme().good, 2));
    painter.drawLines(QList{QLineF(point - QPointF(6, 6), point + QPointF(6, 6)),
                            QLineF(point - QPointF(6, -6), point + QPointF(6, -6))});
}

QString BlendGrid::toolTipAt(QPoint position) const {
    if (const std::optional<std::size_t> sample = sampleAt(position)) {
        return tr("%1. Drag it, or choose it and press Delete.").arg(nameText(samples_[*sample].clip));
    }
    return tr("The cross is the preview point. The ring is where the selected character is.");
}

void BlendGrid::editSamples(const QString& title, const std::function<void(std::vector<SampleDesc>&)>& change) {
    editor_.editChosen(title, [&](GraphDesc& graph, std::uint32_t node) -> Result<> {
        std::vector<SampleDesc>& edited = graph.nodes[node].samples;
        const bool sharedBefore = sharePlaces(edited);
        change(edited);
        return sharePlaces(edited) && !sharedBefore ? fail(say("Two samples cannot be in the same place."))
                                                    : Result<>();
    });
}

void BlendGrid::offerClips(QPoint at, std::optional<QPointF> place) {
    Picker::open(this, at, clipItems(editor_.parts().document(), editor_.shown()->skeleton), std::nullopt,
                 [this, place, node = editor_.choice().node](const std::string& clip) {
                     if (node != editor_.choice().node) {
                         return;
                     }
                     editSamples(tr("Add a sample"), [&](std::vector<SampleDesc>& edited) {
                         const float after = edited.empty() ? 0 : std::ranges::max(edited, {}, &SampleDesc::x).x + 1;
                         const QPointF where = place.value_or(QPointF(after, 0));
                         edited.push_back({clip, static_cast<float>(where.x()), static_cast<float>(where.y())});
                     });
                 });
}

void BlendGrid::removeChosenSample() {
    editSamples(tr("Remove a sample"),
                [index = std::exchange(chosen_, std::nullopt).value_or(noIndex)](std::vector<SampleDesc>& edited) {
                    if (index < edited.size()) {
                        eraseAt(edited, index);
                    }
                });
}

void BlendGrid::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        chosen_ = sampleAt(event->position());
        draggedFrom_ = chosen_ ? std::optional(event->position()) : std::nullopt;
        preview_ = chosen_ ? QPointF(samples_[*chosen_].x, samples_[*chosen_].y) : placeAt(event->position());
        Q_EMIT previewMoved();
        update();
    }
}

void BlendGrid::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastDragPixels = 3;
    if (!event->buttons().testFlag(Qt::LeftButton) ||
        (draggedFrom_ && (event->position() - *draggedFrom_).manhattanLength() <= leastDragPixels)) {
        return;
    }
    preview_ = placeAt(event->position());
    if (draggedFrom_ && chosen_) {
        samples_[*chosen_].x = static_cast<float>(preview_.x());
        samples_[*chosen_].y = static_cast<float>(preview_.y());
    }
    Q_EMIT previewMoved();
    update();
}

void BlendGrid::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton && editor_.chosenNode() != noIndex) {
        offerClips(event->globalPosition().toPoint(), placeAt(event->position()));
    } else if (std::exchange(draggedFrom_, std::nullopt) && editor_.chosenNode() != noIndex) {
        editSamples(tr("Move a sample"), [moved = samples_](std::vector<SampleDesc>& edited) { edited = moved; });
        if (editor_.chosenNode() != noIndex) {
            refresh();
        }
    }
}

void BlendGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete) {
        removeChosenSample();
    } else {
        Canvas::keyPressEvent(event);
    }
}

BlendSpacePane::BlendSpacePane(GraphEditor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), grid_(new BlendGrid(editor, this)), preview_(new PosePreview(this)) {
    auto* splitter = new QSplitter(this);
    splitter->addWidget(grid_);
    splitter->addWidget(preview_);
    splitter->setSizes({2500, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    preview_->setPlaying(true);
    connect(preview_, &PosePreview::advanced, this, &BlendSpacePane::showPose);
    connect(grid_, &BlendGrid::previewMoved, this, [this] { showPose(0); });
}

void BlendSpacePane::refresh() {
    grid_->refresh();
    showPose(0);
}

/// The samples are at the same share of their lengths, as in a graph where they have no sync markers.
void BlendSpacePane::showPose(float secondsOn) {
    const Document& document = editor_.parts().document();
    const Assets& assets = *document.assets();
    const std::vector<float> weights = grid_->weights();
    SkeletonId skeleton = editor_.shown() != nullptr ? editor_.shown()->skeleton : SkeletonId::None;
    Pose blend;
    float total = 0;
    float cycle = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const std::uint32_t found = indexOfName(assets.clips, grid_->samples()[index].clip);
        if (found == noIndex || weights[index] == 0 || assets.clips[found].parts.empty()) {
            continue;
        }
        const Clip& clip = assets.clips[found];
        if (total == 0 && clip.partFor(skeleton) == nullptr) {
            skeleton = clip.parts.front().skeleton;
        }
        if (const ClipPart* part = clip.partFor(skeleton)) {
            Pose pose = assets[skeleton].rest;
            sampleClip(clip, *part, assets[skeleton].rest, phase_ * clip.duration, pose);
            if (total > 0) {
                blendPoses(blend, pose, weights[index] / (total + weights[index]), pose);
            }
            blend = std::move(pose);
            total += weights[index];
            cycle += weights[index] * clip.duration;
        }
    }
    preview_->setCharacter(document, total > 0 ? skeleton : SkeletonId::None);
    if (total > 0) {
        phase_ = std::fmod(phase_ + secondsOn * total / cycle, 1.0F);
        preview_->setPose(blend);
    }
}

} // namespace fl
