#include "widgets/editor/rule_form.h"

#include "core/model/scene/scene_query.h"
#include "widgets/common/property_words.h"
#include "widgets/editor/forms/bound.h"

#include <QCoreApplication>

namespace fl {
namespace {

class RuleRows {
    Q_DECLARE_TR_FUNCTIONS(RuleRows)

public:
    explicit RuleRows(Bound<ScatterDesc> rule) : rule_(std::move(rule)) {}

    std::vector<FormRow> make() {
        const char* cornerHelp = phrase("A corner of the box, or an end of the line.");
        rows_ = {
            FormSection{tr("Placing")},
            rule_.field(
                fieldOf(
                    &ScatterDesc::count,
                    Described("count", phrase("Count"), phrase("How many actors it places.")).range(0, maxComponents)),
                rule_.value),
            rule_.field(&ScatterDesc::layout,
                        Described("layout", phrase("Layout"),
                                  phrase("At random in the box between the two points, or evenly along the line."))
                            .choices({"area", "line"}, {phrase("Area"), phrase("Line")})),
            rule_.field(fieldOf(&ScatterDesc::from, Described("from", phrase("From"), cornerHelp).length()),
                        rule_.value),
            rule_.field(fieldOf(&ScatterDesc::to, Described("to", phrase("To"), cornerHelp).length()), rule_.value),
            rule_.field(&ScatterDesc::onGround,
                        Described("onGround", phrase("Follow Ground"),
                                  phrase("Each stands on the ground that is nearest to where it would be."))),
            rule_.field(&ScatterDesc::heightAboveGround,
                        Described("heightAboveGround", phrase("Height Above Ground"),
                                  phrase("How far above that its origin is, in metres."))
                            .length())};
        if (const std::size_t edits = rule_.value.omitted.size() + rule_.value.edits.size(); edits > 0) {
            addButton("resetRule", tr("Forget %1 edits to single actors").arg(countText(edits)), [](ScatterDesc& rule) {
                rule.omitted.clear();
                rule.edits.clear();
            });
        }
        addButton("addVariation", tr("Vary a property"), [](ScatterDesc& rule) {
            rule.variations.push_back({0, "rotation", {Vec3(0), Vec3(0, 360, 0)}, true});
        });
        for (std::size_t index = 0; index < rule_.value.variations.size(); ++index) {
            addVariation(index);
        }
        return std::move(rows_);
    }

private:
    void addButton(const char* name, const QString& text, const std::function<void(ScatterDesc&)>& change) {
        rows_.emplace_back(FormButton{QLatin1String(name), text, rule_.doing(change)});
    }

    /// It starts with the value that all have now, twice.
    static Variation variationOf(const Document& document, ObjectId object, std::string_view name) {
        const TypeDesc& type = *document.typeOf(object);
        const PropertyDesc& property = type.find(name) != nullptr ? *type.find(name) : type.properties.front();
        return {object.component, property.name, std::vector(2, document.value(object, property)),
                canBeRange(property)};
    }

    static bool canBeRange(const PropertyDesc& property) {
        return property.kind == PropertyKind::Float || property.kind == PropertyKind::Vector;
    }

    void addVariation(std::size_t index) {
        const ScatterDesc& rule = rule_.value;
        const Bound<Variation> variation = rule_.part(&ScatterDesc::variations).item(index);
        const Document& document = rule_.document;
        const ObjectId object{{rule.id}, variation.value.component};
        const TypeDesc& type = *document.typeOf(object);
        const PropertyDesc& property = *type.find(variation.value.property);
        std::vector<const char*> labels;
        std::ranges::transform(type.properties, std::back_inserter(labels),
                               [](const PropertyDesc& each) { return each.shown.label; });

        rows_.emplace_back(FormSection{tr("Variation %1").arg(index + 1)});
        rows_.emplace_back(variation.field(
            Described("component", phrase("Component"), phrase("The component whose property varies."))
                .choices(namesOf(rule.components)),
            rule.components[object.component].name, [&document, object](Variation& edited, const Value& name) {
                const std::uint32_t component =
                    indexOfName(componentsOf(document.scene(), object.actor), std::get<std::string>(name));
                edited = variationOf(document, {object.actor, component}, edited.property);
            }));
        rows_.emplace_back(variation.field(
            Described("property", phrase("Property"), property.help).choices(namesOf(type.properties), labels),
            property.name, [&document, object](Variation& edited, const Value& name) {
                edited = variationOf(document, object, std::get<std::string>(name));
            }));
        if (canBeRange(property)) {
            rows_.emplace_back(variation.field(
                Described("isRange", phrase("Is a Range"), phrase("Anywhere between two values, or one of a list.")),
                variation.value.isRange, [](Variation& edited, const Value& isRange) {
                    edited.isRange = std::get<bool>(isRange);
                    edited.values = std::vector{edited.values.front(), edited.values.back()};
                }));
        }
        addValues(variation, property, object);
        addButton("removeVariation", tr("Stop varying it"),
                  [index](ScatterDesc& edited) { eraseAt(edited.variations, index); });
    }

    void addValues(const Bound<Variation>& variation, const PropertyDesc& property, ObjectId object) {
        const std::vector<Value>& values = variation.value.values;
        for (std::size_t place = 0; place < values.size(); ++place) {
            FormField field = variation.field(property, values[place], [place](Variation& edited, const Value& value) {
                edited.values[place] = value;
            });
            field.desc.label = tr("Value %1").arg(place + 1);
            if (variation.value.isRange) {
                field.desc.label = place == 0 ? tr("Min") : tr("Max");
            }
            rows_.push_back(rowFor(rule_.document, std::move(field), object));
        }
        if (!variation.value.isRange) {
            rows_.emplace_back(FormButton{
                QStringLiteral("addValue"), tr("Add a value"),
                variation.doing([](Variation& edited) { edited.values.push_back(Value(edited.values.back())); })});
        }
        if (!variation.value.isRange && values.size() > 1) {
            rows_.emplace_back(FormButton{QStringLiteral("removeValue"), tr("Remove the last value"),
                                          variation.doing([](Variation& edited) { edited.values.pop_back(); })});
        }
    }

    Bound<ScatterDesc> rule_;
    std::vector<FormRow> rows_;
};

} // namespace

std::vector<FormRow> ruleRows(Document& document, std::uint32_t rule) {
    const QString title = RuleRows::tr("Edit the rule %1").arg(nameText(findScatter(document.scene(), rule)->name));
    return RuleRows(
               boundScene(document, title).part([rule](auto& scene) -> auto& { return *findScatter(scene, rule); }))
        .make();
}

} // namespace fl
