#include "app/arguments/arguments.h"

#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/whatif/what_if.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <cmath>

namespace fl {
namespace {

constexpr double mostFrames = 1e9;

/// A number is read here, not by CLI11, whose conversions follow the locale and take "010" for octal.
class Parser {
public:
    void describe(const std::string& name, const std::string& description) {
        app_.name(name)->description(description)->allow_extras();
        app_.set_version_flag("--version", name + ' ' + std::string(programVersion()), "Print the version and exit");
    }

    CLI::App& app() { return app_; }

    template <class Number, class Target>
    void addNumber(CLI::App& command, const std::string& flag, Target& target, double min, double max,
                   const std::string& help) {
        const auto read = [=, this, &target](const std::string& text) {
            const std::optional<double> number = parseNumber(text);
            if (number && *number >= min && *number <= max &&
                (!std::integral<Number> || *number == std::floor(*number))) {
                target = static_cast<Number>(*number);
            } else if (std::integral<Number>) {
                problem_ = say("%1 takes a whole number from %2 to %3, not \"%4\".", flag, min, max, text);
            } else {
                problem_ = say("%1 takes a number from %2 to %3, not \"%4\".", flag, min, max, text);
            }
        };
        command.add_option_function<std::string>(flag, read, help)->type_name(std::integral<Number> ? "N" : "F");
    }

    static void addText(CLI::App& command, const std::string& flag, std::optional<std::string>& target,
                        const std::string& type, const std::string& help) {
        command.add_option_function<std::string>(
                   flag, [&target](const std::string& text) { target = text; }, help)
            ->type_name(type);
    }

    static void addList(CLI::App& command, const std::string& flag, std::vector<std::string>& target,
                        const std::string& type, const std::string& help) {
        command.add_option(flag, target, help + "; may be repeated")->type_name(type)->allow_extra_args(false);
    }

    static void addAssignments(CLI::App& command, SourceArguments& run) {
        addList(command, "--set", run.assignments, "NAME=VALUE", "Set a CVar");
        addList(command, "--cvars", run.iniFiles, "FILE.ini",
                "Set CVars from an Unreal INI file, or a whole Config folder");
        command
            .add_option("--scalability", run.iniChoices.level,
                        "The level to take from its groups: 0 to 3, or Cine (default: what the files say, or 3)")
            ->type_name("LEVEL");
        command.add_option("--device-profile", run.iniChoices.profile, "The device profile to take from it")
            ->type_name("NAME");
        command
            .add_option("--platform", run.iniChoices.platform,
                        "The platform whose files count, if there are several, or none")
            ->type_name("NAME");
    }

    void addWorkers(CLI::App& command, SourceArguments& run) {
        addNumber<int>(command, "--workers", run.workers, 0, EngineOptions::maxWorkers,
                       "Worker threads; 0 runs everything on one thread (default: a capture's own, or cores less one)");
    }

    void addSource(CLI::App& command, SourceArguments& run, const std::string& help) {
        command.add_option("SOURCE", run.source, help);
        addWorkers(command, run);
        addNumber<double>(command, "--scale", run.scale, 0.0001, 10000, "Multiply the scene's scatter counts");
        command.add_flag("--virtualize", run.virtualize, "Draw every rigid mesh as clusters");
        addAssignments(command, run);
        addTraceOptions(command, run);
    }

    static void addOmissions(CLI::App& command, Omissions& omitted) {
        const auto take = [&omitted](const std::vector<std::string>& names) {
            for (const RecordDetail detail : {RecordDetail::ObjectTasks, RecordDetail::Lists}) {
                omitted.set(detail, std::ranges::count(names, recordDetailNames[detail]) > 0);
            }
        };
        command
            .add_option_function<std::vector<std::string>>(
                "--omit", take, "Record less: without the tasks of single components, the end-of-frame lists, or both")
            ->check(CLI::IsMember(std::vector<std::string>(recordDetailNames.begin(), recordDetailNames.end())))
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("DETAIL,...");
    }

    static void addTraceOptions(CLI::App& command, SourceArguments& run) {
        addText(command, "--frame-span", run.frameSpan, "NAME",
                "The span or instant that marks a trace's frames (default: its own frames, or FEngineLoop::Tick)");
        command
            .add_option("--process", run.process,
                        "The process of a PresentMon capture, by name or id (default: the busiest)")
            ->type_name("NAME");
    }

    static void addCosts(CLI::App& command, SourceArguments& run) {
        command
            .add_option("--costs", run.costs,
                        "The device to estimate times for: a set that `framelens-cli costs` lists, or your own trace "
                        "(default: the first set)")
            ->type_name("NAME|TRACE");
    }

