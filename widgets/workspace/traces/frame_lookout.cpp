#include "widgets/workspace/traces/frame_lookout.h"

namespace fl {

FrameLookout::FrameLookout(const std::string& path)
    : follower_(std::make_shared<TraceFollower>(path, "", TraceLimits::bytes, utrace::Keep::OnlyFrames)) {
    constexpr int pollMilliseconds = 100;
    connect(&poll_, &QTimer::timeout, this, &FrameLookout::look);
    poll_.start(pollMilliseconds);
}

void FrameLookout::look() {
    if (reading_.isPending() || !follower_->hasNews()) {
        return;
    }
    const auto read = [follower = follower_](Job& job) { return follower->read(job.asProgress()); };
    reading_.start({}, read, [this](const Result<TraceFilePtr>& file) {
        // Whoever reads the whole file reports what is wrong with it.
        file_ = file.value_or(nullptr);
        Q_EMIT changed();
    });
}

std::vector<double> FrameLookout::framesFrom(Nanoseconds time) const {
    std::vector<double> lengths;
    if (file_) {
        const std::vector<TraceFrame>& frames = file_->trace.frames;
        std::transform(std::ranges::lower_bound(frames, time, {}, &TraceFrame::start), frames.end(),
                       std::back_inserter(lengths),
                       [](const TraceFrame& frame) { return widened(frame.end - frame.start) / 1e6; });
    }
    return lengths;
}

} // namespace fl
