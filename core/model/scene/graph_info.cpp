#include "core/model/scene/graph_info.h"

#include "core/base/text.h"
#include "core/model/rows/anim_rows.h"

#include <numeric>
#include <set>

namespace fl {
namespace {

Message wordsForSpace(PoseSpace space) {
    return space == PoseSpace::Local ? say("local space") : say("component space");
}

class GraphAnalyser {
public:
    GraphAnalyser(GraphInfo& info, const TypeCatalog& types, const Assets& assets, std::span<const GraphDesc> graphs)
        : info_(info), graph_(info.desc), types_(types), assets_(assets), graphs_(graphs) {}

    void analyse() {
        info_.nodes.resize(graph_.nodes.size());
        if (graph_.nodes.empty() || std::max({graph_.nodes.size(), graph_.variables.size(), graph_.eventGraph.size(),
                                              graph_.threadSafeUpdate.size()}) > GraphDesc::mostOfEach) {
            refuse(noIndex, say("A graph has from 1 to %1 nodes, and at most as many variables and lines of script.",
                                GraphDesc::mostOfEach));
            return;
        }
        if (indexOfName(types_.animClasses, graph_.nativeClass) == noIndex) {
            refuse(noIndex, unknownName(say("class"), graph_.nativeClass, namesOf(types_.animClasses)), "/class");
        }
        info_.eventGraph = compileScript(graph_.eventGraph, "/eventGraph/");
        info_.threadSafeUpdate = compileScript(graph_.threadSafeUpdate, "/threadSafeUpdate/");
        for (std::uint32_t node = 0; node < graph_.nodes.size(); ++node) {
            analyseNode(node);
        }
        checkWires();
        std::vector<Visit> visits(graph_.nodes.size());
        for (std::uint32_t node = 0; node < graph_.nodes.size(); ++node) {
            walk(node, visits, node == 0);
        }
        std::ranges::reverse(info_.savedPoses);
        std::vector<std::string_view> open;
        std::size_t linked = 0;
        checkLinks(graph_, open, linked);
    }

private:
    enum class Visit : std::uint8_t { NotYet, Open, Done };

    void refuse(std::uint32_t node, Message message, const std::string& where = {}) {
        info_.problems.push_back(
            {node, {std::move(message), (node != noIndex ? "/nodes/" + std::to_string(node) : "") + where}});
    }

    std::vector<Assignment> compileScript(std::span<const std::string> lines, const std::string& where) {
        std::vector<Assignment> script;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            Result<Assignment> line = Assignment::compile(lines[i], graph_.variables);
            if (line) {
                script.push_back(std::move(*line));
            } else {
                refuse(noIndex, line.error().message, where + std::to_string(i));
            }
        }
        return script;
    }

    void addValue(std::uint32_t node, std::string_view text, const std::string& where,
                  ExpressionUse use = ExpressionUse::Number) {
        const Result<Expression> compiled = Expression::compile(text, graph_.variables, use);
        if (!compiled) {
            refuse(node, compiled.error().message, where);
        }
        const std::optional<PinCopy> copy = compiled && graph_.fastPath ? compiled->asCopy() : std::nullopt;
        info_.values.push_back({compiled.value_or(Expression()), copy});
        info_.nodes[node].isFast = info_.nodes[node].isFast && copy;
    }

    void analyseNode(std::uint32_t node) {
        const NodeDesc& desc = graph_.nodes[node];
        NodeInfo& info = info_.nodes[node];
        info.firstValue = static_cast<std::uint32_t>(info_.values.size());
        const std::uint32_t index = indexOfName(types_.nodes, desc.type);
        if (index == noIndex) {
            refuse(node, unknownName(say("node type"), desc.type, namesOf(types_.nodes)), "/type");
            return;
        }
        const TypeDesc& type = types_.nodes[index];
        info.shape = type.shape;
        for (const auto& entry : desc.properties) {
            const Result<> checked = type.require(entry.first).and_then([&](const PropertyDesc* property) {
                return checkValue(*property, entry.second, assets_);
            });
            if (!checked) {
                refuse(node, checked.error().message, '/' + entry.first);
            }
        }
        for (const auto& [pin, text] : desc.pins) {
            if (indexOfName(info.shape.pins, pin) == noIndex) {
                refuse(node, unknownName(say("pin of %1", desc.type), pin, namesOf(info.shape.pins)), "/pins");
            }
        }
        for (const PinDesc& pin : info.shape.pins) {
            const auto text = desc.pins.find(pin.name);
            if (text != desc.pins.end()) {
                addValue(node, text->second, "/pins/" + pin.name);
            } else {
                info_.values.push_back({Expression(pin.initial), PinCopy{pin.initial}});
            }
        }
        analyseStates(node);
        analyseSamples(node);
        if (info.shape.role == NodeRole::Link) {
            checkLink(node);
        }
        if (info.shape.role == NodeRole::InputPose && std::exchange(hasInputPose_, true)) {
            refuse(node, say("A graph has at most one input pose. Save it, and use it as often as you like."));
        }
    }

