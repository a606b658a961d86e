// Sums of spans, made in the background and kept until others are asked for.
#pragma once

#include "core/analysis/timing/span_sums.h"
#include "core/model/rows/frame_range.h"
#include "widgets/workspace/jobs.h"

namespace fl {

/// What to sum. With neither frames nor times, it is the whole of a file.
struct SumScope {
    QString label;
    std::vector<FrameRange> frames;
    std::optional<TimeRange> times;

    bool operator==(const SumScope&) const = default;
};

struct SumsRequest {
    SumScope scope;
    std::shared_ptr<const void> content; ///< Two requests of one scope give the same sums if this is the same.
    std::function<SpanSums(const Progress&)> work; ///< It owns all that it reads.
};

class SumsSlot : public QObject {
    Q_OBJECT

public:
    explicit SumsSlot(Jobs& jobs) : job_(jobs) {}

    /// If things `keepChanging`, work that has begun is left to end, and changed() is the time to ask again.
    void request(const SumsRequest& wanted, bool keepChanging);

    /// Null until the first are made. While others are being made, it is the last.
    [[nodiscard]] const SpanSumsPtr& sums() const { return sums_; }
    /// That of sums().
    [[nodiscard]] const SumScope& scope() const { return scope_; }

Q_SIGNALS:
    void changed();

private:
    std::optional<SumsRequest> asked_;
    SpanSumsPtr sums_;
    SumScope scope_;
    JobSlot job_;
};

} // namespace fl
