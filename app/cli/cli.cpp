#include "app/cli/cli.h"

#include "app/cli/commands.h"
#include "core/engine/pacer.h"
#include "core/io/scene_file.h"

#include <ostream>
#include <thread>

namespace fl {
namespace {

Result<> dispatch(const CliArguments& arguments, std::ostream& out) {
    switch (arguments.verb) {
    case CliArguments::Verb::Demos: return demosCommand(arguments, out);
    case CliArguments::Verb::Run: return runCommand(arguments, out);
    case CliArguments::Verb::Explain: return explainCommand(arguments, out);
    case CliArguments::Verb::CVars: return cvarsCommand(arguments, out);
    default: out << arguments.help; return {};
    }
}

} // namespace

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
    return text;
}

Result<Launch> prepareLaunch(const SourceArguments& arguments) {
    return engineOptionsFor(arguments).and_then([&](EngineOptions options) {
        options.historyBytes = std::size_t{256} << 20;
        return loadScene(arguments.source, {arguments.scale}).map([&](PreparedScenePtr scene) {
            return Launch{std::move(scene), std::move(options)};
        });
    });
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
    Result<> result =
        parseCliArguments(words).and_then([&out](const CliArguments& arguments) { return dispatch(arguments, out); });
    if (result && !out.flush()) {
        result = fail(say("The output could not be written."));
    }
    if (!result) {
        errors << "framelens-cli: " << printable(result.error().message.english()) << '\n';
    }
    return result ? 0 : exitBadInput;
}

} // namespace fl
