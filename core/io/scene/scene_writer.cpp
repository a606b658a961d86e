#include "core/io/scene/scene_writer.h"

#include "core/base/files/output_file.h"
#include "core/base/files/text_file.h"
#include "core/io/json/json_text.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/scene_json.h"
#include "core/io/scene/scene_sections.h"
#include "core/model/scene/scene_query.h"

namespace fl {

namespace {

Json importJson(const ImportDesc& import, const std::filesystem::path& folder) {
    const std::filesystem::path relative = pathFromUtf8(import.path).lexically_relative(folder);
    Json json{{"name", import.name},
              {"path", relative.empty() ? import.path : utf8FromPath(relative)},
              {"use", importRoleNames[import.role]}};
    putUnlessDefault(json, "scale", import.scale, 1);
    putEach(json, "deleted", import.deleted, [](const NodeIdentity& node) { return jsonOf(node); });
    putUnlessDefault(json, "virtualized", import.virtualized, {});
    putUnlessDefault(json, "oneRig", import.hasOneRig, false);
    return json;
}

} // namespace

std::string sceneText(const Scene& scene, const TypeCatalog& types, const std::filesystem::path& folder) {
    const Scene defaults;
    Json json{{"flscene", sceneFormatVersion}};
    putUnlessDefault(json, "description", scene.description, defaults.description);
    putUnlessDefault(json, "seed", scene.seed, defaults.seed);
    putUnlessDefault(json, "multiThreadedAnimation", scene.multiThreadedAnimation, defaults.multiThreadedAnimation);
    json["viewpoint"] = {{"eye", jsonOf(scene.viewpoint.eye)}, {"target", jsonOf(scene.viewpoint.target)}};
    if (scene.viewpoint.selection) {
        json["viewpoint"]["select"] = objectPath(scene, *scene.viewpoint.selection);
    }
    std::map<std::string, double> cvars;
    std::ranges::for_each(scene.cvars,
                          [&](const CVarWrite& write) { cvars[std::string(infoOf(write.cvar).name)] = write.value; });
    putUnlessDefault(json, "cvars", cvars, {});

    const auto alone = [](const auto& item) { return jsonOf(item); };
    const auto inScene = [&](const auto& item) { return jsonOf(item, scene, types); };
    putEach(json, "imports", scene.imports, [&](const ImportDesc& import) { return importJson(import, folder); });
    putEach(json, "materials", scene.materials, alone);
    putEach(json, "meshes", scene.meshes, alone);
    putEach(json, "materialEdits", scene.materialEdits, alone);
    putEach(json, "meshEdits", scene.meshEdits, alone);
    putEach(json, "clipEdits", scene.clipEdits, alone);
    putEach(json, "graphs", scene.graphs, inScene);
    putEach(json, "montages", scene.montages, alone);
    putEach(json, "actors", scene.actors, inScene);
    putEach(json, "scatter", scene.scatters, inScene);
    putEach(json, "actions", scene.actions, inScene);
    return prettyPrinted(json);
}

Result<> saveScene(const Scene& scene, const std::string& path, const std::shared_ptr<const TypeRegistry>& types) {
    const std::string text = sceneText(scene, catalogOf(types), folderOf(path));
    if (text.size() > maxTextFileBytes) {
        return fail(say("%1: The scene would be larger than the limit of %2 MiB, and could not be opened again.", path,
                        maxTextFileBytes >> 20));
    }
    // A file that would not open must never replace one that does.
    if (const Result<Scene> again =
            readSceneText(text, path, {.types = types, .folder = folderOf(path), .known = scene.imports});
        !again) {
        return fail(say("The scene could not be opened again as it would be written. %1", again.error().message));
    }
    OutputFile file(path);
    file.write(text);
    return file.commit();
}

} // namespace fl
