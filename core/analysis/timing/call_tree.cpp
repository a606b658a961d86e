#include "core/analysis/timing/call_tree.h"

#include <algorithm>
#include <deque>
#include <map>

namespace fl {
namespace {

enum class Fate : std::uint8_t {
    Keep,
    Skip, ///< Its children take its place.
    Drop, ///< With its children.
};

/// It is also told whether any node above this one was kept.
using FateOfNode = std::function<Fate(const CallNode&, bool)>;

/// Nodes that come to have one path of names become one.
void copyInto(CallTreeBuilder& builder, const CallTree& tree, const FateOfNode& fateOf, bool asBaseline) {
    std::vector<std::uint32_t> names;
    names.reserve(tree.names.size());
    for (const std::string& name : tree.names) {
        names.push_back(builder.nameId(name));
    }
    std::vector<std::uint32_t> places(tree.nodes.size(), noIndex);
    places[CallTree::root] = CallTree::root;
    for (std::size_t place = 1; place < tree.nodes.size(); ++place) {
        const CallNode& node = tree.nodes[place];
        const std::uint32_t parent = places[node.parent];
        const Fate fate = parent == noIndex ? Fate::Drop : fateOf(node, parent != CallTree::root);
        if (fate == Fate::Skip) {
            places[place] = parent;
        } else if (fate == Fate::Keep && node.isThread) {
            places[place] = builder.thread(tree.names[node.name]);
        } else if (fate == Fate::Keep) {
            places[place] = builder.child(parent, names[node.name], node.kind);
            if (asBaseline) {
                builder.add(places[place], {}, node.figures);
            } else {
                builder.add(places[place], node.figures, node.baseline);
            }
        }
    }
}

CallTree rebuilt(const CallTree& tree, const FateOfNode& fateOf) {
    CallTreeBuilder builder;
    copyInto(builder, tree, fateOf, false);
    return builder.finish(tree.isCut);
}

/// Level by level, so that a tree which gets too large loses only its furthest callers.
class Inversion {
public:
    explicit Inversion(const CallTree& tree) : tree_(tree), pastInOrder_(tree.nodes.size()) {
        putInOrder(CallTree::root);
    }

    CallTree run(const std::string* onlyTimer) {
        std::map<std::uint32_t, std::vector<Call>> byThread;
        std::uint32_t thread = CallTree::root;
        for (std::uint32_t place = 1; place < inOrder_.size(); ++place) {
            const std::uint32_t node = inOrder_[place];
            if (tree_.nodes[node].isThread) {
                thread = builder_.thread(tree_.nameOf(node));
            } else if (onlyTimer == nullptr || tree_.nameOf(node) == *onlyTimer) {
                byThread[thread].push_back({place, node});
            }
        }
        pending_.assign(byThread.begin(), byThread.end());
        for (; !pending_.empty(); pending_.pop_front()) {
            addCallers(pending_.front().first, pending_.front().second);
        }
        return sumOwnTimes(builder_.finish(tree_.isCut));
    }

private:
    /// A node whose time is being followed up the tree.
    struct Call {
        std::uint32_t placeInOrder = 0;
        std::uint32_t reached = 0;
    };

    /// Depth first, so that the nodes inside one follow it.
    void putInOrder(std::uint32_t node) {
        inOrder_.push_back(node);
        for (const std::uint32_t child : tree_.nodes[node].children) {
            putInOrder(child);
        }
        pastInOrder_[node] = static_cast<std::uint32_t>(inOrder_.size());
    }

    void addCallers(std::uint32_t parent, const std::vector<Call>& calls) {
        std::map<std::uint32_t, std::vector<Call>> byName;
        for (const Call call : calls) {
            byName[tree_.nodes[call.reached].name].push_back(call);
        }
        for (const auto& [name, own] : byName) {
            const std::uint32_t node =
                builder_.child(parent, builder_.nameId(tree_.names[name]), tree_.nodes[own.front().reached].kind);
            if (node != noIndex) {
                pending_.emplace_back(node, addTimes(node, own));
            }
        }
    }

    /// Gives the calls that go further up.
    std::vector<Call> addTimes(std::uint32_t node, const std::vector<Call>& calls) {
        std::vector<Call> further;
        std::uint32_t countedUpTo = 0;
        for (const Call call : calls) {
            const std::uint32_t origin = inOrder_[call.placeInOrder];
            const CallNode& own = tree_.nodes[origin];
            if (call.placeInOrder >= countedUpTo) {
                builder_.add(node, own.figures, own.baseline);
                countedUpTo = pastInOrder_[origin];
            } else {
                builder_.add(node, {.calls = own.figures.calls, .exclusive = own.figures.exclusive},
                             {.calls = own.baseline.calls, .exclusive = own.baseline.exclusive});
            }
            if (const std::uint32_t caller = tree_.nodes[call.reached].parent;
                caller != CallTree::root && !tree_.nodes[caller].isThread) {
                further.push_back({call.placeInOrder, caller});
            }
        }
        return further;
    }

