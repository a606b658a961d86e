#include "core/io/capture/scene_fields.h"

#include "core/base/text.h"
#include "core/model/scene/material_fields.h"

namespace fl {

namespace {

template <class Id, class Items>
void assetId(Archive& archive, Id& id, Items Assets::* items) {
    // One more, so that None is 0.
    std::uint32_t stored = raw(id) + 1;
    archive(stored);
    if (archive.reads()) {
        archive.require(archive.context == nullptr || stored <= (*archive.context->assets.*items).size(),
                        phrase("asset"));
        id = Id{stored - 1};
    }
}

bool isAllowed(const CVarWrite& write) {
    return write.value >= infoOf(write.cvar).min && write.value <= infoOf(write.cvar).max;
}

bool fits(const Pose& pose, const Skeleton& skeleton) {
    return pose.jointCount() == skeleton.parents.size() &&
           pose.valueCount() == Pose(skeleton.parents.size(), skeleton.curveNames.size()).valueCount();
}

bool isValid(const Skeleton& skeleton) {
    const std::size_t joints = skeleton.parents.size();
    std::uint32_t joint = 0;
    return skeleton.jointNames.size() == joints && skeleton.inverseBind.size() == joints &&
           (skeleton.rootJoint < joints || skeleton.rootJoint == noIndex) && fits(skeleton.rest, skeleton) &&
           (skeleton.lastLods.empty() || skeleton.lastLods.size() == joints) &&
           std::ranges::all_of(skeleton.parents,
                               [&](std::uint32_t parent) { return parent < joint++ || parent == noIndex; });
}

bool isValid(const Mesh& mesh, const Assets& assets) {
    if (mesh.skeleton != SkeletonId::None && raw(mesh.skeleton) >= assets.skeletons.size()) {
        return false;
    }
    const Skeleton none;
    const Skeleton& skeleton = mesh.skeleton != SkeletonId::None ? assets[mesh.skeleton] : none;
    const auto isJoint = [&skeleton](std::size_t joint) { return joint < skeleton.parents.size(); };
    const auto areJoints = [&](const SkinWeights& each) { return std::ranges::all_of(each.joints, isJoint); };
    const auto isPerVertex = [&mesh](const auto& items) {
        return items.empty() || items.size() == mesh.vertices.size();
    };
    const auto areValid = [&](std::span<const Section> sections) {
        return std::ranges::all_of(sections, [&](const Section& section) {
            return std::size_t{section.firstIndex} + section.indexCount <= mesh.indices.size() &&
                   raw(section.material) < assets.materials.size();
        });
    };
    return (!mesh.clusters || mesh.clusters->fits(mesh)) && isPerVertex(mesh.skin) && isPerVertex(mesh.paint) &&
           mesh.coarser.size() < maxLods && areValid(mesh.sections) &&
           std::ranges::all_of(mesh.coarser, areValid, &MeshLod::sections) &&
           std::ranges::all_of(
               mesh.indices, [&mesh](std::uint32_t index) { return index < mesh.vertices.size(); }) &&
           std::ranges::all_of(mesh.skin, areJoints) && std::ranges::all_of(mesh.moreSkin, areJoints) &&
           (mesh.moreSkin.empty() || mesh.moreSkin.size() == mesh.skin.size()) &&
           std::ranges::all_of(mesh.jointShapes, isJoint, &JointShape::joint) &&
           std::ranges::all_of(
               mesh.morphs,
               [&](const Morph& morph) {
                   return morph.curve < skeleton.curveNames.size() && morph.offsets.size() == mesh.vertices.size() &&
                          isPerVertex(morph.normals);
               });
}

bool isValid(const ClipPart& part, const Assets& assets) {
    if (raw(part.skeleton) >= assets.skeletons.size()) {
        return false;
    }
    const Skeleton& skeleton = assets[part.skeleton];
    const auto isValidTrack = [&skeleton](const KeyTrack& track) {
        return track.index < (track.channel == Pose::Curves ? skeleton.curveNames.size() : skeleton.parents.size());
    };
    return std::ranges::all_of(part.keys, [&](const Pose& key) { return fits(key, skeleton); }) &&
           std::ranges::all_of(part.tracks.tracks(), isValidTrack);
}

bool isValid(const Clip& clip, const Assets& assets) {
    return clip.duration > 0 && std::isfinite(clip.duration) &&
           std::ranges::is_sorted(clip.parts, {}, &ClipPart::skeleton) &&
           std::ranges::all_of(clip.parts, [&assets](const ClipPart& part) { return isValid(part, assets); });
}

bool isValid(const Montage& montage, const Assets& assets) {
    return raw(montage.clip) < assets.clips.size() && !montage.sections.empty() &&
           std::ranges::all_of(
               montage.sections,
               [&montage](const MontageSection& section) {
                   return section.next == noIndex || section.next < montage.sections.size();
               });
}

bool isValidEdit(const MaterialEdit& edit) {
    return std::ranges::all_of(edit.properties, [](const auto& entry) {
        const PropertyDesc* property = materialType().find(entry.first);
        return property != nullptr && checkValue(*property, entry.second, {});
    });
}

} // namespace

void fields(Archive& archive, MeshId& id) {
    assetId(archive, id, &Assets::meshes);
}

void fields(Archive& archive, MaterialId& id) {
    assetId(archive, id, &Assets::materials);
}

void fields(Archive& archive, Pose& pose) {
    const std::size_t joints = archive.count(pose.jointCount(), Pose::Curves * sizeof(float));
    const std::size_t curves = archive.count(pose.valueCount() - Pose::Curves * pose.stride(), sizeof(float));
    if (archive.reads()) {
        pose = Pose(joints, curves);
    }
    for (int channel = Pose::Tx; channel <= Pose::Curves; ++channel) {
        archive.bytes(pose.channel(static_cast<Pose::Channel>(channel)),
                      (channel == Pose::Curves ? curves : joints) * sizeof(float));
    }
}

void fields(Archive& archive, Morph& morph) {
    auto& [curve, offsets, normals, reach] = morph;
    archive(curve, offsets);
    archive.since(2, normals, reach);
}

void fields(Archive& archive, JointShape& shape) {
    auto& [joint, center, radius, extent] = shape;
    archive(joint, center, radius);
    archive.since(2, extent);
    if (archive.isOlderThan(2)) {
        extent = Vec3(radius);
    }
}

void fields(Archive& archive, Mesh& mesh) {
    auto& [name, vertices, skin, indices, sections, bounds, skeleton, coarser, morphs, jointShapes, paint,
           hasAssumedLods, isPlaceholder, waves, clusters, moreSkin, isDraft] = mesh;
    archive(name, vertices, skin, indices, sections, bounds, skeleton, coarser, morphs, jointShapes, paint,
            hasAssumedLods, isPlaceholder, waves, clusters);
    archive.since(2, moreSkin);
}

void fields(Archive& archive, Skeleton& skeleton) {
    auto& [jointNames, parents, inverseBind, curveNames, rest, lastLods, rootJoint, up, size, jointIndex] = skeleton;
    archive(jointNames, parents, inverseBind, curveNames, rest, lastLods);
    archive.since(2, rootJoint, up, size);
}

void fields(Archive& archive, TrackSet& set) {
    SharedVector<KeyTrack> tracks = set.tracks();
    archive(tracks);
    if (archive.reads()) {
        archive.require(std::ranges::all_of(tracks, &KeyTrack::isWellFormed), phrase("asset"));
        set = TrackSet(tracks.copy());
    }
}

void fields(Archive& archive, Assets& assets) {
    auto& [materials, meshes, skeletons, clips, montages, materialIndex, meshIndex, clipIndex] = assets;
    archive(materials, meshes, skeletons, clips, montages);
}

void fields(Archive& archive, Clip& clip) {
    auto& [name, duration, parts, rootVelocity, notifies, markers] = clip;
    if (!archive.isOlderThan(2)) {
        archive(name, duration, parts, rootVelocity, notifies, markers);
        return;
    }
    ClipPart only;
    archive(name, only.skeleton, duration, only.keys, rootVelocity, notifies, markers, only.tracks);
    if (only.skeleton != SkeletonId::None) {
        parts.push_back(std::move(only));
    }
}

void checkAssets(const Archive& archive, const Assets& assets) {
    const auto isValidAsset = [&assets](const auto& asset) { return isValid(asset, assets); };
    for (const Material& material : assets.materials) {
        const Texture* texture = material.texture.get();
        archive.require(texture == nullptr ||
                            (texture->width > 0 && texture->height > 0 &&
                             texture->texels.size() == std::size_t{4} * texture->width * texture->height),
                        phrase("texture"));
    }
    archive.require(std::ranges::all_of(assets.skeletons, [](const Skeleton& each) { return isValid(each); }),
                    phrase("skeleton"));
    archive.require(std::ranges::all_of(assets.meshes, isValidAsset), phrase("mesh"));
    archive.require(std::ranges::all_of(assets.clips, isValidAsset), phrase("clip"));
    archive.require(std::ranges::all_of(assets.montages, isValidAsset), phrase("montage"));
}

void fields(Archive& archive, CVar& cvar) {
    // The names are string literals, so they end in a 0.
    const char* name = infoOf(cvar).name.data(); // NOLINT(bugprone-suspicious-stringview-data-usage)
    archive(name);
    if (archive.reads()) {
        const Result<CVar> found = findCVar(name);
        if (!found) {
            throw BadCapture(say("It sets the CVar %1, which this FrameLens does not have.", name));
        }
        cvar = *found;
    }
}

void fields(Archive& archive, CVarWrite& write) {
    archive(write.cvar, write.value, write.source);
    archive.require(isAllowed(write), phrase("value of a CVar"));
}

void fields(Archive& archive, CVars& cvars) {
    const std::size_t count = archive.count(enumCount<CVar>, 0);
    for (std::size_t i = 0; i < count; ++i) {
        const CVarInfo& info = allCVars()[archive.reads() ? 0 : i];
        const char* name = info.name.data(); // NOLINT(bugprone-suspicious-stringview-data-usage)
        CVarWrite write{info.id, cvars.value(info.id), cvars.setBy(info.id)};
        archive(name, write.value, write.source);
        // One that only the other version of the engine has is left out.
        if (const std::uint32_t known = indexOfName(allCVars(), name); archive.reads() && known != noIndex) {
            write.cvar = static_cast<CVar>(known);
            archive.require(isAllowed(write), phrase("value of a CVar"));
            cvars.set(write);
        }
    }
}

void fields(Archive& archive, Message& message) {
    std::string text = message.withoutFolders().english();
    archive(text);
    if (archive.reads()) {
        message = asValue(text);
    }
}

void fields(Archive& archive, NodeIdentity& node) {
    archive(node.name);
}

void fields(Archive& archive, ModelNode& origin) {
    auto& [import, node, reattached, deletedComponents] = origin;
    archive(import, node, reattached);
    archive.since(2, deletedComponents);
}

void fields(Archive& archive, ImportedModel& model) {
    auto& [assets, actors, graphs, bounds, warnings, failure, parts] = model;
    // The cause may quote the file, which need not have been a model at all.
    std::optional<Message> briefFailure;
    if (failure) {
        briefFailure = say("A model file could not be read when this capture was made.");
    }
    // Version 1 had one graph or none, which is stored as a list of that length is.
    archive(assets, actors, graphs, bounds, warnings, archive.reads() ? failure : briefFailure);
}

void fields(Archive& archive, ImportDesc& import) {
    auto& [name, path, role, deleted, model, virtualized, hasOneRig, scale] = import;
    std::string fileName = fileNameOf(path);
    archive(name, archive.reads() ? path : fileName, role, deleted, model, virtualized);
    archive.since(2, hasOneRig, scale);
    archive.require(scale >= static_cast<float>(leastImportScale) && scale <= largestNumber, phrase("model"));
    if (archive.isOlderThan(2)) {
        hasOneRig = true;
    }
}

void fields(Archive& archive, Scene& scene) {
    auto& [description, seed, multiThreadedAnimation, viewpoint, cvars, materials, meshes, graphs, montages, actors,
           scatters, actions, imports, draftGraphs, materialEdits, meshEdits, clipEdits, actorIndex, meshIndex] = scene;
    archive(description, seed, multiThreadedAnimation, viewpoint, cvars, materials, meshes, graphs, montages, actors,
            scatters, actions, imports, draftGraphs);
    archive.since(2, materialEdits, meshEdits, clipEdits);
    archive.require(std::ranges::all_of(materialEdits, isValidEdit), phrase("material"));
    for (const ClipEdit& edit : clipEdits) {
        archive.require(std::ranges::none_of(edit.curves, [](const CurveEdit& curve) { return curve.keys.empty(); }),
                        phrase("clip"));
    }
    for (const ImportDesc& import : imports) {
        archive.require(import.model != nullptr, phrase("model"));
        if (archive.reads()) {
            checkAssets(archive, import.model->assets);
        }
    }
}

void fields(Archive& archive, PropertyDesc& property) {
    auto& [name, help, effect, min, max, choices, pointSize, kind, defaultValue, group, isLength, shown] = property;
    archive(name, help, effect, min, max, choices, pointSize, kind, defaultValue, group, isLength);
    archive.since(2, shown);
}

void fields(Archive& archive, TransitionDesc& transition) {
    auto& [from, to, rule, blendSeconds, priority, atClipEnd] = transition;
    archive(from, to, rule, blendSeconds, priority);
    archive.since(2, atClipEnd);
}

void fields(Archive& archive, NodeDesc& node) {
    auto& [name, type, properties, pins, inputs, states, transitions, samples, place] = node;
    archive(name, type, properties, pins, inputs, states, transitions, samples);
    archive.since(2, place);
    archive.require(!place || glm::all(glm::lessThanEqual(glm::abs(*place), glm::vec2(largestNumber))),
                    phrase("number"));
}

void fields(Archive& archive, ScatterDesc& rule) {
    auto& [id, name, count, layout, from, to, components, variations, edits, omitted, onGround, heightAboveGround,
           settledHeights] = rule;
    archive(id, name, count, layout, from, to, components, variations, edits, omitted);
    archive.since(2, onGround, heightAboveGround, settledHeights);
}

void fields(Archive& archive, ReplaceDefinitions& replace) {
    auto& [definitions, assets] = replace;
    archive(definitions, assets);
    archive.require(definitions && assets, phrase("command"));
    if (archive.reads()) {
        checkAssets(archive, *assets);
    }
}

} // namespace fl
