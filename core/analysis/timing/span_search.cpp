#include "core/analysis/timing/span_search.h"

#include "core/base/text.h"

#include <cmath>
#include <unordered_map>

namespace fl {

std::optional<SpanRef> relativeOf(const Trace& trace, SpanRef span, Relative kin) {
    const std::vector<SpanRow>& rows = trace.threads[span.thread].rows;
    const TraceSpan& own = trace[span];
    if (kin == Relative::Previous || kin == Relative::Next) {
        const auto& siblings = rows[span.depth].spans();
        const auto step = [kin](std::uint32_t index) { return kin == Relative::Next ? index + 1 : index - 1; };
        for (std::uint32_t index = step(span.index); index < siblings.size(); index = step(index)) {
            if (siblings[index].kind != SpanKind::Descheduled) {
                return SpanRef{span.thread, span.depth, index};
            }
        }

        return std::nullopt;
    }
    const std::uint32_t depth = kin == Relative::Parent ? span.depth - 1 : span.depth + 1;
    if (depth < rows.size()) {
        for (const TraceSpan& other : rows[depth].between(own.start, kin == Relative::Parent ? own.start : own.end)) {
            const bool isKin =
                kin == Relative::Parent ? other.end > own.start : other.start >= own.start && other.start < own.end;
            if (isKin && other.kind != SpanKind::Descheduled) {
                return trace.refOf(span.thread, depth, other);
            }
        }
    }
    return std::nullopt;
}

SpanSet::SpanSet(const Trace& trace, const std::function<bool(const TraceSpan&)>& accepts, TimeRange range) {
    for (const TraceThread& thread : trace.threads) {
        rows_.emplace_back();
        for (const SpanRow& row : thread.rows) {
            std::vector<TraceSpan> kept;
            const SpanRange inRange = row.between(range.start, range.end);
            const auto first = static_cast<std::uint32_t>(inRange.begin() - row.spans().begin());
            for (std::uint32_t index = first; index < first + inRange.size(); ++index) {
                if (accepts(row[index])) {
                    kept.emplace_back(row[index]).link = index;
                }
            }
            size_ += kept.size();
            rows_.back().emplace_back(std::move(kept));
        }
    }
}

SpanSet SpanSet::matching(const Trace& trace, std::string_view text, TimeRange range) {
    const std::string wanted = lowered(trimmed(text));
    if (wanted.empty()) {
        return {};
    }
    const auto holds = [&wanted](const std::string& name) { return lowered(name).find(wanted) != std::string::npos; };
    std::vector<bool> byName;
    std::ranges::transform(trace.names, std::back_inserter(byName), holds);
    std::unordered_map<std::uint32_t, bool> bySubject;
    return {trace,
            [&](const TraceSpan& span) -> bool {
                if (byName[span.name] || span.subject == noIndex) {
                    return byName[span.name];
                }
                const auto [known, added] = bySubject.try_emplace(span.subject);
                if (added) {
                    known->second = holds(trace.subjectName(span.subject));
                }
                return known->second;
            },
            range};
}

const SpanRow& SpanSet::row(std::size_t thread, std::size_t depth) const {
    static const SpanRow none;
    return thread < rows_.size() && depth < rows_[thread].size() ? rows_[thread][depth] : none;
}

std::optional<SpanRef> SpanSet::next(Nanoseconds time, SpanRef from, bool forwards) const {
    using Place = std::pair<Nanoseconds, SpanRef>;
    std::optional<Place> best;
    for (std::uint32_t thread = 0; thread < rows_.size(); ++thread) {
        for (std::uint32_t depth = 0; depth < rows_[thread].size(); ++depth) {
            const auto spans = rows_[thread][depth].spans();
            const auto placeOf = [=](const TraceSpan& span) { return Place{span.start, {thread, depth, span.link}}; };
            const auto bound = forwards ? std::ranges::upper_bound(spans, Place{time, from}, {}, placeOf)
                                        : std::ranges::lower_bound(spans, Place{time, from}, {}, placeOf);
            if (bound != (forwards ? spans.end() : spans.begin())) {
                const Place place = placeOf(forwards ? *bound : *std::prev(bound));
                if (!best || (place < *best) == forwards) {
                    best = place;
                }
            }
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

TimeRange searchableAround(const Trace& trace, Nanoseconds time, std::size_t mostSpans) {
    std::size_t spans = 0;
    for (const TraceThread& thread : trace.threads) {
        for (const SpanRow& row : thread.rows) {
            spans += row.spans().size();
        }
    }
    if (spans <= mostSpans) {
        return allTime;
    }
    const Nanoseconds reach =
        std::llround(widened(trace.end - trace.start) * widened(mostSpans) / widened(spans) / 2) + 1;
    return {time - reach, time + reach};
}

std::optional<SpanRef> searchOn(const Trace& trace, std::string_view text, Nanoseconds time, bool forwards,
                                const Progress& progress, std::size_t mostSpans) {
    const TimeRange stretch = searchableAround(trace, 0, mostSpans);
    const Nanoseconds length = trace.end - trace.start + 1;
    const Nanoseconds step = stretch == allTime ? length : stretch.length();
    // Two stretches may reach past the trace's ends.
    for (Nanoseconds searched = 0;
         searched <= length + 2 * step && progress.reached(std::min(widened(searched) / widened(length), 1.0));
         searched += step) {
        if (time < trace.start || time > trace.end) {
            time = forwards ? trace.start : trace.end;
        }
        const TimeRange range = forwards ? TimeRange{time, time + step} : TimeRange{time - step, time};
        const SpanSet matches = SpanSet::matching(trace, text, range);
        if (const std::optional<SpanRef> match =
                forwards ? matches.next(time - 1, {noIndex}, true) : matches.next(time + 1, {}, false)) {
            return match;
        }
        time = forwards ? range.end : range.start;
    }
    return std::nullopt;
}

} // namespace fl
