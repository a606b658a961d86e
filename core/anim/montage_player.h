// The montages that a character is playing. It belongs to the game thread.
#pragma once

#include "core/anim/playback.h"

namespace fl {

/// What a slot node needs of a montage.
struct MontageLayer {
    const Montage* montage = nullptr;
    PlayPosition playhead;
    float step = 0;
    float weight = 0;
};

class MontagePlayer {
public:
    /// The assets must outlive it and its copies. Events name `component`.
    MontagePlayer(const Assets& assets, std::uint32_t component) : assets_(&assets), component_(component) {}

    /// It interrupts those in the same slot, which fade out as it blends in.
    void play(std::uint32_t montage, std::uint32_t section);
    void stop(std::uint32_t montage);
    /// A later set of the same engine. A montage that an edit has replaced fades out.
    void takeAssets(const Assets& assets);
    void advance(float deltaTime, RootMotion mode, UpdateOutput& output);

    [[nodiscard]] bool isPlaying() const { return !playing_.empty(); }
    [[nodiscard]] bool playsNetworkedRootMotion(RootBone root) const;
    /// Those with a sync group, or all.
    void listLayers(bool onlySynced, std::vector<MontageLayer>& layers) const;
    [[nodiscard]] std::size_t size() const { return playing_.size(); }
    [[nodiscard]] const MontageRow& row(std::size_t index) const { return playing_[index].row; }

private:
    struct Playing {
        MontageRow row;
        float blendLeft = 0;
        float step = 0;
    };
    /// Beyond this the oldest, which are all but faded, are dropped.
    static constexpr std::size_t mostPlaying = 16;

    void fadeOut(Playing& playing, float seconds, bool interrupted) const;
    /// Gives its travel.
    RootDelta advancePosition(Playing& playing, float deltaTime, UpdateOutput& output) const;
    [[nodiscard]] float sectionEnd(const MontageRow& row) const;
    void record(const MontageRow& row, MontageStep step) const;

    const Assets* assets_;
    std::uint32_t component_;
    std::vector<Playing> playing_;
};

} // namespace fl
