// The commands that run no engine.
#include "app/cli/commands.h"
#include "core/io/scene_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace fl {

Result<> demosCommand(const CliArguments& arguments, std::ostream& out) {
    auto list = nlohmann::ordered_json::array();
    for (const auto& [name, description] : listDemos()) {
        list.push_back({{"name", name}, {"source", "demo:" + name}, {"description", description}});
        out << (arguments.json ? "" : fmt::format("demo:{:<10} {}\n", name, description));
    }
    out << (arguments.json ? nlohmann::ordered_json{{"demos", list}}.dump(2) + '\n' : "");
    return {};
}

Result<> cvarsCommand(const CliArguments& arguments, std::ostream& out) {
    return engineOptionsFor(arguments.run).map([&](const EngineOptions& options) {
        CVars cvars;
        for (const CVarWrite& write : options.cvars) {
            cvars.set(write);
        }
        auto table = nlohmann::ordered_json::object();
        for (const CVarInfo& info : allCVars()) {
            const auto number = [&info](double value) {
                return info.type == CVarType::Float ? nlohmann::ordered_json(value)
                                                    : nlohmann::ordered_json(static_cast<int>(value));
            };
            table[std::string(info.name)] = {{"value", number(cvars.value(info.id))},
                                             {"default", number(info.defaultValue)},
                                             {"set_by", nameOf(cvars.setBy(info.id))},
                                             {"min", number(info.min)},
                                             {"max", number(info.max)},
                                             {"help", info.help}};
            if (!arguments.json) {
                out << fmt::format("{} = {}  (default {}, from {} to {}, set by {})\n    {}{}\n", info.name,
                                   cvars.value(info.id), info.defaultValue, info.min, info.max,
                                   nameOf(cvars.setBy(info.id)), info.help,
                                   info.isOurs() ? " Unreal has no such CVar." : "");
            }
        }
        if (arguments.json) {
            out << nlohmann::ordered_json{{"cvars", table}, {"ignored", nlohmann::ordered_json::array()}}.dump(2)
                << '\n';
        }
    });
}

} // namespace fl
