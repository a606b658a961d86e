// What records hold of a character: its tick, its instances and their nodes, and its pose. Each is a header that its
// arrays follow in memory.
#pragma once

#include "core/assets/assets.h"
#include "core/base/ids.h"
#include "core/model/events/reasons.h"

#include <memory>

namespace fl {

enum class NodeNote : std::uint8_t { NotValidForBones, Leads, Follows, ByMarkers };

struct NodeRow {
    float weight = 0;         ///< Its share of the final pose; 0 if it was skipped.
    float time = 0;           ///< A player's position, or the time spent in the active state, in seconds.
    std::uint32_t ticks = 0;  ///< In its own update and evaluation, without its inputs'. 0 unless it was watched.
    std::uint16_t active = 0; ///< A machine's state, or a blend space's heaviest sample.
    Flags<NodeNote> notes;
};

enum class InstanceKind : std::uint8_t { Main, Linked, PostProcess };

struct InstanceRow {
    std::uint32_t graph = 0;          ///< Its version, in the context's table.
    std::uint32_t linkNode = noIndex; ///< In its host.
    std::uint32_t valueCount = 0;
    std::uint32_t interpreted = 0; ///< Pins, rules and lines of script in its last update.
    std::uint32_t interpreterTicks = 0;
    std::uint32_t recordingTicks = 0; ///< What recording its nodes' poses added to this frame.
    std::uint16_t nodeCount = 0;
    std::uint16_t variableCount = 0;
    Flags<ImmediateReason> immediate;
    InstanceKind kind{};
    std::uint8_t host = 0; ///< Of a linked one: its place among the component's instances.

    [[nodiscard]] std::span<const NodeRow> nodes() const {
        return {reinterpret_cast<const NodeRow*>(this + 1), nodeCount};
    }
    /// As the graph's update saw them.
    [[nodiscard]] std::span<const float> variables() const {
        return {reinterpret_cast<const float*>(nodes().data() + nodeCount), variableCount};
    }
    /// As GraphInfo lays them out.
    [[nodiscard]] std::span<const float> values() const { return {variables().data() + variableCount, valueCount}; }
    [[nodiscard]] std::size_t byteSize() const {
        return sizeof(InstanceRow) + nodeCount * sizeof(NodeRow) + (variableCount + valueCount) * sizeof(float);
    }
};

/// Of one character, counting the linked ones.
inline constexpr std::size_t mostAnimInstances = 32;
/// The main instance with its links may take half of those, and the post-process one with its links the other half.
inline constexpr std::size_t mostInstancesPerTree = mostAnimInstances / 2;

struct MontageRow {
    std::uint32_t montage = 0;
    std::uint32_t section = 0;
    float time = 0;
    float weight = 0;
    bool isFading = false;
    bool wasInterrupted = false;
};

enum class MontageStep : std::uint8_t { Started, EnteredSection, Interrupted, Ended };

/// What a frame did with a character's time.
enum class AnimTicking : std::uint8_t { NotYet, Ticked, MontagesOnly, SkippedByRate, Paused, NotRendered };
enum class PoseWork : std::uint8_t { Kept, Evaluated, Interpolated };

/// What set the rate, of those that could.
enum class RateCause : std::uint8_t { OffForComponent, OffByCVar, RootMotion, Forced, NotRendered, LodMap, ScreenSize };

/// Over all of an actor's skeletal meshes.
struct RateInputs {
    float screenSize = 0;
    std::uint8_t lod = 0;
    bool wasRendered = false;
    bool needsRootMotion = false;
    bool rootMotionFromEverything = true;
};

struct UpdateRate {
    RateInputs inputs;
    std::uint8_t frames = 1; ///< From one update to the next.
    RateCause cause = RateCause::OffForComponent;
    bool interpolates = false;
};

/// It is followed by its montages, its curves and its instances: the main one and its links, then the post-process one
/// and its links.
struct AnimRow {
    Box localBounds;
    Vec3 rootMotion{0}; ///< That this frame applied, in component space.
    float deltaTime = 0;
    UpdateRate rate;
    std::uint16_t curveCount = 0;
    std::uint8_t montageCount = 0;
    std::uint8_t instanceCount = 0;
    AnimTicking ticking{};
    PoseWork poseWork{};
    std::uint8_t lod = 0; ///< That its required bones are for.
    bool watched = false;

    [[nodiscard]] std::span<const MontageRow> montages() const {
        return {reinterpret_cast<const MontageRow*>(this + 1), montageCount};
    }
    [[nodiscard]] std::span<const float> curves() const {
        return {reinterpret_cast<const float*>(montages().data() + montageCount), curveCount};
    }
    [[nodiscard]] const InstanceRow& instance(std::size_t index) const {
        const auto* row = reinterpret_cast<const InstanceRow*>(curves().data() + curveCount);
        for (; index > 0; --index) {
            row = reinterpret_cast<const InstanceRow*>(row->values().data() + row->valueCount);
        }
        return *row;
    }
};

/// It is followed by its curves, and its joints in component space as packPose() writes them.
struct PoseRow {
    Box localBounds;
    std::uint16_t jointCount = 0; ///< The skeleton may have more, which are at rest in their parents' spaces.
    std::uint16_t curveCount = 0;
    std::uint32_t drawnRate = 0; ///< Its update rate while a.URO.Draw is on, and otherwise 0.
    PackingSpace packing;

    [[nodiscard]] std::size_t byteSize() const {
        return sizeof(PoseRow) + curveCount * sizeof(float) + jointCount * packedJointBytes;
    }
    [[nodiscard]] std::span<const float> curves() const {
        return {reinterpret_cast<const float*>(this + 1), curveCount};
    }
    [[nodiscard]] std::vector<Affine> storedJoints() const {
        std::vector<Affine> unpacked(jointCount);
        unpackPose({reinterpret_cast<const std::byte*>(curves().data() + curveCount), jointCount * packedJointBytes},
                   packing, unpacked);
        return unpacked;
    }
    /// Writes itself, and these behind it.
    void write(std::byte* to, std::span<const Affine> allJoints, std::span<const float> allCurves = {}) const {
        auto* header = new (to) PoseRow(*this);
        float* end = std::uninitialized_copy(allCurves.begin(), allCurves.end(), reinterpret_cast<float*>(header + 1));
        packPose(allJoints.first(jointCount), packing, reinterpret_cast<std::byte*>(end));
    }
};

} // namespace fl
