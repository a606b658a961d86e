#include "core/assets/asset_edits.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace fl {
namespace {

/// A new version of the model may have given it more LODs than there are sizes.
void setLodScreenSizes(Mesh& mesh, std::span<const float> sizes) {
    for (std::size_t lod = 0; lod < mesh.coarser.size(); ++lod) {
        float& size = mesh.coarser[lod].screenSize;
        if (lod < sizes.size()) {
            size = sizes[lod];
        } else if (lod > 0) {
            size = std::min(size, mesh.coarser[lod - 1].screenSize / 2);
        }
    }
    mesh.hasAssumedLods = false;
}

/// Those that a shorter version of the clip has no room for come at its end.
std::vector<ClipMark> marksWithin(std::vector<ClipMark> marks, float duration) {
    for (ClipMark& mark : marks) {
        mark.time = std::min(mark.time, lastMarkTime(duration));
    }
    std::ranges::stable_sort(marks, {}, &ClipMark::time);
    return marks;
}

/// Gives its place among the skeleton's curves.
std::uint32_t requireCurve(Assets& assets, SkeletonId id, const std::string& name) {
    Skeleton& skeleton = assets.skeletons[raw(id)];
    std::vector<std::string>& names = skeleton.curveNames;
    const auto place = static_cast<std::uint32_t>(std::ranges::find(names, name) - names.begin());
    if (place < names.size()) {
        return place;
    }
    names.push_back(name);
    skeleton.rest = skeleton.rest.withCurves(names.size());
    for (Clip& clip : assets.clips) {
        for (ClipPart& part : clip.parts) {
            if (part.skeleton == id && !part.keys.empty() &&
                part.keys.front().valueCount() != skeleton.rest.valueCount()) {
                for (Pose& key : part.keys.edit()) {
                    key = key.withCurves(names.size());
                }
            }
        }
    }
    return place;
}

} // namespace

Result<> checkLodScreenSizes(std::span<const float> sizes) {
    if (sizes.size() >= maxLods || std::ranges::adjacent_find(sizes, std::less_equal()) != sizes.end()) {
        return fail(
            say("Each LOD's screen size must be smaller than the one before, and a mesh has at most %1.", maxLods - 1));
    }
    return {};
}

float lastMarkTime(float duration) {
    return std::nextafter(duration, 0.0F);
}

void applyEdit(Assets& assets, const MeshEdit& edit) {
    const std::uint32_t index = raw(assets.meshNamed(edit.name));
    if (index == noIndex) {
        return;
    }
    Mesh& mesh = assets.meshes[index];
    const auto fillSlots = [&](std::vector<Section>& sections) {
        for (Section& section : sections) {
            const auto slot = edit.slots.find(assets[section.material].name);
            const std::uint32_t material = slot != edit.slots.end() ? raw(assets.materialNamed(slot->second)) : noIndex;
            if (material != noIndex) {
                section.material = MaterialId{material};
            }
        }
    };
    fillSlots(mesh.sections);
    std::ranges::for_each(mesh.coarser, fillSlots, &MeshLod::sections);
    if (edit.lodScreenSizes) {
        setLodScreenSizes(mesh, *edit.lodScreenSizes);
    }
}

void applyEdit(Assets& assets, const ClipEdit& edit) {
    const std::uint32_t index = raw(assets.clipNamed(edit.name));
    if (index == noIndex) {
        return;
    }
    Clip& clip = assets.clips[index];
    if (edit.notifies) {
        clip.notifies = marksWithin(*edit.notifies, clip.duration);
    }
    if (edit.markers) {
        clip.markers = marksWithin(*edit.markers, clip.duration);
        // Syncing divides by the time from one marker to the next.
        const auto repeats = std::ranges::unique(clip.markers, {}, &ClipMark::time);
        clip.markers.erase(repeats.begin(), repeats.end());
    }
    if (edit.curves.empty()) {
        return;
    }
    for (ClipPart& part : clip.parts) {
        std::vector<KeyTrack> tracks = part.tracks.tracks().copy();
        for (const CurveEdit& curve : edit.curves) {
            KeyTrack track{Pose::Curves, requireCurve(assets, part.skeleton, curve.name)};
            for (const auto& [time, value] : curve.keys) {
                track.times.push_back(time);
                track.values.emplace_back(value, 0, 0, 0);
            }
            tracks.push_back(std::move(track));
        }
        part.tracks = TrackSet(std::move(tracks));
    }
}

} // namespace fl
