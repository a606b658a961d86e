#include "widgets/workspace/traces/open_trace.h"

#include "core/analysis/timing/span_search.h"
#include "core/base/files/output_file.h"
#include "core/base/files/text_file.h"
#include "core/io/file_types.h"
#include "core/profiles/frame_growth.h"
#include "core/profiles/profile_sums.h"
#include "widgets/common/words.h"

#include <QFileInfo>

namespace fl {
namespace {

SumsRequest requestOfProfile(const ProfilePtr& profile, const SumScope& scope) {
    return {scope, profile, [profile, scope](const Progress& progress) {
                return scope.times ? sumsOf(*profile->trace, *scope.times, progress)
                                   : sumsOf(*profile, scope.frames, progress);
            }};
}

} // namespace

OpenTrace::OpenTrace(Jobs& jobs, std::string path, TraceOpening opening)
    : ProfiledSource(jobs), path_(std::move(path)), opening_(std::move(opening)), reading_(jobs), comparing_(jobs),
      searching_(jobs) {
    connect(&poll_, &QTimer::timeout, this, &OpenTrace::lookForNews);
    connect(&session_, &TraceSession::timerChosen, this, [this] { area_ = nullptr; });
    connect(&session_, &TraceSession::changed, this, [this] {
        // While a new profile is being taken, the session has another trace for a moment.
        if (profile_ && session_.sharedTrace() == profile_->trace) {
            Q_EMIT changed();
        }
    });
    load(Load::File);
}

QString OpenTrace::whyNoFrames() const {
    if (profile_->frameCount > 0) {
        return tr("This file has totals for each timer, and not the time of each frame.");
    }
    return plainText(profile_->whyNoFrames());
}

FrameAccount OpenTrace::accountOf(std::uint32_t frame) const {
    if (frame >= profile_->frameTimes.size()) {
        return {tr("This frame is still being read.")};
    }
    const FrameGrowth growth = growthIn(*profile_, frame);
    return {plainText(growth.summary), growth.hasCause ? growth.timers.front().timer->name : ""};
}

const Area* OpenTrace::areaOf(const std::string& timer) const {
    const auto area = areas_.find(timer);
    return area != areas_.end() ? area->second : nullptr;
}

void OpenTrace::goToFrame(std::uint32_t frame) {
    if (const TraceFrame* found = session_.trace().findFrame(frame)) {
        session_.setRange(std::nullopt);
        session_.setFrame(*found);
        Q_EMIT frameRequested();
    }
}

void OpenTrace::chooseFrames(std::optional<FrameRange> frames) {
    chosenFrames_ = frames;
    session_.setRange(std::nullopt);
    Q_EMIT changed();
}

void OpenTrace::chooseArea(const Area* area) {
    session_.chooseTimer({});
    area_ = area;
    Q_EMIT changed();
}

void OpenTrace::showFinding(const Finding& finding) {
    goToFrame(finding.frame);
    showTimer(finding.span);
}

void OpenTrace::showTimer(const std::string& name) {
    // Without frames, all of a large trace would have to be gone through.
    if (!hasTimedFrames()) {
        session_.chooseTimer(name);
        return;
    }
    const Trace& trace = session_.trace();
    const TraceFrame frame = session_.frame();
    const auto id = static_cast<std::uint32_t>(std::ranges::find(trace.names, name) - trace.names.begin());
    std::optional<SpanRef> longest;
    Nanoseconds longestInside = -1;
    for (std::size_t thread = 0; thread < trace.threads.size(); ++thread) {
        for (std::size_t depth = 0; depth < trace.threads[thread].rows.size(); ++depth) {
            for (const TraceSpan& span : trace.threads[thread].rows[depth].between(frame.start, frame.end - 1)) {
                const Nanoseconds inside = std::min(span.end, frame.end) - std::max(span.start, frame.start);
                if (!span.endIsGuess && span.name == id && inside > longestInside &&
                    (inside > 0 || span.duration() == 0)) {
                    longestInside = inside;
                    longest = trace.refOf(thread, depth, span);
                }
            }
        }
    }
    session_.selectSpan(longest);
    session_.chooseTimer(name);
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

SumsRequest OpenTrace::requestFor(const SumScope& scope) {
    return requestOfProfile(profile_, scope);
}

ProfiledSource::PlotWork OpenTrace::plotWork(const std::string& timer, FrameRange frames) const {
    return [profile = profile_, timer, frames](const Progress& progress) {
        return timesOfTimer(*profile, timer, frames, progress);
    };
}

void OpenTrace::compareWith(const QString& path) {
    if (fileTypeOf(path.toStdString()) != FileType::Trace && QFileInfo::exists(path)) {
        Q_EMIT failed(tr("A trace can only be compared with another. File › Export trace makes one of a scene."));
        return;
    }
    compare([other = path.toStdString()](const Progress& progress) { return readTraceFile(other, progress); });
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
            session_.chooseTimer({});
            Q_EMIT comparisonChanged();
            Q_EMIT changed();
        } else {
            Q_EMIT failed(plainText(comparison.error().message));
        }
    });
}

std::optional<ComparedSources> OpenTrace::comparison() const {
    if (!comparison_) {
        return std::nullopt;
    }
    ComparedSources compared{.traces = comparison_};
    for (const std::size_t side : {0, 1}) {
        SumScope scope{plainText(comparison_->labels[side])};
        if (const std::optional<FrameRange> frames = steadyFramesOf(*comparison_->profiles[side])) {
            scope.frames = {*frames};
        }
        compared.sides[side] = requestOfProfile(comparison_->profiles[side], scope);
    }
    return compared;
}

ReportOptions OpenTrace::reportOptions() const {
    return {asPath(path_), profile_->file->allWarnings(), reportText};
}

void OpenTrace::write(const QString& path, std::function<std::string()> make) {
    for (const ProfilePtr& read : {profile_, comparison_ ? comparison_->profiles[1] : nullptr}) {
        if (read && isSameFile(path.toStdString(), read->file->path)) {
            Q_EMIT failed(tr("%1 is the trace itself. Choose another name.").arg(path));
            return;
        }
    }
    jobs().startFilling(path, [make = std::move(make)](OutputFile& file, Job&) { file.write(make()); });
}

} // namespace fl
