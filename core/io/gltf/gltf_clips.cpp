#include "core/io/gltf/gltf_clips.h"

#include "core/anim/root_motion.h"

#include <algorithm>

namespace fl {
namespace {

constexpr EnumNames<Interpolation> interpolationNames{
    {Interpolation::Step, "STEP"}, {Interpolation::Linear, "LINEAR"}, {Interpolation::Cubic, "CUBICSPLINE"}};

constexpr float shortestClip = 1.0F / 60;

std::vector<GltfChannel> channelsOf(GltfFile& file, const GltfTree& tree, const JsonNode& animation) {
    static const std::map<std::string, Pose::Channel> parts{
        {"translation", Pose::Tx}, {"rotation", Pose::Rx}, {"scale", Pose::Sx}, {"weights", Pose::Curves}};
    const std::vector<JsonNode> samplers = animation.itemsOf("samplers");
    std::vector<GltfChannel> channels;
    for (const JsonNode& json : animation.itemsOf("channels")) {
        const std::uint32_t sampler = json["sampler"].whole();
        if (sampler >= samplers.size()) {
            json["sampler"].refuse(
                say("The index %1 is out of range: \"%2\" has %3 items.", sampler, "samplers", samplers.size()));
        }
        GltfChannel& channel = channels.emplace_back(GltfChannel{samplers[sampler]});
        const auto part = parts.find(json["target"]["path"].text());
        const std::uint32_t node = file.indexIfPresent("nodes", json["target"], "node");
        if (part != parts.end() && node != noIndex) {
            channel.node = node;
            channel.part = part->second;
            channel.tracks = channel.part == Pose::Curves ? morphWeightsOf(file, tree, node).size() : 1;
        }
    }
    return channels;
}

/// Exporters write a track for every channel of every joint, and most of those do nothing.
bool staysAtRest(const KeyTrack& track, const Pose& rest) {
    for (std::size_t component = 0; component < componentCountOf(track.channel); ++component) {
        const float atRest = rest.channel(static_cast<Pose::Channel>(track.channel + component))[track.index];
        if (track.values.front()[static_cast<int>(component)] != atRest) {
            return false;
        }
    }
    return track.isConstant();
}

class ClipReader {
public:
    ClipReader(GltfFile& file, GltfAccessors& accessors, const GltfRigs& rigs)
        : file_(file), accessors_(accessors), rigs_(rigs) {}

    void add(const GltfChannel& channel) {
        const JsonNode& sampler = channel.sampler;
        const GltfArrayPtr times = accessors_.checked(sampler["input"], 1);
        if (times->size() == 0 || !std::ranges::is_sorted(times->numbers)) {
            sampler["input"].refuse(say("A sampler needs at least one time, and its times must not fall."));
        }
        duration = std::max(duration, times->numbers.back());
        if (channel.tracks > 0) {
            addTracks(channel, *times);
        }
    }

    float duration = 0;
    std::map<std::uint32_t, std::vector<KeyTrack>> tracksByRig;

private:
    void addTracks(const GltfChannel& channel, const GltfArray& times) {
        const JsonNode& sampler = channel.sampler;
        auto interpolation = Interpolation::Linear;
        sampler.readIfPresent("interpolation", interpolation, [](const JsonNode& name) {
            return name.choice(say("interpolation"), interpolationNames);
        });
        const bool isMorph = channel.part == Pose::Curves;
        const std::size_t perKey = interpolation == Interpolation::Cubic ? 3 : 1;
        const std::size_t count = times.size() * perKey;
        const std::size_t vectorWidth = channel.part == Pose::Rx ? 4 : 3;
        const GltfArrayPtr values = accessors_.checked(sampler["output"], isMorph ? 1 : vectorWidth);
        if (values->size() < count * channel.tracks) {
            sampler["output"].refuse(say("It has %1 values, and its %2 times need %3.", values->size(), times.size(),
                                         count * channel.tracks));
        }
        file_.chargeMemory(count * channel.tracks * (sizeof(Vec4) + sizeof(float)), sampler);
        const GltfRigs::Place place = (isMorph ? rigs_.firstCurves : rigs_.joints)[channel.node];
        for (std::uint32_t i = 0; i < channel.tracks; ++i) {
            KeyTrack& track = tracksByRig[place.rig].emplace_back(
                KeyTrack{channel.part, place.index + i, interpolation, times.numbers});
            for (std::size_t key = 0; key < count; ++key) {
                track.values.push_back(values->at(key * channel.tracks + i));
            }
            if (channel.part == Pose::Tx && rigs_.isRootJoint[channel.node]) {
                // A cubic key's value stands between its two tangents.
                for (std::size_t key = perKey / 2; key < count; key += perKey) {
                    track.values[key] -= Vec4(rigs_.all[place.rig].shift, 0);
                }
            }
        }
    }

    GltfFile& file_;
    GltfAccessors& accessors_;
    const GltfRigs& rigs_;
};

} // namespace

std::vector<std::vector<GltfChannel>> readGltfChannels(GltfFile& file, const GltfTree& tree) {
    std::vector<std::vector<GltfChannel>> animations;
    for (const JsonNode& animation : file.list("animations")) {
        animations.push_back(channelsOf(file, tree, animation));
    }
    return animations;
}

std::vector<float> readGltfClips(GltfFile& file, GltfAccessors& accessors,
                                 std::span<const std::vector<GltfChannel>> animations, const ImportDesc& import,
                                 GltfRigs& rigs, Assets& assets) {
    DistinctNames names(import.assetPrefix());
    std::vector<float> durations;
    for (std::uint32_t index = 0; index < animations.size(); ++index) {
        const JsonNode& json = file.list("animations")[index];
        ClipReader reader(file, accessors, rigs);
        std::ranges::for_each(animations[index], [&reader](const GltfChannel& channel) { reader.add(channel); });
        durations.push_back(reader.duration);
        Clip& clip = assets.clips.emplace_back(
            Clip{names.take(textOf(json, "name"), "Clip", index), std::max(reader.duration, shortestClip)});
        for (auto& [rig, tracks] : reader.tracksByRig) {
            const Pose& rest = assets.skeletons[rig].rest;
            std::erase_if(tracks, [&rest](const KeyTrack& track) { return staysAtRest(track, rest); });
            const ClipPart& part = clip.parts.emplace_back(ClipPart{SkeletonId{rig}, {}, TrackSet(std::move(tracks))});
            if (const TrackSet::Layout* layout = part.tracks.layout()) {
                file.chargeMemory(std::span(layout->values).size_bytes(), json);
            }
            rigs.all[rig].clips.push_back(ClipId{index});
        }
    }
    for (std::uint32_t rig = 0; rig < rigs.all.size(); ++rig) {
        assets.skeletons[rig].rootJoint = findRootJoint(assets, SkeletonId{rig}, rigs.all[rig].clips);
    }
    return durations;
}

} // namespace fl
