#include "core/assets/lods/bone_lods.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace fl {
namespace {

/// Eight pixels of 1,080, as a share of the picture's height.
constexpr float largestReachLeftOut = 8.0F / 1080;
constexpr float unlimitedReach = std::numeric_limits<float>::infinity();

template <class Item>
void moveToPlaces(std::vector<Item>& items, std::span<const std::uint32_t> places) {
    std::vector<Item> moved(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        moved[places[i]] = std::move(items[i]);
    }
    items = std::move(moved);
}

void moveToPlaces(Pose& pose, std::span<const std::uint32_t> places) {
    const Pose old = pose;
    for (std::size_t joint = 0; joint < places.size(); ++joint) {
        pose.setJoint(places[joint], old.joint(joint));
    }
}

/// One skeleton with all that refers to its joints.
struct SkeletonUsers {
    Skeleton& skeleton;
    std::vector<Mesh*> meshes;
    std::vector<ClipPart*> parts;

    /// How far each joint is ever from its rest position, in its parent's space.
    [[nodiscard]] std::vector<float> travels() const {
        std::vector<float> most(skeleton.parents.size());
        const auto note = [&](std::size_t joint, Vec3 position) {
            most[joint] = std::max(most[joint], glm::distance(position, skeleton.rest.joint(joint).position));
        };
        for (const ClipPart* part : parts) {
            for (const Pose& key : part->keys) {
                for (std::size_t joint = 0; joint < most.size(); ++joint) {
                    note(joint, key.joint(joint).position);
                }
            }
            for (const KeyTrack& track : part->tracks.tracks()) {
                // A cubic track has tangents on both sides of each value.
                const std::size_t step = track.interpolation == Interpolation::Cubic ? 3 : 1;
                for (std::size_t i = step / 2; track.channel == Pose::Tx && i < track.values.size(); i += step) {
                    note(track.index, track.values[i]);
                }
            }
        }
        return most;
    }

    /// How far from each joint are the vertices that it and the joints below it move, in component space.
    [[nodiscard]] std::vector<float> reaches(const std::set<std::string>& alwaysRequired) const {
        std::vector<Affine> placed(skeleton.parents.size());
        skeleton.putAtRest(0, placed);
        std::vector<float> reach(placed.size());
        for (const Mesh* mesh : meshes) {
            for (const JointShape& shape : mesh->jointShapes) {
                const Box box = transformed({shape.center, shape.extent}, placed[shape.joint]);
                const float own = glm::distance(box.center, placed[shape.joint].position()) + box.radius();
                reach[shape.joint] = std::max(reach[shape.joint], own);
            }
        }
        const std::vector<float> travel = travels();
        for (std::size_t joint = placed.size(); joint-- > 0;) {
            const std::uint32_t parent = skeleton.parents[joint];
            if (parent == noIndex || joint == skeleton.rootJoint ||
                alwaysRequired.contains(skeleton.jointNames[joint])) {
                reach[joint] = unlimitedReach;
            }
            if (parent != noIndex && reach[joint] > 0) {
                reach[joint] += glm::length(placed[parent].vector(Vec3(travel[joint])));
                const float length = glm::distance(placed[joint].position(), placed[parent].position());
                reach[parent] = std::max(reach[parent], length + reach[joint]);
            }
        }
        return reach;
    }

    /// It goes by the mesh that takes this LOD nearest to the camera, since any may lead the others.
    [[nodiscard]] float reachLeftOutAt(std::size_t lod) const {
        float least = unlimitedReach;
        for (const Mesh* mesh : meshes) {
            if (lod <= mesh->coarser.size()) {
                const float diameter = 2 * boxAround(mesh->vertices, &Vertex::position).radius();
                least = std::min(least, largestReachLeftOut * diameter / mesh->coarser[lod - 1].screenSize);
            }
        }
        return std::isfinite(least) ? least : 0;
    }

    void followJointsTo(std::span<const std::uint32_t> places) const {
        for (Mesh* mesh : meshes) {
            for (SharedVector<SkinWeights>* skin : {&mesh->skin, &mesh->moreSkin}) {
                for (SkinWeights& weights : skin->edit()) {
                    for (std::uint16_t& joint : weights.joints) {
                        joint = static_cast<std::uint16_t>(places[joint]);
                    }
                }
            }
            for (JointShape& shape : mesh->jointShapes) {
                shape.joint = places[shape.joint];
            }
        }
        for (ClipPart* part : parts) {
            for (Pose& key : part->keys.edit()) {
                moveToPlaces(key, places);
            }
            std::vector<KeyTrack> tracks = part->tracks.tracks().copy();
            for (KeyTrack& track : tracks) {
                track.index = track.channel != Pose::Curves ? places[track.index] : track.index;
            }
            part->tracks = TrackSet(std::move(tracks));
        }
    }
};

} // namespace

std::vector<std::uint32_t> sortJointsByLod(Skeleton& skeleton) {
    std::vector<std::uint32_t> order(skeleton.parents.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t joint) { return skeleton.lastLods[joint]; });
    std::vector<std::uint32_t> places(order.size());
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        places[order[place]] = place;
    }
    const auto follow = [&places](std::uint32_t& joint) { joint = joint != noIndex ? places[joint] : noIndex; };
    std::ranges::for_each(skeleton.parents, follow);
    follow(skeleton.rootJoint);
    moveToPlaces(skeleton.jointNames, places);
    moveToPlaces(skeleton.parents, places);
    moveToPlaces(skeleton.inverseBind, places);
    moveToPlaces(skeleton.lastLods, places);
    moveToPlaces(skeleton.rest, places);
    return places;
}

void assumeBoneLods(Assets& assets, const std::set<std::string>& alwaysRequired) {
    std::vector<SkeletonUsers> all;
    all.reserve(assets.skeletons.size());
    for (Skeleton& skeleton : assets.skeletons) {
        all.push_back({skeleton});
    }
    for (Mesh& mesh : assets.meshes) {
        if (!mesh.skin.empty()) {
            all[raw(mesh.skeleton)].meshes.push_back(&mesh);
        }
    }
    for (Clip& clip : assets.clips) {
        for (ClipPart& part : clip.parts) {
            all[raw(part.skeleton)].parts.push_back(&part);
        }
    }
    for (const SkeletonUsers& users : all) {
        if (std::ranges::all_of(users.meshes, [](const Mesh* mesh) { return mesh->coarser.empty(); })) {
            continue;
        }
        const std::vector<float> reach = users.reaches(alwaysRequired);
        std::vector<std::uint8_t>& lastLods = users.skeleton.lastLods;
        lastLods.assign(reach.size(), maxLods);
        for (std::size_t lod = maxLods - 1; lod > 0; --lod) {
            const float leftOut = users.reachLeftOutAt(lod);
            for (std::size_t joint = 0; joint < reach.size(); ++joint) {
                lastLods[joint] = reach[joint] < leftOut ? static_cast<std::uint8_t>(lod - 1) : lastLods[joint];
            }
        }
        users.followJointsTo(sortJointsByLod(users.skeleton));
    }
}

} // namespace fl