    void addFrames(CLI::App& command, CliArguments& arguments, double most) {
        addNumber<std::uint32_t>(command, "--frames", arguments.frames, 1, most,
                                 "How many frames (default: 100, or all that were recorded)");
        addNumber<std::uint32_t>(command, "--from", arguments.frame, 0, mostFrames,
                                 "The first of them (default: 0, or a capture's first)");
    }

    /// For the commands that report on a range of frames.
    void addReport(CLI::App& command, CliArguments& arguments, double most) {
        addCosts(command, arguments.run);
        addFrames(command, arguments, most);
        addText(command, "--html", arguments.html, "OUT.html", "Also write one page with pictures");
    }

    static void addCsv(CLI::App& command, CliArguments& arguments) {
        addText(command, "--csv", arguments.csv, "OUT.csv", "Also write a table");
    }

    /// Gives the text of --help or --version, which is empty if neither was asked for.
    Result<std::string> parse(std::span<const std::string> words) {
        try {
            // CLI11 takes them in reverse order.
            app_.parse(std::vector<std::string>(words.rbegin(), words.rend()));
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text, text);
            return text.str();
        } catch (const CLI::ParseError& error) {
            return fail(say("%1. See --help.", error.what()));
        }
        if (const std::vector<std::string> extras = app_.remaining(true); !extras.empty() && extras.back() != "--") {
            return fail(describeExtra(extras.front()));
        }
        if (problem_) {
            return fail(*problem_);
        }
        return std::string();
    }

private:
    Message describeExtra(const std::string& word) {
        const std::vector<CLI::App*> chosen = app_.get_subcommands();
        std::vector<std::string> known;
        if (word.starts_with('-')) {
            for (const CLI::Option* option : (chosen.empty() ? app_ : *chosen.front()).get_options()) {
                for (const std::string& name : option->get_lnames()) {
                    known.push_back("--" + name);
                }
            }
            return unknownName(say("option"), word.substr(0, word.find('=')), known);
        }
        for (const CLI::App* command : app_.get_subcommands([&](const CLI::App*) { return chosen.empty(); })) {
            known.push_back(command->get_name());
        }
        if (known.empty()) {
            return say("\"%1\" is one argument too many. See --help.", word);
        }
        return unknownName(say("command"), word, known);
    }

