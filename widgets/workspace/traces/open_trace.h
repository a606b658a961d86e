// Another program's trace while it is open. All long work is in the background.
#pragma once

#include "core/io/traces/trace_follower.h"
#include "core/profiles/trace_comparison.h"
#include "core/profiles/trace_findings.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/traces/frame_lookout.h"
#include "widgets/workspace/traces/profiled_source.h"
#include "widgets/workspace/traces/trace_session.h"

#include <QTimer>

namespace fl {

struct TraceOpening {
    MarkerChoice marker;
    std::string process;
    bool follows = false;
    std::size_t historyBytes = std::size_t{1} << 30; ///< For a file that is followed.
};

class OpenTrace final : public ProfiledSource {
    Q_OBJECT

public:
    /// It begins to read the file.
    OpenTrace(Jobs& jobs, std::string path, TraceOpening opening);

    [[nodiscard]] const std::string& path() const { return path_; }
    /// Null until the file has been read.
    [[nodiscard]] const ProfilePtr& profile() const { return profile_; }
    [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return findings_; }
    [[nodiscard]] bool hasTimedFrames() const { return profile_ && !profile_->frameTimes.empty(); }

    /// As it now is, with the user's choices since.
    [[nodiscard]] const TraceOpening& opening() const { return opening_; }
    void setProcess(const std::string& name);
    /// Whether what the file gains is read. The newest frame stays chosen until the user goes to another.
    void setFollowing(bool follows);
    /// Empty for no frames.
    void setMarker(const std::string& name);

    /// One that is explained in place of a timer. Null for none.
    [[nodiscard]] const Area* area() const { return area_; }
    void chooseArea(const Area* area);
    /// Goes to its frame and its timer.
    void showFinding(const Finding& finding);
    /// Selects the next span that has the text, from a time on or back, in the background.
    void searchFrom(Nanoseconds time, const std::string& text, bool forwards);

    [[nodiscard]] TraceSession& session() override { return session_; }
    [[nodiscard]] bool isReady() const override { return profile_ != nullptr; }
    [[nodiscard]] bool isPlaying() const override { return opening_.follows; }
    [[nodiscard]] const FrameSeries& series() override { return series_; }
    [[nodiscard]] QString whyNoFrames() const override;
    [[nodiscard]] FrameAccount accountOf(std::uint32_t frame) const override;
    [[nodiscard]] const Area* areaOf(const std::string& timer) const override;
    [[nodiscard]] std::uint32_t currentFrame() const override { return session_.frame().index; }
    void goToFrame(std::uint32_t frame) override;
    [[nodiscard]] std::optional<FrameRange> chosenFrames() const override { return chosenFrames_; }
    void chooseFrames(std::optional<FrameRange> frames) override;
    /// Also selects its longest span in the current frame, if it has one there.
    void showTimer(const std::string& name) override;
    [[nodiscard]] SumsRequest requestFor(const SumScope& scope) override;
    [[nodiscard]] PlotWork plotWork(const std::string& timer, FrameRange frames) const override;
    /// This trace is the one before.
    void compareWith(const QString& path) override;
    [[nodiscard]] std::optional<ComparedSources> comparison() const override;
    [[nodiscard]] ReportOptions reportOptions() const override;
    void write(const QString& path, std::function<std::string()> make) override;

Q_SIGNALS:
    void profileChanged();
    /// The timeline should fit the session's frame.
    void frameRequested();
    /// The file could not be read, or with an empty cause, the user cancelled that. Nothing follows.
    void openFailed(const QString& cause);

private:
    enum class Load : std::uint8_t {
        File,
        Frames, ///< Of the file as it has been read.
        News,   ///< What a followed file has gained.
    };
    using Loaded = std::pair<ProfilePtr, std::shared_ptr<const Findings>>;

    // open_trace_reading.cpp
    void load(Load what);
    void finishLoad(Load what, const Result<Loaded>& loaded, bool wasCancelled);
    void showFirstFrame();
    void keepFrame(bool wasNewest);
    void lookForNews();
    void makeSeries();

    void compare(std::function<Result<TraceFilePtr>(const Progress&)> read);

    std::string path_;
    TraceOpening opening_;
    TraceSession session_;
    ProfilePtr profile_;
    FrameSeries series_;
    std::unordered_map<std::string_view, const Area*> areas_; ///< By the profile's timers.
    std::shared_ptr<const Findings> findings_;
    std::shared_ptr<const TraceComparison> comparison_;
    std::optional<FrameRange> chosenFrames_;
    const Area* area_ = nullptr;
    std::shared_ptr<TraceFollower> follower_;
    std::optional<FrameLookout> lookout_;
    QTimer poll_;
    JobSlot reading_;
    JobSlot comparing_;
    JobSlot searching_;
};

} // namespace fl
