#include "app/cli/cli.h"

#include "app/cli/commands.h"
#include "core/engine/pacer.h"
#include "core/io/scene_file.h"

#include <ostream>
#include <thread>

namespace fl {
namespace {

/// What was read only in part is said on `errors`.
Result<Launch> prepareLaunch(const SourceArguments& arguments, std::ostream& errors) {
    const auto warn = [&errors](const std::string& file, const Message& text) {
        errors << "framelens-cli: warning: " << printable(file + text.english()) << '\n';
    };
    return launchOptionsFor(arguments).and_then([&](LaunchOptions options) {
        options.engine.historyBytes = std::size_t{256} << 20;
        return loadScene(arguments.source, {arguments.scale}).map([&](PreparedScenePtr scene) {
            for (const IniEntry& entry : options.iniEntries) {
                if (!entry.write && findCVar(entry.line.key)) {
                    warn({}, say("%1, line %2: %3", entry.file, entry.line.number, entry.why));
                }
            }
            for (const ImportDesc& import : scene->scene.imports) {
                if (import.model->failure) {
                    warn({}, say("%1 Placeholders stand in for it.", *import.model->failure));
                }
                std::ranges::for_each(import.model->warnings,
                                      [&](const Message& each) { warn(import.name + ": ", each); });
            }
            return Launch{std::move(scene), std::move(options.engine)};
        });
    });
}

Result<> dispatch(const CliArguments& arguments, std::ostream& out, std::ostream& errors) {
    const auto launched = [&](auto command) {
        return prepareLaunch(arguments.run, errors).and_then([&](const Launch& launch) {
            return command(arguments, launch, out);
        });
    };
    switch (arguments.verb) {
    case CliArguments::Verb::Demos: return demosCommand(arguments, out);
    case CliArguments::Verb::Run: return launched(runCommand);
    case CliArguments::Verb::Explain: return launched(explainCommand);
    case CliArguments::Verb::Inspect: return inspectCommand(arguments, out);
    case CliArguments::Verb::CVars: return cvarsCommand(arguments, out);
    default: out << arguments.help; return {};
    }
}

} // namespace

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
    return text;
}

void runFrames(Engine& engine, std::uint32_t frames, const std::function<bool()>& goesOn) {
    Pacer pacer;
    for (std::uint32_t frame = 0; frame < frames && (!goesOn || goesOn()); ++frame) {
        if (const double cap = engine.cvars().value(CVar::MaxFps); cap > 0) {
            const Tick sleptFrom = now();
            std::this_thread::sleep_until(pacer.nextFrame(cap));
            pacer.beginFrame(cap);
            engine.notePacing(sleptFrom);
        }
        engine.runFrame();
    }
    engine.stop();
}

int runCli(std::span<const std::string> words, std::ostream& out, std::ostream& errors) {
    Result<> result = parseCliArguments(words).and_then(
        [&](const CliArguments& arguments) { return dispatch(arguments, out, errors); });
    if (result && !out.flush()) {
        result = fail(say("The output could not be written."));
    }
    if (!result) {
        errors << "framelens-cli: " << printable(result.error().message.english()) << '\n';
    }
    return result ? 0 : exitBadInput;
}

} // namespace fl
