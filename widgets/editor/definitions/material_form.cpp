// The scene's materials, and those of its models.
#include "core/editing/scene_references.h"
#include "core/model/scene/material_fields.h"
#include "core/model/scene/scene_query.h"
#include "widgets/editor/definitions/definition_kinds.h"

#include <QCoreApplication>

namespace fl {
namespace {

class MaterialForm {
    Q_DECLARE_TR_FUNCTIONS(MaterialForm)

public:
    static std::vector<FormRow> rows(const DefinitionParts& /*parts*/, const Bound<Scene>& scene, std::size_t index) {
        const std::vector<Material>& all = scene.document.assets()->materials;
        const Material& material = all[index];
        if (index < scene.value.materials.size()) {
            std::vector<FormRow> made{
                nameField(scene, PropertyKind::Material, material.name, namesOf(all),
                          [index](Scene& edited) -> std::string& { return edited.materials[index].name; })};
            addFields(made, scene.part(&Scene::materials).item(index), {});
            return made;
        }
        const ImportDesc* import = importOfAsset(scene.value, material.name);
        const std::uint32_t inModel =
            import != nullptr ? indexOfName(import->model->assets.materials, material.name) : noIndex;
        if (inModel == noIndex) {
            return {FormNote{tr("It stands in for something that is missing.")}};
        }
        const Material& original = import->model->assets.materials[inModel];
        std::vector<FormRow> made{FormNote{
            tr("From the model %1. What you change here stays when that is read again.").arg(nameText(import->name))}};
        if (const Texture* texture = material.texture.get()) {
            made.emplace_back(FormNote{tr("%1 × %2").arg(texture->width).arg(texture->height), tr("Texture")});
        }
        const auto change = [whole = scene.change, original](const Bound<Material>::Change& edit) {
            return whole([&](Scene& edited) {
                return changeEdit<MaterialEdit>(edited.materialEdits, original.name, [&](MaterialEdit& stored) {
                    Material changed = original;
                    applyProperties(changed, stored.properties);
                    return edit(changed).map([&] { stored.properties = propertiesApartFrom(changed, original); });
                });
            });
        };
        addFields(made, {scene.document, material, change}, original);
        return made;
    }

    static Result<std::size_t> add(const DefinitionParts& parts, Scene& scene, std::optional<std::size_t> like) {
        const std::vector<Material>& all = parts.document().assets()->materials;
        Material material{freeName(all, like ? nameWithinModel(scene, all[*like].name) : "Material")};
        if (like && all[*like].texture) {
            return fail(say("Only a model's own material can have a texture, so this one cannot be copied."));
        }
        if (like) {
            applyProperties(material, propertiesApartFrom(all[*like], {}));
        }
        // As a file keeps it.
        material.color = glm::round(material.color * 255.0F) / 255.0F;
        scene.materials.push_back(std::move(material));
        return scene.materials.size() - 1;
    }

private:
    static void addFields(std::vector<FormRow>& made, const Bound<Material>& material, const Material& base) {
        for (const Field<Material>& field : materialFields()) {
            made.emplace_back(material.field(field, base));
        }
    }
};

} // namespace

DefinitionKind materialKind() {
    return {MaterialForm::tr("Materials"),
            MaterialForm::tr("&Material"),
            [](const Document& document) {
                return listedAssets(document.scene(), namesOf(document.assets()->materials),
                                    document.scene().materials.size());
            },
            MaterialForm::rows,
            MaterialForm::add,
            [](Scene& scene, std::size_t index) { eraseAt(scene.materials, index); }};
}

} // namespace fl
