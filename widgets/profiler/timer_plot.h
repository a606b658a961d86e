// The chosen timer's time in each frame, worked out in the background as frames come.
#pragma once

#include "widgets/workspace/traces/profiled_source.h"

namespace fl {

class TimerPlot : public QObject {
    Q_OBJECT

public:
    explicit TimerPlot(ProfiledSource& source);

    /// Begins on the frames that it lacks.
    void update();

    /// Empty for none.
    [[nodiscard]] const std::string& timer() const { return timer_; }
    /// In milliseconds. Nothing until that frame has been summed.
    [[nodiscard]] std::optional<double> at(std::uint32_t frame) const;

Q_SIGNALS:
    void changed();

private:
    void forget();

    ProfiledSource& source_;
    std::string timer_;
    std::uint32_t first_ = 0;
    std::vector<double> times_;
    std::optional<std::pair<std::uint32_t, float>> askedUpTo_; ///< The last frame, and its length then.
    JobSlot job_;
};

} // namespace fl
