#include "core/io/gltf_rig.h"

#include "core/anim/key_tracks.h"

#include <algorithm>
#include <ranges>

namespace fl {

namespace {

constexpr float shortestClip = 1.0F / 60;

struct Channel {
    JsonNode sampler;
    std::uint32_t node = noIndex; ///< None for a channel that drives something which the engine does not have.
    Pose::Channel part = Pose::Tx;
};

class RigReader {
public:
    RigReader(GltfFile& file, GltfAccessors& accessors, const GltfTree& tree)
        : file_(file), accessors_(accessors), tree_(tree), moves_(tree.nodes.size()) {
        rig_.joints = rig_.anchors = rig_.firstCurves = std::vector(tree.nodes.size(), noIndex);
    }

    GltfRig read(const std::string& prefix) {
        std::vector<std::vector<Channel>> animations;
        std::ranges::transform(file_.list("animations"), std::back_inserter(animations),
                               [this](const JsonNode& each) { return channelsOf(each); });
        chooseJoints();
        addJoints();
        for (auto& [index, skin] : rig_.skins) {
            bind(file_.list("skins")[index], skin);
        }
        if (!curves_.empty()) {
            rig_.stillJoint = addJoint("(still)", noIndex, {});
        }
        Pose& rest = rig_.skeleton.rest = Pose(rest_.size(), curves_.size());
        for (std::size_t joint = 0; joint < rest_.size(); ++joint) {
            rest.setJoint(joint, rest_[joint]);
        }
        std::ranges::copy(curves_, rest.channel(Pose::Curves));

        DistinctNames names(prefix);
        for (std::size_t i = 0; i < animations.size(); ++i) {
            const JsonNode& animation = file_.list("animations")[i];
            file_.spend(rest.valueCount() * sizeof(float), animation);
            Clip clip{.name = names.take(textOf(animation, "name"), "Clip", i),
                      .skeleton = rest_.empty() ? SkeletonId::None : SkeletonId{0},
                      .keys = {rest}};
            std::ranges::for_each(animations[i], [&](const Channel& channel) { addTracks(channel, clip); });
            rig_.durations.push_back(std::exchange(clip.duration, std::max(clip.duration, shortestClip)));
            bakeIfEven(clip);
            file_.spend(clip.keys.size() * rest.valueCount() * sizeof(float), animation);
            rig_.clips.push_back(std::move(clip));
        }
        return std::move(rig_);
    }

private:
    std::vector<Channel> channelsOf(const JsonNode& animation) {
        const std::map<std::string, Pose::Channel> parts{
            {"translation", Pose::Tx}, {"rotation", Pose::Rx}, {"scale", Pose::Sx}, {"weights", Pose::Curves}};
        const std::vector<JsonNode> samplers = animation.itemsOf("samplers");
        std::vector<Channel> channels;
        for (const JsonNode& json : animation.itemsOf("channels")) {
            const std::uint32_t sampler = json["sampler"].whole();
            if (sampler >= samplers.size()) {
                json["sampler"].refuse(
                    say("The index %1 is out of range: \"%2\" has %3 items.", sampler, "samplers", samplers.size()));
            }
            Channel& channel = channels.emplace_back(Channel{samplers[sampler]});
            const auto part = parts.find(json["target"]["path"].text());
            const std::uint32_t node = file_.indexIfPresent("nodes", json["target"], "node");
            if (part != parts.end() && node != noIndex && (part->second != Pose::Curves || addCurves(node))) {
                channel.node = node;
                channel.part = part->second;
                moves_[node] = moves_[node] || channel.part != Pose::Curves;
            }
        }
        return channels;
    }

    /// False if it has no morphs.
    bool addCurves(std::uint32_t node) {
        const std::vector<float> weights =
            rig_.firstCurves[node] == noIndex ? morphWeightsOf(file_, tree_, node) : std::vector<float>();
        if (curves_.size() + weights.size() > maxGltfJoints) {
            file_.list("nodes")[node].refuse(say("The model animates more than %1 morphs.", maxGltfJoints));
        }
        for (std::size_t i = 0; i < weights.size(); ++i) {
            rig_.firstCurves[node] = std::min(rig_.firstCurves[node], static_cast<std::uint32_t>(curves_.size()));
            rig_.skeleton.curveNames.push_back(tree_.nodes[node].name + ' ' + morphName(node, i));
            curves_.push_back(weights[i]);
        }
        return rig_.firstCurves[node] != noIndex;
    }

