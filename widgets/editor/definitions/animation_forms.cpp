// The scene's montages, and its list of graphs. A graph's own editor is in widgets/anim.
#include "core/editing/montage_edits.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"
#include "widgets/editor/definitions/definition_kinds.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/selection.h"

#include <QCoreApplication>

namespace fl {
namespace {

constexpr double longestMontageBlend = 60;

struct AnimationForms {
    Q_DECLARE_TR_FUNCTIONS(AnimationForms)
};

FormButton showingButton(const char* name, const QString& text, const std::function<void()>& show) {
    return {QLatin1String(name), text, [show] {
                show();
                return Result<>();
            }};
}

float secondsOfClip(const Document& document, const std::string& name) {
    const std::uint32_t clip = indexOfName(document.assets()->clips, name);
    return clip != noIndex ? document.assets()->clips[clip].duration : 0;
}

FormTable sectionTable(const Bound<Montage>& whole) {
    const float seconds = secondsOfClip(whole.document, whole.value.clipName);
    const Bound<Montage> montage =
        whole.checkedBy([seconds](Montage& edited) { return checkSections(edited, seconds); });
    const std::vector<std::string> names = namesOf(montage.value.sections);
    const Field<MontageSection> next{
        Described("next", phrase("Next"), phrase("The section that plays after it. With none, the montage ends."))
            .kind(PropertyKind::Text),
        [names](const MontageSection& section) {
            return section.next < names.size() ? names[section.next] : std::string();
        },
        [sections = montage.value.sections](MontageSection& section, const Value& name) {
            section.next = indexOfName(sections, std::get<std::string>(name));
        }};
    FormTable table = tableOf<MontageSection>(
        montage.part(&Montage::sections),
        Described("sections", phrase("Sections"),
                  phrase("Each ends where the one after it starts. With none, the whole clip plays.")),
        {fieldOf(&MontageSection::name, Described("name", phrase("Name"))),
         fieldOf(&MontageSection::start, Described("start", phrase("Start")).unit("s").range(0)), next},
        [](std::vector<MontageSection>&) {});
    const auto textOf = [](const std::string& name) { return name.empty() ? AnimationForms::tr("(end)") : toQt(name); };
    table.columns.back().offer = {Offer::Kind::Pick,
                                  [names, textOf] {
                                      std::vector<PickItem> items{{textOf({}), std::string()}};
                                      std::ranges::transform(
                                          names, std::back_inserter(items),
                                          [](const std::string& name) { return PickItem{toQt(name), name}; });
                                      return items;
                                  },
                                  textOf};
    table.add = whole.doing([seconds](Montage& edited) {
        return addSection(edited, edited.sections.empty() ? 0 : (edited.sections.back().start + seconds) / 2, seconds)
            .map([](std::uint32_t) {});
    });
    table.remove =
        whole.doing([](Montage& edited, std::size_t row) { removeSection(edited, static_cast<std::uint32_t>(row)); });
    return table;
}

Result<std::size_t> addMontageLike(const DefinitionParts& parts, Scene& scene, std::optional<std::size_t> like) {
    if (like) {
        Montage copy = scene.montages[*like];
        copy.name = freeName(scene.montages, copy.name);
        scene.montages.push_back(std::move(copy));
        return scene.montages.size() - 1;
    }
    const SkeletonId skeleton = skeletonOf(parts.document(), parts.selection().object().value_or(ObjectId()));
    for (const PickItem& clip : clipItems(parts.document(), skeleton)) {
        if (clip.value) {
            return addMontage(scene, *clip.value);
        }
    }
    return fail(say("A montage needs a clip. Import a character first."));
}

void removeMontage(Scene& scene, std::size_t index) {
    const std::string name = scene.montages[index].name;
    std::erase_if(scene.actions, [&name](const TimedAction& action) {
        const auto* play = std::get_if<PlayMontage>(&action.command);
        const auto* stop = std::get_if<StopMontage>(&action.command);
        return (play != nullptr && play->montage == name) || (stop != nullptr && stop->montage == name);
    });
    eraseAt(scene.montages, index);
}

std::vector<FormRow> graphRows(const DefinitionParts& parts, const Bound<Scene>& scene, std::size_t index) {
    const std::string name = scene.value.graphs[index].name;
    FormField field = nameField(scene, PropertyKind::Graph, name, namesOf(scene.value.graphs),
                                [index](Scene& edited) -> std::string& { return edited.graphs[index].name; });
    if (const ImportDesc* import = importOfAsset(scene.value, name);
        import != nullptr && indexOfName(import->model->graphs, name) != noIndex) {
        field.commit = nullptr;
        field.help = AnimationForms::tr("Its model's characters know it by this name. A duplicate can have any.");
    }
    return {std::move(field), showingButton("openGraph", AnimationForms::tr("Open the graph"),
                                            [parts, name] { parts.navigation().showGraph(name); })};
}

Result<std::size_t> addGraph(const DefinitionParts& /*parts*/, Scene& scene, std::optional<std::size_t> like) {
    GraphDesc graph = restPoseGraph("Graph");
    graph.variables = {{"speed"}};
    if (like) {
        graph = scene.graphs[*like];
    }
    graph.name = freeName(scene.graphs, nameWithinModel(scene, graph.name));
    scene.graphs.push_back(std::move(graph));
    return scene.graphs.size() - 1;
}

} // namespace

std::size_t addMontage(Scene& scene, const std::string& clip) {
    std::string slot = "Default";
    for (const GraphDesc& graph : scene.graphs) {
        for (const NodeDesc& node : graph.nodes) {
            if (!node.text("slot").empty()) {
                slot = node.text("slot");
            }
        }
    }
    scene.montages.push_back({freeName(scene.montages, nameWithinModel(scene, clip)), clip, slot});
    return scene.montages.size() - 1;
}

std::vector<FormRow> montageRows(const Bound<Scene>& scene, std::size_t index) {
    const Bound<Montage> montage = scene.part(&Scene::montages).item(index);
    const auto fitsClip = [&document = scene.document](Montage& edited) {
        return edited.clipName.empty() ? fail(say("A montage needs a clip."))
                                       : checkSections(edited, secondsOfClip(document, edited.clipName));
    };
    return {nameField(scene, std::nullopt, montage.value.name, namesOf(scene.value.montages),
                      [index](Scene& edited) -> std::string& { return edited.montages[index].name; }),
            montage.checkedBy(fitsClip).field(&Montage::clipName,
                                              Described("clip", phrase("Clip")).kind(PropertyKind::Clip)),
            montage.field(&Montage::slot, Described("slot", phrase("Slot Name"),
                                                    phrase("It plays through the graph's Slot nodes of this name."))
                                              .names(NamedThing::Slot)),
            montage.field(&Montage::blendIn,
                          Described("blendIn", phrase("Blend In Time")).unit("s").range(0, longestMontageBlend)),
            montage.field(&Montage::blendOut,
                          Described("blendOut", phrase("Blend Out Time")).unit("s").range(0, longestMontageBlend)),
            montage.field(&Montage::syncGroup,
                          Described("syncGroup", phrase("Sync Group"), phrase("It can lead the players of this group."))
                              .names(NamedThing::SyncGroup)),
            montage.field(&Montage::networked,
                          Described("networked", phrase("Networked"),
                                    phrase("Its root motion must be taken every frame, whatever the update rate."))),
            sectionTable(montage)};
}

DefinitionKind montageKind() {
    const auto rows = [](const DefinitionParts& parts, const Bound<Scene>& scene, std::size_t index) {
        std::vector<FormRow> made = montageRows(scene, index);
        made.emplace_back(
            showingButton("openClip", AnimationForms::tr("Show it on its clip's timeline"),
                          [parts, clip = scene.value.montages[index].clipName] { parts.navigation().showClip(clip); }));
        return made;
    };
    return {AnimationForms::tr("Montages"),
            AnimationForms::tr("M&ontage"),
            [](const Document& document) {
                return listedAssets(document.scene(), namesOf(document.scene().montages),
                                    document.scene().montages.size());
            },
            rows,
            addMontageLike,
            removeMontage};
}

DefinitionKind graphKind() {
    return {AnimationForms::tr("Anim graphs"),
            AnimationForms::tr("Anim &graph"),
            [](const Document& document) {
                return listedAssets(document.scene(), namesOf(document.scene().graphs), document.scene().graphs.size());
            },
            graphRows,
            addGraph,
            [](Scene& scene, std::size_t index) { eraseAt(scene.graphs, index); }};
}

} // namespace fl
