// The document's edits to what the scene is made of: actors, assets, graphs and settings.
#include "core/editing/kept_commands.h"
#include "core/editing/scene_check.h"
#include "core/editing/scene_imports.h"
#include "core/editing/scene_patch.h"
#include "core/editing/scene_references.h"
#include "core/editing/virtualized_meshes.h"
#include "core/model/scene/scene_query.h"
#include "widgets/workspace/document/document_steps.h"

#include <QScopedValueRollback>

namespace fl {
namespace {

/// What gives a running engine the values that the scene now starts with.
std::vector<Command> cvarCommands(std::span<const CVarWrite> before, std::span<const CVarWrite> after) {
    std::vector<Command> commands;
    for (const CVarWrite& write : before) {
        if (std::ranges::count(after, write.cvar, &CVarWrite::cvar) == 0) {
            commands.emplace_back(ResetCVar{write.cvar});
        }
    }
    for (const CVarWrite& write : after) {
        if (std::ranges::count(before, write) == 0) {
            commands.insert(commands.end(), {ResetCVar{write.cvar}, write});
        }
    }
    return commands;
}

} // namespace

Result<> Document::change(const QString& title, const std::function<Result<>(Scene&)>& make) {
    Scene after = scene_;
    if (Result<> made = make(after); !made) {
        return made;
    }
    pruneReferences(after);
    if (after == scene_) {
        return {};
    }
    const Result<std::shared_ptr<const Assets>> assets = assetsFor(after);
    if (!assets) {
        return tl::unexpected(assets.error());
    }
    return checkScene(after, types(), **assets).map([&] {
        settler_.settle(after, types(), **assets);
        push(std::make_unique<Step>(
            title, [this, patch = ScenePatch(scene_, after), edited = *assets] { applyPatch(patch, edited); },
            [this, patch = ScenePatch(after, scene_), earlier = assets_] { applyPatch(patch, earlier); }));
    });
}

Result<std::shared_ptr<const Assets>> Document::assetsFor(const Scene& edited) const {
    if (haveSameAssets(scene_, edited)) {
        return assets_;
    }
    Scene stored = edited;
    stored.draftGraphs = unsoundGraphs();
    return assetsOf(stored, types(), {scene_.meshes, assets_.get()}).map([&](Assets assets) {
        keepClusterTrees(assets, edited, *assets_);
        return std::make_shared<const Assets>(std::move(assets));
    });
}

void Document::applyPatch(const ScenePatch& patch, std::shared_ptr<const Assets> assets) {
    const std::vector<CVarWrite> cvarsBefore = scene_.cvars;
    patch.applyTo(scene_);
    if (patch.changesAssets()) {
        assets_ = std::move(assets);
    }
    bumpRevision();
    if (patch.changesDefinitions()) {
        adoptGraphs();
    } else {
        analyseGraphs(0);
    }
    Q_EMIT restructured();
    if (patch.changesDefinitions()) {
        Q_EMIT commanded(definitionsCommand());
    }
    for (const Command& command : cvarCommands(cvarsBefore, scene_.cvars)) {
        Q_EMIT commanded(command);
    }
    if (const std::optional<RespawnActors>& command = patch.command()) {
        Q_EMIT commanded(*command);
    }
    if (patch.changesAssets()) {
        Q_EMIT assetsChanged();
    }
    Q_EMIT graphEdited();
}

ReplaceDefinitions Document::definitionsCommand() const {
    return {std::make_shared<const Scene>(definitionsOf(scene_)), assets_};
}

Command Document::completeAssets(std::shared_ptr<const Assets> assets) {
    assets_ = std::move(assets);
    const Command command = definitionsCommand();
    const auto editsDefinitions = [](const Command& each) { return std::holds_alternative<ReplaceDefinitions>(each); };
    if (lastEdit_ && std::ranges::any_of(lastEdit_->commands, editsDefinitions)) {
        lastEdit_->commands.push_back(command);
    }
    return command;
}

/// The heights follow from the scene, so they need no step of their own.
void Document::followGround() {
    if (std::set<std::uint32_t> rules = settler_.settle(scene_, types(), *assets_); !rules.empty()) {
        Q_EMIT commanded(respawnOf(scene_, std::move(rules)));
    }
}

/// For an engine that is about to get all of them, and takes those that are sound.
void Document::adoptGraphs() {
    runningGraphs_.clear();
    for (const GraphDesc& graph : scene_.graphs) {
        runningGraphs_[graph.name] = graph;
    }
    analyseGraphs(0);
    for (const std::string& name : unsoundGraphs()) {
        runningGraphs_.erase(name);
    }
}

void Document::analyseGraphs(std::size_t first) {
    graphs_.resize(scene_.graphs.size());
    for (std::size_t step = 0; step < graphs_.size(); ++step) {
        const std::size_t index = (first + step) % graphs_.size();
        const GraphDesc& graph = scene_.graphs[index];
        graphs_[index] =
            std::make_shared<const GraphInfo>(analyseGraph(graph, context_->types, *assets_, scene_.graphs));
        if (GraphDesc& running = runningGraphs_[graph.name];
            graphs_[index]->problems.empty() && !runAlike(graph, running)) {
            running = graph;
            Q_EMIT commanded(ReplaceGraph{std::make_shared<const GraphDesc>(graph)});
        }
    }
}

std::set<std::string> Document::unsoundGraphs() const {
    std::set<std::string> names;
    for (const auto& graph : graphs_) {
        if (!graph->problems.empty()) {
            names.insert(graph->desc.name);
        }
    }
    return names;
}

Scene Document::sceneToStore() const {
    Scene stored = scene_;
    stored.draftGraphs = unsoundGraphs();
    if (observer_) {
        stored.viewpoint = {observer_->eye, observer_->target, scene_.viewpoint.selection};
    }
    return stored;
}

std::optional<double> Document::overrideOf(ObjectId character, const std::string& variable) const {
    const auto found = overrides_.find({character, variable});
    return found != overrides_.end() ? std::optional(found->second) : std::nullopt;
}

void Document::noteOverrides(const Command& command) {
    if (const auto* held = std::get_if<OverrideAnimVariable>(&command)) {
        overrides_.erase({held->object, held->variable});
        if (held->value) {
            overrides_[{held->object, held->variable}] = *held->value;
        }
    } else if (const auto* respawn = std::get_if<RespawnActors>(&command)) {
        std::erase_if(overrides_, [respawn](const auto& entry) {
            return std::ranges::count(respawn->gone, entry.first.first.actor.source) > 0;
        });
    }
}

void Document::keep(const QString& title, std::vector<Command> commands, const CVars& cvars) {
    Scene after = scene_;
    keepCommands(after, commands);
    std::vector<Command> opposites = oppositesOf(commands, scene_, cvars, types());
    const auto setterOf = [this](ScenePatch patch, std::vector<Command> sent) {
        // analyseGraphs() sends those.
        std::erase_if(sent, [](const Command& command) { return std::holds_alternative<ReplaceGraph>(command); });
        return [this, patch = std::move(patch), sent = std::move(sent)] {
            patch.applyTo(scene_);
            bumpRevision();
            analyseGraphs(0);
            Q_EMIT restructured();
            for (const Command& command : sent) {
                Q_EMIT commanded(command);
            }
            followGround();
            Q_EMIT graphEdited();
        };
    };
    push(std::make_unique<Step>(title, setterOf(ScenePatch(scene_, after), std::move(commands)),
                                setterOf(ScenePatch(after, scene_), std::move(opposites))));
}

void Document::keepCVars(std::span<const CVarWrite> writes) {
    Scene kept{.cvars = scene_.cvars};
    keepCommands(kept, std::vector<Command>(writes.begin(), writes.end()));
    const auto setterOf = [this](std::vector<CVarWrite> cvars) {
        return [this, cvars = std::move(cvars)] {
            scene_.cvars = cvars;
            bumpRevision();
        };
    };
    push(std::make_unique<Step>(tr("Keep the CVars"), setterOf(std::move(kept.cvars)), setterOf(scene_.cvars)));
    // It changes no frame, so a what-if has nothing to take back.
    lastEdit_.reset();
}

std::shared_ptr<const GraphInfo> Document::graph(std::string_view name) const {
    const std::uint32_t index = indexOfName(scene_.graphs, name);
    return index != noIndex ? graphs_[index] : nullptr;
}

void Document::editGraph(const QString& title, GraphDesc graph) {
    const std::uint32_t index = indexOfName(scene_.graphs, graph.name);
    if (index == noIndex || graph == scene_.graphs[index]) {
        return;
    }
    const auto setterOf = [this, index](GraphDesc desc) {
        return [this, index, desc = std::move(desc)] {
            scene_.graphs[index] = desc;
            bumpRevision();
            analyseGraphs(index);
            Q_EMIT graphEdited();
        };
    };
    push(std::make_unique<Step>(title, setterOf(std::move(graph)), setterOf(scene_.graphs[index])));
}

void Document::request(const QString& title, Command command, Command opposite) {
    requestAll(title, {std::move(command)}, {std::move(opposite)});
}

void Document::requestAll(const QString& title, std::vector<Command> commands, std::vector<Command> opposites) {
    const auto senderOf = [this](std::vector<Command> sent) {
        return [this, sent = std::move(sent)] {
            if (!pushing_) {
                lastEdit_.reset();
            }
            for (const Command& command : sent) {
                Q_EMIT commanded(command);
            }
        };
    };
    push(std::make_unique<Request>(title, senderOf(std::move(commands)), senderOf(std::move(opposites))));
}

} // namespace fl
