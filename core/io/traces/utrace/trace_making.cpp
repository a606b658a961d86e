#include "core/io/traces/utrace/trace_making.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/traces/timer_table.h"
#include "core/io/traces/utrace/task_links.h"

#include <nlohmann/json.hpp>

namespace fl::utrace {
namespace {

constexpr std::string_view unnamedScope = "Unnamed timer";

class TraceMaker {
public:
    TraceMaker(const Session& session, const ThreadStreams& streams, Nanoseconds start)
        : session_(session), streams_(streams), privateText_(session.privateText) {
        trace_.start = trace_.end = start;
        trace_.isImported = true;
        file_.format = TraceFormat::Utrace;
        file_.engineVersion = session.engineVersion;
    }

    Result<TraceFile> make() {
        addNotes();
        addCounters();
        addChannels();
        orderLanes();
        addFrames();
        TaskLinks tasks(session_, lanes_, assembly_);
        if (const Result<> added = addSpans(tasks); !added) {
            return tl::unexpected(added.error());
        }
        tasks.addFlows();
        assembly_.note(Anomaly::UnusedEvent, session_.unusedEvents);
        assembly_.note(Anomaly::UnreadableEvent, session_.damagedEvents);
        trace_.names = assembly_.takeNames();
        return std::move(file_);
    }

private:
    void addNotes() {
        for (const PackedNote& note : session_.notes) {
            if (std::optional<std::string> text = session_.textOf(note)) {
                privateText_.learnFromLine(*text);
                file_.notes.push_back({note.time, note.kind, std::move(*text)});
                trace_.end = std::max(trace_.end, note.time);
            }
        }
        assembly_.note(Anomaly::UnreadableEvent, session_.notes.size() - file_.notes.size());
        for (TraceNote& note : file_.notes) {
            note.text = privateText_.maskedLine(trimmed(note.text));
        }
        std::ranges::stable_sort(file_.notes, {}, &TraceNote::time);
    }

    void addCounters() {
        for (auto [id, samples] : session_.counters) {
            std::ranges::stable_sort(samples, {}, &CounterTrack::Sample::time);
            trace_.end = std::max(trace_.end, samples.back().time);
            const auto name = session_.counterNames.find(id);
            trace_.counters.emplace_back(name != session_.counterNames.end() ? name->second
                                                                             : "Counter " + std::to_string(id),
                                         std::move(samples));
        }
        std::ranges::stable_sort(trace_.counters, {}, &CounterTrack::name);
    }

    void addChannels() {
        for (const auto& [id, name] : session_.channelNames) {
            if (session_.channelsUsed.contains(id)) {
                file_.channels.push_back(lowered(name));
            }
        }
        std::ranges::sort(file_.channels);
    }

    [[nodiscard]] ThreadInfo infoOf(std::uint32_t stream) const {
        const auto known = session_.threads.find(stream);
        if (known == session_.threads.end() || known->second.name.empty()) {
            return {"Thread " + std::to_string(stream), std::numeric_limits<std::int32_t>::max()};
        }
        return known->second;
    }

    /// The game, render and RHI threads, and then the others by the file's hints.
    void orderLanes() {
        std::set<std::uint32_t> mustShow;
        for (const Moment begin : session_.frameBegins) {
            mustShow.insert(begin.thread);
        }
        for (const auto& [id, task] : session_.tasks) {
            mustShow.insert(task.launched.thread);
        }
        for (const auto& [id, stream] : streams_) {
            const ScopeNester& nester = stream.scopes().nester;
            trace_.end = std::max(trace_.end, nester.latest());
            assembly_.note(Anomaly::UnusedEvent, stream.scopes().unusedEvents);
            assembly_.note(Anomaly::UnreadableEvent, stream.scopes().damagedEvents);
            if (!nester.rows().empty() || nester.heldBytes() > 0 || mustShow.contains(id)) {
                shown_.push_back(id);
            }
        }
        std::ranges::stable_sort(shown_, {}, [this](std::uint32_t id) {
            const ThreadInfo info = infoOf(id);
            return std::pair(stageOfThread(info.name).value_or(FrameStage::Gpu), info.sortHint);
        });
        for (const std::uint32_t id : shown_) {
            lanes_.emplace(id, trace_.threads.size());
            trace_.threads.push_back({privateText_.masked(infoOf(id).name)});
        }
    }

    /// A frame that has no end lasts until the next. If it is the last, it is not whole, and is left out.
    void addFrames() {
        std::vector<Moment> begins = session_.frameBegins;
        std::vector<Nanoseconds> ends = session_.frameEnds;
        std::ranges::stable_sort(begins, {}, &Moment::time);
        std::ranges::sort(ends);
        for (std::size_t i = 0; i < begins.size(); ++i) {
            const auto ownEnd = std::ranges::upper_bound(ends, begins[i].time);
            const Nanoseconds next = i + 1 < begins.size() ? begins[i + 1].time : never;
            const Nanoseconds end = std::min(ownEnd != ends.end() ? *ownEnd : never, next);
            const auto lane = lanes_.find(begins[i].thread);
            if (end != never && end > begins[i].time && lane != lanes_.end()) {
                trace_.frames.push_back(
                    {static_cast<std::uint32_t>(trace_.frames.size()), begins[i].time, end, lane->second});
                trace_.end = std::max(trace_.end, end);
            }
        }
        if (!trace_.frames.empty()) {
            file_.ownMarker = "Misc.BeginFrame";
        }
    }

