// How an open trace is read, and followed.
#include "core/base/files/text_file.h"
#include "core/profiles/trace_findings.h"
#include "widgets/common/words.h"
#include "widgets/workspace/traces/open_trace.h"

namespace fl {

void OpenTrace::setMarker(const std::string& name) {
    opening_.marker = {name};
    load(Load::Frames);
}

void OpenTrace::setProcess(const std::string& name) {
    opening_.process = name;
    load(Load::File);
}

void OpenTrace::setFollowing(bool follows) {
    if (std::exchange(opening_.follows, follows) == follows) {
        return;
    }
    if (follows) {
        load(Load::File);
    } else {
        follower_.reset();
        lookout_.reset();
        poll_.stop();
        makeSeries();
    }
    Q_EMIT changed();
}

void OpenTrace::lookForNews() {
    if (!reading_.isPending() && profile_ && follower_->hasNews()) {
        load(Load::News);
    }
}

void OpenTrace::load(Load what) {
    if (what == Load::File && opening_.follows) {
        constexpr int pollMilliseconds = 100;
        follower_ = std::make_shared<TraceFollower>(path_, opening_.process, opening_.historyBytes);
        poll_.start(pollMilliseconds);
        if (isUtrace(path_)) {
            connect(&lookout_.emplace(path_), &FrameLookout::changed, this, [this] {
                makeSeries();
                Q_EMIT changed();
            });
        }
    }
    const auto read = [path = path_, process = opening_.process, follower = follower_,
                       known = what == Load::Frames ? profile_->file
                                                    : nullptr](const Progress& progress) -> Result<TraceFilePtr> {
        if (follower) {
            return follower->read(progress);
        }
        return known ? known : readTraceFile(path, progress, process);
    };
    const auto work = [read, choice = opening_.marker](Job& job) {
        constexpr double shareOfReading = 0.7;
        return read(job.asProgress().part(0, shareOfReading))
            .and_then([&](const TraceFilePtr& file) {
                return profileOf(file, choice, job.asProgress().part(shareOfReading, 1));
            })
            .map([](const ProfilePtr& profile) {
                return Loaded{profile, std::make_shared<const Findings>(findingsOf(*profile))};
            });
    };
    const QString label =
        what == Load::Frames ? tr("Finding frames") : tr("Reading %1").arg(nameText(fileNameOf(path_)));
    reading_.startCancellable(label, work, [this, what](const Result<Loaded>& loaded, bool wasCancelled) {
        finishLoad(what, loaded, wasCancelled);
    });
}

void OpenTrace::finishLoad(Load what, const Result<Loaded>& loaded, bool wasCancelled) {
    if (loaded && !wasCancelled) {
        const bool wasNewest = !profile_ || session_.frame().index + 1 >= profile_->frameCount;
        const bool keepsNumbers = what == Load::News && loaded->first->trace->start == profile_->trace->start &&
                                  loaded->first->frameCount >= profile_->frameCount;
        std::tie(profile_, findings_) = *loaded;
        areas_.clear();
        for (const TimerProfile& timer : profile_->timers) {
            areas_.emplace(timer.name, timer.area);
        }
        session_.setFile(profile_->file);
        makeSeries();
        if (!keepsNumbers) {
            chosenFrames_.reset();
            Q_EMIT framesReplaced();
        }
        if (what == Load::News) {
            keepFrame(wasNewest);
        } else {
            showFirstFrame();
        }
        return;
    }
    const QString cause = wasCancelled ? QString() : plainText(loaded.error().message);
    if (!profile_) {
        Q_EMIT openFailed(cause);
        return;
    }
    if (what == Load::Frames) {
        opening_.marker = {profile_->marker};
    }
    if (wasCancelled) {
        setFollowing(false);
    } else if (what == Load::News) {
        // A file that is being written may make no sense for a moment.
        Q_EMIT noted(cause);
    } else {
        Q_EMIT failed(cause);
    }
    Q_EMIT profileChanged();
}

void OpenTrace::makeSeries() {
    series_ = {};
    if (!hasTimedFrames()) {
        return;
    }
    series_.median = profile_->medianFrame;
    series_.firstSteady = static_cast<std::uint32_t>(profile_->startUpFrames);
    series_.last = static_cast<std::uint32_t>(profile_->frameCount - 1);
    for (const double ms : profile_->frameTimes) {
        series_.bars.push_back({static_cast<float>(ms)});
    }
    for (const std::uint32_t hitch : profile_->hitches) {
        series_.bars[hitch].isHitch = true;
    }
    if (lookout_ && profile_->marker == profile_->file->ownMarker) {
        for (const double ms : lookout_->framesFrom(profile_->trace->frames.back().end)) {
            series_.bars.push_back({.ms = static_cast<float>(ms), .isHitch = profile_->isLongAsAHitch(ms)});
        }
    }
}

void OpenTrace::showFirstFrame() {
    const Trace& trace = *profile_->trace;
    const Finding* worst = findings_->list.empty() || opening_.follows ? nullptr : &findings_->list.front();
    TraceFrame first{0, trace.start, trace.end};
    if (!trace.frames.empty() && opening_.follows) {
        first = trace.frames.back();
    } else if (!trace.frames.empty()) {
        first =
            trace.frames[worst != nullptr && worst->kind == FindingKind::Hitch ? worst->frame : series_.firstSteady];
    }
    session_.clear();
    session_.setTrace(profile_->trace, first);
    Q_EMIT profileChanged();
    Q_EMIT frameRequested();
    if (worst != nullptr) {
        showTimer(worst->span);
    }
    if (const auto last = std::exchange(comparison_, nullptr)) {
        compare([file = last->profiles[1]->file](const Progress&) { return file; });
    }
}

/// By its time, since the numbers change when the oldest frames are dropped.
void OpenTrace::keepFrame(bool wasNewest) {
    const Trace& trace = *profile_->trace;
    const Nanoseconds start = session_.frame().start;
    TraceFrame frame{0, trace.start, trace.end};
    if (!trace.frames.empty()) {
        const TraceFrame* kept = wasNewest ? &trace.frames.back() : trace.frameAt(start);
        frame = kept != nullptr ? *kept : trace.frames.front();
    }
    session_.setTrace(profile_->trace, frame);
    Q_EMIT profileChanged();
    if (wasNewest || frame.start != start) {
        Q_EMIT frameRequested();
    }
}

} // namespace fl
