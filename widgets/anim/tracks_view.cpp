#include "widgets/anim/tracks_view.h"

#include "core/analysis/explain/explain_animation.h"
#include "core/analysis/state/object_indices.h"
#include "widgets/anim/graph/shown_graph.h"
#include "widgets/common/legend.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/run/transport.h"

#include <QMouseEvent>
#include <QScrollArea>
#include <QVBoxLayout>

namespace fl {
namespace {

constexpr int trackFramePitch = 4;
constexpr int framesPerTrackTick = 20;

QColor colorOfWork(WorkKind kind) {
    switch (kind) {
    case WorkKind::Done: return colorOf(Verdict::Visible);
    case WorkKind::Interpolated: return colorOf(Verdict::Distance);
    case WorkKind::Skipped: return lerpColor(theme().dimText, theme().canvas, 0.2);
    case WorkKind::OnGameThread: return colorOf(Verdict::Occluded);
    case WorkKind::MontagesOnly: return colorOf(Verdict::Frustum);
    }
    unreachable();
}

QColor colorOfCell(const TracksCanvas::Cell& cell) {
    return cell.kind ? colorOfWork(*cell.kind) : colorOfName(cell.label.toStdString());
}

} // namespace

TracksCanvas::TracksCanvas(const TracksViewParts& parts, QWidget* parent)
    : Canvas(parent, tr("Animation tracks")), parts_(parts), reading_(parts.jobs()) {
    setFont(smallFont());
    connect(&parts.playhead(), &Playhead::historyReplaced, this, &TracksCanvas::clearTracks);
}

void TracksCanvas::clearTracks() {
    reading_.stop();
    framesRead_.clear();
    tracks_.clear();
}

int TracksCanvas::xOf(std::uint32_t frame) const {
    return gutter() + (static_cast<int>(frame) - static_cast<int>(first_)) * trackFramePitch;
}

std::uint32_t TracksCanvas::frameAt(int x) const {
    return std::min(first_ + static_cast<std::uint32_t>(std::max(x - gutter(), 0) / trackFramePitch), last_);
}

void TracksCanvas::updateFrameRange() {
    const std::span records = parts_.playhead().records();
    const std::int64_t head = headOf(records).frame;
    const std::int64_t room = std::max((width() - gutter() - 6) / trackFramePitch, 1);
    const std::int64_t frame = parts_.playhead().cursor().frame;
    // The frames hold still while the cursor moves among them.
    const std::int64_t wanted = frame >= first_ && frame < first_ + room ? first_ : frame - room / 2;
    first_ =
        static_cast<std::uint32_t>(std::max<std::int64_t>(std::min(wanted, head + 1 - room), records.front()->index));
    last_ = static_cast<std::uint32_t>(std::min(first_ + room - 1, head));
    const auto isOutside = [this](std::uint32_t each) { return each < first_ || each > last_; };
    std::erase_if(framesRead_, isOutside);
    for (Track& track : tracks_) {
        std::erase_if(track.cells, [&](const auto& cell) { return isOutside(cell.first); });
    }
}

void TracksCanvas::readMissingFrames() {
    std::vector<RecordPtr> missing;
    const std::span records = parts_.playhead().records();
    std::ranges::copy_if(records.subspan(first_ - records.front()->index, last_ + 1 - first_),
                         std::back_inserter(missing), [this](const RecordPtr& record) {
                             return record->phasesDone >= gamePhaseCount && !framesRead_.contains(record->index);
                         });
    const Skeleton* skeleton = parts_.playhead().state().skeletonOf(parts_.animFocus().character());
    if (missing.empty() || !character_ || skeleton == nullptr || reading_.isBusy()) {
        return;
    }
    // The records keep the skeleton alive.
    const auto read = [missing, skeleton, object = *character_,
                       all = std::vector(records.begin(), records.end())](Job& job) {
        const ObjectIndices indices(all, missing.front()->index);
        Samples found;
        for (std::size_t i = 0; i < missing.size() && !job.stop.stop_requested(); ++i) {
            const std::uint32_t component = indices.indexOf(object, missing[i]->index);
            found[missing[i]->index] = component != noIndex ? tracksOf(animationIn(missing[i], component), *skeleton)
                                                            : std::vector<TrackSample>();
            job.progress = static_cast<double>(i) / static_cast<double>(missing.size());
        }
        return found;
    };
    reading_.start(tr("Reading the character's history"), read, [this](const Samples& found) {
        addSamples(found);
        if (parts_.playhead().isPlaying()) {
            update();
        } else {
            refresh();
        }
    });
}

void TracksCanvas::addSamples(const Samples& samples) {
    std::map<std::pair<TrackGroup, QString>, std::size_t> places;
    for (const Track& track : tracks_) {
        places.emplace(std::pair(track.group, track.name), places.size());
    }
    for (const auto& [frame, all] : samples) {
        framesRead_.insert(frame);
        for (const TrackSample& sample : all) {
            const auto [place, isNew] =
                places.emplace(std::pair(sample.group, plainText(sample.track)), tracks_.size());
            if (isNew) {
                tracks_.push_back({sample.group, place->first.second, sample.label.has_value()});
            }
            tracks_[place->second].cells[frame] = {sample.label ? plainText(*sample.label) : QString(), sample.value,
                                                   sample.kind};
        }
    }
    std::ranges::stable_sort(tracks_, {}, &Track::group);
    setMinimumHeight(static_cast<int>(tracks_.size() + 1) * lineHeight() + 4);
}

void TracksCanvas::refresh() {
    const std::uint32_t index = parts_.animFocus().character();
    const std::optional<ObjectId> chosen =
        index != noIndex ? std::optional(parts_.playhead().state().game.components[index].id) : std::nullopt;
    if (std::exchange(character_, chosen) != chosen) {
        clearTracks();
        setMinimumHeight(0);
    }
    updateFrameRange();
    readMissingFrames();
    update();
}

void TracksCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (parts_.playhead().hasScene() && isVisible()) {
        refresh();
    }
}

