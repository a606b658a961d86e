#include "widgets/editor/definitions/command_forms.h"

#include "core/base/text.h"
#include "core/model/scene/scene_query.h"

namespace fl {

FormField objectField(const Bound<ObjectId>& object, const char* label) {
    FormField field = object.field(
        Described("object", label).kind(PropertyKind::Text), objectPath(object.document.scene(), object.value),
        [&document = object.document](ObjectId& edited, const Value& path) {
            return findObjectByPath(document.scene(), std::get<std::string>(path)).map([&](ObjectId found) {
                edited = found;
            });
        });
    field.desc.offer = offerOfObjects(object.document);
    return field;
}

Offer offerOfCVars() {
    return {Offer::Kind::Pick, [] {
                std::vector<PickItem> items;
                for (const CVarInfo& info : allCVars()) {
                    items.push_back({toQt(info.name), std::string(info.name), noIndex, plainText(say(info.help))});
                }
                return items;
            }};
}

std::vector<Field<CVarWrite>> cvarFields() {
    const auto setName = [](CVarWrite& write, const Value& name) {
        const CVarInfo& info = allCVars()[indexOfName(allCVars(), std::get<std::string>(name))];
        write = {info.id, info.defaultValue, write.source};
    };
    return {
        {Described("cvar", phrase("CVar")).kind(PropertyKind::Text),
         [](const CVarWrite& write) { return std::string(infoOf(write.cvar).name); }, setName},
        fieldOf(&CVarWrite::value, Described("value", phrase("Value")).range(-largestCoordinate, largestCoordinate))};
}

Result<> checkCVarWrite(const CVarWrite& write) {
    return parseCVarWrite(infoOf(write.cvar).name, shortest(write.value), write.source).map([](const CVarWrite&) {});
}

} // namespace fl
