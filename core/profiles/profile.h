// A trace with its frames found, and each timer's time in them. All times here are in milliseconds.
#pragma once

#include "core/io/traces/timer_table.h"
#include "core/io/traces/trace_file.h"
#include "core/profiles/areas.h"

namespace fl {

inline constexpr std::string_view unrealFrameMarker = "FEngineLoop::Tick";
/// A stage that is busy for less of a frame is waiting for something else.
inline constexpr double leastShareToBound = 0.8;

struct MarkerCandidate {
    std::string name;
    std::size_t count = 0; ///< Of the frames that it would give. Once a marker is chosen, an estimate.
};

/// A timer in one frame, summed over threads. A span that crosses frames gives each its own part.
struct TimerSample {
    std::uint32_t frame = 0;
    float inclusive = 0;
    float exclusive = 0;
    float work = 0;          ///< The inclusive time without the known waits in it.
    std::uint32_t calls = 0; ///< That began in the frame.
    std::uint16_t depth = 0; ///< Of its longest span.
    bool isOnMarkerThread = false;
    bool outlastsFrame = false; ///< It began before the frame and ended after, so it grows with any frame.
    std::uint8_t area = 0;      ///< The AreaNumber of its longest span.
};

struct TimerProfile {
    std::string name;
    bool isWait = false;
    const Mechanism* mechanism = nullptr;
    const Area* area = nullptr; ///< By its name, or else that of what it mostly runs inside. A wait has none.
    // Means over the frames after start-up, or with no frames, totals.
    double calls = 0;
    double inclusive = 0;
    std::optional<double> exclusive;

    std::size_t framesSeen = 0;
    std::uint32_t worstFrame = noIndex; ///< After start-up, by exclusive time.
    TimerSample median;                 ///< Of each time by itself, with frames that lack the timer as 0.
    std::vector<TimerSample> samples;   ///< Of the sampled frames that have it. None from a file of totals.
    std::size_t sampledFrames = 0;      ///< With those that lack it, and without its unknown ones.
    /// In order. A span of it with a guessed end began in each, so they are in none of its figures.
    std::vector<std::uint32_t> unknownFrames;

    [[nodiscard]] double ownTime() const { return exclusive.value_or(inclusive); }
};

struct AreaTime {
    const Area* area = nullptr; ///< Null for the work that has none.
    double ms = 0;
};

/// What one of a trace's names, or one of a table's columns, stands for.
struct NameMeaning {
    std::uint32_t timer = 0; ///< In Profile::timers. One past them if it has none.
    std::uint8_t area = 0;   ///< The AreaNumber that the name itself gives.
};

struct Profile {
    TraceFilePtr file;
    TracePtr trace;     ///< The file's, with frames.
    std::string marker; ///< Empty if there are no frames.
    bool markerIsGuess = false;
    std::vector<MarkerCandidate> candidates; ///< The likeliest first.
    std::size_t frameCount = 0;
    std::vector<double> frameTimes; ///< None from a file of totals.
    double meanFrame = 0;           ///< After start-up.
    double medianFrame = 0;
    std::vector<std::uint32_t> hitches; ///< In order, and between start-up and the exit.
    std::size_t startUpFrames = 0;      ///< The first few, if the trace begins with the program and they are slow.
    double beforeFirstFrame = 0;        ///< The time from the program's start, or 0 if the trace began later.
    std::vector<bool> isSampled;        ///< By frame. All are, unless their timers' samples would take too much memory.
    std::vector<TimerProfile>
        timers; ///< The most time of their own first, so that what only wraps others does not lead.
    std::vector<NameMeaning> nameMeanings;
    std::vector<AreaTime> areas; ///< The processor's work in a mean frame after start-up, the largest first.
    EnumArray<FrameStage, std::optional<double>> workByStage; ///< In the median frame, or from totals, the mean one.
    EnumArray<FrameStage, std::size_t> framesBoundBy{};
    std::vector<double> workOfOtherLanes; ///< By lane, in the mean frame. 0 for a stage's thread.
    /// The timers' exclusive times in a frame, summed over threads.
    std::optional<double> work;
    std::optional<double> waits;

    [[nodiscard]] const TimerProfile* find(std::string_view name) const;
    [[nodiscard]] std::vector<double> timesAfterStartUp() const {
        return {frameTimes.begin() + static_cast<std::ptrdiff_t>(startUpFrames), frameTimes.end()};
    }
    /// In every frame but the timer's unknown ones. It goes through the spans again.
    [[nodiscard]] std::vector<double> inclusiveByFrame(const TimerProfile& timer) const;
    /// The same of the sampled frames, at once.
    [[nodiscard]] std::vector<double> sampledInclusive(const TimerProfile& timer) const;
    /// Whether a frame of this length is one, outside start-up and the exit.
    [[nodiscard]] bool isLongAsAHitch(double ms) const;
    /// Why there are no frames, and how to get them.
    [[nodiscard]] Message whyNoFrames() const;
};

using ProfilePtr = std::shared_ptr<const Profile>;

struct MarkerChoice {
    /// Without it, the marker is Unreal's or FrameLens's own, if the file has that. If empty, there is none.
    std::optional<std::string> name;
    bool guesses = false;  ///< Failing that, it is the likeliest.
    std::string preferred; ///< A guess is this, if the file has it.
};

/// A frame runs from one marker's start to the next one's, on the thread that has most of them.
[[nodiscard]] Result<ProfilePtr> profileOf(TraceFilePtr file, const MarkerChoice& choice = {},
                                           const Progress& progress = {});

} // namespace fl
