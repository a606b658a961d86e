#include "core/raster/visibility_buffer.h"

namespace fl {

static_assert(maxCutClusters * trianglesPerCluster < noIndex);

void beginVisibilityBuffer(DepthBuffer& buffer, const Assets& assets, const ViewClusters& view) {
    buffer.beginVisibility(view.view.lens, PictureSize::of(view.view, longestVisibilitySide));
    for (const auto& [primitive, mesh, material, world, lod] : view.occluders) {
        buffer.drawMesh(assets, mesh, material, world, noIndex, lod);
    }
}

void drawCutCluster(DepthBuffer& buffer, const Assets& assets, const Cut& cut, std::uint32_t place, RowBand rows) {
    const CutCluster& each = cut.clusters[place];
    const Mesh& mesh = cut.meshOf(assets, each);
    buffer.drawSmall({mesh.vertices, mesh.clusters->indicesOf(cut.clusterOf(assets, each)),
                      cut.instances[each.instance].world, place * trianglesPerCluster,
                      assets[cut.materialOf(assets, each)].twoSided},
                     rows);
}

void redrawVisibilityBuffer(DepthBuffer& buffer, const Assets& assets, const ViewClusters& view) {
    beginVisibilityBuffer(buffer, assets, view);
    for (const ClusterFate pass : {ClusterFate::MainPass, ClusterFate::PostPass}) {
        for (std::uint32_t place = 0; place < view.cut.clusters.size(); ++place) {
            if (view.cut.clusters[place].fate == pass) {
                drawCutCluster(buffer, assets, view.cut, place);
            }
        }
    }
    buffer.finish();
}

} // namespace fl
