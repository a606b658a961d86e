// Threads whose spans have four names, and nest at random, in themselves too.
#pragma once

#include "core/record/trace.h"

#include <random>

namespace fl::test {

inline void addRandomSpans(std::vector<TraceSpan>& spans, Nanoseconds from, Nanoseconds to, std::mt19937& random) {
    for (Nanoseconds start = from + static_cast<Nanoseconds>(random() % 4); start + 2 < to;) {
        const Nanoseconds end =
            start + 1 + static_cast<Nanoseconds>(random() % std::min<Nanoseconds>(to - start - 1, 120));
        addRandomSpans(spans, start, end, random);
        spans.push_back(
            {start, end, static_cast<std::uint32_t>(random() % 4), static_cast<std::uint32_t>(random() % 3)});
        start = end + static_cast<Nanoseconds>(random() % 5);
    }
}

inline Trace randomTrace(std::mt19937& random) {
    Trace trace{.names = {"Tick", "Cull", "Sort", "Draw"}};
    trace.subjectName = [](std::uint32_t subject) { return std::string(subject == 1 ? "Stick insect" : "Cart"); };
    for (int thread = 0; thread < 2; ++thread) {
        std::vector<TraceSpan> spans;
        addRandomSpans(spans, 0, 600, random);
        trace.threads.push_back({"Thread " + std::to_string(thread), nestSpans(spans)});
    }
    return trace;
}

} // namespace fl::test
