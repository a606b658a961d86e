#include "core/io/scene_file.h"

#include "core/base/text.h"
#include "core/io/json_text.h"
#include "core/io/scene_sections.h"
#include "core/io/text_file.h"
#include "core/model/scene_query.h"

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

Scene readScene(const JsonNode& root, const TypeCatalog& types) {
    checkVersion(root);
    root.allowKeys({"flscene", "description", "seed", "multiThreadedAnimation", "viewpoint", "cvars", "materials",
                    "meshes", "graphs", "montages", "actors", "scatter", "actions"});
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
    scene.graphs = readGraphs(root, types);
    scene.montages = readMontages(root);
    readActors(root, types, scene);
    if (const std::optional<JsonNode> viewpoint = root.find("viewpoint")) {
        viewpoint->allowKeys({"eye", "target", "select"});
        scene.viewpoint = {(*viewpoint)["eye"].vector(), (*viewpoint)["target"].vector()};
        viewpoint->readIfPresent("select", scene.viewpoint.selection, [&scene](const JsonNode& path) {
            return path.orRefuse(findObjectByPath(scene, path.text()));
        });
    }
    return scene;
}

Result<PreparedScenePtr> readAndPrepare(std::string_view text, const SceneLoadOptions& options) {
    try {
        const nlohmann::json json = nlohmann::json::parse(text);
        Scene scene = readScene(JsonNode(json, "", ""), catalogOf(options.types));
        const Result<> scaled = options.scale != 1 ? scaleScatter(scene, options.scale) : Result<>();
        return scaled.and_then([&] { return prepareScene(std::move(scene), options.types); });
    } catch (const ReadFailure& failure) {
        return tl::unexpected(failure.error);
    }
}

} // namespace

Result<PreparedScenePtr> parseScene(std::string_view text, std::string_view source, const SceneLoadOptions& options) {
    if (trimmed(text).empty()) {
        return fail(say("%1: %2", source, say("It is empty.")));
    }
    if (const std::optional<TextProblem> problem = findJsonProblem(text)) {
        return fail(say("%1, line %2: %3", source, problem->line, problem->message));
    }
    return readAndPrepare(text, options).map_error([&](const Error& error) {
        return Error{error.where.empty()
                         ? say("%1: %2", source, error.message)
                         : say("%1, line %2: %3", source, lineOfPointer(text, error.where), error.message),
                     error.where};
    });
}

Result<PreparedScenePtr> loadScene(std::string_view source, const SceneLoadOptions& options) {
    const std::vector<DemoFile> demos = demoFiles();
    if (constexpr std::string_view prefix = "demo:"; lowered(source).starts_with(prefix)) {
        const std::string_view name = source.substr(prefix.size());
        const std::uint32_t index = indexOfName(demos, lowered(name));
        return index != noIndex ? parseScene(demos[index].text, source, options)
                                : fail(unknownName(say("demo"), name, namesOf(demos)));
    }
    const Result<std::string> text = readTextFile(pathFromUtf8(source));
    if (text) {
        return parseScene(*text, source, options);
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