    std::string morphName(std::uint32_t node, std::size_t morph) {
        const nlohmann::json& mesh = file_.list("meshes")[tree_.nodes[node].mesh].json();
        const nlohmann::json::json_pointer name("/extras/targetNames/" + std::to_string(morph));
        return mesh.contains(name) && mesh[name].is_string() ? mesh[name].get<std::string>()
                                                             : "morph " + std::to_string(morph);
    }

    std::vector<std::uint32_t> nodesOfSkin(const JsonNode& skin) {
        std::vector<std::uint32_t> nodes;
        std::ranges::transform(skin["joints"].items(), std::back_inserter(nodes),
                               [this](const JsonNode& each) { return file_.indexIn("nodes", each); });
        if (nodes.empty()) {
            skin.refuse(say("A skin needs at least one joint."));
        }
        return nodes;
    }

    void findAnchors() {
        std::vector<bool> leadsToJoint = moves_;
        for (const std::uint32_t node : std::views::reverse(tree_.order)) {
            if (const std::uint32_t parent = tree_.nodes[node].parent; parent != noIndex && leadsToJoint[node]) {
                leadsToJoint[parent] = true;
            }
        }
        for (const std::uint32_t node : tree_.order) {
            const std::uint32_t parent = tree_.nodes[node].parent;
            const bool underJoint = parent != noIndex && moves_[parent];
            moves_[node] = moves_[node] || (underJoint && leadsToJoint[node]);
            rig_.anchors[node] = !moves_[node] ? noIndex : underJoint ? rig_.anchors[parent] : parent;
        }
    }

    void chooseJoints() {
        std::vector<std::vector<std::uint32_t>> skins;
        for (const GltfNode& node : tree_.nodes) {
            if (node.inScene && node.skin != noIndex && rig_.skins.try_emplace(node.skin).second) {
                std::ranges::for_each(skins.emplace_back(nodesOfSkin(file_.list("skins")[node.skin])),
                                      [this](std::uint32_t joint) { moves_[joint] = true; });
            }
        }
        findAnchors();
        // One mesh is posed in one space, so joints that hang from different anchors take their ancestors with them.
        std::erase_if(skins, [this](const std::vector<std::uint32_t>& nodes) {
            return std::ranges::all_of(
                nodes, [&](std::uint32_t node) { return rig_.anchors[node] == rig_.anchors[nodes.front()]; });
        });
        for (std::uint32_t node : skins | std::views::join) {
            for (; node != noIndex; node = tree_.nodes[node].parent) {
                moves_[node] = true;
            }
        }
        findAnchors();
    }

    std::uint16_t addJoint(std::string name, std::uint32_t parent, const Transform& local) {
        if (rest_.size() >= maxGltfJoints) {
            file_.root().refuse(say("It has more than %1 joints and animated nodes.", maxGltfJoints));
        }
        rig_.skeleton.jointNames.push_back(std::move(name));
        rig_.skeleton.parents.push_back(parent);
        rig_.skeleton.inverseBind.emplace_back();
        rest_.push_back(local);
        return static_cast<std::uint16_t>(rest_.size() - 1);
    }

    void addJoints() {
        for (const std::uint32_t index : tree_.order) {
            if (const GltfNode& node = tree_.nodes[index]; moves_[index]) {
                rig_.joints[index] =
                    addJoint(node.name, node.parent != noIndex ? rig_.joints[node.parent] : noIndex, node.local);
            }
        }
    }

