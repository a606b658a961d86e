#include "widgets/workspace/traces/profiled_source.h"

#include "widgets/common/words.h"

namespace fl {
namespace {

constexpr std::size_t mostUsualFrames = 30;

} // namespace

ProfiledSource::ProfiledSource(Jobs& jobs) : jobs_(jobs), selectionSums_(jobs) {
    connect(&selectionSums_, &SumsSlot::changed, this, &ProfiledSource::changed);
}

bool ProfiledSource::goToHitch(bool forwards) {
    const FrameSeries& frames = series();
    const std::uint32_t count = frames.bars.empty() ? 0 : frames.last + 1 - frames.first;
    for (std::uint32_t step = 1; step <= count; ++step) {
        const std::uint32_t frame =
            frames.first + (currentFrame() - frames.first + (forwards ? step : count - step)) % count;
        if (frames[frame].isHitch) {
            sumsAllFrames_ = false;
            chooseFrames(std::nullopt);
            goToFrame(frame);
            if (const std::string cause = accountOf(frame).cause; !cause.empty()) {
                showTimer(cause);
            }
            return true;
        }
    }
    return false;
}

void ProfiledSource::setSumsAllFrames(bool sumsAll) {
    sumsAllFrames_ = sumsAll;
    Q_EMIT changed();
}

SumScope ProfiledSource::scopeOf(FrameRange frames) {
    if (frames.count() == 1) {
        return {tr("Frame %1").arg(countText(frames.first)), {frames}};
    }
    return {tr("The mean of frames %1 to %2").arg(countText(frames.first), countText(frames.last)), {frames}};
}

SumScope ProfiledSource::selection() {
    const FrameSeries& frames = series();
    if (const std::optional<TimeRange> range = session().range(); range && !sumsAllFrames_) {
        return {.label = tr("The selected range of %1").arg(durationText(range->length())), .times = range};
    }
    if (frames.bars.empty()) {
        return {tr("The whole file")};
    }
    if (sumsAllFrames_) {
        return scopeOf({std::min(frames.firstSteady, frames.last), frames.last});
    }
    const FrameRange wanted = chosenFrames().value_or(FrameRange{currentFrame(), currentFrame()});
    return scopeOf(
        {std::clamp(wanted.first, frames.first, frames.last), std::clamp(wanted.last, frames.first, frames.last)});
}

SumScope ProfiledSource::usualFrames() {
    const FrameSeries& frames = series();
    const std::vector<FrameRange> selected = selection().frames;
    const FrameRange taken = selected.empty() ? FrameRange{currentFrame(), currentFrame()} : selected.front();
    std::vector<std::uint32_t> usual;
    for (std::uint32_t frame = frames.firstSteady; frame <= frames.last && !frames.bars.empty(); ++frame) {
        if (!taken.holds(frame) && !frames[frame].isHitch) {
            usual.push_back(frame);
        }
    }
    if (usual.size() > mostUsualFrames) {
        std::ranges::nth_element(usual, usual.begin() + mostUsualFrames, {}, [&frames](std::uint32_t frame) {
            return std::pair(std::abs(frames[frame].ms - frames.median), frame);
        });
        usual.resize(mostUsualFrames);
    }
    std::ranges::sort(usual);
    SumScope scope{tr("The mean of %1 frames of about the median length").arg(countText(usual.size()))};
    for (const std::uint32_t frame : usual) {
        if (!scope.frames.empty() && scope.frames.back().last + 1 == frame) {
            scope.frames.back().last = frame;
        } else {
            scope.frames.push_back({frame, frame});
        }
    }
    return scope;
}

const SumsSlot& ProfiledSource::selectionSums() {
    selectionSums_.request(requestFor(selection()), isPlaying());
    return selectionSums_;
}

} // namespace fl
