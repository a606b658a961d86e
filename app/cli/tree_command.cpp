#include "app/cli/commands.h"
#include "app/cli/source.h"
#include "app/cli/trace_commands.h"
#include "core/io/file_types.h"
#include "core/profiles/profile_sums.h"
#include "core/profiles/trace_comparison.h"

#include <fmt/format.h>

namespace fl {
namespace {

/// Of its thread's time. Smaller nodes are only in the JSON.
constexpr double leastSharePrinted = 0.005;

Result<SpanSums> sumsOfFrames(const Profile& profile, const CliArguments& arguments, Terminal& terminal) {
    const std::optional<FrameRange> steady = steadyFramesOf(profile);
    if (profile.file->hasOnlyTotals()) {
        return fail(
            say("%1 has totals, which do not say what ran inside what. `inspect` lists them.", profile.file->path));
    }
    if (!steady && (arguments.frame || arguments.frames)) {
        return fail(say("--from and --frames need frames. %1", profile.whyNoFrames()));
    }
    if (!steady) {
        terminal.warn(say("With no frame marker, the figures are totals."));
        return sumsOf(profile, {});
    }
    const std::uint32_t first = arguments.frame.value_or(steady->first);
    if (first > steady->last) {
        return fail(say("%1 does not have frame %2. Its last is %3.", profile.file->path, first, steady->last));
    }
    const std::uint32_t count = std::min(arguments.frames.value_or(noIndex), steady->last - first + 1);
    return sumsOf(profile, std::array{FrameRange{first, first + count - 1}});
}

Result<SpanSums> sumsOfSource(const CliArguments& arguments, Terminal& terminal) {
    const SourceArguments& run = arguments.run;
    if (fileTypeOf(run.source) == FileType::Trace) {
        return openTrace(run.source, run.process, {.name = run.frameSpan, .guesses = true}, terminal)
            .and_then([&](const ProfilePtr& profile) { return sumsOfFrames(*profile, arguments, terminal); });
    }
    FrameFeed feed(terminal);
    return feed.open(run, arguments).map([&feed] {
        SpanSummer summer;
        std::size_t frames = 0;
        for (; const RecordPtr record = feed.next(); ++frames) {
            summer.addRecord(record);
        }
        return summer.finish(frames);
    });
}

/// As it is written, or else in another letter case.
Result<std::string> findNameAmong(Message kind, const std::string& name, const std::vector<std::string>& names) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, lowered(name), lowered);
    }
    if (found == names.end()) {
        return fail(unknownName(std::move(kind), name, names));
    }
    return *found;
}

Result<CallTree> treeAskedFor(const SpanSums& sums, const CliArguments& arguments) {
    Result<CallTree> tree = sums.tree;
    if (arguments.thread) {
        std::vector<std::string> threads;
        for (const std::uint32_t thread : sums.tree.nodes[CallTree::root].children) {
            threads.push_back(sums.tree.nameOf(thread));
        }
        tree = findNameAmong(say("thread in these frames"), *arguments.thread, threads)
                   .map([&sums](const std::string& wanted) {
                       return onlyThreads(sums.tree, [&wanted](const std::string& thread) { return thread == wanted; });
                   });
    }
    if (!tree || !arguments.callers) {
        return tree;
    }
    return findNameAmong(say("timer in these frames"), *arguments.callers, namesOf(sums.timers))
        .and_then([&](const std::string& timer) -> Result<CallTree> {
            CallTree callers = callersOf(*tree, timer);
            if (callers.nodes[CallTree::root].children.empty()) {
                return fail(say("%1 did not run on that thread, or is beyond the limit of the tree's size.", timer));
            }
            return callers;
        });
}

Json callNodeJson(const CallTree& tree, std::uint32_t place) {
    const CallNode& node = tree.nodes[place];
    Json json{{"name", tree.nameOf(place)}, {"ms_per_frame", roundedTime(node.figures.inclusive)}};
    if (!node.isThread) {
        json["kind"] = node.isWait() ? "wait" : "work";
        json["calls_per_frame"] = roundedTime(node.figures.calls);
        json["exclusive_ms_per_frame"] = roundedTime(node.figures.exclusive);
    }
    Json children = Json::array();
    for (const std::uint32_t child : node.children) {
        children.push_back(callNodeJson(tree, child));
    }
    json["children"] = std::move(children);
    return json;
}

void printCallNode(const CallTree& tree, std::uint32_t place, std::size_t depth, double least, Terminal& terminal) {
    const CallNode& node = tree.nodes[place];
    const std::string indent(2 * depth, ' ');
    if (node.isThread) {
        terminal.out << fmt::format("\n{:>10}{:>22}", timerFigure(node.figures.inclusive), "");
    } else {
        terminal.out << fmt::format("{:>10}{:>11}{:>11.1f}", timerFigure(node.figures.inclusive),
                                    timerFigure(node.figures.exclusive), node.figures.calls);
    }
    terminal.out << "  " << indent << printable(tree.nameOf(place)) << (node.isWait() ? " (wait)\n" : "\n");
    std::size_t smaller = 0;
    for (const std::uint32_t child : node.children) {
        if (tree.nodes[child].figures.inclusive >= least) {
            printCallNode(tree, child, depth + 1, least, terminal);
        } else {
            ++smaller;
        }
    }
    if (smaller > 0) {
        terminal.out << fmt::format("{:36}{}and {} smaller\n", "", indent, smaller);
    }
}

void printCallTree(const CallTree& tree, std::size_t frames, Terminal& terminal) {
    const Message scope = frames > 0 ? say("in a frame. Frames: %1", frames) : say("in all");
    terminal.print(say("Milliseconds and calls %1. --json also has idle time, and the smallest.", scope));
    terminal.out << fmt::format("{:>10}{:>11}{:>11}\n", "inclusive", "exclusive", "calls");
    for (const std::uint32_t top : tree.nodes[CallTree::root].children) {
        printCallNode(tree, top, 0, tree.nodes[top].figures.inclusive * leastSharePrinted, terminal);
    }
}

} // namespace

Result<> treeCommand(const CliArguments& arguments, Terminal& terminal) {
    return sumsOfSource(arguments, terminal).and_then([&](const SpanSums& sums) {
        return treeAskedFor(sums, arguments).map([&](CallTree tree) {
            if (!arguments.json && !arguments.callers) {
                tree = withoutIdleTime(tree);
            }
            tree.sortBy([](const CallNode& node) { return node.figures.inclusive; });
            if (tree.isCut) {
                terminal.warn(say("The tree was cut at %1 nodes. Further calls are only in their callers' time.",
                                  CallTree::mostNodes));
            }
            if (!arguments.json) {
                printCallTree(tree, sums.frames, terminal);
                return;
            }
            Json tops = callNodeJson(tree, CallTree::root)["children"];
            Json json = arguments.callers ? std::move(tops[0]) : Json{{"threads", std::move(tops)}};
            json["frames"] = sums.frames;
            terminal.print(json);
        });
    });
}

} // namespace fl