std::uint32_t TracksCanvas::shownFrame() const {
    return parts_.playhead().isPlaying() && !framesRead_.empty() ? *framesRead_.rbegin()
                                                                 : parts_.playhead().cursor().frame;
}

QString TracksCanvas::textOf(const Track& track, std::uint32_t frame) {
    const auto cell = track.cells.find(frame);
    if (cell == track.cells.end()) {
        return QString();
    }
    if (track.hasWords) {
        return cell->second.label;
    }
    return toQt(briefNumber(cell->second.value));
}

void TracksCanvas::paintLabels(QPainter& painter, const Track& track, int top) const {
    const int cellHeight = lineHeight() - 2;
    // A run is of consecutive frames with the same label, which is written once.
    for (auto run = track.cells.begin(); run != track.cells.end();) {
        const QColor color = colorOfCell(run->second);
        auto end = run;
        std::uint32_t next = run->first;
        for (; end != track.cells.end() && end->first == next && end->second.label == run->second.label;
             ++end, ++next) {
            if (track.group == TrackGroup::Notify) {
                paintMarker(painter, Marker::Diamond, color, QRectF(xOf(next) - 3, top + cellHeight / 2.0 - 4, 10, 10));
            } else {
                painter.fillRect(xOf(next), top + 1, trackFramePitch, cellHeight,
                                 lerpColor(theme().canvas, color, 0.5 + 0.5 * end->second.value));
            }
        }
        if (track.group == TrackGroup::Notify) {
            const int room = (end != track.cells.end() ? xOf(end->first) : width()) - xOf(next) - 9;
            painter.setPen(theme().dimText);
            constexpr double minLabelWidth = 36;
            paintText(painter, QRectF(xOf(next) + 5, top, room, lineHeight()),
                      room > minLabelWidth ? run->second.label : QString());
        } else if (xOf(next) - xOf(run->first) > 30) {
            painter.setPen(textOnColor);
            paintText(painter, QRectF(xOf(run->first), top, xOf(next) - xOf(run->first) - 3, lineHeight()),
                      run->second.label, Qt::AlignHCenter);
        }
        run = end;
    }
}

void TracksCanvas::paintValues(QPainter& painter, const Track& track, int top) const {
    float low = 0;
    float high = track.group == TrackGroup::Weight || track.group == TrackGroup::Curve ? 1 : 0.001F;
    for (const auto& [frame, cell] : track.cells) {
        low = std::min(low, cell.value);
        high = std::max(high, cell.value);
    }
    const auto yOf = [&](float value) {
        return top + 1 + static_cast<double>((high - value) / (high - low)) * (lineHeight() - 2);
    };
    for (const auto& [frame, cell] : track.cells) {
        painter.fillRect(QRectF(QPointF(xOf(frame), yOf(cell.value)), QPointF(xOf(frame + 1), yOf(0))).normalized(),
                         lerpColor(theme().canvas, theme().accent, 0.7));
    }
}

