#include "core/io/scene/scene_file.h"

#include "core/base/files/text_file.h"
#include "core/base/text.h"
#include "core/editing/model_following.h"
#include "core/editing/scene_imports.h"
#include "core/io/gltf/model_file.h"
#include "core/io/json/json_text.h"
#include "core/io/scene/scene_sections.h"
#include "core/model/scene/scene_query.h"

#include <nlohmann/json.hpp>

namespace fl {
namespace {

struct DemoFile {
    std::string_view name;
    std::string_view text;
};

std::vector<DemoFile> demoFiles() {
    using std::string_view_literals::operator""sv;
    return {
#include <demo_files.inc>
    };
}

std::vector<DemoFile> templateFiles() {
    using std::string_view_literals::operator""sv;
    return {
#include <template_files.inc>
    };
}

void checkVersion(const JsonNode& root) {
    const std::optional<JsonNode> version = root.isObject() ? root.find("flscene") : std::nullopt;
    if (!version) {
        root.refuse(say("It is JSON but not a scene, which starts with {\"flscene\": %1.", sceneFormatVersion));
    }
    if (version->whole(1) > sceneFormatVersion) {
        version->refuse(say("It is in version %1 of the scene format, and this FrameLens reads up to version %2.",
                            version->whole(), sceneFormatVersion));
    }
}

std::vector<ImportDesc> readImports(const JsonNode& root, const std::filesystem::path& folder) {
    std::vector<ImportDesc> imports;
    UniqueNames names;
    for (const JsonNode& node : root.itemsOf("imports")) {
        node.allowKeys({"name", "path", "use", "deleted", "virtualized", "oneRig", "scale"});
        ImportDesc& import = imports.emplace_back(
            ImportDesc{names.read(node), absolutePath(folder / pathFromUtf8(node["path"].text()))});
        node.readIfPresent("use", import.role,
                           [](const JsonNode& use) { return use.choice(say("use"), importRoleNames); });
        node.readIfPresent("scale", import.scale, [](const JsonNode& scale) { return scale.real(leastImportScale); });
        node.readIfPresent("oneRig", import.hasOneRig, &JsonNode::boolean);
        std::ranges::transform(node.itemsOf("deleted"), std::inserter(import.deleted, import.deleted.end()),
                               readNodeIdentity);
        std::ranges::transform(node.itemsOf("virtualized"), std::inserter(import.virtualized, import.virtualized.end()),
                               &JsonNode::text);
    }
    return imports;
}

bool hasActorsOf(const Scene& scene, const ImportDesc& import) {
    return std::ranges::any_of(scene.actors, [&import](const ActorDesc& actor) {
        return actor.origin && actor.origin->import == import.name;
    });
}

/// There a model had one rig, whose actors, bones and meshes the scene's edits name.
void migrateFromVersion1(Scene& scene) {
    for (ImportDesc& import : scene.imports) {
        import.hasOneRig = import.role == ImportRole::Assets || hasActorsOf(scene, import);
    }
}

/// One that cannot be read leaves placeholders, and does not stop the scene from opening. Gives the places of those
/// that were not known already.
std::vector<std::size_t> readModels(Scene& scene, const TypeCatalog& types, const SceneLoadOptions& options) {
    std::vector<std::size_t> newlyRead;
    for (std::size_t i = 0; i < scene.imports.size(); ++i) {
        ImportDesc& import = scene.imports[i];
        const std::uint32_t known = indexOfName(options.known, import.name);
        if (known != noIndex && options.known[known].path == import.path &&
            options.known[known].hasOneRig == import.hasOneRig) {
            import.model = options.known[known].model;
            continue;
        }
        const auto report = [&](double fraction) {
            static_cast<void>(options.progress.reached((static_cast<double>(i) + fraction) /
                                                       static_cast<double>(scene.imports.size())));
        };
        Result<ImportedModel> model = readModel(import, types, {{options.progress.stop, report}, options.buildCache});
        if (options.progress.stop.stop_requested()) {
            throw ReadFailure({say("Reading it was cancelled.")});
        }
        import.model = std::make_shared<const ImportedModel>(model ? std::move(*model)
                                                                   : ImportedModel{.failure = model.error().message});
        newlyRead.push_back(i);
    }
    return newlyRead;
}

void readViewpoint(const JsonNode& root, Scene& scene) {
    if (const std::optional<JsonNode> viewpoint = root.find("viewpoint")) {
        viewpoint->allowKeys({"eye", "target", "select"});
        scene.viewpoint = {(*viewpoint)["eye"].coordinates(), (*viewpoint)["target"].coordinates()};
        viewpoint->readIfPresent("select", scene.viewpoint.selection, [&scene](const JsonNode& path) {
            return path.orRefuse(findObjectByPath(scene, path.text()));
        });
    }
}

/// Actions may name the actors of a model that the file has not written out. Those that it has are named as they were
/// before the model changed, so their models are followed afterwards.
void readModelsAndActions(const JsonNode& root, Scene& scene, const TypeCatalog& types,
                          const SceneLoadOptions& options) {
    std::vector<std::size_t> followed;
    for (const std::size_t index : readModels(scene, types, options)) {
        if (hasActorsOf(scene, scene.imports[index])) {
            followed.push_back(index);
        } else {
            applyImport(scene, scene.imports[index], types);
        }
    }
    readActions(root, types, scene);
    readViewpoint(root, scene);
    for (const std::size_t index : followed) {
        const std::optional<Message> changes = applyImport(scene, scene.imports[index], types).words();
        if (changes && options.onModelChanged) {
            options.onModelChanged(scene.imports[index], *changes);
        }
    }
}

Scene readScene(const JsonNode& root, const SceneLoadOptions& options) {
    const TypeCatalog types = catalogOf(options.types);
    checkVersion(root);
    root.allowKeys({"flscene", "description", "seed", "multiThreadedAnimation", "viewpoint", "cvars", "materials",
                    "meshes", "graphs", "montages", "actors", "scatter", "actions", "imports", "materialEdits",
                    "meshEdits", "clipEdits"});
    Scene scene;
    root.readIfPresent("description", scene.description, &JsonNode::text);
    root.readIfPresent("seed", scene.seed, [](const JsonNode& seed) { return seed.whole(); });
    root.readIfPresent("multiThreadedAnimation", scene.multiThreadedAnimation, &JsonNode::boolean);
    for (const JsonNode& cvar : root.membersOf("cvars")) {
        scene.cvars.push_back(
            cvar.orRefuse(parseCVarWrite(cvar.label(), cvar.scalarText(), CVarSource::ProjectSetting)));
    }
    scene.materials = readMaterials(root);
    scene.meshes = readMeshes(root);
    readAssetEdits(root, scene);
    scene.graphs = readGraphs(root, types);
    scene.montages = readMontages(root);
    for (const JsonNode& graph : root.itemsOf("graphs")) {
        if (const std::optional<JsonNode> draft = graph.find("draft"); draft && draft->boolean()) {
            scene.draftGraphs.insert(graph["name"].text());
        }
    }
    scene.imports = readImports(root, options.folder);
    readActors(root, types, scene);
    if (root["flscene"].whole() == 1) {
        migrateFromVersion1(scene);
    }
    readModelsAndActions(root, scene, types, options);
    return scene;
}

Error locatedIn(std::string_view text, std::string_view source, const Error& error) {
    return {error.where.empty() ? say("%1: %2", source, error.message)
                                : say("%1, line %2: %3", source, lineOfPointer(text, error.where), error.message),
            error.where};
}

Result<PreparedScenePtr> prepareLoaded(Scene scene, const SceneLoadOptions& options) {
    return assetsOf(scene, catalogOf(options.types)).and_then([&](Assets assets) {
        if (options.virtualizes) {
            virtualizeAll(scene, assets);
        }
        return prepareScene(std::move(scene), options.types, std::make_shared<const Assets>(std::move(assets)),
                            {options.progress, options.buildCache});
    });
}

Result<PreparedScenePtr> openModel(std::string_view source, const SceneLoadOptions& options) {
    const TypeCatalog types = catalogOf(options.types);
    ImportDesc import = importOf(source, ImportRole::Stage);
    return readModel(import, types, {options.progress, options.buildCache}).and_then([&](ImportedModel model) {
        Scene scene{.viewpoint = viewpointFor(model.bounds)};
        import.model = std::make_shared<const ImportedModel>(std::move(model));
        applyImport(scene, std::move(import), types);
        return prepareLoaded(std::move(scene), options).map_error([&](const Error& error) {
            return Error{say("%1: %2", source, error.message)};
        });
    });
}

} // namespace

Result<Scene> readSceneText(std::string_view text, std::string_view source, const SceneLoadOptions& options) {
    if (trimmed(text).empty()) {
        return fail(say("%1: %2", source, say("It is empty.")));
    }
    if (const std::optional<TextProblem> problem = findJsonProblem(text)) {
        return fail(say("%1, line %2: %3", source, problem->line, problem->message));
    }
    try {
        const nlohmann::json json = nlohmann::json::parse(text);
        return readScene(JsonNode(json, "", ""), options);
    } catch (const ReadFailure& failure) {
        return tl::unexpected(locatedIn(text, source, failure.error));
    }
}

Result<PreparedScenePtr> parseScene(std::string_view text, std::string_view source, const SceneLoadOptions& options) {
    return readSceneText(text, source, options).and_then([&](Scene scene) {
        const Result<> scaled = options.scale != 1 ? scaleScatter(scene, options.scale) : Result<>();
        return scaled.and_then([&] { return prepareLoaded(std::move(scene), options); })
            .map_error([&](const Error& error) { return locatedIn(text, source, error); });
    });
}

Result<PreparedScenePtr> loadScene(std::string_view source, const SceneLoadOptions& options) {
    if (source == newSceneSource) {
        return parseScene(templateFiles().front().text, source, options);
    }
    if (isModelFile(source)) {
        return openModel(source, options);
    }
    const std::vector<DemoFile> demos = demoFiles();
    if (constexpr std::string_view prefix = "demo:"; lowered(source).starts_with(prefix)) {
        const std::string_view name = source.substr(prefix.size());
        const std::uint32_t index = indexOfName(demos, lowered(name));
        if (index != noIndex) {
            return parseScene(demos[index].text, source, options);
        }
        return fail(unknownName(say("demo"), name, namesOf(demos)));
    }
    const Result<std::string> text = readTextFile(pathFromUtf8(source));
    if (text) {
        SceneLoadOptions beside = options;
        beside.folder = folderOf(source);
        return parseScene(*text, source, beside);
    }
    if (indexOfName(demos, lowered(source)) != noIndex) {
        return fail(say("%1: %2 For the demo, write demo:%3.", source, text.error().message, lowered(source)));
    }
    return fail(say("%1: %2", source, text.error().message));
}

std::vector<Demo> listDemos() {
    std::vector<Demo> demos;
    for (const auto& [name, text] : demoFiles()) {
        demos.push_back({std::string(name), nlohmann::json::parse(text).value("description", "")});
    }
    return demos;
}

} // namespace fl
