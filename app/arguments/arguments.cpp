#include "app/arguments/arguments.h"

#include "core/base/text.h"
#include "core/engine/engine.h"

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
    Parser(const std::string& name, const std::string& description) : app_(description, name) {
        app_.allow_extras();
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

    static void addAssignments(CLI::App& command, SourceArguments& run) {
        command.add_option("--set", run.assignments, "Set a CVar; may be repeated")
            ->type_name("NAME=VALUE")
            ->allow_extra_args(false);
        command.add_option("--cvars", run.iniFiles, "Set CVars from an Unreal INI file; may be repeated")
            ->type_name("FILE.ini")
            ->allow_extra_args(false);
        command
            .add_option("--scalability", run.scalability,
                        "The level to take from its groups: 0 to 3, or Cine (default: 3)")
            ->type_name("LEVEL");
        command.add_option("--device-profile", run.deviceProfile, "The device profile to take from it")
            ->type_name("NAME");
    }

    void addSource(CLI::App& command, SourceArguments& run, const std::string& help) {
        command.add_option("SOURCE", run.source, help);
        addNumber<int>(command, "--workers", run.workers, 0, EngineOptions::maxWorkers,
                       "Worker threads; 0 runs everything on one thread (default: cores less one)");
        addNumber<double>(command, "--scale", run.scale, 0.0001, 10000, "Multiply the scene's scatter counts");
        addAssignments(command, run);
    }

    /// Gives the text of --help or --version, which is empty if neither was asked for.
    Result<std::string> parse(std::span<const std::string> words) {
        try {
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
        return problem_ ? Result<std::string>(fail(*problem_)) : std::string();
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
        return known.empty() ? say("\"%1\" is one argument too many. See --help.", word)
                             : unknownName(say("command"), word, known);
    }

    CLI::App app_;
    std::optional<Message> problem_;
};

} // namespace

std::string_view programVersion() {
    return FRAMELENS_VERSION;
}

Result<CliArguments> parseCliArguments(std::span<const std::string> words) {
    using Verb = CliArguments::Verb;
    CliArguments arguments;
    Parser parser("framelens-cli", "Runs FrameLens's engine without a window.");
    parser.app().require_subcommand(0, 1);
    parser.app().footer("Exit status: 0 fine; 2 bad input, with the cause on standard error.");
    const auto command = [&](const char* name, Verb verb, const char* help) -> CLI::App& {
        CLI::App* added =
            parser.app().add_subcommand(name, help)->callback([&arguments, verb] { arguments.verb = verb; });
        added->add_flag("--json", arguments.json, "Print JSON, for scripts");
        return *added;
    };
    const std::string sourceHelp = "demo:NAME, or a .flscene, .gltf or .glb file";
    arguments.run.source.clear();

    command("demos", Verb::Demos, "List the demos");
    CLI::App& run = command("run", Verb::Run, "Run frames, and print their times, counters and hashes");
    parser.addSource(run, arguments.run, sourceHelp);
    parser.addNumber<std::uint32_t>(run, "--frames", arguments.frames, 1, mostFrames, "Frames to run (default: 100)");
    run.add_option_function<std::string>(
           "--trace", [&](const std::string& path) { arguments.trace = path; },
           "Also write the frames as Chrome trace JSON, for Perfetto")
        ->type_name("OUT.json");
    CLI::App& explain = command("explain", Verb::Explain, "Say why each primitive is drawn or not");
    parser.addSource(explain, arguments.run, sourceHelp);
    explain
        .add_option_function<std::string>(
            "--actor", [&](const std::string& name) { arguments.actor = name; },
            "Only this actor's primitives, or one ACTOR/COMPONENT")
        ->type_name("NAME");
    parser.addNumber<std::uint32_t>(explain, "--instance", arguments.instance, 0, noIndex - 1,
                                    "Also explain this instance of the actor's instanced primitives");
    parser.addNumber<std::uint32_t>(explain, "--view", arguments.view, 0, noIndex - 1,
                                    "Which of the active cameras to explain for (default: 0, the first)");
    parser.addNumber<std::uint32_t>(explain, "--frame", arguments.frame, 0, mostFrames,
                                    "The frame to explain (default: 0, the first)");
    CLI::App& inspect = command("inspect", Verb::Inspect, "Say what a glTF file holds");
    inspect.add_option("FILE", arguments.run.source, "A .gltf or .glb file")->required();
    parser.addNumber<std::uint32_t>(inspect, "--clip", arguments.clip, 0, noIndex - 1,
                                    "Also give each node's position in this clip, counted from 0");
    parser.addNumber<double>(inspect, "--time", arguments.time, 0, 1e9,
                             "Seconds into that clip, not looped (default: 0)");

    Parser::addAssignments(command("cvars", Verb::CVars, "List the CVars"), arguments.run);

    return parser.parse(words).and_then([&](std::string help) -> Result<CliArguments> {
        if (!help.empty()) {
            return CliArguments{Verb::Help, std::move(help)};
        }
        if (arguments.verb == Verb::Help) {
            return fail(say("A command is needed: demos, run, explain, inspect or cvars. See --help."));
        }
        if ((arguments.verb == Verb::Run || arguments.verb == Verb::Explain) && arguments.run.source.empty()) {
            return fail(say("A SOURCE is needed: demo:NAME, or a .flscene, .gltf or .glb file."));
        }
        if (arguments.time && !arguments.clip) {
            return fail(say("--time needs --clip."));
        }
        return arguments;
    });
}

Result<WindowArguments> parseWindowArguments(std::span<const std::string> words) {
    WindowArguments arguments;
    Parser parser("framelens", "A debugger and editor for what a game engine does inside a frame.");
    CLI::App& app = parser.app();
    parser.addSource(app, arguments.run, "demo:NAME, or a .flscene, .gltf or .glb file (default: demo:town)");
    app.add_option("--layout", arguments.layout, "Overview, Components, Tasks, Visibility, Animation or Editor")
        ->type_name("NAME");
    app.add_option("--theme", arguments.theme, "dark or light")->type_name("NAME");
    app.add_option("--select", arguments.select, "Start with ACTOR or ACTOR/COMPONENT selected")->type_name("PATH");
    parser.addNumber<std::uint32_t>(app, "--frames", arguments.frames, 0, mostFrames, "Pause after this many frames");
    app.add_option("--screenshot", arguments.screenshot, "Then save the whole window as a PNG file, and quit")
        ->type_name("OUT.png");
    return parser.parse(words).map([&](std::string help) {
        arguments.help = std::move(help);
        return arguments;
    });
}

} // namespace fl
