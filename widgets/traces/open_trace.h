// Another program's trace while it is open: what the views of one window share. All long work is in the background.
#pragma once

#include "core/io/traces/trace_follower.h"
#include "core/profiles/trace_comparison.h"
#include "core/profiles/trace_findings.h"
#include "widgets/traces/frame_lookout.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/traces/trace_session.h"

#include <QTimer>

namespace fl {

struct TraceOpening {
    MarkerChoice marker;
    std::string process;
    bool follows = false;
    std::size_t historyBytes = std::size_t{1} << 30; ///< For a file that is followed.
};

class OpenTrace : public QObject {
    Q_OBJECT

public:
    OpenTrace();

    [[nodiscard]] Jobs& jobs() { return jobs_; }
    [[nodiscard]] TraceSession& session() { return session_; }
    /// Null until the file has been read.
    [[nodiscard]] const ProfilePtr& profile() const { return profile_; }
    [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return findings_; }
    /// Null unless one was asked for. This trace is the one before.
    [[nodiscard]] const std::shared_ptr<const TraceComparison>& comparison() const { return comparison_; }
    [[nodiscard]] bool hasTimedFrames() const { return profile_ && !profile_->frameTimes.empty(); }

    /// In milliseconds, those of a followed file that the profile does not have yet.
    [[nodiscard]] std::vector<double> newerFrames() const;

    void open(const std::string& path, const TraceOpening& opening);
    /// As it now is, with the user's choices since.
    [[nodiscard]] const TraceOpening& opening() const { return opening_; }
    void setProcess(const std::string& name);
    /// Whether what the file gains is read. The newest frame stays chosen until the user goes to another.
    void setFollowing(bool follows);
    /// Empty for no frames.
    void setMarker(const std::string& name);
    void compareWith(const std::string& path);

    void goToFrame(std::uint32_t frame);
    /// The nearest after, or before, the session's frame, going round at the ends.
    void goToHitch(bool forwards);

    /// The timer that is being explained.
    [[nodiscard]] const std::string& timer() const { return timer_; }
    void chooseTimer(const std::string& name);
    /// An area or a finding that is explained in place of a timer, or before it. Null for none.
    [[nodiscard]] const Area* area() const { return area_; }
    [[nodiscard]] const Finding* finding() const { return finding_ ? &*finding_ : nullptr; }
    void chooseArea(const Area* area);
    /// Also goes to its frame and its timer.
    void showFinding(const Finding& finding);
    /// Also selects its longest span in the session's frame, if it has one there.
    void showTimer(const std::string& name);

    /// Selects the next span that has the text, from a time on or back, in the background.
    void searchFrom(Nanoseconds time, const std::string& text, bool forwards);

    /// `make` runs on another thread.
    void write(const QString& path, std::function<std::string()> make);

Q_SIGNALS:
    void profileChanged();
    void newerFramesChanged();
    void comparisonChanged();
    void followingChanged();
    void timerChosen();
    /// The timeline should fit the session's frame.
    void frameRequested();
    void failed(const QString& cause);
    void noted(const QString& news);

private:
    enum class Load : std::uint8_t {
        File,
        Frames, ///< Of the file as it has been read.
        News,   ///< What a followed file has gained.
    };

    void load(Load what);
    void showFirstFrame();
    void keepFrame(bool wasNewest);
    void lookForNews();
    void compare(std::function<Result<TraceFilePtr>(const Progress&)> read);

    TraceSession session_;
    ProfilePtr profile_;
    std::shared_ptr<const Findings> findings_;
    std::shared_ptr<const TraceComparison> comparison_;
    std::string timer_;
    const Area* area_ = nullptr;
    std::optional<Finding> finding_;
    std::string path_;
    TraceOpening opening_;
    std::shared_ptr<TraceFollower> follower_;
    std::optional<FrameLookout> lookout_;
    QTimer poll_;
    bool awaitsLoad_ = false;
    Jobs jobs_;
    JobSlot reading_{jobs_};
    JobSlot comparing_{jobs_};
    JobSlot searching_{jobs_};
};

} // namespace fl
