// The scene's settings.
#include "core/model/scene/scene_query.h"
#include "widgets/editor/definitions/command_forms.h"
#include "widgets/editor/definitions/definition_kinds.h"
#include "widgets/workspace/selection.h"

#include <QCoreApplication>

namespace fl {
namespace {

class SettingsForm {
    Q_DECLARE_TR_FUNCTIONS(SettingsForm)

public:
    static std::vector<DefinitionItem> list(const Document& /*document*/) {
        return {{.text = tr("This scene"), .isOwn = false}};
    }

    static std::vector<FormRow> rows(const DefinitionParts& parts, const Bound<Scene>& scene, std::size_t /*index*/) {
        const auto keepSelection = [parts](Scene& edited) {
            const std::optional<ObjectId> chosen = parts.selection().object();
            edited.viewpoint.selection = chosen && !isRule(edited, chosen->actor) ? chosen : std::nullopt;
        };
        return {
            scene.field(&Scene::description,
                        Described("description", phrase("Description"), phrase("What the scene is for."))),
            scene.field(&Scene::seed,
                        Described("seed", phrase("Random Seed"), phrase("Another seed scatters differently."))
                            .range(0, noIndex - 1)),
            scene.field(&Scene::multiThreadedAnimation,
                        Described("multiThreadedAnimation", phrase("Multi-Threaded Animation"),
                                  phrase("Whether graphs may update on workers."))),
            cvarTable(scene.part(&Scene::cvars)),
            FormButton{QStringLiteral("storeSelection"), tr("Open with this selection"), scene.doing(keepSelection)}};
    }

private:
    /// It also puts them in order of name, as a file gives them.
    static Result<> checkCVars(std::vector<CVarWrite>& writes) {
        std::ranges::sort(writes, {}, [](const CVarWrite& write) { return std::string_view(infoOf(write.cvar).name); });
        for (const CVarWrite& write : writes) {
            if (std::ranges::count(writes, write.cvar, &CVarWrite::cvar) > 1) {
                return fail(say("The name \"%1\" is used twice.", infoOf(write.cvar).name));
            }
            if (Result<> checked = checkCVarWrite(write); !checked) {
                return checked;
            }
        }
        return {};
    }

    static FormTable cvarTable(const Bound<std::vector<CVarWrite>>& cvars) {
        const auto addFirstUnused = [](std::vector<CVarWrite>& writes) {
            const auto unused = std::ranges::find_if(allCVars(), [&](const CVarInfo& info) {
                return std::ranges::count(writes, info.id, &CVarWrite::cvar) == 0;
            });
            if (unused != allCVars().end()) {
                writes.push_back({unused->id, unused->defaultValue, CVarSource::ProjectSetting});
            }
        };
        FormTable table = tableOf(cvars.checkedBy(checkCVars),
                                  Described("cvars", phrase("CVars"), phrase("Those that the scene starts with.")),
                                  cvarFields(), addFirstUnused);
        table.columns.front().offer = offerOfCVars();
        return table;
    }
};

} // namespace

DefinitionKind settingsKind() {
    return {SettingsForm::tr("Settings"), {}, SettingsForm::list, SettingsForm::rows};
}

} // namespace fl
