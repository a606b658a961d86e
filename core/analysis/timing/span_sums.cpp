#include "core/analysis/timing/span_sums.h"

#include "core/analysis/timing/trace_builder.h"

namespace fl {
namespace {

/// Beyond this many in all, each name keeps a sample of the size that it has reached.
constexpr std::size_t mostInstances = 2'000'000;
constexpr std::size_t leastInstancesOfAName = 200;

double summedMs(Nanoseconds time) {
    return widened(time) / 1e6;
}

void noteThread(NameStatistics& timer, const std::string& thread) {
    const auto place = std::ranges::lower_bound(timer.threads, thread);
    if (place == timer.threads.end() || *place != thread) {
        timer.threads.insert(place, thread);
    }
}

} // namespace

class SpanSummer::Walk {
public:
    Walk(SpanSummer& sums, const Trace& trace, std::span<const SummedStretch> stretches, const Progress& progress,
         std::span<const std::string> names)
        : sums_(sums), trace_(trace), stretches_(stretches), progress_(progress) {
        for (const std::string& name : names) {
            names_.push_back(sums.nameId(name));
        }
        open_.resize(sums.timers_.size());
        lastThread_.resize(sums.timers_.size(), noIndex);
    }

    void run() {
        for (thread_ = 0; thread_ < trace_.threads.size(); ++thread_) {
            const TraceThread& thread = trace_.threads[thread_];
            threadNode_ = CallTree::root;
            nests_ = thread.kind == LaneKind::Thread;
            for (std::size_t place = 0; place < stretches_.size() && thread.kind != LaneKind::Async; ++place) {
                stretch_ = stretches_[place];
                followsOn_ = place > 0 && stretches_[place - 1].times.end == stretch_.callsFrom;
                if (!followsOn_) {
                    left_.clear();
                    std::ranges::transform(thread.rows, std::back_inserter(left_), [this](const SpanRow& row) {
                        return row.between(stretch_.callsFrom, never);
                    });
                }
                for (std::size_t depth = 0; depth < (nests_ ? 1 : left_.size()); ++depth) {
                    addRow(depth, never, CallTree::root);
                }
            }
        }
    }

private:
    /// Inside the stretch.
    struct Times {
        Nanoseconds all = 0;
        Nanoseconds work = 0;
        Nanoseconds excluded = 0; ///< The part that counts for no span around it.
    };

    /// Takes a row's spans that start before `end`, with all that they hold. One that goes on stays for the next
    /// stretch.
    Times addRow(std::size_t depth, Nanoseconds end, std::uint32_t parent) {
        Times total;
        while (depth < left_.size() && !left_[depth].empty() && !isStopped_) {
            const TraceSpan span = left_[depth].front();
            // An instant at the very end of the trace belongs to the last stretch.
            const bool isLastInstant = span.end == stretch_.times.end && span.end == trace_.end;
            if (span.start >= end || (span.start >= stretch_.times.end && !isLastInstant)) {
                break;
            }
            if (span.end > stretch_.times.start || span.start >= stretch_.callsFrom) {
                const Times own = addSpan(span, depth, parent);
                total = {total.all + own.all, total.work + own.work, total.excluded + own.excluded};
            }
            if (span.end > stretch_.times.end) {
                break;
            }
            left_[depth].advance(1);
            reportProgress(span.start);
        }
        return total;
    }

    Times addSpan(const TraceSpan& span, std::size_t depth, std::uint32_t parent) {
        const Nanoseconds inside = std::max<Nanoseconds>(
            std::min(span.end, stretch_.times.end) - std::max(span.start, stretch_.times.start), 0);
        const bool beginsInside = span.start >= stretch_.callsFrom;
        const auto addChildren = [&](std::uint32_t node) {
            return nests_ ? addRow(depth + 1, span.end, node) : Times();
        };
        if (span.endIsGuess) {
            const Times children = addChildren(parent);
            return {inside, children.work, children.excluded};
        }
        const std::uint32_t name = names_[span.name];
        if (threadNode_ == CallTree::root) {
            threadNode_ = sums_.tree_.thread(trace_.threads[thread_].name);
        }
        // What is no part of its caller's time stands beside the thread's outermost timers.
        const std::uint32_t node = sums_.tree_.child(
            isExcluded(span.kind) || parent == CallTree::root ? threadNode_ : parent, name, span.kind);
        const bool isOutermost = open_[name]++ == 0;
        const Times children = addChildren(node);
        --open_[name];

        const Nanoseconds inclusive = std::max<Nanoseconds>(inside - children.excluded, 0);
        const Nanoseconds exclusive = std::max<Nanoseconds>(inside - children.all, 0);
        const Nanoseconds work = children.work + (span.kind == SpanKind::Work ? exclusive : 0);
        const double calls = beginsInside ? 1 : 0;
        sums_.tree_.add(node, {calls, summedMs(inclusive), summedMs(exclusive), summedMs(work)});

        NameStatistics& timer = sums_.timers_[name];
        timer.kind = span.kind;
        timer.calls += calls;
        timer.inclusive += isOutermost ? inclusive : 0;
        timer.exclusive += exclusive;
        if (beginsInside || !followsOn_) {
            sums_.noteInstance(name, {span.ownTime(), {span.start, span.end}, thread_, span.frame});
        }
        if (std::exchange(lastThread_[name], thread_) != thread_) {
            noteThread(timer, trace_.threads[thread_].name);
        }
        return {inside, work, isExcluded(span.kind) ? inside : children.excluded};
    }

