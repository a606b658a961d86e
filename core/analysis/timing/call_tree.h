// Where the time goes: timers under the timers that they ran inside, and the other ways to look at the same calls.
// Times are in milliseconds.
#pragma once

#include "core/base/ids.h"
#include "core/record/trace_span.h"

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace fl {

struct CallFigures {
    double calls = 0;
    double inclusive = 0;
    double exclusive = 0;
    double work = 0; ///< The inclusive time without the waits in it, and without the GPU's stand-in.

    CallFigures& operator+=(const CallFigures& more);
    [[nodiscard]] CallFigures operator/(double divisor) const;
};

struct CallNode {
    std::uint32_t name = 0;
    std::uint32_t parent = noIndex;
    SpanKind kind = SpanKind::Work;
    bool isThread = false;
    CallFigures figures;
    CallFigures baseline; ///< In a tree of differences, what `figures` is compared with. Otherwise 0.
    std::vector<std::uint32_t> children;

    [[nodiscard]] bool isWait() const { return !TraceSpan{.kind = kind}.isWork(); }
};

/// The first node is a root that stands for nothing. A parent comes before its children.
struct CallTree {
    static constexpr std::uint32_t root = 0;
    static constexpr std::size_t mostNodes = 500'000;

    std::vector<std::string> names{""};
    std::vector<CallNode> nodes{CallNode()};
    bool isCut = false; ///< It would have passed `mostNodes`, so that some calls are only in their callers' time.

    [[nodiscard]] const std::string& nameOf(std::uint32_t node) const { return names[nodes[node].name]; }
    /// Each node's children, the largest first.
    void sortBy(const std::function<double(const CallNode&)>& size);
};

class CallTreeBuilder {
public:
    [[nodiscard]] std::uint32_t nameId(const std::string& name);
    /// It is added if it is new. noIndex if the tree is full, or if the parent is that.
    [[nodiscard]] std::uint32_t child(std::uint32_t parent, std::uint32_t name, SpanKind kind);
    [[nodiscard]] std::uint32_t thread(const std::string& name);
    /// Nothing happens for noIndex.
    void add(std::uint32_t node, const CallFigures& figures, const CallFigures& baseline = {});
    /// The root and each thread get the sum of their children.
    [[nodiscard]] CallTree finish(bool wasCut = false);

private:
    CallTree tree_;
    std::unordered_map<std::string, std::uint32_t> nameIds_{{"", 0}};
    std::unordered_map<std::uint64_t, std::uint32_t> children_; ///< By parent and name.
};

// Each of these takes a tree from the top, as its threads' calls or with those merged.

[[nodiscard]] CallTree withThreadsMerged(const CallTree& tree);
[[nodiscard]] CallTree onlyThreads(const CallTree& tree, const std::function<bool(const std::string&)>& isWanted);
/// Without what is no part of any work: waits outside all timers, FrameLens's own bookkeeping, and the GPU's stand-in.
[[nodiscard]] CallTree withoutIdleTime(const CallTree& tree);
/// Nodes are matched by their paths of names. `before` gives the baselines.
[[nodiscard]] CallTree differenceOf(const CallTree& before, const CallTree& after);
/// One node for the timer, with all that it calls. Where it calls itself, that is one of its callees.
[[nodiscard]] CallTree calleesOf(const CallTree& tree, const std::string& timer);

/// A node for each timer. Its children are its callers, with the time that it took under each, and so on up. In any
/// one node's inclusive time, an instant counts once, however often the timer is inside itself.
[[nodiscard]] CallTree bottomUp(const CallTree& tree);
/// The same for one timer, with the threads merged.
[[nodiscard]] CallTree callersOf(const CallTree& tree, const std::string& timer);

} // namespace fl
