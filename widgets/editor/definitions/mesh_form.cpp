// The scene's generated meshes, and the material slots and LODs of those from its models.
#include "core/editing/scene_references.h"
#include "core/editing/virtualized_meshes.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/theme.h"
#include "widgets/editor/definitions/definition_kinds.h"
#include "widgets/workspace/navigation.h"

#include <QCoreApplication>

namespace fl {
namespace {

PropertyDesc screenSizeProperty(std::size_t lod) {
    return Described("lod" + std::to_string(lod), phrase("Screen Size"),
                     phrase("This LOD is drawn where the mesh's screen size is under this."))
        .kind(PropertyKind::Float)
        .range(widened(leastLodScreenSize), mostLodScreenSize);
}

Result<> checkMaterialChosen(const std::string& name) {
    return name.empty() ? fail(say("It needs a material.")) : Result<>();
}

class MeshForm {
    Q_DECLARE_TR_FUNCTIONS(MeshForm)

public:
    MeshForm(const DefinitionParts& parts, const Bound<Scene>& scene, std::size_t index)
        : parts_(parts), scene_(scene), index_(index), mesh_(scene.document.assets()->meshes[index]) {}

    std::vector<FormRow> make() {
        const ImportDesc* import = importOfAsset(scene_.value, mesh_.name);
        const std::uint32_t inModel =
            import != nullptr ? indexOfName(import->model->assets.meshes, mesh_.name) : noIndex;
        if (index_ < scene_.value.meshes.size()) {
            addGenerated(scene_.part(&Scene::meshes).item(index_));
        } else if (inModel != noIndex) {
            addImported(import->model->assets, import->model->assets.meshes[inModel]);
        } else {
            rows_.emplace_back(FormNote{tr("It stands in for something that is missing.")});
        }
        return std::move(rows_);
    }

    static Result<std::size_t> add(const DefinitionParts& parts, Scene& scene, std::optional<std::size_t> like) {
        if (like && *like >= scene.meshes.size()) {
            return fail(say("A model's own mesh cannot be copied."));
        }
        if (scene.materials.empty()) {
            scene.materials.push_back({freeName(parts.document().assets()->materials, "Material")});
        }
        MeshRecipe mesh = like ? scene.meshes[*like] : MeshRecipe{"Mesh", {{.material = scene.materials.front().name}}};
        mesh.name = freeName(parts.document().assets()->meshes, mesh.name);
        scene.meshes.push_back(std::move(mesh));
        return scene.meshes.size() - 1;
    }

private:
    using ScreenSizes = std::optional<std::vector<float>>;

    void addImported(const Assets& model, const Mesh& original) {
        const MeshEdit stored = editOf(scene_.value.meshEdits, mesh_.name);
        const Bound<MeshEdit> edit{
            scene_.document, stored, [whole = scene_.change, name = mesh_.name](const Bound<MeshEdit>::Change& change) {
                return whole([&](Scene& scene) { return changeEdit(scene.meshEdits, name, change); });
            }};
        rows_.emplace_back(FormSection{tr("Material Slots")});
        std::vector<std::string> slots;
        for (const Section& section : original.sections) {
            if (const std::string& name = model[section.material].name; std::ranges::count(slots, name) == 0) {
                slots.push_back(name);
                addSlot(edit, name, slots.size() - 1);
            }
        }
        addLods(edit.part(&MeshEdit::lodScreenSizes));
    }

    void addSlot(const Bound<MeshEdit>& edit, const std::string& slot, std::size_t number) {
        const std::string material = edit.value.slots.contains(slot) ? edit.value.slots.at(slot) : slot;
        FormField field =
            edit.field(Described("slot" + std::to_string(number), "",
                                 phrase("The material of these triangles, in every copy of the mesh."))
                           .kind(PropertyKind::Material),
                       material, [slot](MeshEdit& edited, const Value& value) {
                           edited.slots.erase(slot);
                           if (const auto& name = std::get<std::string>(value); !name.empty() && name != slot) {
                               edited.slots[slot] = name;
                           }
                       });
        field.desc.label = toQt(nameWithinModel(scene_.value, slot));
        if (material != slot) {
            field.reset = [commit = field.commit, slot] { return commit(slot); };
        }
        field.mark =
            FieldMark{tr("edit"), tr("Shows this material's own form."), theme().accent,
                      [parts = parts_, material] { parts.navigation().showAsset(PropertyKind::Material, material); }};
        rows_.emplace_back(std::move(field));
    }

