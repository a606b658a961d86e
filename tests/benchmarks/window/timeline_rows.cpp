// The row that repaints the timeline.
#include "tests/benchmarks/rows.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/timeline_canvas.h"

#include <QApplication>
#include <fmt/core.h>

#include <random>
#include <stdexcept>

namespace fl::bench {
namespace {

constexpr Nanoseconds traceLength = 100'000'000'000;

/// Four threads of tasks of uneven length, with gaps. Each task holds two spans, and the first of those another.
TracePtr makeTrace(std::size_t spanCount) {
    constexpr std::size_t threads = 4;
    const std::size_t tasks = spanCount / threads / 4;
    const Nanoseconds pitch = traceLength / static_cast<Nanoseconds>(tasks);
    std::mt19937 random(1);
    Trace trace{.end = traceLength};
    for (int name = 0; name < 40; ++name) {
        trace.names.push_back("Span " + std::to_string(name));
    }
    for (std::size_t thread = 0; thread < threads; ++thread) {
        std::vector<TraceSpan> spans;
        spans.reserve(4 * tasks);
        for (std::size_t task = 0; task < tasks; ++task) {
            const Nanoseconds start = pitch * static_cast<Nanoseconds>(task);
            const Nanoseconds tenth = pitch * static_cast<Nanoseconds>(20 + random() % 80) / 1000;
            for (const auto& [from, to] : {std::pair{2, 3}, {1, 5}, {6, 9}, {0, 10}}) {
                spans.push_back({.start = start + from * tenth,
                                 .end = start + to * tenth,
                                 .name = static_cast<std::uint32_t>(random() % trace.names.size()),
                                 .kind = from == 6 && task % 3 == 0 ? SpanKind::Wait : SpanKind::Work});
            }
        }
        trace.threads.push_back({"Thread " + std::to_string(thread), nestSpans(std::move(spans))});
    }
    return std::make_shared<const Trace>(std::move(trace));
}

class PaintedTimeline {
public:
    explicit PaintedTimeline(std::size_t spanCount) {
        session_.setTrace(makeTrace(spanCount), {});
        canvas_.resize(image_.size());
        canvas_.showRange(0, traceLength);
    }

    double paint() {
        return millisecondsOf([this] { canvas_.render(&image_); });
    }

    /// Every pixel along the top row of each lane has work in it.
    [[nodiscard]] bool isFilled() const {
        for (std::size_t thread = 0; thread < session_.trace().threads.size(); ++thread) {
            const QRect row = canvas_.lanes().rowRect(thread, 0).toRect();
            for (int x = row.left(); x < row.right(); ++x) {
                if (image_.pixelColor(x, row.center().y()) == theme().canvas) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    TraceSession session_;
    TimelineCanvas canvas_{session_, nullptr};
    QImage image_{1920, 400, QImage::Format_RGB32};
};

} // namespace

Measurement timelinePaint() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::string name = "framelens-bench";
    std::array<char*, 2> arguments{name.data()};
    int count = 1;
    const QApplication application(count, arguments.data());
    applyTheme(ThemeKind::Dark);
    PaintedTimeline large(10'000'000);
    PaintedTimeline small(100'000);
    const auto [many, few] = interleavedMedians(101, [&] { return large.paint(); }, [&] { return small.paint(); });
    if (!large.isFilled() || !small.isFilled()) {
        throw std::runtime_error("A lane was not painted.");
    }
    return {many / few,
            fmt::format("a repaint takes {:.2f} ms with 10,000,000 spans, {:.2f} ms with 100,000", many, few)};
}

} // namespace fl::bench