    [[nodiscard]] TraceSpan lookOfName(std::string_view name) {
        // A timer may be named after a file.
        const bool mayBePrivate = name.find_first_of("/\\ ") != std::string_view::npos;
        return assembly_.spanOf(mayBePrivate ? privateText_.masked(name) : std::string(name), 0, 0);
    }

    [[nodiscard]] std::string argumentsOf(const TracedEvent& event) const {
        nlohmann::json json = nlohmann::json::object();
        for (const Field& field : event.type->fields) {
            if (field.isText()) {
                json[field.name] = privateText_.maskedLine(event.text(field.name));
            } else if (field.isFloat() && !field.isArray()) {
                json[field.name] = event.number(field.name);
            } else if (field.isSigned() && !field.isArray()) {
                json[field.name] = signedNumberOf(event.bytes(field.name));
            } else if (!field.isArray()) {
                json[field.name] = event.integer(field.name);
            }
        }
        return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    [[nodiscard]] TraceSpan lookOf(const OwnScope& scope, const TaskLinks& tasks,
                                   const std::vector<TraceSpan>& timers) {
        switch (scope.kind) {
        case OwnScope::Kind::Timed:
            if (scope.event) {
                TraceSpan look = lookOfName(scope.event->type->name);
                look.link = assembly_.keepArguments(argumentsOf(*scope.event));
                return look;
            }
            break;
        case OwnScope::Kind::Metadata:
            if (const auto timer = session_.timersOfMetadata.find(scope.id);
                timer != session_.timersOfMetadata.end() && timer->second < timers.size()) {
                return timers[timer->second];
            }
            break;
        case OwnScope::Kind::Coroutine: return lookOfName("Coroutine");
        case OwnScope::Kind::Task:
            if (const std::uint32_t task = tasks.placeOf(scope.id); task != noIndex) {
                return {.name = trace_.tasks[task].name, .link = task, .role = SpanRole::Task};
            }
            return lookOfName("Task");
        case OwnScope::Kind::Wait: return lookOfName("Wait for tasks");
        }
        return lookOfName(unnamedScope);
    }

    [[nodiscard]] std::shared_ptr<const std::vector<TraceSpan>> looksOfTimers() {
        std::size_t count = 0;
        for (const auto& [id, stream] : streams_) {
            count = std::max(count, stream.scopes().timerIds);
        }
        const auto pastNamed = session_.timerNames.lower_bound(TraceLimits::utraceTimers);
        count = std::max<std::size_t>(count,
                                      pastNamed != session_.timerNames.begin() ? std::prev(pastNamed)->first + 1 : 0);
        std::vector<TraceSpan> looks(count, lookOfName(unnamedScope));
        for (const auto& [id, name] : std::ranges::subrange(session_.timerNames.begin(), pastNamed)) {
            looks[id] = lookOfName(name);
        }
        if (count > TraceLimits::utraceTimers) {
            file_.warnings.push_back(say("It has more than the limit of %1 timers. The rest count as one, \"%2\".",
                                         TraceLimits::utraceTimers, unnamedScope));
        }
        return std::make_shared<const std::vector<TraceSpan>>(std::move(looks));
    }

    Result<> addSpans(const TaskLinks& tasks) {
        struct PackedRow {
            PackedSpans spans;
            std::shared_ptr<const SpanLooks> looks;
            SpanRow* made = nullptr;
        };
        const auto timers = looksOfTimers();
        std::vector<PackedRow> rows;
        for (std::size_t lane = 0; lane < shown_.size(); ++lane) {
            const ThreadScopes& scopes = streams_.at(shown_[lane]).scopes();
            ScopeNester nester = scopes.nester;
            nester.endAll(trace_.end);
            TraceThread& thread = trace_.threads[lane];
            if (nester.faults().isTooDeep) {
                return fail(
                    say("The spans of %1 are nested more deeply than the limit of %2. Beginnings may lack their ends.",
                        thread.name, TraceLimits::depth));
            }
            assembly_.note(Anomaly::EndWithoutBegin, nester.faults().loneEnds);
            assembly_.note(Anomaly::NeverEnded, nester.faults().neverEnded);
            assembly_.note(Anomaly::CrossedScopes, nester.faults().crossed);
            file_.spans += nester.size();
            file_.threads += nester.size() > 0 ? 1 : 0;

            const auto looks = std::make_shared<SpanLooks>(SpanLooks{.common = timers, .firstOwn = scopes.firstOwn});
            for (const OwnScope& scope : scopes.own) {
                looks->own.push_back(lookOf(scope, tasks, *timers));
            }
            thread.rows.resize(nester.rows().size());
            for (std::size_t depth = 0; depth < thread.rows.size(); ++depth) {
                rows.push_back({nester.rows()[depth], looks, &thread.rows[depth]});
            }
        }
        std::ranges::sort(rows, std::greater(), [](const PackedRow& row) { return row.spans.size(); });
        forEachOnAllCores(rows.size(), [&rows](std::size_t place) {
            *rows[place].made = SpanRow(std::move(rows[place].spans), rows[place].looks);
        });
        return {};
    }

    const Session& session_;
    const ThreadStreams& streams_;
    PrivateText privateText_;
    TraceAssembly assembly_;
    TraceFile& file_ = assembly_.file;
    Trace& trace_ = file_.trace;
    std::vector<std::uint32_t> shown_; ///< The stream of each lane.
    Lanes lanes_;
};

} // namespace

Result<TraceFile> makeTrace(const Session& session, const ThreadStreams& streams, Nanoseconds start) {
    return TraceMaker(session, streams, start).make();
}

} // namespace fl::utrace
