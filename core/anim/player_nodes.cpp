// The nodes that play clips.
#include "core/anim/anim_proxy.h"
#include "core/anim/blend_space.h"

namespace fl {
namespace {

class Player : public AnimNode {
public:
    void initialize(AnimProxy& /*proxy*/) override {
        for (auto& [clip, playhead] : tracks) {
            playhead = {};
        }
    }

    bool cacheBones(const AnimProxy& proxy) override {
        return !tracks.empty() && std::ranges::all_of(tracks, [&](const Track& track) {
            return proxy.assets()[track.clip].skeleton == proxy.skeletonId();
        });
    }

    void describe(NodeRow& row) const override {
        if (!tracks.empty()) {
            row.time = tracks[heaviest].playhead.time;
            row.notes = tracks[heaviest].playhead.notes;
            row.active = heaviest;
        }
    }

    void carryOver(const AnimNode& old) override {
        const auto& before = static_cast<const Player&>(old);
        for (std::size_t i = 0; i < std::min(tracks.size(), before.tracks.size()); ++i) {
            tracks[i].playhead = tracks[i].clip == before.tracks[i].clip ? before.tracks[i].playhead : Playhead();
        }
        heaviest = before.heaviest < tracks.size() ? before.heaviest : 0;
    }

    std::string syncGroup;

protected:
    struct Track {
        ClipId clip{};
        Playhead playhead;
    };

    std::vector<Track> tracks;
    std::uint16_t heaviest = 0;
};

class SequencePlayer final : public Player {
public:
    void setUp(const Assets& /*assets*/) override { tracks.resize(clip != ClipId::None ? 1 : 0, {clip}); }

    void update(AnimProxy& proxy, NodeUpdate update) override {
        if (!tracks.empty()) {
            proxy.addPlayer({clip, &tracks[0].playhead, pin(proxy, 0) * update.deltaTime, update.weight, loop,
                             update.movesRoot, syncGroup, this});
        }
    }

    void evaluate(AnimProxy& proxy, Pose& out) override { proxy.sample(clip, tracks[0].playhead.time, out); }

    ClipId clip = ClipId::None;
    bool loop = true;
};

/// Its pins are its axes, and then its rate.
template <int axes>
class BlendSpace final : public Player {
public:
    void setUp(const Assets& assets) override {
        std::ranges::transform(desc().samples, std::back_inserter(tracks), [&](const SampleDesc& sample) {
            return Track{ClipId{indexOfName(assets.clips, sample.clip)}};
        });
    }

    void update(AnimProxy& proxy, NodeUpdate update) override {
        const std::span weights = weightsIn(proxy);
        weighSamples(desc().samples, axes, pin(proxy, 0), pin(proxy, axes - 1), weights);
        heaviest = static_cast<std::uint16_t>(std::ranges::max_element(weights) - weights.begin());
        // One cycle takes the weighted mean of their lengths.
        float cycle = 0;
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            cycle += weights[i] * proxy.assets()[tracks[i].clip].duration;
        }
        // Those of no weight follow too, so that they are in step when they get some.
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            const float step = pin(proxy, axes) * update.deltaTime * (proxy.assets()[tracks[i].clip].duration / cycle);
            proxy.addPlayer({tracks[i].clip, &tracks[i].playhead, step, update.weight * weights[i], true,
                             update.movesRoot, syncGroup, this});
        }
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        PoseMixer mixer(proxy.skeleton(), out);
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            mixer.add(weightsIn(proxy)[i],
                      [&](Pose& pose) { proxy.sample(tracks[i].clip, tracks[i].playhead.time, pose); });
        }
        mixer.finish();
    }

private:
    [[nodiscard]] std::span<float> weightsIn(AnimProxy& proxy) const {
        return proxy.values().subspan(info().firstRuleOrSample(), tracks.size());
    }
};

} // namespace

void registerPlayerNodes(TypeList<AnimNode>& types) {
    const PinDesc rate{"rate", phrase("Its speed; 1 is as it was made."), 1};
    const PinDesc x{"x", phrase("Its point along the first axis.")};
    const PropertyDesc group{
        "syncGroup", phrase("Of the players with the same one, the heaviest leads and the others match its phase.")};
    types.add<SequencePlayer>("SequencePlayer", phrase("Plays one clip."))
        .shape({.pins = {rate}})
        .property(&SequencePlayer::clip, {"clip", phrase("The clip to play.")})
        .property(&SequencePlayer::loop,
                  {"loop", phrase("Starts again at the end, and otherwise holds the last pose.")})
        .property(&Player::syncGroup, group);
    types.add<BlendSpace<1>>("BlendSpace1D", phrase("Blends the clips that stand nearest to a point on a line."))
        .shape({.pins = {x, rate}, .sampleAxes = 1})
        .property(&Player::syncGroup, group);
    types.add<BlendSpace<2>>("BlendSpace2D", phrase("Blends the clips that stand nearest to a point in a plane."))
        .shape({.pins = {x, {"y", phrase("Its point along the second axis.")}, rate}, .sampleAxes = 2})
        .property(&Player::syncGroup, group);
}

} // namespace fl
