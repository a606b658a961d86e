#include "core/assets/asset_merging.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace fl {
namespace {

/// By an asset's place in its own set, its place in the joined one.
using Places = std::vector<std::uint32_t>;

Places countingFrom(std::size_t first, std::size_t count) {
    Places places(count);
    std::iota(places.begin(), places.end(), static_cast<std::uint32_t>(first));
    return places;
}

struct NewIds {
    Places materials;
    Places skeletons;

    [[nodiscard]] Mesh renumbered(Mesh mesh) const {
        const auto renumber = [this](std::vector<Section>& sections) {
            for (Section& section : sections) {
                section.material = MaterialId{materials[raw(section.material)]};
            }
        };
        renumber(mesh.sections);
        std::ranges::for_each(mesh.coarser, renumber, &MeshLod::sections);
        if (mesh.skeleton != SkeletonId::None) {
            mesh.skeleton = SkeletonId{skeletons[raw(mesh.skeleton)]};
        }
        return mesh;
    }

    [[nodiscard]] Clip renumbered(Clip clip) const {
        for (ClipPart& part : clip.parts) {
            part.skeleton = SkeletonId{skeletons[raw(part.skeleton)]};
        }
        std::ranges::sort(clip.parts, {}, &ClipPart::skeleton);
        return clip;
    }
};

/// Gives each asset of a list once, by its name.
class Namesakes {
public:
    template <class Asset>
    explicit Namesakes(const std::vector<Asset>& assets) {
        for (std::uint32_t place = 0; place < assets.size(); ++place) {
            places_.emplace(assets[place].name, place);
        }
    }

    /// noIndex if there is none left.
    std::uint32_t take(const std::string& name) {
        const auto found = places_.lower_bound(name);
        if (found == places_.end() || found->first != name) {
            return noIndex;
        }
        return places_.extract(found).mapped();
    }

private:
    std::multimap<std::string, std::uint32_t> places_;
};

Places mergeMaterials(std::vector<Material>& all, const std::vector<Material>& edited) {
    Namesakes namesakes(all);
    Places places;
    for (const Material& material : edited) {
        const std::uint32_t place = namesakes.take(material.name);
        if (place != noIndex) {
            places.push_back(place);
            all[place] = material;
        } else {
            places.push_back(static_cast<std::uint32_t>(all.size()));
            all.push_back(material);
        }
    }
    return places;
}

/// Skeletons have no names, and two characters may have equal ones, which stay apart.
Places mergeSkeletons(std::vector<Skeleton>& all, const std::vector<Skeleton>& edited) {
    Places unclaimed = countingFrom(0, all.size());
    Places places;
    for (const Skeleton& skeleton : edited) {
        const auto equal = std::ranges::find_if(unclaimed, [&](std::uint32_t place) { return all[place] == skeleton; });
        if (equal != unclaimed.end()) {
            places.push_back(*equal);
            unclaimed.erase(equal);
        } else {
            places.push_back(static_cast<std::uint32_t>(all.size()));
            all.push_back(skeleton);
        }
    }
    return places;
}

template <class Asset, class Renumber>
Places addSuccessors(std::vector<Asset>& all, const std::vector<Asset>& edited, Renumber renumbered) {
    Namesakes namesakes(all);
    Places places;
    for (const Asset& given : edited) {
        Asset asset = renumbered(given);
        const std::uint32_t place = namesakes.take(asset.name);
        if (place != noIndex && all[place] == asset) {
            places.push_back(place);
            continue;
        }
        if (place != noIndex) {
            all[place].name += supersededSuffix;
        }
        places.push_back(static_cast<std::uint32_t>(all.size()));
        all.push_back(std::move(asset));
    }
    return places;
}

} // namespace

void appendAssets(Assets& all, const Assets& more) {
    const NewIds ids{countingFrom(all.materials.size(), more.materials.size()),
                     countingFrom(all.skeletons.size(), more.skeletons.size())};
    for (const Mesh& mesh : more.meshes) {
        all.meshes.push_back(ids.renumbered(mesh));
    }
    for (const Clip& clip : more.clips) {
        all.clips.push_back(ids.renumbered(clip));
    }
    all.materials.insert(all.materials.end(), more.materials.begin(), more.materials.end());
    all.skeletons.insert(all.skeletons.end(), more.skeletons.begin(), more.skeletons.end());
}

Assets mergeAssets(const Assets& running, const Assets& edited) {
    Assets merged = running;
    const NewIds ids{mergeMaterials(merged.materials, edited.materials),
                     mergeSkeletons(merged.skeletons, edited.skeletons)};
    const auto renumbered = [&ids](const auto& asset) { return ids.renumbered(asset); };
    addSuccessors(merged.meshes, edited.meshes, renumbered);
    const Places clips = addSuccessors(merged.clips, edited.clips, renumbered);
    addSuccessors(merged.montages, edited.montages, [&clips](Montage montage) {
        montage.clip = ClipId{clips[raw(montage.clip)]};
        return montage;
    });
    return merged;
}

} // namespace fl
