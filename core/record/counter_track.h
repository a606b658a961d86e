// A value over time. Each sample holds until the next.
#pragma once

#include "core/record/span_row.h"

#include <string>

namespace fl {

class CounterTrack {
public:
    struct Sample {
        Nanoseconds time = 0;
        double value = 0;
    };

    /// The samples are in order of time.
    CounterTrack(std::string name, std::vector<Sample> samples);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::span<const Sample> samples() const { return samples_; }
    /// The largest value that holds anywhere in a range, in logarithmic time. It is 0 before the first sample.
    [[nodiscard]] double peak(Nanoseconds from, Nanoseconds to) const;

private:
    std::string name_;
    std::vector<Sample> samples_;
    std::vector<double> peaks_; ///< A binary tree whose leaves are the values.
};

} // namespace fl
