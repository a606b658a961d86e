#include "widgets/traces/open_trace.h"

#include "core/analysis/timing/span_search.h"
#include "core/base/files/output_file.h"
#include "widgets/common/words.h"

namespace fl {
namespace {

constexpr int followPollMilliseconds = 100;

} // namespace

OpenTrace::OpenTrace() {
    connect(&poll_, &QTimer::timeout, this, &OpenTrace::lookForNews);
    connect(&jobs_, &Jobs::wrote, this, &OpenTrace::noted);
    connect(&jobs_, &Jobs::writeFailed, this, &OpenTrace::failed);
    connect(&session_, &TraceSession::selected, this, [this] {
        if (const std::optional<SpanRef> span = session_.span()) {
            chooseTimer(session_.trace().names[session_.trace()[*span].name]);
        }
    });
}

void OpenTrace::open(const std::string& path, const TraceOpening& opening) {
    path_ = path;
    opening_ = opening;
    load(Load::File);
}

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
    }
    Q_EMIT followingChanged();
}

std::vector<double> OpenTrace::newerFrames() const {
    if (!lookout_ || !hasTimedFrames() || profile_->marker != profile_->file->ownMarker) {
        return {};
    }
    return lookout_->framesFrom(profile_->trace->frames.back().end);
}

void OpenTrace::lookForNews() {
    if (reading_.isPending()) {
        return;
    }
    // A load that gave no result was cancelled by the user.
    if (awaitsLoad_) {
        setFollowing(false);
    } else if (follower_->hasNews()) {
        load(Load::News);
    }
}

