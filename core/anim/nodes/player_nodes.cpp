// The nodes that play clips.
#include "core/anim/anim_proxy.h"
#include "core/model/scene/sample_weights.h"

namespace fl {
namespace {

class Player : public AnimNode {
public:
    void initialize(AnimProxy& /*proxy*/) override {
        for (auto& [clip, playhead] : tracks_) {
            playhead = {};
        }
    }

    bool cacheBones(const AnimProxy& proxy) override {
        return !tracks_.empty() &&
               std::ranges::all_of(tracks_, [&](const Track& track) { return proxy.canPlay(track.clip); });
    }

    [[nodiscard]] std::optional<ClipId> foreignClip(const AnimProxy& proxy) const override {
        const auto found =
            std::ranges::find_if(tracks_, [&](const Track& track) { return proxy.isForeign(track.clip); });
        return found != tracks_.end() ? std::optional(found->clip) : std::nullopt;
    }

    [[nodiscard]] std::optional<ClipEnd> clipEnd(const AnimProxy& proxy) const override {
        if (tracks_.empty()) {
            return std::nullopt;
        }
        const auto& [clip, playhead] = tracks_[heaviest_];
        // A player's last pin is its rate.
        const float rate = pin(proxy, info().shape.pins.size() - 1);
        return ClipEnd{rate < 0 ? playhead.time : proxy.assets()[clip].duration - playhead.time, std::abs(rate)};
    }

    void describe(NodeRow& row) const override {
        if (!tracks_.empty()) {
            row.time = tracks_[heaviest_].playhead.time;
            row.notes = tracks_[heaviest_].playhead.notes;
            row.active = heaviest_;
        }
    }

    void carryOver(const AnimNode& old) override {
        const auto& before = static_cast<const Player&>(old);
        for (std::size_t i = 0; i < std::min(tracks_.size(), before.tracks_.size()); ++i) {
            tracks_[i].playhead =
                tracks_[i].clip == before.tracks_[i].clip ? before.tracks_[i].playhead : PlayPosition();
        }
        heaviest_ = before.heaviest_ < tracks_.size() ? before.heaviest_ : 0;
    }

    std::string syncGroup;

protected:
    struct Track {
        ClipId clip{};
        PlayPosition playhead;
    };

    std::vector<Track> tracks_;
    std::uint16_t heaviest_ = 0;
};

class SequencePlayer final : public Player {
public:
    void setUp(const Assets& /*assets*/) override { tracks_.resize(clip != ClipId::None ? 1 : 0, {clip}); }

    void update(AnimProxy& proxy, NodeUpdate update) override {
        if (!tracks_.empty()) {
            proxy.addPlayer({.clip = clip,
                             .playhead = &tracks_[0].playhead,
                             .step = pin(proxy, 0) * update.deltaTime,
                             .weight = update.weight,
                             .loops = loop,
                             .movesRoot = update.movesRoot,
                             .group = syncGroup,
                             .owner = this});
        }
    }

    void evaluate(AnimProxy& proxy, Pose& out) override { proxy.sample(clip, tracks_[0].playhead.time, out); }

    ClipId clip = ClipId::None;
    bool loop = true;
};

/// Its pins are its axes, and then its rate.
template <int axes>
class BlendSpace final : public Player {
public:
    void setUp(const Assets& assets) override {
        std::ranges::transform(desc().samples, std::back_inserter(tracks_),
                               [&](const SampleDesc& sample) { return Track{assets.clipNamed(sample.clip)}; });
    }

    void update(AnimProxy& proxy, NodeUpdate update) override {
        const std::span weights = weightsIn(proxy);
        weighSamples(desc().samples, axes, pin(proxy, 0), pin(proxy, axes - 1), weights);
        heaviest_ = static_cast<std::uint16_t>(std::ranges::max_element(weights) - weights.begin());
        // One cycle takes the weighted mean of their lengths.
        float cycle = 0;
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            cycle += weights[i] * proxy.assets()[tracks_[i].clip].duration;
        }
        // Those of no weight follow too, so that they are in step when they get some.
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const float step = pin(proxy, axes) * update.deltaTime * (proxy.assets()[tracks_[i].clip].duration / cycle);
            proxy.addPlayer({.clip = tracks_[i].clip,
                             .playhead = &tracks_[i].playhead,
                             .step = step,
                             .weight = update.weight * weights[i],
                             .loops = true,
                             .movesRoot = update.movesRoot,
                             .group = syncGroup,
                             .owner = this});
        }
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        PoseMixer mixer(proxy, out);
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            mixer.add(weightsIn(proxy)[i],
                      [&](Pose& pose) { proxy.sample(tracks_[i].clip, tracks_[i].playhead.time, pose); });
        }
        mixer.finish();
    }

private:
    [[nodiscard]] std::span<float> weightsIn(AnimProxy& proxy) const {
        return proxy.values().subspan(info().firstRuleOrSample(), tracks_.size());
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
        .property(&SequencePlayer::clip, {"clip", phrase("The clip to play.")}, {phrase("Clip")})
        .property(&SequencePlayer::loop,
                  {"loop", phrase("Starts again at the end, and otherwise holds the last pose.")},
                  {phrase("Loop Animation")})
        .property(&Player::syncGroup, group, {.label = phrase("Sync Group"), .names = NamedThing::SyncGroup});
    types.add<BlendSpace<1>>("BlendSpace1D", phrase("Blends the clips that stand nearest to a point on a line."))
        .shape({.pins = {x, rate}, .sampleAxes = 1})
        .property(&Player::syncGroup, group, {.label = phrase("Sync Group"), .names = NamedThing::SyncGroup});
    types.add<BlendSpace<2>>("BlendSpace2D", phrase("Blends the clips that stand nearest to a point in a plane."))
        .shape({.pins = {x, {"y", phrase("Its point along the second axis.")}, rate}, .sampleAxes = 2})
        .property(&Player::syncGroup, group, {.label = phrase("Sync Group"), .names = NamedThing::SyncGroup});
}

} // namespace fl
