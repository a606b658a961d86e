#include "app/cli/trace_commands.h"

#include "app/cli/commands.h"
#include "core/io/file_types.h"
#include "core/profiles/trace_findings.h"
#include "core/profiles/verdict.h"

#include <fmt/format.h>

namespace fl {
namespace {

constexpr std::size_t mostTimersPrinted = 25;
constexpr std::size_t mostWaitsPrinted = 8;

Result<ProfilePtr> openFramedTrace(const std::string& path, const std::string& process, const MarkerChoice& choice,
                                   Terminal& terminal) {
    return openTrace(path, process, choice, terminal).and_then([](const ProfilePtr& profile) -> Result<ProfilePtr> {
        if (profile->frameCount > 0) {
            return Result<ProfilePtr>(profile);
        }
        if (profile->file->awaitsFirstFrame()) {
            return fail(profile->whyNoFrames());
        }
        return fail(say("%1 Choose one with --frame-span.", profile->whyNoFrames()));
    });
}

Json stageJson(std::optional<FrameStage> stage) {
    return stage ? Json(nameOf(*stage)) : Json();
}

Json timeOrNull(std::optional<double> ms) {
    return ms ? Json(roundedTime(*ms)) : Json();
}

/// An ordered object looks through all its keys for each new one, so thousands are appended directly.
Json::object_t& membersOf(Json& json) {
    json = Json::object();
    return json.get_ref<Json::object_t&>();
}

Json timerJson(const TimerProfile& timer, bool hasFrames) {
    Json json{{hasFrames ? "ms_per_frame" : "total_ms", roundedTime(timer.inclusive)},
              {hasFrames ? "exclusive_ms_per_frame" : "total_exclusive_ms", timeOrNull(timer.exclusive)},
              {hasFrames ? "calls_per_frame" : "calls", roundedTime(timer.calls)},
              {"kind", timer.isWait ? "wait" : "work"},
              {"area", timer.area != nullptr ? Json(timer.area->key) : Json()},
              {"mechanism", nullptr}};
    if (const Mechanism* mechanism = timer.mechanism) {
        json["mechanism"] = {{"title", mechanism->title},
                             {"explanation", mechanism->explanation},
                             {"cvars", mechanism->cvars},
                             {"demo", mechanism->demo}};
    }
    return json;
}

Json traceJson(const Profile& profile) {
    const TraceFile& file = *profile.file;

    const std::optional<double> share = shareWithArea(profile);
    Json json{{"format", nameOf(file.format)},
              {"spans", file.spans},
              {"threads", file.threads},
              {"flows", file.trace.flows.size()},
              {"frames", profile.frameCount},
              {"duration_us", widened(file.trace.end) / 1e3},
              {"instants", file.instants},
              {"async_spans", file.asyncSpans},
              {"counters", file.trace.counters.size()},
              {"frame_span", profile.marker.empty() ? Json() : Json(profile.marker)},
              {"likely_frame_spans", Json::array()},
              {"hitches", profile.hitches},
              {"start_up_frames", profile.startUpFrames},
              {"bound_by", stageJson(boundOf(profile).stage)},
              {"overview", sentencesJson(findingsOf(profile).overview)},
              {"areas", Json::object()},
              {"share_with_area", share ? Json(roundedTime(*share)) : Json()},
              {"bookmarks", std::ranges::count(file.notes, NoteKind::Bookmark, &TraceNote::kind)},
              {"log_lines", std::ranges::count(file.notes, NoteKind::Log, &TraceNote::kind)},
              {"tasks", file.trace.tasks.size()},
              {"channels", file.channels},
              {"engine_version", file.engineVersion.empty() ? Json() : Json(file.engineVersion)},
              {"process", file.process.empty() ? Json() : Json(file.process)},
              {"processes", file.processes},
              {"skipped", Json::object()},
              {"mended", Json::object()}};
    std::ranges::transform(profile.candidates, std::back_inserter(json["likely_frame_spans"]), &MarkerCandidate::name);
    for (const auto& [area, ms] : profile.areas) {
        if (area != nullptr) {
            json["areas"][area->key] = roundedTime(ms);
        }
    }
    for (const Oddity& oddity : file.oddities) {
        json[oddity.isSkipped ? "skipped" : "mended"][oddity.kind] = oddity.count;
    }
    Json::object_t& timers = membersOf(json["timers"]);
    for (const TimerProfile& timer : profile.timers) {
        timers.emplace_back(timer.name, timerJson(timer, profile.frameCount > 0));
    }
    return json;
}

/// The first few of the work, and then of the waits.
template <class Timers, class Heading, class Row>
void printWorkAndWaits(const Timers& timers, Terminal& terminal, const Heading& heading, const Row& row) {
    for (const bool waits : {false, true}) {
        const std::size_t most = waits ? mostWaitsPrinted : mostTimersPrinted;
        std::size_t count = 0;
        for (const auto& timer : timers) {
            if (timer.isWait == waits && ++count <= most) {
                if (count == 1) {
                    terminal.out << '\n' << heading(waits ? "Known waits" : "Work") << '\n';
                }
                terminal.out << printable(row(timer)) << '\n';
            }
        }
        if (count > most) {
            terminal.print(say("and %1 more, which --json lists", count - most), "  ");
        }
    }
}

/// Its area, and the mechanism that FrameLens has for it.
std::string placeOfTimer(const TimerProfile& timer) {
    std::string area = timer.area != nullptr ? timer.area->title : "";
    if (timer.mechanism == nullptr) {
        return area;
    }
    return fmt::format("{}{}{} ({})", area, area.empty() ? "" : ": ", timer.mechanism->title, timer.mechanism->demo);
}

void printTrace(const Profile& profile, Terminal& terminal) {
    const TraceFile& file = *profile.file;
    terminal.print(say("%1: %2", file.path, wordsFor(file.format)));
    for (const Message& line : findingsOf(profile).overview) {
        terminal.print(line);
    }
    terminal.out << '\n';
    terminal.print(file.contents());
    std::ranges::for_each(file.oddities, [&terminal](const Oddity& oddity) { terminal.print(oddity.sentence()); });
    terminal.print(profile.frameCount > 0 ? say("Frames: %1, marked by %2. The mean is %3.", profile.frameCount,
                                                profile.marker, millisecondWords(profile.meanFrame))
                                          : say("%1 --frame-span chooses a marker.", profile.whyNoFrames()));
    if (!profile.frameTimes.empty()) {
        terminal.print(
            say("The median is %1. Hitches: %2.", millisecondWords(profile.medianFrame), profile.hitches.size()));
    }
    const std::string unit = profile.frameCount > 0 ? ", ms in a frame" : ", ms in all";
    printWorkAndWaits(
        profile.timers, terminal,
        [&unit](const char* kind) {
            return fmt::format("{:<52}{:>12}{:>12}{:>10}  {}", kind + unit, "inclusive", "exclusive", "calls", "area");
        },
        [](const TimerProfile& timer) {
            return fmt::format("  {:<50.50}{:>12}{:>12}{:>10.1f}  {}", timer.name, timerFigure(timer.inclusive),
                               timer.exclusive ? timerFigure(*timer.exclusive) : "", timer.calls, placeOfTimer(timer));
        });
}

Json comparedTimerJson(const TimerComparison& timer) {
    return {{"kind", timer.isWait ? "wait" : "work"},
            {"before", roundedTime(timer.ms[0])},
            {"after", roundedTime(timer.ms[1])},
            {"difference", roundedTime(timer.difference())},
            {"exclusive_difference", timeOrNull(timer.exclusiveDifference)},
            {"calls", {{"before", roundedTime(timer.calls[0])}, {"after", roundedTime(timer.calls[1])}}},
            {"us_per_call",
             {{"before", roundedTime(timer.msPerCall(0) * 1000)}, {"after", roundedTime(timer.msPerCall(1) * 1000)}}},
            {"difference_by_calls", roundedTime(timer.differenceByCalls())},
            {"reason", timer.reason.pattern != nullptr ? Json(timer.reason.english()) : Json()},
            {"margin", timeOrNull(timer.margin)},
            {"measurable", timer.differs},
            {"conclusion", timer.conclusion.english()}};
}

Json traceComparisonJson(const TraceComparison& comparison) {
    Json json;
    for (const std::size_t side : {0, 1}) {
        const Profile& profile = *comparison.profiles[side];
        json[side == 0 ? "before" : "after"] = {{"label", profile.file->path},
                                                {"frames", profile.frameCount},
                                                {"frame_span", profile.marker},
                                                {"bound_by", stageJson(boundOf(profile).stage)},
                                                {"work_ms_per_frame", timeOrNull(profile.work)},
                                                {"wait_ms_per_frame", timeOrNull(profile.waits)}};
    }
    std::ranges::transform(comparison.summary(), std::back_inserter(json["summary"]), &Message::english);
    json["by_totals"] = comparison.isByTotals();
    json["frame"] = comparedTimerJson(comparison.frame);
    Json::object_t& timers = membersOf(json["timers"]);
    for (const TimerComparison& timer : comparison.timers) {
        timers.emplace_back(timer.name, comparedTimerJson(timer));
    }
    return json;
}

void printTraceComparison(const TraceComparison& comparison, Terminal& terminal) {
    std::ranges::for_each(comparison.summary(), [&terminal](const Message& line) { terminal.print(line); });
    printWorkAndWaits(
        comparison.timers, terminal,
        [&comparison](const std::string& kind) {
            return fmt::format("{:<52}{:>10}{:>10}{:>12}{:>11}{:>22}{:>22}",
                               kind + (comparison.isByTotals() ? ", ms in all" : ", ms in a frame"), "before", "after",
                               "difference", "in itself", "calls", "µs a call");
        },
        [](const TimerComparison& timer) {
            return fmt::format("  {:<50.50}{:>10}{:>10}{:>12}{:>11}{:>22}{:>22}  {}", timer.name,
                               timerFigure(timer.ms[0]), timerFigure(timer.ms[1]), timerFigure(timer.difference()),
                               timer.exclusiveDifference ? timerFigure(*timer.exclusiveDifference) : "",
                               timer.callWords().english(), timer.callTimeWords().english(),
                               timer.explainedConclusion().english());
        });
    terminal.out << '\n';
    terminal.print(comparison.method());
}

Result<> compareTraceFiles(const CliArguments& arguments, ReportFiles& files, Terminal& terminal) {
    const MarkerChoice choice{.name = arguments.run.frameSpan, .guesses = true};
    return openTrace(arguments.run.source, arguments.run.process, choice, terminal)
        .and_then([&](const ProfilePtr& before) {
            // Rather than guess again, the other takes the same marker, unless it has a known one.
            return openTrace(arguments.other, arguments.run.process,
                             {.name = choice.name, .guesses = true, .preferred = before->marker}, terminal)
                .and_then([&before](const ProfilePtr& after) { return compareTraces(before, after); });
        })
        .and_then([&](const TraceComparison& comparison) {
            return files.write(comparison, {sourcesOf(arguments), terminal.warnings}).map([&] {
                if (arguments.json) {
                    terminal.print(traceComparisonJson(comparison));
                } else {
                    printTraceComparison(comparison, terminal);
                }
            });
        });
}

Result<int> checkTraceBudgets(const CliArguments& arguments, const Profile& profile, Terminal& terminal) {
    std::vector<BudgetOutcome> outcomes;
    for (const std::string& text : arguments.budgets) {
        const Result<BudgetOutcome> outcome =
            Budget::parseAny(text).and_then([&profile](const Budget& budget) { return checkBudget(profile, budget); });
        if (!outcome) {
            return tl::unexpected(outcome.error());
        }
        outcomes.push_back(*outcome);
    }
    if (arguments.json) {
        terminal.out << "{\"frames\":[";
        for (std::size_t index = 0; index < profile.frameTimes.size(); ++index) {
            terminal.out << (index > 0 ? ",\n" : "\n")
                         << Json{{"index", index}, {"ms", {{"frame", roundedTime(profile.frameTimes[index])}}}}.dump();
        }
        terminal.out << "\n]";
    } else {
        printTrace(profile, terminal);
    }
    return reportBudgets(outcomes, arguments.json, terminal);
}

Result<> checkTraceOptions(const CliArguments& arguments) {
    using Verb = CliArguments::Verb;
    const std::string& source = arguments.run.source;
    if (arguments.verb == Verb::Compare &&
        (fileTypeOf(source) == FileType::Trace) != (fileTypeOf(arguments.other) == FileType::Trace)) {
        return fail(say(
            "A trace can only be compared with another. `run --trace OUT.json` makes one of a scene or a capture."));
    }
    if (arguments.verb == Verb::Explain || arguments.verb == Verb::WhatIf || arguments.verb == Verb::Replay ||
        arguments.verb == Verb::Fix) {
        return readTraceFile(source).and_then([&source](const TraceFilePtr&) -> Result<> {
            return fail(say(
                "%1 is a trace, and has no scene to run. Use inspect, findings, tree, compare, or run with --budget.",
                source));
        });
    }
    if (arguments.frames || arguments.frame || arguments.clip || arguments.trace || arguments.capture) {
        return fail(
            say("%1 is read as a trace, and whole, so --frames, --from, --clip, --trace and --capture do not apply.",
                source));
    }
    return {};
}

} // namespace

Result<ProfilePtr> openTrace(const std::string& path, const std::string& process, const MarkerChoice& choice,
                             Terminal& terminal) {
    return readTraceFile(path, {}, process)
        .and_then([&](const TraceFilePtr& file) {
            return terminal.outputs.checkInputs(file->nameTablePaths).and_then([&] { return profileOf(file, choice); });
        })
        .map([&](ProfilePtr profile) {
            for (const Message& warning : profile->file->allWarnings()) {
                terminal.warn(say("%1: %2", asPath(path), warning));
            }
            if (profile->markerIsGuess) {
                terminal.warn(say("%1: \"%2\" was taken as the frame marker. --frame-span chooses another.",
                                  asPath(path), profile->marker));
            }
            return profile;
        });
}

Result<int> traceCommand(const CliArguments& arguments, Terminal& terminal) {
    using Verb = CliArguments::Verb;
    if (const Result<> fits = checkTraceOptions(arguments); !fits) {
        return tl::unexpected(fits.error());
    }
    const SourceArguments& run = arguments.run;
    if (arguments.verb == Verb::Run) {
        // A build must not pass or fail on a guess.
        return openFramedTrace(run.source, run.process, {run.frameSpan}, terminal)
            .and_then([&](const ProfilePtr& profile) { return checkTraceBudgets(arguments, *profile, terminal); });
    }
    ReportFiles files(arguments);
    return files.status()
        .and_then([&] {
            if (arguments.verb == Verb::Compare) {
                return compareTraceFiles(arguments, files, terminal);
            }
            if (arguments.verb == Verb::Findings) {
                return openTrace(run.source, run.process, {.name = run.frameSpan, .guesses = true}, terminal)
                    .and_then([&](const ProfilePtr& profile) {
                        return reportFindings(arguments, findingsOf(*profile), files, terminal);
                    });
            }
            return openTrace(run.source, run.process, {run.frameSpan}, terminal).map([&](const ProfilePtr& profile) {
                if (arguments.json) {
                    terminal.print(traceJson(*profile));
                } else {
                    printTrace(*profile, terminal);
                }
            });
        })
        .map([] { return 0; });
}

} // namespace fl