    void analyseStates(std::uint32_t node) {
        const NodeDesc& desc = graph_.nodes[node];
        NodeInfo& info = info_.nodes[node];
        if (info.shape.role != NodeRole::Machine && (!desc.states.empty() || !desc.transitions.empty())) {
            refuse(node, say("Only a state machine has states and transitions."));
        } else if (std::max(desc.states.size(), desc.transitions.size()) > GraphDesc::mostOfEach) {
            refuse(node, say("A state machine has at most %1 states, and as many transitions.", GraphDesc::mostOfEach));
        }
        bool needsTimes = false;
        for (std::size_t i = 0; i < desc.transitions.size(); ++i) {
            const TransitionDesc& transition = desc.transitions[i];
            const std::string where = "/transitions/" + std::to_string(i);
            if (std::max(transition.from, transition.to) >= desc.states.size() || transition.from == transition.to) {
                refuse(node, say("A transition goes from one of the machine's states to another."), where);
            }
            addValue(node, transition.rule, where + "/rule", ExpressionUse::Rule);
            const Expression& rule = info_.values.back().expression;
            needsTimes = needsTimes || transition.atClipEnd || rule.readsTimeInState() || rule.readsTimeRemaining();
        }
        if (needsTimes) {
            info.stateTimes = static_cast<std::uint32_t>(info_.values.size());
            info_.values.resize(info_.values.size() + 2);
        }
        info.transitionOrder.resize(desc.transitions.size());
        std::iota(info.transitionOrder.begin(), info.transitionOrder.end(), 0U);
        std::ranges::stable_sort(info.transitionOrder, {},
                                 [&](std::uint32_t i) { return desc.transitions[i].priority; });
    }

    void analyseSamples(std::uint32_t node) {
        const NodeDesc& desc = graph_.nodes[node];
        const int axes = info_.nodes[node].shape.sampleAxes;
        if (desc.samples.size() > (axes > 0 ? GraphDesc::mostSamples : 0)) {
            refuse(node, say("Only a blend space has samples, and at most %1.", GraphDesc::mostSamples), "/samples");
            return;
        }
        std::set<std::pair<float, float>> places;
        for (std::size_t i = 0; i < desc.samples.size(); ++i) {
            const SampleDesc& sample = desc.samples[i];
            const std::string where = "/samples/" + std::to_string(i);
            if (assets_.clipNamed(sample.clip) == ClipId::None) {
                refuse(node, unknownName(say("clip"), sample.clip, namesOf(assets_.clips)), where);
            } else if (!places.emplace(sample.x, axes > 1 ? sample.y : 0).second) {
                refuse(node, say("The sample \"%1\" is in the same place as an earlier one.", sample.clip), where);
            }
            info_.values.emplace_back();
        }
    }

    void checkLink(std::uint32_t node) {
        const std::string_view linked = graph_.nodes[node].text("graph");
        if (!linked.empty() && indexOfName(graphs_, linked) == noIndex) {
            refuse(node, unknownName(say("graph"), linked, namesOf(graphs_)), "/graph");
        }
        std::set<std::string_view> seen;
        for (std::vector open{linked}; !open.empty();) {
            const std::string_view name = open.back();
            open.pop_back();
            if (name == graph_.name) {
                refuse(node, say("Linking \"%1\" here would make \"%2\" run inside itself.", linked, graph_.name),
                       "/graph");
                return;
            }
            if (const std::uint32_t index = indexOfName(graphs_, name); index != noIndex && seen.insert(name).second) {
                std::ranges::transform(graphs_[index].nodes, std::back_inserter(open),
                                       [](const NodeDesc& each) { return each.text("graph"); });
            }
        }
    }

