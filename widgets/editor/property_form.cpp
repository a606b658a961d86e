#include "widgets/editor/property_form.h"

#include "core/model/scene/scene_query.h"
#include "widgets/common/property_words.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/navigation.h"

#include <QCoreApplication>

namespace fl {
namespace {

class PropertyRows {
    Q_DECLARE_TR_FUNCTIONS(PropertyRows)

public:
    PropertyRows(const PropertyFormParts& parts, const std::vector<ObjectId>& objects)
        : parts_(parts), document_(parts.document()), objects_(objects) {}

    std::vector<FormRow> make() {
        const TypeDesc& type = *document_.typeOf(objects_.back());
        std::vector<std::string_view> groups;
        if (const PropertyDesc* position = type.find("position")) {
            groups.emplace_back(position->group);
        }
        for (const PropertyDesc& property : type.properties) {
            if (std::ranges::count(groups, std::string_view(property.group)) == 0) {
                groups.emplace_back(property.group);
            }
        }
        for (const std::string_view group : groups) {
            bool isFirst = true;
            for (const PropertyDesc& property : type.properties) {
                if (property.group == group && std::exchange(isFirst, false)) {
                    rows_.emplace_back(FormSection{group.empty() ? tr("Properties") : plainText(say(property.group))});
                }
                if (property.group == group) {
                    addProperty(property);
                }
            }
        }
        return std::move(rows_);
    }

private:
    /// An object, with its own description of the property.
    using Owners = std::vector<std::pair<ObjectId, const PropertyDesc*>>;

    [[nodiscard]] Owners ownersOf(const PropertyDesc& property) const {
        Owners owners;
        for (const ObjectId object : objects_) {
            const TypeDesc* type = document_.typeOf(object);
            if (const PropertyDesc* own = type != nullptr ? type->find(property.name) : nullptr;
                own != nullptr && own->kind == property.kind) {
                owners.emplace_back(object, own);
            }
        }
        return owners;
    }

    [[nodiscard]] ShownValue commonValue(const Owners& owners) const {
        Value common = document_.value(owners.back().first, *owners.back().second);
        for (const auto& [object, property] : std::span(owners).first(owners.size() - 1)) {
            const Value own = document_.value(object, *property);
            if (auto* vector = std::get_if<Vec3>(&common)) {
                *vector = glm::mix(Vec3(std::numeric_limits<float>::quiet_NaN()), *vector,
                                   glm::equal(*vector, std::get<Vec3>(own)));
            } else if (own != common) {
                return std::nullopt;
            }
        }
        return common;
    }

    static Result<> commit(Document& document, const Owners& owners, const Value& value) {
        if (owners.size() == 1) {
            return document.edit(owners.front().first, owners.front().second->name, value);
        }
        std::vector<SetProperty> changes;
        for (const auto& [object, property] : owners) {
            Value& given = changes.emplace_back(SetProperty{object, property->name, value}).value;
            if (auto* vector = std::get_if<Vec3>(&given)) {
                *vector = glm::mix(*vector, std::get<Vec3>(document.value(object, *property)), glm::isnan(*vector));
            }
        }
        return document.edit(tr("Set %1 of %2 objects").arg(titleOf(*owners.back().second), countText(changes.size())),
                             changes);
    }

    static FieldMark markOf(Provenance provenance) {
        switch (provenance) {
        case Provenance::Read: return {tr("read"), tr("The model file gives this value."), theme().good};
        case Provenance::Assumed:
            return {tr("assumed"), tr("The model file does not say, so FrameLens supplies this value."),
                    theme().dimText};
        case Provenance::Edited:
            return {tr("edited"), tr("You have set this value, and importing again keeps it."), theme().accent};
        }
        unreachable();
    }

    void addProperty(const PropertyDesc& property) {
        const auto owners = std::make_shared<const Owners>(ownersOf(property));
        FormField field{{property}, commonValue(*owners), [&document = document_, owners](const Value& value) {
                            return commit(document, *owners, value);
                        }};
        field.help = plainText(say(property.help)) + u'\n' + tr("In files and scripts: %1").arg(toQt(property.name));
        std::vector<ObjectId> edited;
        for (const auto& [object, own] : *owners) {
            if (document_.canRevert(object, *own)) {
                edited.push_back(object);
            }
        }
        if (!edited.empty()) {
            field.reset = [&document = document_, edited, name = property.name] {
                document.revert(edited, name);
                return Result<>();
            };
        }
        if (const std::optional<Provenance> provenance =
                provenanceOf(document_.scene(), objects_.back(), property.name)) {
            field.mark = markOf(*provenance);
        }
        const auto* asset = field.value ? std::get_if<std::string>(&*field.value) : nullptr;
        const std::string name = asset != nullptr ? *asset : std::string();
        rows_.push_back(rowFor(document_, std::move(field), objects_.back()));
        if (property.kind == PropertyKind::Mesh) {
            addLink(property, tr("Materials and LODs…"), name,
                    [parts = parts_, name] { parts.navigation().showAsset(PropertyKind::Mesh, name); });
        } else if (property.kind == PropertyKind::Graph && property.name == "graph") {
            addLink(property, tr("Open the graph"), name,
                    [parts = parts_, name] { parts.navigation().showGraph(name); });
        }
    }

    void addLink(const PropertyDesc& property, const QString& text, const std::string& asset,
                 const std::function<void()>& show) {
        FormButton button{toQt(property.name + "Link"), text, {}, QStringLiteral(" ")};
        if (!asset.empty()) {
            button.action = [show] {
                show();
                return Result<>();
            };
        }
        rows_.emplace_back(std::move(button));
    }

    PropertyFormParts parts_;
    Document& document_;
    const std::vector<ObjectId>& objects_;
    std::vector<FormRow> rows_;
};

} // namespace

std::vector<FormRow> propertyRows(const PropertyFormParts& parts, const std::vector<ObjectId>& objects) {
    return PropertyRows(parts, objects).make();
}

} // namespace fl
