#include "app/cli/cli.h"

#include "app/cli/commands.h"
#include "app/cli/trace_commands.h"
#include "core/io/file_types.h"

namespace fl {
namespace {

Result<int> dispatch(const CliArguments& arguments, Terminal& terminal) {
    using Verb = CliArguments::Verb;
    const bool isTrace =
        fileTypeOf(arguments.run.source) == FileType::Trace || fileTypeOf(arguments.other) == FileType::Trace;
    Result<> done = arguments.run.checkFor(isTrace);
    if (!done || (isTrace && arguments.verb != Verb::Tree)) {
        return done.and_then([&] { return traceCommand(arguments, terminal); });
    }
    switch (arguments.verb) {
    case Verb::Run: return runCommand(arguments, terminal);
    case Verb::Replay: return replayCommand(arguments, terminal);
    case Verb::Demos: done = demosCommand(arguments, terminal.out); break;
    case Verb::Explain: done = explainCommand(arguments, terminal); break;
    case Verb::Compare: done = compareCommand(arguments, terminal); break;
    case Verb::WhatIf: done = whatIfCommand(arguments, terminal); break;
    case Verb::Findings: done = findingsCommand(arguments, terminal); break;
    case Verb::Tree: done = treeCommand(arguments, terminal); break;
    case Verb::Fix: done = fixCommand(arguments, terminal); break;
    case Verb::Costs: done = costsCommand(arguments, terminal); break;
    case Verb::CVars: done = cvarsCommand(arguments, terminal.out); break;
    case Verb::Inspect:
        if (fileTypeOf(arguments.run.source) == FileType::Capture) {
            done = inspectCaptureCommand(arguments, terminal);
        } else {
            done = inspectModelCommand(arguments, terminal.out);
        }
        break;
    case Verb::Help: terminal.out << arguments.help; break;
    }
    return done.map([] { return 0; });
}

} // namespace

int runCli(std::span<const std::string> words, std::ostream& out, std::ostream& errors) {
    Terminal terminal{out, errors};
    Result<int> status = parseCliArguments(words).and_then([&](const CliArguments& arguments) {
        return OutputGuard::of(arguments).and_then([&](const OutputGuard& outputs) {
            terminal.outputs = outputs;
            return dispatch(arguments, terminal);
        });
    });
    if (status && !out.flush()) {
        status = fail(say("The output could not be written."));
    }
    if (!status) {
        errors << "framelens-cli: " << printable(status.error().message.english()) << '\n';
    }
    return status.value_or(exitBadInput);
}

} // namespace fl
