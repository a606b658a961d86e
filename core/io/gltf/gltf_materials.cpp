#include "core/io/gltf/gltf_materials.h"

#include "core/base/hash.h"
#include "core/base/trig.h"
#include "core/io/image_file.h"

namespace fl {

namespace {

constexpr std::uint32_t glNearest = 9728;
constexpr std::uint32_t glClampToEdge = 33071;
constexpr std::uint32_t glMirroredRepeat = 33648;
/// Enough for a pane to be seen and clicked.
constexpr float opacityOfClearGlass = 0.25F;

Wrap wrapOf(const JsonNode& sampler, const char* key) {
    const std::uint32_t mode = integerOr(sampler, key, 0);
    if (mode == glClampToEdge) {
        return Wrap::Clamp;
    }
    return mode == glMirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

} // namespace

std::shared_ptr<const Texture> GltfMaterials::image(const JsonNode& number) {
    const JsonNode& described = file_.item("images", number);
    const auto [entry, isNew] = images_.try_emplace(number.whole());
    if (!isNew) {
        return entry->second;
    }
    try {
        const std::string bytes = described.find("uri") ? file_.resource(described["uri"], GltfFile::Resource::Picture)
                                                        : std::string(file_.view(described["bufferView"]));
        std::shared_ptr<const Texture>& same = imagesByContent_[hashBytes(std::as_bytes(std::span(bytes)), 0)];
        if (!same) {
            Texture texture = described.orRefuse(decodeImage(bytes));
            file_.chargeMemory(texture.texels.size(), described);
            same = std::make_shared<const Texture>(std::move(texture));
        }
        entry->second = same;
    } catch (const ReadFailure& failure) {
        file_.warn(say("Image %1 is left out. %2", number.whole(), failure.error.message));
    }
    return entry->second;
}

void GltfMaterials::readTexture(const JsonNode& info, Material& material, GltfMaterialBinding& binding) {
    const JsonNode& texture = file_.item("textures", info["index"]);
    const std::optional<JsonNode> source = extensionOf(texture, "EXT_texture_webp").value_or(texture).find("source");
    if (!source) {
        file_.warn(say("Texture %1 is left out: it has no PNG, JPEG or WebP picture.", info["index"].whole()));
        return;
    }
    material.texture = image(*source);
    if (const std::optional<JsonNode> number = texture.find("sampler")) {
        const JsonNode& sampler = file_.item("samplers", *number);
        material.wrap = {wrapOf(sampler, "wrapS"), wrapOf(sampler, "wrapT")};
        material.sharpTexels = integerOr(sampler, "magFilter", 0) == glNearest;
    }
    binding.uvSet = integerOr(info, "texCoord", 0);
    if (const std::optional<JsonNode> transform = extensionOf(info, "KHR_texture_transform")) {
        const std::vector offset = floatsOr(*transform, "offset", {0, 0});
        const std::vector scale = floatsOr(*transform, "scale", {1, 1});
        const double angle = std::fmod(floatOr(*transform, "rotation", 0), 2 * pi);
        binding.uvSet = integerOr(*transform, "texCoord", *binding.uvSet);
        binding.offset = {offset[0], offset[1]};
        binding.alongU = glm::vec2(cosine(angle), -sine(angle)) * scale[0];
        binding.alongV = glm::vec2(sine(angle), cosine(angle)) * scale[1];
    }
}

const GltfMaterialBinding& GltfMaterials::bindingOf(std::uint32_t index) {
    const auto [entry, isNew] = bindings_.try_emplace(index);
    GltfMaterialBinding& binding = entry->second;
    if (!isNew) {
        return binding;
    }
    const nlohmann::json nothing = nlohmann::json::object();
    const JsonNode none(nothing, "", "");
    const JsonNode& node = index != noIndex ? file_.list("materials")[index] : none;
    const std::optional<JsonNode> glossy = extensionOf(node, "KHR_materials_pbrSpecularGlossiness");
    const JsonNode surface = glossy.value_or(node.find("pbrMetallicRoughness").value_or(none));
    const std::vector factor = floatsOr(surface, glossy ? "diffuseFactor" : "baseColorFactor", {1, 1, 1, 1});
    const std::string alphaMode = textOf(node, "alphaMode");

    // The viewport takes the square of a colour for its linear value.
    Material material{.color = glm::sqrt(glm::clamp(Vec3(factor[0], factor[1], factor[2]), 0.0F, 1.0F))};
    material.gloss = std::clamp(
        glossy ? floatOr(surface, "glossinessFactor", 1) : 1 - floatOr(surface, "roughnessFactor", 1), 0.0F, 1.0F);
    material.blended = alphaMode == "BLEND";
    material.masked = alphaMode == "MASK";
    material.opacity = material.blended || material.masked ? std::clamp(factor[3], 0.0F, 1.0F) : 1;
    // Glass is written as OPAQUE.
    const std::optional<JsonNode> glass = extensionOf(node, "KHR_materials_transmission");
    if (const float transmitted = glass ? std::min(floatOr(*glass, "transmissionFactor", 0), 1.0F) : 0;
        transmitted > 0) {
        material.blended = true;
        material.opacity *= glm::mix(1.0F, opacityOfClearGlass, transmitted);
    }
    material.alphaCutoff = material.masked ? std::optional(floatOr(node, "alphaCutoff", 0.5F)) : std::nullopt;
    material.twoSided = flagOf(node, "doubleSided");
    if (const std::optional<JsonNode> info = surface.find(glossy ? "diffuseTexture" : "baseColorTexture")) {
        readTexture(*info, material, binding);
    }

    const std::array numbers{material.color.r, material.color.g, material.color.b,
                             material.opacity, material.gloss,   material.alphaCutoff.value_or(0)};
    const std::uint64_t hash =
        hashBytes(std::as_bytes(std::span(numbers)), std::hash<const Texture*>()(material.texture.get()));
    const auto [first, last] = byContent_.equal_range(hash);
    if (const auto same = std::find_if(first, last, [&](const auto& each) { return each.second.first == material; });
        same != last) {
        binding.material = same->second.second;
        return binding;
    }
    binding.material = MaterialId{static_cast<std::uint32_t>(materials_.size())};
    byContent_.emplace(hash, std::pair(material, binding.material));
    material.name = names_.take(index != noIndex ? textOf(node, "name") : "Default", "Material", index);
    materials_.push_back(std::move(material));
    return binding;
}

} // namespace fl
