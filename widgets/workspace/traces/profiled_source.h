// What the profiler's views look at: the engine's frames, live or from a capture, or another program's trace. Each
// source has the user's place in it, so the window can go from one to another and back.
#pragma once

#include "core/profiles/trace_comparison.h"
#include "core/report/report.h"
#include "widgets/workspace/traces/sums_slot.h"
#include "widgets/workspace/traces/trace_session.h"

namespace fl {

struct FrameBar {
    float ms = 0;
    std::array<float, 3> threads{}; ///< The game, render and RHI threads' work, for the engine.
    bool isHitch = false;
    bool changesCVar = false;
};

/// The length of every frame that a source has.
struct FrameSeries {
    std::uint32_t first = 0;
    std::vector<FrameBar> bars;
    double median = 0;
    std::uint32_t firstSteady = 0; ///< Those before it are slow because the run was starting.
    /// Bars after it are of frames that a followed file has gained, and that cannot be gone to yet.
    std::uint32_t last = 0;
    std::optional<std::uint32_t> branch; ///< Where the run was resumed.
    bool isOfEngine = false;

    [[nodiscard]] const FrameBar& operator[](std::uint32_t frame) const { return bars[frame - first]; }
};

struct FrameAccount {
    QString words;
    std::string cause; ///< The timer to blame, if it is a hitch and that is known.
};

/// Two whole runs.
struct ComparedSources {
    std::array<SumsRequest, 2> sides;              ///< Before and after.
    std::shared_ptr<const TraceComparison> traces; ///< If they are traces.
};

class ProfiledSource : public QObject {
    Q_OBJECT

public:
    using PlotWork = std::function<std::vector<double>(const Progress&)>;

    explicit ProfiledSource(Jobs& jobs);

    [[nodiscard]] Jobs& jobs() const { return jobs_; }
    [[nodiscard]] virtual TraceSession& session() = 0;
    /// Whether there is anything to show. Nothing below may be called until then.
    [[nodiscard]] virtual bool isReady() const = 0;
    /// New frames keep coming.
    [[nodiscard]] virtual bool isPlaying() const = 0;
    /// For a view that reads the session's trace, whenever it refreshes.
    virtual void requestTrace() {}

    [[nodiscard]] virtual const FrameSeries& series() = 0;
    /// What the frame strip says while the series is empty.
    [[nodiscard]] virtual QString whyNoFrames() const { return {}; }
    [[nodiscard]] virtual FrameAccount accountOf(std::uint32_t frame) const = 0;
    /// Each thread's work and waiting in the session's frame, if the source knows them.
    [[nodiscard]] virtual std::optional<FrameTimes> threadTimes() const { return std::nullopt; }
    [[nodiscard]] virtual const Area* areaOf(const std::string& /*timer*/) const { return nullptr; }

    [[nodiscard]] virtual std::uint32_t currentFrame() const = 0;
    virtual void goToFrame(std::uint32_t frame) = 0;
    /// The nearest after, or before, the current frame, going round at the ends. False if there is none.
    bool goToHitch(bool forwards);
    [[nodiscard]] virtual std::optional<FrameRange> chosenFrames() const = 0;
    /// They take the place of a range on the timeline's ruler.
    virtual void chooseFrames(std::optional<FrameRange> frames) = 0;
    /// Chooses it, and may also select a span of it.
    virtual void showTimer(const std::string& name) { session().chooseTimer(name); }

    /// Whether the tables are of all frames, whatever is selected.
    [[nodiscard]] bool sumsAllFrames() const { return sumsAllFrames_; }
    void setSumsAllFrames(bool sumsAll);
    /// All frames, or the range on the ruler, or the chosen frames, or else the current one.
    [[nodiscard]] SumScope selection();
    /// The frames outside the selection whose lengths are nearest to the median. It may have none.
    [[nodiscard]] SumScope usualFrames();
    [[nodiscard]] virtual SumsRequest requestFor(const SumScope& scope) = 0;
    /// Those of the selection, which several views share. They are brought up to date in the background.
    [[nodiscard]] const SumsSlot& selectionSums();
    /// Gives a timer's inclusive milliseconds in each of the frames.
    [[nodiscard]] virtual PlotWork plotWork(const std::string& timer, FrameRange frames) const = 0;

    /// With another of its like. comparisonChanged() follows, unless it fails.
    virtual void compareWith(const QString& path) = 0;
    [[nodiscard]] virtual std::optional<ComparedSources> comparison() const = 0;

    [[nodiscard]] virtual ReportOptions reportOptions() const = 0;
    /// `make` runs on another thread. A failure is reported to the user.
    virtual void write(const QString& path, std::function<std::string()> make) = 0;

Q_SIGNALS:
    /// Anything at all. The others are emitted first.
    void changed();
    /// A frame's number may now name another frame.
    void framesReplaced();
    void comparisonChanged();
    /// What the user asked of it cannot be done.
    void failed(const QString& cause);
    void noted(const QString& news);
    /// A view should show the callers and callees of the chosen timer.
    void callersRequested();

private:
    [[nodiscard]] static SumScope scopeOf(FrameRange frames);

    Jobs& jobs_;
    SumsSlot selectionSums_;
    bool sumsAllFrames_ = false;
};

} // namespace fl