    void checkWire(std::uint32_t node, std::uint32_t input, std::vector<bool>& used) {
        const std::string& source = graph_.nodes[input].name;
        const NodeShape& from = info_.nodes[input].shape;
        const NodeShape& to = info_.nodes[node].shape;
        if ((from.role == NodeRole::SavesPose) != (to.role == NodeRole::UsesPose)) {
            refuse(node, say("A UseCachedPose reads a SaveCachedPose, and no other node does. This one reads \"%1\".",
                             source));
        } else if (from.gives != to.takes) {
            refuse(node, say("It takes a pose in %1, but \"%2\" gives one in %3. Put a %4 between them.",
                             wordsForSpace(to.takes), source, wordsForSpace(from.gives),
                             to.takes == PoseSpace::Local ? "ComponentToLocal" : "LocalToComponent"));
        } else if (used[input] && from.role != NodeRole::SavesPose) {
            refuse(node, say("The pose of \"%1\" is used twice. A node has one play position, so share it through a "
                             "SaveCachedPose.",
                             source));
        }
        used[input] = true;
    }

    void checkWires() {
        if (const NodeShape& first = info_.nodes.front().shape;
            first.gives != PoseSpace::Local || first.role == NodeRole::SavesPose) {
            refuse(0, say("The first node gives the final pose, in local space."));
        }
        std::vector<bool> used(graph_.nodes.size());
        for (std::uint32_t node = 0; node < graph_.nodes.size(); ++node) {
            const NodeDesc& desc = graph_.nodes[node];
            const std::size_t most = std::max(info_.nodes[node].shape.inputs.size(), desc.states.size());
            if (desc.inputs.size() > most) {
                refuse(node, say("The node \"%1\" has %2 inputs, and takes %3.", desc.name, desc.inputs.size(), most));
            }
            for (const std::uint32_t input : desc.inputs) {
                if (input < used.size()) {
                    checkWire(node, input, used);
                } else if (input != noIndex) {
                    refuse(node, say("The node \"%1\" reads a node that does not exist.", desc.name));
                }
            }
        }
    }

    /// Counts as an engine links: a graph that is running above is not linked again.
    void checkLinks(const GraphDesc& graph, std::vector<std::string_view>& open, std::size_t& linked) {
        constexpr std::size_t most = mostInstancesPerTree - 1;
        open.push_back(graph.name);
        for (std::size_t node = 0; node < graph.nodes.size() && linked <= most; ++node) {
            const std::uint32_t type = indexOfName(types_.nodes, graph.nodes[node].type);
            const std::uint32_t inner = type != noIndex && types_.nodes[type].shape.role == NodeRole::Link
                                            ? indexOfName(graphs_, graph.nodes[node].text("graph"))
                                            : noIndex;
            if (inner != noIndex && std::ranges::count(open, graphs_[inner].name) == 0) {
                checkLinks(graphs_[inner], open, ++linked);
            }
            if (linked > most && open.size() == 1) {
                refuse(static_cast<std::uint32_t>(node),
                       say("With this link, more than %1 instances would run under the graph.", most));
            }
        }
        open.pop_back();
    }

    /// A depth-first search, which finds cycles, notes what is reached, and lists the saved poses in post-order.
    void walk(std::uint32_t node, std::vector<Visit>& visits, bool isReached) {
        if (visits[node] != Visit::NotYet) {
            return;
        }
        visits[node] = Visit::Open;
        info_.nodes[node].isReached = isReached;
        for (const std::uint32_t input : graph_.nodes[node].inputs) {
            if (input < visits.size() && visits[input] == Visit::Open) {
                // First, since the other problems of a cycle follow from it.
                refuse(node,
                       say("It reads \"%1\", which needs its own pose: that is a cycle.", graph_.nodes[input].name));
                std::rotate(info_.problems.begin(), info_.problems.end() - 1, info_.problems.end());
            } else if (input < visits.size()) {
                walk(input, visits, isReached);
            }
        }
        visits[node] = Visit::Done;
        if (isReached && info_.nodes[node].shape.role == NodeRole::SavesPose) {
            info_.savedPoses.push_back(node);
        }
    }

    GraphInfo& info_;
    const GraphDesc& graph_;
    const TypeCatalog& types_;
    const Assets& assets_;
    std::span<const GraphDesc> graphs_;
    bool hasInputPose_ = false;
};

} // namespace

GraphInfo analyseGraph(GraphDesc graph, const TypeCatalog& types, const Assets& assets,
                       std::span<const GraphDesc> graphs) {
    GraphInfo info{std::move(graph)};
    GraphAnalyser(info, types, assets, graphs).analyse();
    return info;
}

} // namespace fl
