#include "widgets/profiler/timer_plot.h"

namespace fl {

TimerPlot::TimerPlot(ProfiledSource& source) : source_(source), job_(source.jobs()) {
    connect(&source, &ProfiledSource::framesReplaced, this, &TimerPlot::forget);
}

void TimerPlot::forget() {
    job_.stop();
    times_.clear();
    askedUpTo_.reset();
}

void TimerPlot::update() {
    if (timer_ != source_.session().timer()) {
        timer_ = source_.session().timer();
        forget();
    }
    const FrameSeries& series = source_.series();
    if (timer_.empty() || series.bars.empty() || job_.isBusy()) {
        return;
    }
    const std::pair end(series.last, series[series.last].ms);
    if (std::exchange(askedUpTo_, end) == end) {
        return;
    }
    // The last few may not have been whole.
    constexpr std::size_t framesInFlight = 3;
    const auto known = static_cast<std::uint32_t>(times_.size() - std::min(times_.size(), framesInFlight));
    const FrameRange frames{std::clamp(times_.empty() ? 0 : first_ + known, series.first, series.last), series.last};
    job_.start(
        tr("Plotting a timer"), [work = source_.plotWork(timer_, frames)](Job& job) { return work(job.asProgress()); },
        [this, frames](const std::vector<double>& times) {
            if (times_.empty() || frames.first < first_ || frames.first > first_ + times_.size()) {
                first_ = frames.first;
            }
            times_.resize(frames.first - first_);
            times_.insert(times_.end(), times.begin(), times.end());
            Q_EMIT changed();
        });
}

std::optional<double> TimerPlot::at(std::uint32_t frame) const {
    return frame >= first_ && frame - first_ < times_.size() ? std::optional(times_[frame - first_]) : std::nullopt;
}

} // namespace fl
