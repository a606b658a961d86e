#include "core/editing/command_log.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/model/scene/scene_query.h"

#include <ranges>

namespace fl {

namespace {

enum class SettingKind : std::uint8_t { Property, AnimVariable, Link, Graph, CVar };

/// The kind of thing that a command gives a value, and which one.
using Setting = std::tuple<SettingKind, ObjectId, std::string_view>;

std::optional<Setting> settingOf(const Command& command) {
    using Found = std::optional<Setting>;
    return std::visit(
        Overloaded{
            [](const SetProperty& set) { return Found({SettingKind::Property, set.object, set.property}); },
            [](const SetAnimVariable& set) { return Found({SettingKind::AnimVariable, set.object, set.variable}); },
            [](const LinkGraph& link) { return Found({SettingKind::Link, link.object, link.node}); },
            [](const ReplaceGraph& replace) {
                return replace.graph ? Found({SettingKind::Graph, {}, replace.graph->name}) : Found();
            },
            [](const CVarWrite& write) { return Found({SettingKind::CVar, {}, infoOf(write.cvar).name}); },
            [](const ResetCVar& reset) { return Found({SettingKind::CVar, {}, infoOf(reset.cvar).name}); },
            [](const auto&) { return Found(); }},
        command);
}

bool editsScene(const Command& command) {
    return std::holds_alternative<SetProperty>(command) || std::holds_alternative<RespawnActors>(command) ||
           std::holds_alternative<ReplaceGraph>(command) || std::holds_alternative<ReplaceDefinitions>(command);
}

template <class Source>
void replaceSources(std::vector<Source>& sources, const std::set<std::uint32_t>& gone,
                    const std::vector<Source>& fresh) {
    std::erase_if(sources, [&gone](const Source& source) { return gone.contains(source.id); });
    sources.insert(sources.end(), fresh.begin(), fresh.end());
    std::ranges::stable_sort(sources, {}, &Source::id);
}

bool isEdit(const LoggedCommand& logged) {
    return editsScene(logged.command) || std::holds_alternative<CVarWrite>(logged.command) ||
           std::holds_alternative<ResetCVar>(logged.command);
}

} // namespace

std::vector<Command> makeWayFor(std::span<const Command> changes, CommandLog& later) {
    std::set<Setting> settings;
    std::set<std::uint32_t> sources;
    bool involvesRespawn = false;
    for (const Command& change : changes) {
        if (const std::optional<Setting> setting = settingOf(change)) {
            settings.insert(*setting);
            sources.insert(std::get<ObjectId>(*setting).actor.source);
        }
        involvesRespawn = involvesRespawn || std::holds_alternative<RespawnActors>(change) ||
                          std::holds_alternative<ReplaceDefinitions>(change);
    }
    for (const LoggedCommand& logged : later) {
        const auto* respawn = std::get_if<RespawnActors>(&logged.command);
        const auto isChanged = [&sources](std::uint32_t source) { return sources.contains(source); };
        // A change may name an asset or a graph that only a later edit brings.
        involvesRespawn = involvesRespawn || (std::holds_alternative<ReplaceDefinitions>(logged.command) &&
                                              std::ranges::any_of(changes, editsScene));
        involvesRespawn = involvesRespawn || (respawn != nullptr && std::ranges::any_of(respawn->gone, isChanged));
    }
    std::vector<Command> first;
    for (LoggedCommand& logged : std::exchange(later, {})) {
        const std::optional<Setting> setting = settingOf(logged.command);
        if (involvesRespawn && editsScene(logged.command)) {
            first.push_back(std::move(logged.command));
        } else if (!setting || !settings.contains(*setting)) {
            later.push_back(std::move(logged));
        }
    }
    return first;
}

CommandLog withChanges(const CommandLog& log, std::uint32_t frame, std::span<const Command> changes) {
    const auto split = std::ranges::lower_bound(log, frame, {}, &LoggedCommand::frame);
    CommandLog changed(log.begin(), split);
    CommandLog later(split, log.end());
    std::vector<Command> due = makeWayFor(changes, later);
    due.insert(due.end(), changes.begin(), changes.end());
    for (Command& command : due) {
        changed.push_back({frame, Phase::Input, std::move(command)});
    }
    std::ranges::move(later, std::back_inserter(changed));
    return changed;
}

bool hasEditsFrom(const CommandLog& log, std::uint32_t frame) {
    return std::any_of(std::ranges::lower_bound(log, frame, {}, &LoggedCommand::frame), log.end(), isEdit);
}

CommandLog withEditsAt(const CommandLog& log, std::uint32_t frame, std::span<const Command> changes) {
    const auto split = std::ranges::lower_bound(log, frame, {}, &LoggedCommand::frame);
    CommandLog changed(log.begin(), split);
    for (const LoggedCommand& logged : std::span(split, log.end())) {
        if (isEdit(logged)) {
            changed.push_back({frame, Phase::Input, logged.command});
        }
    }
    for (const Command& change : changes) {
        changed.push_back({frame, Phase::Input, change});
    }
    std::remove_copy_if(split, log.end(), std::back_inserter(changed), isEdit);
    return changed;
}

std::optional<std::uint32_t> removeCommands(CommandLog& log, std::span<const Command> commands) {
    std::optional<std::uint32_t> frame;
    CommandLog kept;
    for (const LoggedCommand& logged : std::views::reverse(log)) {
        if (!commands.empty() && logged.command == commands.back()) {
            commands = commands.first(commands.size() - 1);
            frame = logged.frame;
        } else {
            kept.push_back(logged);
        }
    }
    if (!commands.empty()) {
        return std::nullopt;
    }
    log.assign(kept.rbegin(), kept.rend());
    return frame;
}

Scene sceneAfter(Scene scene, std::span<const LoggedCommand> commands) {
    for (const LoggedCommand& logged : commands) {
        const auto* set = std::get_if<SetProperty>(&logged.command);
        const auto* respawn = std::get_if<RespawnActors>(&logged.command);
        const auto* replace = std::get_if<ReplaceGraph>(&logged.command);
        if (set != nullptr && findComponent(scene, set->object) != nullptr && !isRule(scene, set->object.actor)) {
            exchangeStoredValue(scene, set->object, set->property, set->value);
        } else if (respawn != nullptr && respawn->part) {
            const std::set<std::uint32_t> gone(respawn->gone.begin(), respawn->gone.end());
            replaceSources(scene.actors, gone, respawn->part->actors);
            replaceSources(scene.scatters, gone, respawn->part->scatters);
            scene.actions = respawn->part->actions;
        } else if (const auto* edited = std::get_if<ReplaceDefinitions>(&logged.command);
                   edited != nullptr && edited->definitions) {
            takeDefinitions(scene, *edited->definitions);
        } else if (replace != nullptr && replace->graph) {
            const std::uint32_t graph = indexOfName(scene.graphs, replace->graph->name);
            if (graph != noIndex) {
                scene.graphs[graph] = *replace->graph;
            }
        }
    }
    return scene;
}

PastValues pastValues(const Scene& scene, std::span<const LoggedCommand> commands, std::size_t done) {
    PastValues past;
    for (const LoggedCommand& logged : commands.subspan(done)) {
        if (const auto* set = std::get_if<SetProperty>(&logged.command)) {
            if (const auto [entry, isNew] = past.try_emplace({set->object, set->property}); isNew) {
                entry->second = authoredValue(scene, set->object, set->property);
            }
        }
    }
    if (past.empty()) {
        return past;
    }
    for (const LoggedCommand& logged : commands.first(done)) {
        const auto* set = std::get_if<SetProperty>(&logged.command);
        const auto* respawn = std::get_if<RespawnActors>(&logged.command);
        if (set != nullptr && past.contains({set->object, set->property})) {
            past[{set->object, set->property}] = set->value;
        } else if (respawn != nullptr && respawn->part) {
            for (auto& [key, value] : past) {
                if (findComponent(*respawn->part, key.first) != nullptr) {
                    value = authoredValue(*respawn->part, key.first, key.second);
                }
            }
        }
    }
    return past;
}

} // namespace fl
