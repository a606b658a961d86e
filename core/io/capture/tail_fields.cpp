#include "core/io/capture/tail_fields.h"

namespace fl {
namespace {

void walkInstance(TailWalk& walk, std::size_t place) {
    const auto row = walk.one<InstanceRow>();
    const GraphInfo& graph = storedGraph(walk.archive, row.graph);
    walk.archive.require(row.nodeCount == graph.nodes.size() && row.variableCount == graph.desc.variables.size() &&
                             row.valueCount == graph.values.size() &&
                             (row.kind != InstanceKind::Linked || row.host < place),
                         phrase("animation"));
    for (const NodeDesc& node : graph.desc.nodes) {
        const std::size_t active = walk.one<NodeRow>().active;
        walk.archive.require(active == 0 ||
                                 active < std::max({node.states.size(), node.samples.size(), node.inputs.size()}),
                             phrase("animation"));
    }
    walk.plain((std::size_t{row.variableCount} + row.valueCount) * sizeof(float));
}

void blobFields(Archive& archive, Blob& blob, void (*walkRow)(TailWalk&)) {
    TailWalk walk(archive);
    walk.begin(blob.bytes());
    walkRow(walk);
    if (archive.reads()) {
        blob = Blob::make(walk.built().size(), [&walk](std::byte* to) { std::ranges::copy(walk.built(), to); });
    }
}

} // namespace

const GraphInfo& storedGraph(const Archive& archive, std::uint32_t version) {
    archive.require(version < archive.context->graphs->size(), phrase("graph"));
    return (*archive.context->graphs)[version];
}

void walkPoseRow(TailWalk& walk) {
    const auto row = walk.one<PoseRow>();
    walk.plain(row.byteSize() - sizeof(PoseRow));
}

void walkAnimRow(TailWalk& walk) {
    const auto row = walk.one<AnimRow>();
    const std::vector<Montage>& montages = walk.archive.context->assets->montages;
    walk.archive.require(row.instanceCount > 0 && row.instanceCount <= mostAnimInstances && row.rate.frames > 0,
                         phrase("animation"));
    for (std::size_t i = 0; i < row.montageCount; ++i) {
        const auto playing = walk.one<MontageRow>();
        walk.archive.require(playing.montage < montages.size() &&
                                 playing.section < montages[playing.montage].sections.size(),
                             phrase("montage"));
    }
    walk.plain(row.curveCount * sizeof(float));
    for (std::size_t i = 0; i < row.instanceCount; ++i) {
        walkInstance(walk, i);
    }
}

void animRowFields(Archive& archive, Blob& blob) {
    blobFields(archive, blob, walkAnimRow);
}

void poseRowFields(Archive& archive, Blob& blob) {
    blobFields(archive, blob, walkPoseRow);
}

} // namespace fl