    CLI::App app_;
    std::optional<Message> problem_;
};

void declare(Parser& parser, CliArguments& arguments) {
    using Verb = CliArguments::Verb;
    parser.describe("framelens-cli", "Runs FrameLens's engine without a window.");
    parser.app().require_subcommand(0, 1);
    parser.app().footer("Exit status: 0 fine; 1 a budget was passed or a replay diverged; 2 bad input, with the cause "
                        "on standard error.");
    const auto command = [&](const char* name, Verb verb, const char* help) -> CLI::App& {
        CLI::App* added =
            parser.app().add_subcommand(name, help)->callback([&arguments, verb] { arguments.verb = verb; });
        added->add_flag("--json", arguments.json, "Print JSON, for scripts");
        return *added;
    };
    const std::string sourceHelp = "demo:NAME, or a .flscene, .gltf, .glb or .flcap file";
    const std::string orTrace = ", or a trace: a .utrace, Chrome JSON, or CSV from Unreal, PresentMon or Tracy";
    arguments.run.source.clear();

    command("demos", Verb::Demos, "List the demos");
    CLI::App& run = command("run", Verb::Run, "Run frames, and print their times, counters and hashes");
    parser.addSource(run, arguments.run, sourceHelp + orTrace);
    parser.addNumber<std::uint32_t>(run, "--frames", arguments.frames, 1, mostFrames,
                                    "Frames to run (default: 100, or up to a capture's last)");
    Parser::addOmissions(run, arguments.omitted);
    Parser::addText(run, "--trace", arguments.trace, "OUT.json",
                    "Also write the frames as Chrome trace JSON, for Perfetto");
    Parser::addText(run, "--capture", arguments.capture, "OUT.flcap", "Also write the frames as a capture");
    Parser::addList(
        run, "--budget", arguments.budgets, "NAME=LIMIT",
        "Exit with 1 if a counter in any frame, or the median of a time such as ms.frame, is over the limit");

    CLI::App& explain = command("explain", Verb::Explain, "Say why each primitive is drawn or not");
    parser.addSource(explain, arguments.run, sourceHelp);
    Parser::addText(explain, "--actor", arguments.actor, "NAME",
                    "Only this actor's primitives, or one ACTOR/COMPONENT");
    parser.addNumber<std::uint32_t>(explain, "--instance", arguments.instance, 0, noIndex - 1,
                                    "Also explain this instance of the actor's instanced primitives");
    parser.addNumber<std::uint32_t>(explain, "--view", arguments.view, 0, noIndex - 1,
                                    "Which of the active cameras to explain for (default: 0, the first)");
    parser.addNumber<std::uint32_t>(explain, "--frame", arguments.frame, 0, mostFrames,
                                    "The frame to explain (default: the first)");
    CLI::App& inspect = command("inspect", Verb::Inspect, "Say what a glTF file, a capture or a trace holds");
    inspect.add_option("FILE", arguments.run.source, "A .gltf, .glb or .flcap file" + orTrace)->required();
    Parser::addTraceOptions(inspect, arguments.run);
    parser.addNumber<std::uint32_t>(inspect, "--clip", arguments.clip, 0, noIndex - 1,
                                    "Also give each node's position in this clip, counted from 0");
    parser.addNumber<double>(inspect, "--time", arguments.time, 0, 1e9,
                             "Seconds into that clip, not looped (default: 0)");

    Parser::addAssignments(command("cvars", Verb::CVars, "List the CVars"), arguments.run);

    CLI::App& replay =
        command("replay", Verb::Replay, "Run a capture again, and name the first frame and object that diverge");
    replay.add_option("FILE", arguments.run.source, "A .flcap file")->required();
    parser.addWorkers(replay, arguments.run);

    CLI::App& compare =
        command("compare", Verb::Compare, "Compare two captures or two traces, or run two scenes side by side");
    parser.addSource(compare, arguments.run, "The run before: " + sourceHelp + orTrace);
    compare.add_option("OTHER", arguments.other, "The run after")->required();
    parser.addReport(compare, arguments, mostFrames);
    Parser::addCsv(compare, arguments);

    CLI::App& whatIf =
        command("whatif", Verb::WhatIf, "Run the same frames without and with the CVars of --set and --cvars");
    parser.addSource(whatIf, arguments.run, sourceHelp);
    Parser::addList(whatIf, "--base", arguments.baseAssignments, "NAME=VALUE", "Set a CVar on both sides");
    Parser::addText(whatIf, "--sweep", arguments.sweep, "NAME[=V,V,...]",
                    "Run them for each value of one CVar, or of \"workers\"");
    parser.addReport(whatIf, arguments, WhatIf::mostFrames);
    Parser::addCsv(whatIf, arguments);

    CLI::App& findings = command("findings", Verb::Findings, "List what is worth fixing, the worst first");
    parser.addSource(findings, arguments.run, sourceHelp + orTrace);
    parser.addReport(findings, arguments, mostFrames);
    Parser::addCsv(findings, arguments);

    CLI::App& tree = command("tree", Verb::Tree, "Print where the time goes, as a call tree for each thread");
    parser.addSource(tree, arguments.run, sourceHelp + orTrace);
    parser.addFrames(tree, arguments, mostFrames);
    Parser::addText(tree, "--thread", arguments.thread, "NAME", "Only this thread");
    Parser::addText(tree, "--callers", arguments.callers, "NAME",
                    "This timer's callers, with the time that it took under each");

    CLI::App& fix =
        command("fix", Verb::Fix, "Try each fix, and write a scene with those that help and leave the picture alone");
    parser.addSource(fix, arguments.run, "demo:NAME, or a .flscene, .gltf or .glb file");
    Parser::addText(fix, "--out", arguments.out, "OUT.flscene", "Where to write the fixed scene");
    parser.addReport(fix, arguments, mostFrames);
    Parser::addText(fix, "--changes", arguments.changes, "OUT.csv",
                    "Also write what was changed since import, in Unreal's names and units");
    Parser::addText(fix, "--ini", arguments.ini, "OUT.ini",
                    "Also write the changed CVars, as lines for DefaultEngine.ini");
    Parser::addText(fix, "--unreal-script", arguments.unrealScript, "OUT.py",
                    "Also write a Python script that makes the changes in Unreal's editor");

    command("costs", Verb::Costs, "List the cost sets, or derive one from a trace")
        .add_option("NAME|TRACE", arguments.run.costs, "A set's name" + orTrace);
}

void declare(Parser& parser, WindowArguments& arguments) {
    parser.describe("framelens", "A debugger and editor for what a game engine does inside a frame.");
    CLI::App& app = parser.app();
    parser.addSource(app, arguments.run,
                     "demo:NAME, a .flscene, .gltf, .glb or .flcap file, or a trace (default: demo:town)");
    Parser::addCosts(app, arguments.run);
    app.add_option("--compare", arguments.compareWith, "Compare it with another trace, capture or scene")
        ->type_name("OTHER");
    app.add_flag("--follow", arguments.follows, "Follow a trace while its file grows, within --history");
    app.add_option("--layout", arguments.layout,
                   "Overview, Components, Tasks, Visibility, Animation, Editor, Compare, or one that you saved")
        ->type_name("NAME");
    app.add_option("--theme", arguments.theme, "dark or light")->type_name("NAME");
    app.add_option("--lang", arguments.language, "en or zh_CN (default: the last that was chosen, or the system's)")
        ->type_name("CODE");
    app.add_option("--tour", arguments.tour,
                   "Start a guided tour: frame, lists, journey, tasks, visibility or animation")
        ->type_name("NAME");
    app.add_flag("--welcome", arguments.welcomes, "Start with the welcome page");
    app.add_option("--select", arguments.select, "Start with ACTOR or ACTOR/COMPONENT selected")->type_name("PATH");
    parser.addNumber<std::uint32_t>(app, "--frames", arguments.frames, 0, mostFrames, "Pause after this many frames");
    Parser::addOmissions(app, arguments.omitted);
    parser.addNumber<int>(app, "--history", arguments.historyMebibytes, leastHistoryMebibytes, mostHistoryMebibytes,
                          "MiB of memory for the frames that can be scrubbed to (default: 1024)");
    app.add_option("--screenshot", arguments.screenshot, "Then save the whole window as a PNG file, and quit")
        ->type_name("OUT.png");
}

CommandHelp helpOf(const CLI::App& app) {
    CommandHelp help{app.get_name(), app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        const bool takesValue = option->nonpositional() && option->get_items_expected_max() > 0;
        const std::string type = option->get_type_name();
        help.options.push_back(
            {option->get_name(), takesValue ? type.substr(0, type.find(':')) : "", option->get_description()});
    }
    for (const CLI::App* command : app.get_subcommands([](const CLI::App*) { return true; })) {
        help.commands.push_back(helpOf(*command));
    }
    return help;
}

template <class Arguments>
CommandHelp helpOfProgram() {
    Arguments arguments;
    Parser parser;
    declare(parser, arguments);
    return helpOf(parser.app());
}

} // namespace

