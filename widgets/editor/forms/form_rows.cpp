#include "widgets/editor/forms/form_rows.h"

#include "core/model/scene/scene_query.h"
#include "widgets/common/property_words.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"

namespace fl {
namespace {

/// The value of a field that is a list. A change is made to a copy, which is then committed.
template <class Item>
class ListOfField {
public:
    using List = std::vector<Item>;

    explicit ListOfField(const FormField& field)
        : items_(std::make_shared<const List>(field.value ? std::get<List>(*field.value) : List())),
          commit_(field.commit) {}

    const Item& operator[](std::size_t row) const { return (*items_)[row]; }

    Result<> change(const std::function<void(List&)>& edit) const {
        List edited = *items_;
        edit(edited);
        return commit_ ? commit_(edited) : Result<>();
    }

    [[nodiscard]] FormTable tableFor(const FormField& field) const {
        const PropertyDesc& property = field.desc.property;
        return {.name = toQt(property.name),
                .label = field.desc.title(),
                .help = plainText(say(property.help)),
                .rowCount = items_->size(),
                .isMixed = !field.value,
                .remove =
                    [list = *this](std::size_t row) {
                        return list.change(
                            [row](List& items) { items.erase(items.begin() + static_cast<std::ptrdiff_t>(row)); });
                    },
                .reset = field.reset};
    }

private:
    std::shared_ptr<const List> items_;
    std::function<Result<>(const Value&)> commit_;
};

FormTable pointsTable(const FormField& field) {
    const PropertyDesc& property = field.desc.property;
    const ListOfField<Vec3> list(field);
    FormTable table = list.tableFor(field);
    for (int axis = 0; axis < property.pointSize; ++axis) {
        PropertyDesc column = property;
        column.name = std::string(1, "xyz"[axis]);
        column.kind = PropertyKind::Float;
        table.columns.push_back({column, {}, captionOf(property, static_cast<std::size_t>(axis))});
    }
    table.cell = [list](std::size_t row, std::size_t column) {
        return Value(widened(list[row][static_cast<int>(column)]));
    };
    table.set = [list](std::size_t row, std::size_t column, const Value& value) {
        return list.change([&](std::vector<Vec3>& points) {
            points[row][static_cast<int>(column)] = static_cast<float>(std::get<double>(value));
        });
    };
    // A scale of 0 would hide what it is for.
    const Vec3 first = property.pointSize == 3 && !property.isLength && unitOf(property).isEmpty() ? Vec3(1) : Vec3(0);
    table.add = [list, first] {
        return list.change(
            [first](std::vector<Vec3>& points) { points.push_back(points.empty() ? first : Vec3(points.back())); });
    };
    return table;
}

FormTable objectsTable(const Document& document, const FormField& field, ObjectId owner) {
    const ListOfField<ObjectId> list(field);
    FormTable table = list.tableFor(field);
    table.columns = {
        {Described("object", phrase("Component")).kind(PropertyKind::Text), offerOfObjects(document, owner.actor)}};
    table.cell = [&document, list, owner](std::size_t row, std::size_t /*column*/) {
        const ComponentDesc* sibling =
            list[row].actor.source == 0 ? findComponent(document.scene(), list[row].seenFrom(owner.actor)) : nullptr;
        return Value(sibling != nullptr ? '/' + sibling->name : objectPath(document.scene(), list[row]));
    };
    table.set = [&document, list, owner](std::size_t row, std::size_t /*column*/, const Value& path) {
        const Scene& scene = document.scene();
        return findObjectByPath(scene, std::get<std::string>(path), componentsOf(scene, owner.actor))
            .and_then([&](ObjectId object) {
                return list.change([&](std::vector<ObjectId>& objects) { objects[row] = object; });
            });
    };
    // It begins as the actor's own root.
    table.add = [list] { return list.change([](std::vector<ObjectId>& objects) { objects.emplace_back(); }); };
    return table;
}

} // namespace

FormRow rowFor(const Document& document, FormField field, ObjectId owner) {
    if (field.desc.property.kind == PropertyKind::Points) {
        return pointsTable(field);
    }
    if (field.desc.property.kind == PropertyKind::Objects) {
        return objectsTable(document, field, owner);
    }
    if (field.desc.offer.kind == Offer::Kind::None) {
        field.desc.offer = offerFor(document, field.desc.property, skeletonFor(document, owner, field.desc.property));
    }
    return field;
}

Described& Described::kind(PropertyKind kind) {
    property_.kind = kind;
    return *this;
}

Described& Described::range(double min, double max) {
    property_.min = min;
    property_.max = max;
    return *this;
}

Described& Described::unit(const char* unit) {
    property_.shown.unit = unit;
    return *this;
}

Described& Described::length() {
    property_.isLength = true;
    return *this;
}

Described& Described::names(NamedThing kind) {
    property_.shown.names = kind;
    return this->kind(PropertyKind::Text);
}

Described& Described::choices(std::vector<std::string> names, std::vector<const char*> captions) {
    property_.choices = std::move(names);
    property_.shown.captions = std::move(captions);
    return kind(PropertyKind::Choice);
}

} // namespace fl
