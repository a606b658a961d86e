// A clip's tracks for one skeleton, and the same motion laid out for the vector kernel.
//
// The tracks of one channel of neighbouring joints form a group. The group has a key wherever any of them has one, so
// one search serves them all, and their values lie side by side. Adding keys to a track does not change its motion.
#pragma once

#include "core/assets/poses/key_track.h"
#include "core/base/shared_vector.h"

namespace fl {

struct KeyGroup {
    /// A cubic key has its own value, and those a third and two thirds of the way to the next key.
    static constexpr std::size_t cubicPoints = 3;

    Pose::Channel channel = Pose::Tx;
    bool isCubic = false;
    std::uint16_t lanes = 0; ///< A bit for each joint or curve that it sets, from `first`.
    std::uint32_t first = 0; ///< A multiple of Pose::padding.
    std::uint32_t width = 0; ///< Of a row, which has the lanes from the first that it sets to the last.
    std::uint32_t keyCount = 0;
    std::size_t firstTime = 0; ///< Where a track jumps, two keys have the same time.
    /// Where lane 0 of its first row would be. There is a row for each component of each point of each key.
    std::size_t firstValue = 0;
};

class TrackSet {
public:
    struct Layout {
        std::vector<KeyGroup> groups;
        std::vector<float> times;
        std::vector<float> values; ///< With room at both ends for reading Pose::padding lanes of any row.
    };

    TrackSet() = default;
    /// They must be well formed. Of two for the same target, the later counts.
    explicit TrackSet(std::vector<KeyTrack> tracks);

    /// In order of joint, and then those of curves.
    [[nodiscard]] const SharedVector<KeyTrack>& tracks() const { return tracks_; }
    [[nodiscard]] std::span<const KeyTrack> tracksOf(std::uint32_t joint) const;
    /// Null if there are no tracks.
    [[nodiscard]] const Layout* layout() const { return layout_.get(); }

    bool operator==(const TrackSet& other) const { return tracks_ == other.tracks_; }

private:
    SharedVector<KeyTrack> tracks_;
    std::shared_ptr<const Layout> layout_;
};

} // namespace fl