void TracksCanvas::paint(QPainter& painter) {
    if (tracks_.empty()) {
        paintNote(painter, !character_ ? askForCharacter() : tr("It has not ticked in these frames."));
        return;
    }
    const std::uint32_t cursor = shownFrame();
    const int line = lineHeight();
    const double charWidth = gutter() / double{gutterCharacters};
    painter.setPen(theme().dimText);
    paintText(painter, QRectF(6, 0, gutter() - 12, line), tr("In frame %1").arg(countText(cursor)), Qt::AlignRight);
    const std::uint32_t firstTick = (first_ + framesPerTrackTick - 1) / framesPerTrackTick * framesPerTrackTick;
    for (std::uint32_t frame = firstTick; frame <= last_; frame += framesPerTrackTick) {
        painter.fillRect(xOf(frame), 2, 1, height(), theme().line);
        paintText(painter, QRectF(xOf(frame) + 3, 0, (framesPerTrackTick - 1) * trackFramePitch, line),
                  countText(frame));
    }
    const QRect visible = visibleRegion().boundingRect();
    for (std::size_t i = 0; i < tracks_.size(); ++i) {
        const Track& track = tracks_[i];
        const int top = static_cast<int>(i + 1) * line;
        if (top + line < visible.top() || top > visible.bottom()) {
            continue;
        }
        if (i == 0 || track.group != tracks_[i - 1].group) {
            painter.fillRect(0, top, width(), 1, theme().line);
            painter.setPen(theme().dimText);
            paintText(painter, QRectF(6, top, 11.5 * charWidth, line), plainText(wordsFor(track.group)));
        }
        painter.setPen(theme().text);
        const QString value =
            fontMetrics().elidedText(textOf(track, cursor), Qt::ElideRight, static_cast<int>(15 * charWidth));
        const QRectF rest(12.5 * charWidth, top, gutter() - 12.5 * charWidth - 6, line);
        paintText(painter, rest.adjusted(0, 0, -fontMetrics().horizontalAdvance(value) - 6, 0), track.name);
        painter.setPen(theme().accent);
        paintText(painter, rest, value, Qt::AlignRight);
        if (track.hasWords) {
            paintLabels(painter, track, top);
        } else {
            paintValues(painter, track, top);
        }
    }
    if (cursor >= first_ && cursor <= last_) {
        painter.fillRect(xOf(cursor) + 1, 0, 2, height(), theme().selection);
    }
}

QString TracksCanvas::toolTipAt(QPoint position) const {
    const auto row = static_cast<std::size_t>(position.y() / lineHeight() - 1);
    if (row >= tracks_.size()) {
        return {};
    }
    const std::uint32_t frame = position.x() < gutter() ? shownFrame() : frameAt(position.x());
    return tr("%1 in frame %2: %3\nClick or drag to go there.")
        .arg(tracks_[row].name, countText(frame), textOf(tracks_[row], frame));
}

void TracksCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->pos().x() >= gutter()) {
        mouseMoveEvent(event);
    }
}

void TracksCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!tracks_.empty() && event->buttons().testFlag(Qt::LeftButton) && event->pos().x() >= gutter()) {
        parts_.transport().setCursor({frameAt(event->pos().x())});
    }
}

TracksView::TracksView(const TracksViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent), canvas_(new TracksCanvas(parts, this)), legend_(new Legend(this)) {
    auto* area = new QScrollArea(this);
    area->setWidget(canvas_);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(area, 1);
    auto* legendRow = new QHBoxLayout;
    legendRow->setContentsMargins(8, 0, 8, 0);
    legendRow->addWidget(legend_);
    layout->addLayout(legendRow);
}

void TracksView::refresh() {
    canvas_->refresh();
    std::vector<LegendEntry> entries;
    entries.reserve(enumCount<WorkKind>);
    for (const WorkKind kind : allOf<WorkKind>) {
        entries.push_back(
            {Marker::Square, colorOfWork(kind), plainText(wordsFor(kind)), tr("In the tracks Pose and Graph update.")});
    }
    legend_->setEntries(std::move(entries));
}

} // namespace fl