void OpenTrace::load(Load what) {
    if (what == Load::File && opening_.follows) {
        follower_ = std::make_shared<TraceFollower>(path_, opening_.process, opening_.historyBytes);
        poll_.start(followPollMilliseconds);
        if (isUtrace(path_)) {
            connect(&lookout_.emplace(path_), &FrameLookout::changed, this, &OpenTrace::newerFramesChanged);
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
    using Loaded = std::pair<ProfilePtr, std::shared_ptr<const Findings>>;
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
    awaitsLoad_ = true;
    const QString label =
        what == Load::Frames ? tr("Finding frames") : tr("Reading %1").arg(nameText(fileNameOf(path_)));
    reading_.start(label, work, [this, what](const Result<Loaded>& loaded) {
        awaitsLoad_ = false;
        if (!loaded) {
            if (what == Load::Frames) {
                opening_.marker = {profile_->marker};
            }
            // A file that is being written may make no sense for a moment.
            if (what == Load::News) {
                Q_EMIT noted(plainText(loaded.error().message));
            } else {
                Q_EMIT failed(plainText(loaded.error().message));
            }
            return;
        }
        const bool wasNewest = !profile_ || session_.frame().index + 1 >= profile_->frameCount;
        std::tie(profile_, findings_) = *loaded;
        if (what == Load::News) {
            keepFrame(wasNewest);
        } else {
            showFirstFrame();
        }
    });
}

void OpenTrace::showFirstFrame() {
    const Trace& trace = *profile_->trace;
    const Finding* worst = findings_->list.empty() || opening_.follows ? nullptr : &findings_->list.front();
    TraceFrame first{0, trace.start, trace.end};
    if (!trace.frames.empty() && opening_.follows) {
        first = trace.frames.back();
    } else if (!trace.frames.empty()) {
        first = trace.frames[worst != nullptr && worst->kind == FindingKind::Hitch ? worst->frame : 0];
    }
    session_.clear();
    session_.setTrace(profile_->trace, first);
    Q_EMIT profileChanged();
    Q_EMIT frameRequested();
    if (worst != nullptr) {
        showTimer(worst->span);
        finding_ = *worst;
        Q_EMIT timerChosen();
    }
    if (const auto last = std::exchange(comparison_, nullptr)) {
        Q_EMIT comparisonChanged();
        if (profile_->frameCount > 0) {
            compare([file = last->profiles[1]->file](const Progress&) { return file; });
        }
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

void OpenTrace::compareWith(const std::string& path) {
    compare([path](const Progress& progress) { return readTraceFile(path, progress); });
}

void OpenTrace::compare(std::function<Result<TraceFilePtr>(const Progress&)> read) {
    const auto work = [read = std::move(read), before = profile_](Job& job) {
        return read(job.asProgress().part(0, 0.7))
            .and_then([&](const TraceFilePtr& file) {
                // With this trace's marker if it has that, and otherwise with its own usual one.
                const Progress progress = job.asProgress().part(0.7, 0.9);
                return profileOf(file, {before->marker}, progress).or_else([&](const Error&) {
                    return profileOf(file, {}, progress);
                });
            })
            .and_then([&before](const ProfilePtr& after) { return compareTraces(before, after); })
            .map([](TraceComparison comparison) {
                return std::make_shared<const TraceComparison>(std::move(comparison));
            });
    };
    comparing_.start(tr("Comparing"), work, [this](const Result<std::shared_ptr<const TraceComparison>>& comparison) {
        if (comparison) {
            comparison_ = *comparison;
            chooseTimer({});
            Q_EMIT comparisonChanged();
        } else {
            Q_EMIT failed(plainText(comparison.error().message));
        }
    });
}

void OpenTrace::goToFrame(std::uint32_t frame) {
    if (const TraceFrame* found = session_.trace().findFrame(frame)) {
        session_.setRange(std::nullopt);
        session_.setFrame(*found);
        Q_EMIT frameRequested();
    }
}

void OpenTrace::goToHitch(bool forwards) {
    if (!profile_ || profile_->hitches.empty()) {
        return;
    }
    const std::vector<std::uint32_t>& hitches = profile_->hitches;
    const auto next = std::ranges::lower_bound(hitches, session_.frame().index + (forwards ? 1 : 0));
    const auto nextIndex = static_cast<std::size_t>(next - hitches.begin());
    const std::size_t index = forwards ? nextIndex : nextIndex + hitches.size() - 1;
    goToFrame(hitches[index % hitches.size()]);
    if (const FrameGrowth growth = growthIn(*profile_, session_.frame().index); growth.hasCause) {
        showTimer(growth.timers.front().timer->name);
    }
}

void OpenTrace::chooseTimer(const std::string& name) {
    timer_ = name;
    area_ = nullptr;
    finding_.reset();
    Q_EMIT timerChosen();
}

void OpenTrace::chooseArea(const Area* area) {
    timer_.clear();
    area_ = area;
    finding_.reset();
    Q_EMIT timerChosen();
}

void OpenTrace::showFinding(const Finding& finding) {
    goToFrame(finding.frame);
    showTimer(finding.span);
    finding_ = finding;
    Q_EMIT timerChosen();
}

void OpenTrace::showTimer(const std::string& name) {
    const Trace& trace = session_.trace();
    const TraceFrame frame = session_.frame();
    const auto id = static_cast<std::uint32_t>(std::ranges::find(trace.names, name) - trace.names.begin());
    std::optional<SpanRef> longest;
    Nanoseconds longestInside = -1;
    for (std::size_t thread = 0; thread < trace.threads.size(); ++thread) {
        for (std::size_t depth = 0; depth < trace.threads[thread].rows.size(); ++depth) {
            for (const TraceSpan& span : trace.threads[thread].rows[depth].between(frame.start, frame.end - 1)) {
                const Nanoseconds inside = std::min(span.end, frame.end) - std::max(span.start, frame.start);
                if (span.name == id && inside > longestInside && (inside > 0 || span.duration() == 0)) {
                    longestInside = inside;
                    longest = trace.refOf(thread, depth, span);
                }
            }
        }
    }
    session_.selectSpan(longest);
    chooseTimer(name);
}

void OpenTrace::searchFrom(Nanoseconds time, const std::string& text, bool forwards) {
    const TracePtr trace = session_.sharedTrace();
    searching_.start(
        tr("Searching"), [=](Job& job) { return searchOn(*trace, text, time, forwards, job.asProgress()); },
        [this, trace](const std::optional<SpanRef>& match) {
            if (!match) {
                Q_EMIT noted(tr("No span has that text"));
                return;
            }
            // A followed file's trace may have been replaced meanwhile.
            const TraceSpan span = (*trace)[*match];
            session_.selectSpan(
                session_.trace().findSpan(match->thread, {span.start, span.end}, [&](const TraceSpan& each) {
                    return session_.trace().names[each.name] == trace->names[span.name];
                }));
        });
}

void OpenTrace::write(const QString& path, std::function<std::string()> make) {
    for (const ProfilePtr& read : {profile_, comparison_ ? comparison_->profiles[1] : nullptr}) {
        if (read && isSameFile(path.toStdString(), read->file->path)) {
            Q_EMIT failed(tr("%1 is the trace itself. Choose another name.").arg(path));
            return;
        }
    }
    jobs_.startFilling(path, [make = std::move(make)](OutputFile& file, Job&) { file.write(make()); });
}

} // namespace fl