    void addLods(const Bound<ScreenSizes>& sizes) {
        rows_.emplace_back(FormSection{tr("LOD Settings")});
        rows_.emplace_back(FormNote{tr("%1 triangles").arg(countText(mesh_.trianglesOf(0))), tr("LOD %1").arg(0)});
        std::vector<float> current;
        std::ranges::transform(mesh_.coarser, std::back_inserter(current), &MeshLod::screenSize);
        for (std::size_t lod = 1; lod <= current.size(); ++lod) {
            FormField field = sizes.field(screenSizeProperty(lod), widened(current[lod - 1]),
                                          [current, lod](ScreenSizes& edited, const Value& value) {
                                              edited = current;
                                              (*edited)[lod - 1] = static_cast<float>(std::get<double>(value));
                                              return checkLodScreenSizes(*edited);
                                          });
            field.desc.label = tr("LOD %1 Screen Size").arg(lod);
            field.mark = FieldMark{tr("%1 triangles").arg(countText(mesh_.trianglesOf(lod))), {}, theme().dimText};
            if (sizes.value) {
                field.reset = sizes.doing([](ScreenSizes& edited) { edited.reset(); });
            }
            rows_.emplace_back(std::move(field));
        }
        if (!whyNotVirtualizable(mesh_)) {
            rows_.emplace_back(scene_.field(
                Described("virtualized", phrase("Virtualised"), phrase("It is drawn as clusters, as Nanite draws.")),
                isVirtualized(scene_.value, mesh_.name), [name = mesh_.name](Scene& edited, const Value& on) {
                    setVirtualized(edited, name, std::get<bool>(on));
                }));
        }
    }

    void addGenerated(const Bound<MeshRecipe>& recipe) {
        rows_.emplace_back(
            nameField(scene_, PropertyKind::Mesh, mesh_.name, namesOf(scene_.document.assets()->meshes),
                      [index = index_](Scene& edited) -> std::string& { return edited.meshes[index].name; }));
        const std::string material = scene_.document.assets()->materials[raw(mesh_.sections.front().material)].name;
        rows_.emplace_back(
            recipe.field(Described("humanoid", phrase("Is the Humanoid"),
                                   phrase("The built-in figure, with its skeleton and clips, in place of shapes.")),
                         recipe.value.humanoid.has_value(), [material](MeshRecipe& edited, const Value& on) {
                             edited = {edited.name};
                             if (std::get<bool>(on)) {
                                 edited.humanoid = {material, material, material, material, material};
                             } else {
                                 edited.parts = {{.material = material}};
                             }
                         }));
        if (recipe.value.humanoid) {
            addLook(recipe.part([](auto& mesh) -> auto& { return mesh.humanoid.value(); }));
        } else {
            addParts(recipe.part(&MeshRecipe::parts));
            addWaves(recipe);
        }
        if (!recipe.value.waves) {
            addLods(recipe.part(&MeshRecipe::lodScreenSizes));
            rows_.emplace_back(recipe.field(
                Described("hasLods", phrase("Generate LODs"), phrase("Off, it is always drawn whole.")),
                recipe.value.lodScreenSizes != std::vector<float>(), [](MeshRecipe& edited, const Value& on) {
                    edited.lodScreenSizes = std::get<bool>(on) ? ScreenSizes() : std::vector<float>();
                }));
        }
    }

    /// Only the scene's own materials, since its meshes are built before its models are joined to them.
    template <class T>
    void addOwnMaterial(const Bound<T>& owner, std::string T::* member, const char* name, const char* label) {
        FormField field = owner.checkedBy([member](T& edited) { return checkMaterialChosen(edited.*member); })
                              .field(member, Described(name, label).kind(PropertyKind::Material));
        field.desc.offer = offerOfNames(Offer::Kind::Pick, namesOf(scene_.value.materials));
        rows_.emplace_back(std::move(field));
    }

    void addLook(const Bound<HumanoidLook>& look) {
        rows_.emplace_back(FormSection{tr("Material Slots")});
        addOwnMaterial(look, &HumanoidLook::shirt, "shirt", phrase("Shirt"));
        addOwnMaterial(look, &HumanoidLook::trousers, "trousers", phrase("Trousers"));
        addOwnMaterial(look, &HumanoidLook::skin, "skin", phrase("Skin"));
        addOwnMaterial(look, &HumanoidLook::hair, "hair", phrase("Hair"));
        addOwnMaterial(look, &HumanoidLook::shoes, "shoes", phrase("Shoes"));
    }

