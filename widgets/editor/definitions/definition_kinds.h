// The parts of a scene that are not actors, by kind: how each is listed, made, shown and removed.
#pragma once

#include "widgets/editor/forms/bound.h"
#include "widgets/workspace/parts.h"

namespace fl {

using DefinitionParts = Parts<Document, Selection, Navigation>;

struct DefinitionItem {
    std::string name;
    QString text;
    QString heading;   ///< The model that it is from, or empty.
    bool isOwn = true; ///< The scene describes it, so it can be removed.
};

/// An item is known by its place in the list. With no function, that cannot be done.
struct DefinitionKind {
    QString title;
    QString singular; ///< For a menu.
    std::function<std::vector<DefinitionItem>(const Document&)> list;
    std::function<std::vector<FormRow>(const DefinitionParts&, const Bound<Scene>&, std::size_t)> rows;
    /// Gives the new item's place. `like` is one to copy.
    std::function<Result<std::size_t>(const DefinitionParts&, Scene&, std::optional<std::size_t> like)> add;
    std::function<void(Scene&, std::size_t)> remove;
};

[[nodiscard]] DefinitionKind materialKind();
[[nodiscard]] DefinitionKind meshKind();
[[nodiscard]] DefinitionKind graphKind();
[[nodiscard]] DefinitionKind montageKind();
[[nodiscard]] DefinitionKind actionKind();
[[nodiscard]] DefinitionKind settingsKind();

[[nodiscard]] std::vector<FormRow> montageRows(const Bound<Scene>& scene, std::size_t index);
/// In the slot that the scene's graphs have, if they have one. Gives its place.
std::size_t addMontage(Scene& scene, const std::string& clip);

/// Assets under their models' names. The first `own` are the scene's.
[[nodiscard]] std::vector<DefinitionItem> listedAssets(const Scene& scene, std::span<const std::string> names,
                                                       std::size_t own);

/// What uses the item follows its new name. With no `kind`, it is a montage.
[[nodiscard]] FormField nameField(const Bound<Scene>& scene, std::optional<PropertyKind> kind, const std::string& name,
                                  std::vector<std::string> taken, std::function<std::string&(Scene&)> nameIn);

/// The scene's edit to an asset, which is made when it is first needed and goes when it changes nothing.
template <class Edit>
[[nodiscard]] Result<> changeEdit(std::vector<Edit>& edits, const std::string& name,
                                  const std::function<Result<>(Edit&)>& change) {
    if (indexOfName(edits, name) == noIndex) {
        edits.push_back({name});
    }
    Result<> changed = change(edits[indexOfName(edits, name)]);
    std::erase(edits, Edit{name});
    return changed;
}

template <class Edit>
[[nodiscard]] Edit editOf(const std::vector<Edit>& edits, const std::string& name) {
    const std::uint32_t index = indexOfName(edits, name);
    return index != noIndex ? edits[index] : Edit{name};
}

} // namespace fl
