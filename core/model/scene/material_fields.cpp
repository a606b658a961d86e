#include "core/model/scene/material_fields.h"

namespace fl {

const std::vector<Field<Material>>& materialFields() {
    static const std::vector<Field<Material>> fields{
        fieldOf(&Material::color, {.name = "color",
                                   .help = phrase("A texture, if it has one, is multiplied by it."),
                                   .min = 0,
                                   .max = 1,
                                   .kind = PropertyKind::Color,
                                   .shown = {phrase("Base Color")}}),
        fieldOf(&Material::opacity, {.name = "opacity",
                                     .help = phrase("Under 1 it is translucent, and does not occlude."),
                                     .min = 0,
                                     .max = 1,
                                     .shown = {phrase("Opacity")}}),
        fieldOf(&Material::gloss, {.name = "gloss",
                                   .help = phrase("The strength of its highlight, from 0 to 1."),
                                   .min = 0,
                                   .max = 1,
                                   .shown = {phrase("Gloss")}}),
        fieldOf(&Material::masked,
                {.name = "masked",
                 .help = phrase(
                     "It has holes, and so does not occlude: where its texture is clear, or else as a lattice has."),
                 .shown = {phrase("Masked")}}),
        fieldOf(&Material::blended, {.name = "translucent",
                                     .help = phrase("It is blended even at an opacity of 1, by its texture's alpha."),
                                     .shown = {phrase("Translucent")}}),
        fieldOf(&Material::twoSided,
                {.name = "twoSided", .help = phrase("Its back faces are drawn too."), .shown = {phrase("Two Sided")}}),
        fieldOf(&Material::glowCurve, {.name = "glowCurve",
                                       .help = phrase("An animation curve that lights it up on a skinned mesh."),
                                       .shown = {.label = phrase("Glow Curve"), .names = NamedThing::Curve}}),
    };
    return fields;
}

const TypeDesc& materialType() {
    static const TypeDesc type = [] {
        TypeDesc described{"material"};
        std::ranges::transform(materialFields(), std::back_inserter(described.properties), &Field<Material>::property);
        return described;
    }();
    return type;
}

void applyProperties(Material& material, const Properties& properties) {
    for (const Field<Material>& field : materialFields()) {
        if (const auto found = properties.find(field.property.name); found != properties.end()) {
            field.set(material, found->second);
        }
    }
    if (!material.masked) {
        material.alphaCutoff.reset();
    }
}

Properties propertiesApartFrom(const Material& material, const Material& base) {
    Properties properties;
    for (const Field<Material>& field : materialFields()) {
        if (field.get(material) != field.get(base)) {
            properties[field.property.name] = field.get(material);
        }
    }
    return properties;
}

} // namespace fl