    void reportProgress(Nanoseconds time) {
        constexpr std::size_t spansBetweenReports = 1 << 16;
        if (++spans_ % spansBetweenReports == 0) {
            const double first = widened(stretches_.front().times.start);
            const double ofThread =
                std::clamp((widened(time) - first) / (widened(stretches_.back().times.end) - first + 1), 0.0, 1.0);
            isStopped_ = !progress_.reached((thread_ + ofThread) / widened(trace_.threads.size()));
        }
    }

    SpanSummer& sums_;
    const Trace& trace_;
    std::span<const SummedStretch> stretches_;
    SummedStretch stretch_;
    bool followsOn_ = false; ///< The stretch is the next after another.
    const Progress& progress_;
    std::vector<std::uint32_t> names_;      ///< The tree's, by the trace's.
    std::vector<int> open_;                 ///< By name: how many of the enclosing spans have it.
    std::vector<std::uint32_t> lastThread_; ///< By name.
    std::vector<SpanRange> left_;
    std::uint32_t thread_ = 0;
    std::uint32_t threadNode_ = CallTree::root; ///< Until the thread has a span.
    bool nests_ = true;
    std::size_t spans_ = 0;
    bool isStopped_ = false;
};

std::uint32_t SpanSummer::nameId(const std::string& name) {
    const std::uint32_t id = tree_.nameId(name);
    timers_.resize(std::max<std::size_t>(timers_.size(), id + 1));
    longest_.resize(timers_.size());
    timers_[id].name = name;
    return id;
}

/// Reservoir sampling.
void SpanSummer::noteInstance(std::uint32_t name, const NameStatistics::Instance& instance) {
    NameStatistics& timer = timers_[name];
    if (timer.spans++ == 0 || instance.duration > longest_[name].duration) {
        longest_[name] = instance;
    }
    const bool hasRoom = timer.instances.size() < leastInstancesOfAName || instances_ < mostInstances;
    if (hasRoom) {
        timer.instances.push_back(instance);
        ++instances_;
    } else if (const std::size_t place = random_() % timer.spans; place < timer.instances.size()) {
        timer.instances[place] = instance;
    }
}

void SpanSummer::addSpans(const Trace& trace, std::span<const SummedStretch> stretches, const Progress& progress,
                          std::span<const std::string> names) {
    Walk(*this, trace, stretches, progress, names.empty() ? std::span(trace.names) : names).run();
}

void SpanSummer::addRecord(const RecordPtr& record) {
    addSpans(buildTrace({&record, 1}), std::array{SummedStretch{{-never, never}, -never}});
}

void SpanSummer::addTotal(const Total& total) {
    const std::uint32_t name = nameId(total.name);
    std::uint32_t parent = tree_.thread(total.thread);
    if (!total.outer.empty()) {
        parent = tree_.child(parent, nameId(total.outer), SpanKind::Work);
    }
    tree_.add(tree_.child(parent, name, total.kind), total.figures);

    const Nanoseconds inclusive = std::llround(total.figures.inclusive * 1e6);
    NameStatistics& timer = timers_[name];
    timer.kind = total.kind;
    timer.calls += total.figures.calls;
    timer.inclusive += inclusive;
    timer.exclusive += std::llround(total.figures.exclusive * 1e6);
    noteThread(timer, total.thread);
    if (total.frame != noIndex) {
        noteInstance(name, {.duration = inclusive, .frame = total.frame});
    }
}

SpanSums SpanSummer::finish(std::size_t frames) {
    SpanSums sums{.tree = tree_.finish(), .frames = frames};
    for (CallNode& node : sums.tree.nodes) {
        node.figures = node.figures / sums.divisor();
    }
    for (std::size_t name = 0; name < timers_.size(); ++name) {
        NameStatistics& timer = timers_[name];
        std::ranges::stable_sort(timer.instances, {}, &NameStatistics::Instance::duration);
        if (timer.spans > timer.instances.size()) {
            timer.instances.back() = longest_[name];
        }
        if (!timer.threads.empty()) {
            sums.timers.push_back(std::move(timer));
        }
    }
    std::ranges::stable_sort(sums.timers, std::greater(), &NameStatistics::inclusive);
    return sums;
}

SpanSums sumsOf(const Trace& trace, TimeRange range, const Progress& progress) {
    SpanSummer summer;
    summer.addSpans(trace, std::array{SummedStretch{range, range.start}}, progress);
    return summer.finish(0);
}

SpanSums sumsOf(std::span<const RecordPtr> records, const Progress& progress) {
    SpanSummer summer;
    for (std::size_t place = 0; place < records.size() && progress.reached(widened(place) / widened(records.size()));
         ++place) {
        summer.addRecord(records[place]);
    }
    return summer.finish(records.size());
}

} // namespace fl