    void addParts(const Bound<std::vector<MeshPart>>& shapes) {
        for (std::size_t index = 0; index < shapes.value.size(); ++index) {
            rows_.emplace_back(FormSection{tr("Part %1").arg(index + 1), index > 0});
            addPart(shapes.item(index));
            rows_.emplace_back(FormButton{
                QStringLiteral("duplicatePart"), tr("Duplicate this part"),
                shapes.doing([index](std::vector<MeshPart>& edited) { edited.push_back(MeshPart(edited[index])); })});
            if (shapes.value.size() > 1) {
                rows_.emplace_back(
                    FormButton{QStringLiteral("removePart"), tr("Remove this part"),
                               shapes.doing([index](std::vector<MeshPart>& edited) { eraseAt(edited, index); })});
            }
        }
    }

    void addPart(const Bound<MeshPart>& part) {
        rows_.emplace_back(part.field(&MeshPart::shape, Described("shape", phrase("Shape"))
                                                            .choices({shapeNames.begin(), shapeNames.end()},
                                                                     {shapeCaptions.begin(), shapeCaptions.end()})));
        addOwnMaterial(part, &MeshPart::material, "material", phrase("Material"));
        rows_.emplace_back(
            part.field(&MeshPart::size,
                       Described("size", phrase("Size"), phrase("Of the box that it fills.")).length().range(0.0001)));
        rows_.emplace_back(
            part.field(&MeshPart::position,
                       Described("position", phrase("Location"), phrase("The point that it stands on.")).length()));
        rows_.emplace_back(part.field(&MeshPart::rotation, Described("rotation", phrase("Rotation")).unit("°")));
        rows_.emplace_back(part.field(
            &MeshPart::sides, Described("sides", phrase("Sides"),
                                        phrase("Of a round shape, or the cells along an edge of a grid or a rock."))
                                  .range(3, 256)));
        const auto [x, y, z] = part.value.repeat;
        rows_.emplace_back(part.field(Described("repeat", phrase("Copies"), phrase("How many stand along each axis."))
                                          .kind(PropertyKind::Vector)
                                          .range(1, 1000),
                                      Vec3(x, y, z), [](MeshPart& edited, const Value& value) {
                                          const glm::ivec3 counts = glm::round(std::get<Vec3>(value));
                                          edited.repeat = {counts.x, counts.y, counts.z};
                                      }));
        rows_.emplace_back(part.field(
            &MeshPart::step, Described("step", phrase("Spacing"), phrase("From one copy to the next.")).length()));
    }

    void addWaves(const Bound<MeshRecipe>& recipe) {
        rows_.emplace_back(FormSection{tr("Waves")});
        rows_.emplace_back(recipe.field(
            Described("waves", phrase("Has Waves"), phrase("For a WaveSurface. It then has no LODs or clusters.")),
            recipe.value.waves.has_value(), [](MeshRecipe& edited, const Value& on) {
                edited = {.name = edited.name,
                          .parts = edited.parts,
                          .waves = std::get<bool>(on) ? std::optional(Waves()) : std::nullopt};
            }));
        if (recipe.value.waves) {
            const Bound<Waves> waves = recipe.part([](auto& mesh) -> auto& { return mesh.waves.value(); });
            rows_.emplace_back(
                waves.field(&Waves::height, Described("height", phrase("Height")).length().range(0, 1000)));
            rows_.emplace_back(
                waves.field(&Waves::length, Described("length", phrase("Wavelength")).length().range(0.01)));
            rows_.emplace_back(waves.field(&Waves::speed, Described("speed", phrase("Speed")).unit("m/s")));
        }
    }

    DefinitionParts parts_;
    const Bound<Scene>& scene_;
    std::size_t index_;
    const Mesh& mesh_;
    std::vector<FormRow> rows_;
};

} // namespace

DefinitionKind meshKind() {
    return {MeshForm::tr("Meshes"),
            MeshForm::tr("Generated m&esh"),
            [](const Document& document) {
                return listedAssets(document.scene(), namesOf(document.assets()->meshes),
                                    document.scene().meshes.size());
            },
            [](const DefinitionParts& parts, const Bound<Scene>& scene, std::size_t index) {
                return MeshForm(parts, scene, index).make();
            },
            MeshForm::add,
            [](Scene& scene, std::size_t index) { eraseAt(scene.meshes, index); }};
}

} // namespace fl
