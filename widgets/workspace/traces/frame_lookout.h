// Summing a long history again takes a while, so the frames of a followed .utrace are also read by themselves. That is
// quick however much is kept, and lets the frame strip show a frame at once.
#pragma once

#include "core/io/traces/trace_follower.h"
#include "widgets/workspace/jobs.h"

#include <QTimer>

namespace fl {

class FrameLookout : public QObject {
    Q_OBJECT

public:
    explicit FrameLookout(const std::string& path);

    /// The lengths, in milliseconds, of the frames that begin at this time or later.
    [[nodiscard]] std::vector<double> framesFrom(Nanoseconds time) const;

Q_SIGNALS:
    void changed();

private:
    void look();

    std::shared_ptr<TraceFollower> follower_;
    TraceFilePtr file_;
    QTimer poll_;
    Jobs jobs_;
    JobSlot reading_{jobs_};
};

} // namespace fl
