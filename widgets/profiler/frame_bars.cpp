#include "widgets/profiler/frame_bars.h"

#include "widgets/common/menus.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMenu>
#include <QMouseEvent>

namespace fl {
namespace {

constexpr double enginePitch = 7;
constexpr double widestBar = 14;
constexpr double marksHeight = 9;
constexpr int bandHeight = 6;
constexpr double mostMediansShown = 8;
constexpr double zoomPerNotch = 1.25;

} // namespace

FrameBars::FrameBars(ProfiledSource& source, const TimerPlot& plot, QWidget* parent)
    : Canvas(parent, tr("Frame strip")), source_(source), plot_(plot),
      scaleWidth_(QFontMetrics(smallFont()).horizontalAdvance(millisecondsText(888.88)) + 14) {
    setFont(smallFont());
    setMinimumSize(200, 4 * fontMetrics().height());
    setFocusPolicy(Qt::StrongFocus);
}

QRectF FrameBars::plotArea() const {
    const double foot = fontMetrics().height() + bandHeight;
    return {scaleWidth_, marksHeight, std::max(width() - scaleWidth_ - 4, 1.0),
            std::max(height() - marksHeight - foot, 1.0)};
}

QRectF FrameBars::barArea() const {
    constexpr double shareOfTimer = 0.4;
    return plotArea().adjusted(0, 0, 0, plot_.timer().empty() ? 0 : -std::round(plotArea().height() * shareOfTimer));
}

QRectF FrameBars::band() const {
    return {plotArea().left(), widened(height() - bandHeight), plotArea().width(), bandHeight};
}

double FrameBars::pitch() const {
    const FrameSeries& series = source_.series();
    const double allFit = std::min(plotArea().width() / widened(series.bars.size()), widestBar);
    if (chosenPitch_) {
        return std::max(*chosenPitch_, std::min(allFit, enginePitch));
    }
    return series.isOfEngine ? enginePitch : allFit;
}

int FrameBars::xOf(std::uint32_t frame) const {
    return static_cast<int>(leftOf(frame + 0.5));
}

double FrameBars::bandXOf(double frame) const {
    const FrameSeries& series = source_.series();
    return band().left() +
           band().width() *
               std::clamp((frame - series.first) / std::max(widened(series.bars.size()), framesThatFit()), 0.0, 1.0);
}

double FrameBars::top() const {
    if (chosenTop_) {
        return *chosenTop_;
    }
    const FrameSeries& series = source_.series();
    FrameRange shown = framesIn(plotArea().left(), plotArea().right());
    shown.first = std::clamp(series.firstSteady, shown.first, shown.last);
    // One huge frame must not flatten the rest.
    const double longest =
        std::clamp<double>(series[longestOf(shown)].ms, 1.3 * series.median, mostMediansShown * series.median);
    // A budget that is near is shown too. Otherwise the top is round, so that it holds still during play.
    const auto budget = std::ranges::lower_bound(frameBudgets, longest / 1.15);
    if (budget != frameBudgets.end() && *budget < 1.7 * longest) {
        return *budget * 1.15;
    }
    const double step = roundStepFrom(std::max(longest / 5, 1e-3));
    return std::max(std::ceil(longest / step), 1.0) * step;
}

double FrameBars::yOf(double ms, double top) const {
    return barArea().bottom() - std::min(ms / top, 1.0) * barArea().height();
}

FrameRange FrameBars::framesIn(double left, double right) const {
    const FrameSeries& series = source_.series();
    const auto at = [&](double x) {
        return static_cast<std::uint32_t>(std::clamp(firstFrame_ + (x - plotArea().left()) / pitch(),
                                                     widened(series.first),
                                                     widened(series.first + series.bars.size() - 1)));
    };
    return {at(left), at(right)};
}

std::uint32_t FrameBars::longestOf(FrameRange frames) const {
    const FrameSeries& series = source_.series();
    const std::span bars = std::span(series.bars).subspan(frames.first - series.first, frames.count());
    return frames.first + static_cast<std::uint32_t>(std::ranges::max_element(bars, {}, &FrameBar::ms) - bars.begin());
}

std::vector<FrameBars::Column> FrameBars::columns() const {
    const FrameSeries& series = source_.series();
    const double step = std::max(pitch(), 1.0);
    const double start = pitch() > 1 ? leftOf(std::floor(firstFrame_)) : plotArea().left();
    const double right = std::min(plotArea().right(), leftOf(widened(series.first + series.bars.size())));
    constexpr double inset = 0.01;
    std::vector<Column> all;
    for (int bar = 0; start + bar * step < right - inset; ++bar) {
        const double x = start + bar * step;
        all.push_back({x, step, framesIn(x + inset, x + step - inset)});
    }
    return all;
}

std::uint32_t FrameBars::frameUnder(QPoint position, bool inBand) const {
    const FrameSeries& series = source_.series();
    const double x = position.x() + 0.5;
    if (inBand) {
        const double frame = series.first + (x - band().left()) / band().width() *
                                                std::max(widened(series.bars.size()), framesThatFit());
        return static_cast<std::uint32_t>(std::clamp(frame, widened(series.first), widened(series.last)));
    }
    // A hitch may be a single pixel wide.
    const double tolerance = pitch() < 2 ? 2 : 0;
    return longestOf(framesIn(x - tolerance, x + tolerance));
}

void FrameBars::scrollTo(double first) {
    const FrameSeries& series = source_.series();
    firstFrame_ =
        std::max<double>(series.first, std::min(first, widened(series.first + series.bars.size()) - framesThatFit()));
    update();
}

void FrameBars::showFrame(std::uint32_t frame) {
    scrollTo(std::min<double>(std::max(firstFrame_, frame + 1 - framesThatFit()), frame));
}

void FrameBars::followSource() {
    if (!hasFrames()) {
        update();
        return;
    }
    const FrameSeries& series = source_.series();
    const std::uint32_t frame = source_.currentFrame();
    if (frame == series.last && source_.isPlaying()) {
        showFrame(static_cast<std::uint32_t>(series.first + series.bars.size() - 1));
    } else if (frame != shownFrame_) {
        showFrame(frame);
    } else {
        scrollTo(firstFrame_);
    }
    shownFrame_ = frame;
}

void FrameBars::resizeEvent(QResizeEvent* /*event*/) {
    shownFrame_ = noIndex;
    followSource();
}

QString FrameBars::toolTipAt(QPoint position) const {
    if (!hasFrames() || position.x() < plotArea().left()) {
        return tr("Each frame's time. A triangle marks a hitch, a diamond a change of a CVar, and a green line where "
                  "the run was resumed. A drag scrubs, and with Shift it chooses frames. The wheel zooms.");
    }
    if (band().contains(position)) {
        return tr("Frame %1. This band is all frames, and its lighter part is shown above.")
            .arg(countText(frameUnder(position, true)));
    }
    const std::uint32_t frame = frameUnder(position, false);
    QStringList lines{tr("Frame %1: %2").arg(countText(frame), millisecondsText(source_.series()[frame].ms))};
    if (const std::optional<double> ms = plot_.at(frame)) {
        lines << tr("%1: %2").arg(nameText(plot_.timer()), millisecondsText(*ms));
    }
    return (lines << source_.accountOf(frame).words).join(u'\n');
}

void FrameBars::moveTo(std::uint32_t frame, bool extends) {
    source_.goToFrame(std::clamp(frame, source_.series().first, source_.series().last));
    source_.setSumsAllFrames(false);
    if (const std::uint32_t reached = source_.currentFrame(); extends) {
        source_.chooseFrames(FrameRange{std::min(anchor_, reached), std::max(anchor_, reached)});
    } else {
        anchor_ = reached;
    }
}

void FrameBars::mousePressEvent(QMouseEvent* event) {
    if (hasFrames() && event->pos().x() >= plotArea().left() && event->button() == Qt::LeftButton) {
        dragsBand_ = band().contains(event->pos());
        moveTo(frameUnder(event->pos(), dragsBand_), false);
        // A click among the chosen frames only goes to one of them.
        const std::optional<FrameRange> chosen = source_.chosenFrames();
        if (event->modifiers().testFlag(Qt::ShiftModifier) || (chosen && !chosen->holds(anchor_))) {
            source_.chooseFrames(std::nullopt);
        }
    }
}

void FrameBars::mouseMoveEvent(QMouseEvent* event) {
    if (hasFrames() && event->buttons().testFlag(Qt::LeftButton)) {
        moveTo(frameUnder(event->pos(), dragsBand_), event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void FrameBars::wheelEvent(QWheelEvent* event) {
    if (!hasFrames()) {
        return;
    }
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || turn.y() == 0) {
        scrollTo(firstFrame_ - (turn.x() + turn.y()) / pitch());
        return;
    }
    const double x = event->position().x() - plotArea().left();
    const double under = firstFrame_ + x / pitch();
    chosenPitch_ = std::min(
        pitch() * std::pow(zoomPerNotch, widened(turn.y()) / int{QWheelEvent::DefaultDeltasPerStep}), 2 * widestBar);
    scrollTo(under - x / pitch());
}

void FrameBars::keyPressEvent(QKeyEvent* event) {
    if (!hasFrames()) {
        return;
    }
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    const std::uint32_t frame = source_.currentFrame();
    if (!source_.chosenFrames()) {
        anchor_ = frame;
    }
    switch (event->key()) {
    case Qt::Key_Left: moveTo(std::max(frame, 1U) - 1, extends); break;
    case Qt::Key_Right: moveTo(frame + 1, extends); break;
    case Qt::Key_Home: moveTo(0, extends); break;
    case Qt::Key_End: moveTo(noIndex, extends); break;
    case Qt::Key_Escape: source_.chooseFrames(std::nullopt); break;
    default: Canvas::keyPressEvent(event);
    }
}

void FrameBars::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = makePopupMenu(this);
    const auto addScale = [&](const QString& text, std::optional<double> top) {
        QAction* action = menu->addAction(text, this, [this, top] {
            chosenTop_ = top;
            update();
        });
        action->setCheckable(true);
        action->setChecked(chosenTop_ == top);
    };
    addScale(tr("Scale to the frames"), std::nullopt);
    for (const double budget : frameBudgets) {
        addScale(tr("Scale to %1 frames a second").arg(std::lround(1000 / budget)), 1.5 * budget);
    }
    menu->addSeparator();
    menu->addAction(tr("Show all frames"), this, [this] {
        chosenPitch_ = 0;
        followSource();
    });
    menu->popup(event->globalPos());
}

} // namespace fl
