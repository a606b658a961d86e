#include "app/cli/commands.h"
#include "core/analysis/explain.h"
#include "core/analysis/state_builder.h"
#include "core/analysis/wording.h"
#include "core/model/scene_query.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace fl {
namespace {

nlohmann::ordered_json testsAsJson(std::span<const TestExplanation> tests) {
    auto items = nlohmann::ordered_json::array();
    for (const auto& [test, passed, finding, remedy] : tests) {
        items.push_back({{"test", nameOf(test)}, {"passed", passed}, {"finding", finding.english()}});
        if (remedy) {
            items.back()["remedy"] = remedy->english();
        }
    }
    return items;
}

void printTests(std::span<const TestExplanation> tests, std::ostream& out) {
    for (const auto& [test, passed, finding, remedy] : tests) {
        out << "  " << nameOfTest(test).english() << (passed ? " passed. " : " failed. ")
            << printable(remedy.value_or(finding).english()) << '\n';
    }
}

void printExplanations(const CliArguments& arguments, const FrameState& state, std::optional<ObjectId> wanted,
                       std::ostream& out) {
    std::size_t printed = 0;
    out << (arguments.json ? "{\"primitives\":[" : "");
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        const ComponentRow& row = state.game.components[component];
        if (!row.flags.has(ComponentFlag::Primitive) ||
            (wanted && row.id != *wanted && ObjectId{row.id.actor} != *wanted)) {
            continue;
        }
        const auto [verdict, reason] = explainVerdict(state, component);
        const std::vector<TestExplanation> tests = explainTests(state, component);
        if (arguments.json) {
            out << (printed > 0 ? ",\n" : "\n")
                << nlohmann::ordered_json{{"actor", state.actorName(component)},
                                          {"name", (*state.context->names)[row.name]},
                                          {"verdict", nameOf(verdict)},
                                          {"reason", reason.english()},
                                          {"tests", testsAsJson(tests)}}
                       .dump();
        } else {
            out << printable(state.pathOf(component)) << ": " << printable(reason.english()) << '\n';
            if (wanted) {
                printTests(tests, out);
            }
        }
        ++printed;
    }
    if (arguments.json) {
        out << "\n]}\n";
    } else if (printed == 0) {
        out << printable(arguments.actor.value_or(arguments.run.source)) << " has no primitives in frame "
            << arguments.frame << ".\n";
    }
}

} // namespace

Result<> explainCommand(const CliArguments& arguments, std::ostream& out) {
    return prepareLaunch(arguments.run).and_then([&](const Launch& launch) -> Result<> {
        std::optional<ObjectId> actor;
        if (arguments.actor) {
            const Result<ObjectId> found = findObjectByPath(launch.scene->scene, *arguments.actor);
            if (!found) {
                return tl::unexpected(found.error());
            }
            actor = *found;
        }
        Engine engine(launch.scene, launch.options);
        runFrames(engine, arguments.frame + 1);
        StateBuilder builder;
        printExplanations(arguments, builder.seek(engine.history().records(), {arguments.frame}), actor, out);
        return {};
    });
}

} // namespace fl
