#include "core/analysis/timing/span_statistics.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace fl {

Nanoseconds NameStatistics::percentile(int percent) const {
    if (instances.empty()) {
        return 0;
    }
    return instances[std::max<std::size_t>((instances.size() * percent + 99) / 100, 1) - 1].duration;
}

std::string statisticsAsCsv(std::span<const NameStatistics* const> rows, std::size_t frames) {
    std::string text = "name,kind,count,inclusive_ms,exclusive_ms,median_ms,p95_ms,max_ms,threads,frames\r\n";
    for (const NameStatistics* row : rows) {
        text += csvField(row->name) + ',' + spanKindNames[row->kind] + ',' + decimal(row->calls, 0);
        for (const Nanoseconds time :
             {row->inclusive, row->exclusive, row->percentile(50), row->percentile(95), row->percentile(100)}) {
            text += ',' + decimal(static_cast<double>(time) / 1e6, 6);
        }
        text += ',' + std::to_string(row->threads.size()) + ',' + std::to_string(frames) + "\r\n";
    }
    return text;
}

std::vector<HistogramBin> histogramOf(const NameStatistics& name, std::size_t bins) {
    const Nanoseconds shortest = name.instances.front().duration;
    const Nanoseconds end = name.instances.back().duration + 1;
    const auto base = static_cast<double>(std::max<Nanoseconds>(shortest, 1));
    std::vector<HistogramBin> histogram;
    HistogramBin bin{.to = shortest};
    for (std::size_t i = 1; bin.to < end; ++i) {
        const double edge =
            base * std::pow(static_cast<double>(end) / base, static_cast<double>(i) / static_cast<double>(bins));
        bin = {bin.to, i >= bins ? end : std::clamp<Nanoseconds>(std::llround(edge), bin.to + 1, end),
               bin.first + bin.count};
        const auto past = std::ranges::lower_bound(name.instances, bin.to, {}, &NameStatistics::Instance::duration);
        bin.count = static_cast<std::size_t>(past - name.instances.begin()) - bin.first;
        histogram.push_back(bin);
    }
    return histogram;
}

} // namespace fl
