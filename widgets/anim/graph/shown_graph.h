// One instance's graph as the anim views show it: what was authored, with what the engine recorded of it.
#pragma once

#include "core/analysis/state/frame_state.h"
#include "core/model/rows/anim_rows.h"
#include "core/model/rows/frame_record.h"
#include "core/model/scene/graph_info.h"
#include "widgets/workspace/parts.h"

#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace fl {

/// Says what the animation views need, where there is no character.
[[nodiscard]] QString askForCharacter();

/// Every graph's first node is its output.
inline constexpr std::uint32_t graphOutputNode = 0;

using ShownGraphParts = Parts<Playhead, Selection, Document, AnimFocus>;

struct ShownGraph {
    FrameState state;
    std::uint32_t component = noIndex;
    /// At the head, the document's, which may have problems. In the history, the one that ran.
    std::shared_ptr<const GraphInfo> graph;
    const Document* document = nullptr;
    SkeletonId skeleton =
        SkeletonId::None; ///< Among the document's assets: that of the character, or of the selection.
    RecordPtr record;     ///< Keeps `row` alive, if that is not the state's.
    const AnimRow* row = nullptr;
    const InstanceRow* instance = nullptr;
    const GraphInfo* running = nullptr;
    bool isEditable = true;                  ///< False for an earlier version than the document has.
    std::vector<std::uint32_t> runningNodes; ///< By node: the one of the same name and type that ran, or noIndex.
    std::vector<std::optional<double>> microseconds; ///< By node.
    std::uint32_t cursorNode = noIndex;              ///< The one whose event the cursor is on.

    std::vector<bool> isAhead; ///< By node: the walk that the cursor is in has yet to come to it.

    /// The character must have that instance.
    [[nodiscard]] static ShownGraph of(const ShownGraphParts& parts, std::size_t instance);

    /// One of the document's, as no character runs it.
    [[nodiscard]] static ShownGraph unrun(const ShownGraphParts& parts, std::shared_ptr<const GraphInfo> graph);

    [[nodiscard]] bool isRun() const { return component != noIndex; }
    /// Without its model's prefix.
    [[nodiscard]] QString clipText(std::string_view clip) const;

    /// With a weight of 0, for a node that did not run.
    [[nodiscard]] NodeRow rowOf(std::uint32_t node) const;
    /// Of a pin, or after those, a rule or a sample.
    [[nodiscard]] std::optional<float> valueOf(std::uint32_t node, std::size_t index) const;
    /// Null if nothing is linked there.
    [[nodiscard]] const InstanceRow* linkedAt(std::uint32_t node) const;
    /// Its index among the character's instances.
    [[nodiscard]] std::size_t indexOfInstance(const InstanceRow& which) const;
    /// Empty if it has none. noIndex is the graph itself.
    [[nodiscard]] QString problemOf(std::uint32_t node) const;
};

} // namespace fl
