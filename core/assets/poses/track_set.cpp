#include "core/assets/poses/track_set.h"

#include "core/base/trig.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace fl {

namespace {

using GroupedTracks = std::span<const KeyTrack* const>;

/// The kernel's slerp is within 0.001 degrees between rotations 40 degrees apart. Their quaternions are half of that.
constexpr double widestQuaternionAngle = toRadians(20);

bool isSlerped(const KeyTrack& track) {
    return track.channel == Pose::Rx && track.interpolation == Interpolation::Linear;
}

/// Those of all their keys, and more where a rotation turns far. No two are the same.
std::vector<float> mergedTimes(GroupedTracks tracks) {
    if (tracks.front()->isConstant()) {
        return {0};
    }
    std::vector<float> times;
    const double leastCosine = cosine(widestQuaternionAngle);
    for (const KeyTrack* track : tracks) {
        times.insert(times.end(), track->times.begin(), track->times.end());
        for (std::size_t next = 1; isSlerped(*track) && next < track->times.size(); ++next) {
            const float cosineOfAngle = std::abs(
                glm::dot(normalizedRotation(track->values[next - 1]), normalizedRotation(track->values[next])));
            const int steps = cosineOfAngle < leastCosine
                                  ? 1 + static_cast<int>(arcCosine(cosineOfAngle) / widestQuaternionAngle)
                                  : 1;
            for (int step = 1; step < steps; ++step) {
                const float alpha = static_cast<float>(step) / static_cast<float>(steps);
                times.push_back(glm::mix(track->times[next - 1], track->times[next], alpha));
            }
        }
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

/// Adds one group to a layout, key by key.
class GroupWriter {
public:
    GroupWriter(GroupedTracks tracks, TrackSet::Layout& layout)
        : tracks_(tracks), layout_(layout), lastValues_(tracks.size(), Vec4(0)) {
        const KeyTrack& front = *tracks.front();
        const std::uint32_t firstLane = front.index % Pose::padding;
        group_ = {.channel = front.channel,
                  .isCubic = front.interpolation == Interpolation::Cubic,
                  .first = front.index - firstLane,
                  .width = tracks.back()->index - front.index + 1,
                  .firstTime = layout.times.size(),
                  .firstValue = layout.values.size() - firstLane};
        for (const KeyTrack* track : tracks) {
            group_.lanes |= static_cast<std::uint16_t>(1U << (track->index - group_.first));
        }
    }

    void write(std::span<const float> times) {
        for (std::size_t key = 0; key < times.size(); ++key) {
            const float time = times[key];
            const auto jumps = [time](const KeyTrack* track) {
                return std::ranges::binary_search(track->times, time) &&
                       track->valueJustBefore(time) != track->valueAt(time);
            };
            if (std::ranges::any_of(tracks_, jumps)) {
                addKey(time, time, &KeyTrack::valueJustBefore);
            }
            addKey(time, times[std::min(key + 1, times.size() - 1)], &KeyTrack::valueAt);
        }
        layout_.groups.push_back(group_);
    }

private:
    using Sample = Vec4 (KeyTrack::*)(float) const;

    void addKey(float time, float nextTime, Sample sample) {
        layout_.times.push_back(time);
        ++group_.keyCount;
        addPoint(time, sample);
        for (std::size_t point = 1; group_.isCubic && point < KeyGroup::cubicPoints; ++point) {
            const float alpha = static_cast<float>(point) / KeyGroup::cubicPoints;
            addPoint(time + (nextTime - time) * alpha, &KeyTrack::valueAt);
        }
    }

    void addPoint(float time, Sample sample) {
        const std::size_t components = componentCountOf(group_.channel);
        const std::size_t firstRow = layout_.values.size();
        layout_.values.resize(firstRow + components * group_.width);
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            Vec4 value = (tracks_[i]->*sample)(time);
            if (group_.channel == Pose::Rx && !group_.isCubic) {
                // Of a rotation's two quaternions, the one that is nearer to the key before.
                value = normalizedRotation(value) * (glm::dot(value, lastValues_[i]) < 0 ? -1.0F : 1.0F);
                lastValues_[i] = value;
            }
            const std::size_t lane = tracks_[i]->index - tracks_.front()->index;
            for (std::size_t component = 0; component < components; ++component) {
                layout_.values[firstRow + component * group_.width + lane] = value[static_cast<int>(component)];
            }
        }
    }

    GroupedTracks tracks_;
    TrackSet::Layout& layout_;
    KeyGroup group_;
    std::vector<Vec4> lastValues_;
};

/// Long tracks that have few times in common are split into smaller groups, which bounds their memory.
void addGroups(GroupedTracks tracks, TrackSet::Layout& layout) {
    constexpr std::size_t affordablePoints = 16384;
    constexpr std::size_t mostGrowth = 4;
    const std::vector<float> times = mergedTimes(tracks);
    const std::size_t points = times.size() * (tracks.back()->index - tracks.front()->index + 1);
    std::size_t ownKeys = 0;
    for (const KeyTrack* track : tracks) {
        ownKeys += track->times.size();
    }
    if (tracks.size() > 1 && points > std::max(affordablePoints, mostGrowth * ownKeys)) {
        addGroups(tracks.first(tracks.size() / 2), layout);
        addGroups(tracks.subspan(tracks.size() / 2), layout);
    } else {
        GroupWriter(tracks, layout).write(times);
    }
}

auto targetOf(const KeyTrack& track) {
    return std::tuple(track.channel == Pose::Curves, track.index, track.channel);
}

} // namespace

TrackSet::TrackSet(std::vector<KeyTrack> tracks) {
    if (tracks.empty()) {
        return;
    }
    // unique() keeps the first of equals.
    std::ranges::reverse(tracks);
    std::ranges::stable_sort(tracks, {}, targetOf);
    tracks.erase(std::ranges::unique(tracks, {}, targetOf).begin(), tracks.end());
    tracks_ = std::move(tracks);

    using Likeness = std::tuple<Pose::Channel, std::size_t, bool, bool>;
    std::map<Likeness, std::vector<const KeyTrack*>> alike;
    for (const KeyTrack& track : tracks_) {
        const bool isCubic = track.interpolation == Interpolation::Cubic;
        alike[{track.channel, track.index / Pose::padding, isCubic, track.isConstant()}].push_back(&track);
    }
    Layout layout{.values = std::vector<float>(Pose::padding)};
    for (const auto& [likeness, members] : alike) {
        addGroups(members, layout);
    }
    layout.values.resize(layout.values.size() + Pose::padding);
    layout.values.shrink_to_fit();
    layout_ = std::make_shared<const Layout>(std::move(layout));
}

std::span<const KeyTrack> TrackSet::tracksOf(std::uint32_t joint) const {
    return std::ranges::equal_range(tracks_, std::pair(false, joint), {}, [](const KeyTrack& track) {
        return std::pair(track.channel == Pose::Curves, track.index);
    });
}

} // namespace fl
