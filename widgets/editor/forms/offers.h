// The names that a field offers, so that none has to be guessed: the scene's assets, bones, objects and so on.
#pragma once

#include "core/model/scene/scene.h"
#include "widgets/editor/forms/picker.h"

namespace fl {

class Document;

struct Offer {
    enum class Kind : std::uint8_t {
        None,
        Pick,       ///< It is one of them.
        Suggest,    ///< It may be a new name.
        Expression, ///< They complete its words.
    };

    Kind kind = Kind::None;
    std::function<std::vector<PickItem>()> items;
    std::function<QString(const std::string&)> textOf; ///< For what has been picked. With none, the value itself.
};

/// By the property's kind. With a skeleton, bones and clips are only its own.
[[nodiscard]] Offer offerFor(const Document& document, const PropertyDesc& property,
                             SkeletonId skeleton = SkeletonId::None);
[[nodiscard]] Offer offerOfNames(Offer::Kind kind, std::vector<std::string> names);
/// Their paths. With an owner, its own components come first, as "/Name".
[[nodiscard]] Offer offerOfObjects(const Document& document, std::optional<ActorId> owner = {});

/// Each under its model's name, and without that prefix. With a skeleton, only those that move it.
[[nodiscard]] std::vector<PickItem> clipItems(const Document& document, SkeletonId skeleton);
/// `parent` is the item that its roots come under. A value is `prefix` and the bone's name.
void addBoneItems(std::vector<PickItem>& items, const Skeleton& skeleton, std::uint32_t parent,
                  const std::string& prefix = {});

/// Of an animated component. Otherwise None.
[[nodiscard]] SkeletonId skeletonOf(const Document& document, ObjectId object);
/// The one whose bones that property of the object names.
[[nodiscard]] SkeletonId skeletonFor(const Document& document, ObjectId object, const PropertyDesc& property);

} // namespace fl