    /// A thread's children overlap here, so its time is that of the tree from the top.
    [[nodiscard]] CallTree sumOwnTimes(CallTree inverted) const {
        inverted.nodes[CallTree::root].figures = tree_.nodes[CallTree::root].figures;
        inverted.nodes[CallTree::root].baseline = tree_.nodes[CallTree::root].baseline;
        const std::vector<std::uint32_t>& threads = tree_.nodes[CallTree::root].children;
        for (std::size_t i = 0; i < threads.size() && tree_.nodes[threads[i]].isThread; ++i) {
            CallNode& thread = inverted.nodes[inverted.nodes[CallTree::root].children[i]];
            thread.figures = tree_.nodes[threads[i]].figures;
            thread.baseline = tree_.nodes[threads[i]].baseline;
        }
        return inverted;
    }

    const CallTree& tree_;
    std::vector<std::uint32_t> inOrder_;
    std::vector<std::uint32_t> pastInOrder_; ///< By node: where those inside it end.
    std::deque<std::pair<std::uint32_t, std::vector<Call>>> pending_;
    CallTreeBuilder builder_;
};

} // namespace

CallFigures& CallFigures::operator+=(const CallFigures& more) {
    return *this = {calls + more.calls, inclusive + more.inclusive, exclusive + more.exclusive, work + more.work};
}

CallFigures CallFigures::operator/(double divisor) const {
    return {calls / divisor, inclusive / divisor, exclusive / divisor, work / divisor};
}

void CallTree::sortBy(const std::function<double(const CallNode&)>& size) {
    for (CallNode& node : nodes) {
        std::ranges::stable_sort(node.children, std::greater(),
                                 [&](std::uint32_t child) { return size(nodes[child]); });
    }
}

std::uint32_t CallTreeBuilder::nameId(const std::string& name) {
    const auto [entry, isNew] = nameIds_.try_emplace(name, tree_.names.size());
    if (isNew) {
        tree_.names.push_back(name);
    }
    return entry->second;
}

std::uint32_t CallTreeBuilder::child(std::uint32_t parent, std::uint32_t name, SpanKind kind) {
    const std::uint64_t key = std::uint64_t{parent} << 32U | name;
    if (const auto known = children_.find(key); known != children_.end()) {
        return known->second;
    }
    // There is always room for the threads and their outermost timers, so that a thread's time is whole.
    if (parent == noIndex ||
        (tree_.nodes.size() >= CallTree::mostNodes && parent != CallTree::root && !tree_.nodes[parent].isThread)) {
        tree_.isCut = true;
        return noIndex;
    }
    const auto node = static_cast<std::uint32_t>(tree_.nodes.size());
    tree_.nodes.push_back({.name = name, .parent = parent, .kind = kind});
    tree_.nodes[parent].children.push_back(node);
    children_.emplace(key, node);
    return node;
}

std::uint32_t CallTreeBuilder::thread(const std::string& name) {
    const std::uint32_t node = child(CallTree::root, nameId(name), SpanKind::Work);
    tree_.nodes[node].isThread = true;
    return node;
}

void CallTreeBuilder::add(std::uint32_t node, const CallFigures& figures, const CallFigures& baseline) {
    if (node != noIndex) {
        tree_.nodes[node].figures += figures;
        tree_.nodes[node].baseline += baseline;
    }
}

CallTree CallTreeBuilder::finish(bool wasCut) {
    for (std::size_t place = tree_.nodes.size(); place-- > 1;) {
        const CallNode& node = tree_.nodes[place];
        if (node.parent == CallTree::root || tree_.nodes[node.parent].isThread) {
            add(node.parent, {.inclusive = node.figures.inclusive, .work = node.figures.work},
                {.inclusive = node.baseline.inclusive, .work = node.baseline.work});
        }
    }
    tree_.isCut = tree_.isCut || wasCut;
    return std::move(tree_);
}

CallTree withThreadsMerged(const CallTree& tree) {
    return rebuilt(tree, [](const CallNode& node, bool) { return node.isThread ? Fate::Skip : Fate::Keep; });
}

CallTree onlyThreads(const CallTree& tree, const std::function<bool(const std::string&)>& isWanted) {
    return rebuilt(tree, [&](const CallNode& node, bool) {
        return !node.isThread || isWanted(tree.names[node.name]) ? Fate::Keep : Fate::Drop;
    });
}

CallTree withoutIdleTime(const CallTree& tree) {
    return rebuilt(tree, [&tree](const CallNode& node, bool) {
        const bool isOutermost = node.parent == CallTree::root || tree.nodes[node.parent].isThread;
        const bool onlyWaits = node.figures.work == 0 && node.baseline.work == 0;
        return isOutermost && onlyWaits ? Fate::Drop : Fate::Keep;
    });
}

CallTree differenceOf(const CallTree& before, const CallTree& after) {
    CallTreeBuilder builder;
    const auto keep = [](const CallNode&, bool) { return Fate::Keep; };
    copyInto(builder, after, keep, false);
    copyInto(builder, before, keep, true);
    return builder.finish(before.isCut || after.isCut);
}

CallTree calleesOf(const CallTree& tree, const std::string& timer) {
    return rebuilt(tree, [&](const CallNode& node, bool isInsideKept) {
        return isInsideKept || (!node.isThread && tree.names[node.name] == timer) ? Fate::Keep : Fate::Skip;
    });
}

CallTree bottomUp(const CallTree& tree) {
    return Inversion(tree).run(nullptr);
}

CallTree callersOf(const CallTree& tree, const std::string& timer) {
    const CallTree merged = withThreadsMerged(tree);
    return Inversion(merged).run(&timer);
}

} // namespace fl