std::array<CommandHelp, 2> helpOfPrograms() {
    return {helpOfProgram<WindowArguments>(), helpOfProgram<CliArguments>()};
}

Result<> SourceArguments::checkFor(bool isTrace) const {
    if (isTrace && (workers || scale != 1 || !assignments.empty() || !iniFiles.empty() || virtualize)) {
        return fail(say("%1 is read as a trace, which cannot be run again, so --workers, --scale, --set, --cvars and "
                        "--virtualize do not apply.",
                        source));
    }
    if (isTrace && !costs.empty()) {
        return fail(say("--costs is for scenes and captures. %1 is a trace, which has its own times.", source));
    }
    if (!isTrace && !process.empty()) {
        return fail(say("--process is for PresentMon captures, and %1 is none.", source));
    }
    if (!isTrace && frameSpan) {
        return fail(say("--frame-span is for traces, and %1 has frames of its own.", source));
    }
    return Result<>();
}

std::string_view programVersion() {
    return FRAMELENS_VERSION;
}

Result<CliArguments> parseCliArguments(std::span<const std::string> words) {
    using Verb = CliArguments::Verb;
    CliArguments arguments;
    Parser parser;
    declare(parser, arguments);
    return parser.parse(words).and_then([&](std::string help) -> Result<CliArguments> {
        if (!help.empty()) {
            return CliArguments{Verb::Help, std::move(help)};
        }
        if (arguments.verb == Verb::Help) {
            return fail(say("A command is needed: demos, run, explain, inspect, cvars, replay, compare, whatif, "
                            "findings, tree, fix or costs. See --help."));
        }
        const bool needsSource =
            arguments.verb != Verb::Demos && arguments.verb != Verb::CVars && arguments.verb != Verb::Costs;
        if (needsSource && arguments.run.source.empty()) {
            return fail(say("A SOURCE is needed: demo:NAME, or a .flscene, .gltf, .glb or .flcap file."));
        }
        if (arguments.verb == Verb::Fix && !arguments.out) {
            return fail(say("fix needs --out OUT.flscene. It never writes over its source."));
        }
        if (arguments.time && !arguments.clip) {
            return fail(say("--time needs --clip."));
        }
        return arguments;
    });
}

Result<WindowArguments> parseWindowArguments(std::span<const std::string> words) {
    WindowArguments arguments;
    Parser parser;
    declare(parser, arguments);
    return parser.parse(words).map([&](std::string help) {
        arguments.help = std::move(help);
        return arguments;
    });
}

} // namespace fl