    /// A joint that two skins bind differently gets a child for the second.
    void bind(const JsonNode& json, GltfRig::Skin& skin) {
        const std::vector<std::uint32_t> nodes = nodesOfSkin(json);
        const std::optional<JsonNode> given = json.find("inverseBindMatrices");
        const GltfArrayPtr matrices = given ? accessors_.sound(*given, 16) : nullptr;
        if (matrices && matrices->size() < nodes.size()) {
            json.refuse(say("It has %1 joints and only %2 inverse bind matrices.", nodes.size(), matrices->size()));
        }
        skin.anchor = rig_.anchors[nodes.front()];
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Affine matrix =
                matrices ? affineOfColumns(std::span(matrices->numbers).subspan(16 * i, 16)) : Affine();
            const auto own = static_cast<std::uint16_t>(rig_.joints[nodes[i]]);
            std::vector<std::uint16_t>& bound = bound_[own];
            auto same = std::ranges::find(bound, matrix,
                                          [this](std::uint16_t joint) { return rig_.skeleton.inverseBind[joint]; });
            if (same == bound.end()) {
                const std::string name =
                    tree_.nodes[nodes[i]].name + " (bind " + std::to_string(bound.size() + 1) + ')';
                same = bound.insert(same, bound.empty() ? own : addJoint(name, own, {}));
                rig_.skeleton.inverseBind[*same] = matrix;
            }
            skin.joints.push_back(*same);
        }
    }

    void addTracks(const Channel& channel, Clip& clip) {
        const JsonNode& sampler = channel.sampler;
        const GltfArrayPtr times = accessors_.sound(sampler["input"], 1);
        if (times->size() == 0 || !std::ranges::is_sorted(times->numbers)) {
            sampler["input"].refuse(say("A sampler needs at least one time, and its times must not fall."));
        }
        clip.duration = std::max(clip.duration, times->numbers.back());
        if (channel.node == noIndex) {
            return;
        }
        auto interpolation = Interpolation::Linear;
        sampler.readIfPresent("interpolation", interpolation, [](const JsonNode& name) {
            return static_cast<Interpolation>(name.choice(say("interpolation"), {"STEP", "LINEAR", "CUBICSPLINE"}));
        });
        const bool isMorph = channel.part == Pose::Curves;
        const std::size_t tracks = isMorph ? morphWeightsOf(file_, tree_, channel.node).size() : 1;
        const std::size_t count = times->size() * (interpolation == Interpolation::Cubic ? 3 : 1);
        const GltfArrayPtr values = accessors_.sound(sampler["output"], isMorph ? 1 : channel.part == Pose::Rx ? 4 : 3);
        if (values->size() < count * tracks) {
            sampler["output"].refuse(
                say("It has %1 values, and its %2 times need %3.", values->size(), times->size(), count * tracks));
        }
        file_.spend(count * tracks * (sizeof(Vec4) + sizeof(float)), sampler);
        for (std::uint32_t i = 0; i < tracks; ++i) {
            KeyTrack& track = clip.tracks.emplace_back(
                KeyTrack{channel.part, (isMorph ? rig_.firstCurves : rig_.joints)[channel.node] + i, interpolation,
                         times->numbers});
            for (std::size_t key = 0; key < count; ++key) {
                track.values.push_back(values->at(key * tracks + i));
            }
        }
    }

    GltfFile& file_;
    GltfAccessors& accessors_;
    const GltfTree& tree_;
    GltfRig rig_;
    std::vector<bool> moves_; ///< By node: it is to be a joint.
    std::vector<Transform> rest_;
    std::vector<float> curves_;
    std::map<std::uint16_t, std::vector<std::uint16_t>> bound_;
};

} // namespace

GltfRig readGltfRig(GltfFile& file, GltfAccessors& accessors, const GltfTree& tree, const std::string& prefix) {
    return RigReader(file, accessors, tree).read(prefix);
}

std::vector<float> morphWeightsOf(GltfFile& file, const GltfTree& tree, std::uint32_t node) {
    if (tree.nodes[node].mesh == noIndex) {
        return {};
    }
    const JsonNode& mesh = file.list("meshes")[tree.nodes[node].mesh];
    std::size_t count = 0;
    for (const JsonNode& primitive : mesh.itemsOf("primitives")) {
        count = std::max(count, primitive.itemsOf("targets").size());
    }
    const JsonNode& own = file.list("nodes")[node];
    std::vector<float> weights;
    std::ranges::transform((own.find("weights") ? own : mesh).itemsOf("weights"), std::back_inserter(weights),
                           [](const JsonNode& each) { return each.real(); });
    weights.resize(count);
    return weights;
}

} // namespace fl
