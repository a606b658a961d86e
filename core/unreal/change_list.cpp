#include "core/unreal/change_list.h"

#include "core/base/text.h"
#include "core/unreal/actor_changes.h"

namespace fl {
namespace {

void addCVarChanges(ChangeList& list, const Scene& before, const Scene& after) {
    const auto valueIn = [](const Scene& scene, CVar cvar) {
        const auto write = std::ranges::find(scene.cvars, cvar, &CVarWrite::cvar);
        return write != scene.cvars.end() ? std::optional(write->value) : std::nullopt;
    };
    for (const CVarInfo& info : allCVars()) {
        // One that is set to its default counts, since the project's own files may say otherwise.
        if (const std::optional<double> was = valueIn(before, info.id), is = valueIn(after, info.id); was != is) {
            list.cvars.push_back({info.id, is.value_or(info.defaultValue), CVarSource::ProjectSetting});
            list.changes.push_back({.kind = ChangeKind::CVar,
                                    .property = std::string(info.name),
                                    .before = was ? shortest(*was) : "",
                                    .after = shortest(list.cvars.back().value)});
        }
    }
}

template <class Asset>
void addAssetChanges(ChangeList& list, const char* what, const std::vector<Asset>& before,
                     const std::vector<Asset>& after) {
    const NameIndex index;
    for (const Asset& asset : after) {
        if (const std::uint32_t old = index.find(before, asset.name, &Asset::name);
            old == noIndex || before[old] != asset) {
            list.changes.push_back({.kind = ChangeKind::Asset, .actor = asset.name, .property = what});
        }
    }
}

void addGraphChanges(ChangeList& list, std::vector<GraphDesc> before, const std::vector<GraphDesc>& after) {
    const NameIndex index;
    for (const GraphDesc& graph : after) {
        const std::uint32_t old = index.find(before, graph.name, &GraphDesc::name);
        if (old != noIndex && std::exchange(before[old].multiThreaded, graph.multiThreaded) != graph.multiThreaded) {
            list.changes.push_back({ChangeKind::Asset, graph.name, "", "Use Multi Threaded Animation Update",
                                    graph.multiThreaded ? "false" : "true", graph.multiThreaded ? "true" : "false"});
        }
    }
    addAssetChanges(list, "Animation Blueprint", before, after);
}

void addNaniteChanges(ChangeList& list, const Scene& before, const Scene& after) {
    for (const ImportDesc& import : after.imports) {
        const std::uint32_t old = indexOfName(before.imports, import.name);
        for (const std::string& mesh : import.virtualized) {
            if (old == noIndex || !before.imports[old].virtualized.contains(mesh)) {
                list.changes.push_back({ChangeKind::Asset, mesh, "", "Enable Nanite Support", "false", "true"});
            }
        }
    }
}

} // namespace

Message Change::words() const {
    const std::string path = component.empty() ? actor : actor + '/' + component;
    const Message what = place.empty() ? asValue(path) : say("%1 at %2", path, place);
    switch (kind) {
    case ChangeKind::CVar: return say("The CVar %1 is %2.", property, after);
    case ChangeKind::Add:
        return after.empty() ? say("%1 is added: %2.", what, property)
                             : say("%1 is added: %2, with %3.", what, property, after);
    case ChangeKind::Remove: return say("%1 is removed.", what);
    case ChangeKind::Asset:
    case ChangeKind::Set:
        if (before.empty() && after.empty()) {
            return say("%1: %2 is changed.", what, property);
        }
        return say("%1: %2 goes from %3 to %4.", what, property, before, after);
    }
    unreachable();
}

void ChangeList::noteSources(std::span<const CVarWrite> startingCVars) {
    CVars start;
    std::ranges::for_each(startingCVars, [&start](const CVarWrite& write) { start.set(write); });
    // The changes begin with these, in the same order.
    for (std::size_t i = 0; i < cvars.size(); ++i) {
        if (const CVarSource source = start.setBy(cvars[i].cvar); source > CVarSource::ProjectSetting) {
            cvars[i].source = source;
            changes[i].actor = nameOf(source);
            changes[i].before = shortest(start.value(cvars[i].cvar));
        }
    }
}

ChangeList changesBetween(const Scene& before, const Scene& after, const TypeCatalog& types) {
    ChangeList list{actorChangesBetween(before, after, types)};
    addCVarChanges(list, before, after);
    addGraphChanges(list, before.graphs, after.graphs);
    addAssetChanges(list, "Material", before.materials, after.materials);
    addAssetChanges(list, "Mesh", before.meshes, after.meshes);
    addAssetChanges(list, "Montage", before.montages, after.montages);
    addNaniteChanges(list, before, after);
    if (before.actions != after.actions) {
        list.changes.push_back({.kind = ChangeKind::Asset, .actor = "Timed actions", .property = "Game code"});
    }
    std::ranges::stable_sort(list.changes, {}, &Change::kind);
    return list;
}

ChangeList changesSinceImport(const Scene& opened, const Scene& now, const TypeCatalog& types) {
    const bool beganAsModel = std::ranges::count(now.imports, ImportRole::Stage, &ImportDesc::role) > 0;
    Scene imported = beganAsModel ? Scene() : opened;
    imported.imports.clear();
    for (const ImportDesc& import : now.imports) {
        // Without its file, the actors as they were opened are all that is known of it.
        const bool isRead = import.model && !import.model->failure && !import.model->actors.empty();
        const auto isOwn = [&import](const ActorDesc& actor) {
            return actor.origin && actor.origin->import == import.name;
        };
        std::erase_if(imported.actors, isOwn);
        if (import.role != ImportRole::Assets) {
            std::ranges::copy_if(isRead ? import.model->actors : opened.actors, std::back_inserter(imported.actors),
                                 isOwn);
        }
        if (isRead) {
            imported.graphs.insert(imported.graphs.begin(), import.model->graphs.begin(), import.model->graphs.end());
        }
    }
    return changesBetween(imported, now, types);
}

std::string unrealScriptOf(const ChangeList& list) {
    using std::string_view_literals::operator""sv;
    const std::map<std::string_view, std::string_view> files{
#include <script_files.inc>
    };
    std::string steps;
    for (const Change& change : list.changes) {
        Json step = change.step;
        if (change.kind == ChangeKind::CVar) {
            const std::string where =
                change.actor.empty() ? "in DefaultEngine.ini" : "where " + change.actor + " sets it";
            step = {{"do", "by_hand"}, {"what", change.property + '=' + change.after + ", " + where}};
        } else if (step.is_null()) {
            step = {{"do", "by_hand"}, {"what", change.words().english()}};
        } else if (step.empty()) {
            continue;
        }
        steps += steps.empty() ? "\n" : ",\n";
        // In ASCII and with no apostrophe, nothing can end the Python string that it stands in.
        for (const char character : step.dump(-1, ' ', true, Json::error_handler_t::replace)) {
            steps += character == '\'' ? std::string("\\u0027") : std::string(1, character);
        }
    }
    constexpr std::string_view placeOfSteps = "[]'''";
    std::string script(files.at("apply_changes"));
    return script.insert(script.find(placeOfSteps) + 1, steps + '\n');
}

} // namespace fl
