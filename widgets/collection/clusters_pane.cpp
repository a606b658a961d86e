#include "widgets/collection/clusters_pane.h"

#include "core/analysis/timing/frame_costs.h"
#include "core/analysis/wording/wording.h"
#include "widgets/collection/buffer_canvas.h"
#include "widgets/common/cluster_colors.h"
#include "widgets/common/words.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/playhead.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace fl {
namespace {

/// These come before ClusterLook's in the list.
enum class BufferLook : std::uint8_t { Triangle, Instance, Depth };
constexpr int bufferLookCount = enumCount<BufferLook>;
constexpr QColor emptyPixelColor{0x10, 0x12, 0x16};
constexpr QColor occluderPixelColor{0x4A, 0x50, 0x5A};

/// By cluster of the cut. The picked one is white.
std::vector<QRgb> colorsOfCut(const Assets& assets, const Cut& cut, int look, const std::optional<ClusterPick>& pick) {
    std::vector<QRgb> colors(cut.clusters.size());
    std::ranges::transform(cut.clusters, colors.begin(), [&](const CutCluster& each) {
        const CutInstance& owner = cut.instances[each.instance];
        QColor color;
        if (pick && pick->is(cut, each)) {
            color = QColor(Qt::white);
        } else if (look == raw(BufferLook::Instance)) {
            color = ClusterColors::ofNumber(std::uint64_t{owner.primitive} << 32U | owner.instance);
        } else {
            color = ClusterColors::of(static_cast<ClusterLook>(std::max(look - bufferLookCount, 0)), assets, cut, each);
        }
        return color.rgb();
    });
    return colors;
}

/// Up to 255. The stride is coprime with the number of shades, so triangles that follow each other are far apart.
int shadeOfTriangle(std::uint32_t triangle) {
    constexpr int darkest = 110;
    constexpr std::uint32_t shadeCount = 256 - darkest;
    constexpr std::uint32_t stride = 53;
    return darkest + static_cast<int>(triangle * stride % shadeCount);
}

QImage imageOfBuffer(const DepthBuffer& buffer, std::span<const QRgb> colors, int look) {
    const DepthLevel& pixels = buffer.levels().front();
    const float nearest = buffer.projection().distanceAt(std::ranges::max(pixels.depths));
    QImage image(pixels.width, pixels.height, QImage::Format_RGB32);
    for (int y = 0; y < pixels.height; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < pixels.width; ++x) {
            const std::optional<VisibleTriangle> visible = triangleAt(buffer, x, y);
            if (look == raw(BufferLook::Depth) && pixels.at(x, y) > 0) {
                const int grey =
                    static_cast<int>(255 * std::sqrt(nearest / buffer.projection().distanceAt(pixels.at(x, y))));
                row[x] = qRgb(grey, grey, grey);
            } else if (visible) {
                // A cluster's triangles are shades of its colour.
                const int shade = look == raw(BufferLook::Triangle) ? shadeOfTriangle(visible->triangle) : 255;
                const QRgb color = colors[visible->place];
                row[x] = qRgb(qRed(color) * shade / 255, qGreen(color) * shade / 255, qBlue(color) * shade / 255);
            } else {
                row[x] = (pixels.at(x, y) > 0 ? occluderPixelColor : emptyPixelColor).rgb();
            }
        }
    }
    return image;
}

QString legendOf(BufferLook look) {
    switch (look) {
    case BufferLook::Triangle: return fl::ClustersPane::tr("Each colour is one cluster, and each shade one triangle");
    case BufferLook::Instance: return fl::ClustersPane::tr("Each colour is one instance");
    case BufferLook::Depth: return fl::ClustersPane::tr("Lighter is nearer");
    }
    unreachable();
}

} // namespace

ClustersPane::ClustersPane(const CollectionPaneParts& parts)
    : CollectionPane(parts), look_(new QComboBox(this)), legend_(new Legend(this)),
      canvas_(new BufferCanvas(this, [this](QPoint pixel) { return plainText(describePixel(pixel)); })),
      pixel_(makeSummary("clusterPixel")), summary_(makeSummary("clusterSummary")),
      table_(new Table(this, tr("Clusters by level"), makeColumns())), drawing_(parts.jobs()) {
    look_->setObjectName(QStringLiteral("bufferLook"));
    look_->setAccessibleName(tr("Colour the visibility buffer by"));
    look_->addItems(QStringList{tr("Triangle"), tr("Instance"), tr("Depth")} + ClusterColors::names());
    connect(look_, &QComboBox::currentIndexChanged, this, &ClustersPane::refresh);
    connect(canvas_, &BufferCanvas::pixelChosen, this, [this](QPoint pixel) {
        if (const std::optional<ClusterPick> pick = pickAt(pixel)) {
            this->parts().drawFocus().pickCluster(*pick);
        }
        showPixel();
    });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 4, 0);
    bar->setSpacing(8);
    bar->addWidget(new QLabel(tr("Visibility buffer, by"), this));
    bar->addWidget(look_);
    bar->addWidget(legend_, 1);
    auto* splitter = new QSplitter(this);
    const auto addHalf = [splitter] {
        auto* column = new QVBoxLayout(new QWidget(splitter));
        column->setContentsMargins({});
        column->setSpacing(0);
        return column;
    };
    QVBoxLayout* left = addHalf();
    left->addLayout(bar);
    left->addWidget(canvas_, 1);
    QVBoxLayout* right = addHalf();
    right->addWidget(pixel_);
    right->addWidget(summary_);
    right->addWidget(table_, 1);
    splitter->setSizes({1100, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

std::vector<TableColumn> ClustersPane::makeColumns() const {
    std::vector<TableColumn> columns{
        {.title = tr("Level"),
         .help = tr("Level 0 is the mesh's own triangles, and each later one has half as many."),
         .text = [this](std::size_t row) { return countText(levels_[row].level); },
         .swatch = [this](std::size_t row) { return ClusterColors::ofLevel(levels_[row].level); },
         .rank = [this](std::size_t row) { return levels_[row].level; }}};
    for (const auto& [fate, title] : {std::pair(ClusterFate::OutsideFrustum, tr("Outside")),
                                      {ClusterFate::Occluded, tr("Occluded")},
                                      {ClusterFate::MainPass, tr("Main pass")},
                                      {ClusterFate::PostPass, tr("Post pass")}}) {
        columns.push_back(countColumn(title, plainText(meaningOf(fate)),
                                      [this, which = fate](std::size_t row) { return levels_[row].totals[which]; }));
    }
    columns.push_back(countColumn(tr("Hardware"), tr("Drawn clusters that are marked for the hardware rasteriser."),
                                  [this](std::size_t row) { return levels_[row].totals.forHardware; }));
    columns.push_back(countColumn(tr("Triangles"), tr("In the clusters that are drawn."),
                                  [this](std::size_t row) { return levels_[row].totals.triangles; }));
    columns.back().hasBar = true;
    return columns;
}

QString ClustersPane::whyNoClusters() const {
    const ViewVisibility* view = frame().state.view(frame().view);
    if (view == nullptr || !view->virtualized.empty()) {
        return notYet(Phase::Passes);
    }
    if (frame().state.game.cvars.isOn(CVar::Nanite)) {
        return tr("No mesh is drawn as clusters. Choose an opaque one in Assets and press Virtualise, or open "
                  "demo:clusters.");
    }
    return tr("r.Nanite is 0, so virtualised meshes draw their ordinary LODs.");
}

Message ClustersPane::summarize(const ViewClusters& view) const {
    const CutTotals totals = CutTotals::of(frame().state.assets(), view.cut, view.cut.clusters);
    Message text = say(
        "%1 instances with %2 source triangles came to %3 clusters with %4, at r.Nanite.MaxPixelsPerEdge %5.",
        countText(totals.instances).toStdString(), countText(totals.sourceTriangles).toStdString(),
        countText(totals.drawn()).toStdString(), countText(totals.triangles).toStdString(), view.cut.rule.mostError);
    if (view.cut.instancesLeftOut > 0) {
        text = say("%1 The cut is at its limit of %2 clusters, so %3 more instances are left out.", text,
                   maxCutClusters, view.cut.instancesLeftOut);
    }
    const std::span records = parts().playhead().records();
    const auto record = std::find_if(records.rbegin(), records.rend(), [this](const RecordPtr& each) {
        return frame().drawn && each->drawing.clusters == frame().drawn->owner.clusters;
    });
    if (record == records.rend() || (*record)->lanes.empty()) {
        return text;
    }
    const FrameCosts costs = costsOf(**record);
    const auto collection = costs.find({CostGroup::Phases, phaseNames[Phase::Collection]});
    return say("%1 The GPU's stand-in took %2; the CPU's Collection phase took %3.", text,
               millisecondWords((*record)->ms.clusters),
               millisecondWords(collection != costs.end() ? collection->second : 0));
}

std::optional<ClusterPick> ClustersPane::pickAt(QPoint pixel) const {
    const std::optional<VisibleTriangle> visible =
        shown_.buffer ? triangleAt(*shown_.buffer, pixel.x(), pixel.y()) : std::nullopt;
    if (!visible) {
        return std::nullopt;
    }
    const CutCluster& each = shown_.clusters->cut.clusters[visible->place];
    const CutInstance& owner = shown_.clusters->cut.instances[each.instance];
    return ClusterPick{owner.primitive, owner.instance, owner.mesh, each.cluster, visible->triangle};
}

Message ClustersPane::describePixel(QPoint pixel) const {
    const Message place = say("Pixel %1, %2", std::to_string(pixel.x()), std::to_string(pixel.y()));
    const float depth = shown_.buffer->levels().front().at(pixel.x(), pixel.y());
    const std::optional<ClusterPick> pick = pickAt(pixel);
    if (!pick) {
        if (depth > 0) {
            return say("%1: an ordinary occluder, %2 m deep.", place, metres(1 / depth));
        }
        return say("%1: no cluster covers it.", place);
    }
    const Message name = linkTo(pick->primitive, shown_.frame->state.pathOf(pick->primitive));
    return say("%1: %2, cluster %3, triangle %4, %5 m deep.", place,
               pick->instance != noIndex ? say("%1, instance %2", name, pick->instance) : name, pick->cluster,
               pick->triangle, metres(1 / depth));
}

void ClustersPane::showPixel() {
    const std::optional<QPoint> chosen = shown_.buffer ? canvas_->chosen() : std::nullopt;
    pixel_->setText(
        chosen ? QStringLiteral("<b>%1</b>").arg(richText(describePixel(*chosen)))
               : tr("Click a pixel to name its instance, cluster and triangle. Why? then explains that cluster.")
                     .toHtmlEscaped());
    pixel_->setVisible(shown_.buffer != nullptr);
}

void ClustersPane::drawBuffer() {
    Shown wanted{sharedFrame(), clusters(), shown_.clusters == clusters() ? shown_.buffer : nullptr,
                 look_->currentIndex(), parts().drawFocus().pickedCluster()};
    if (drawing_.isBusy() || (wanted.buffer && wanted.look == shown_.look && wanted.pick == shown_.pick)) {
        return;
    }
    drawing_.start(
        tr("Drawing the visibility buffer"),
        [wanted](Job&) {
            Shown drawn = wanted;
            const Assets& assets = drawn.frame->state.assets();
            if (!drawn.buffer) {
                const auto buffer = std::make_shared<DepthBuffer>();
                redrawVisibilityBuffer(*buffer, assets, *drawn.clusters);
                drawn.buffer = buffer;
            }
            const std::vector<QRgb> colors = colorsOfCut(assets, drawn.clusters->cut, drawn.look, drawn.pick);
            return std::pair(drawn, imageOfBuffer(*drawn.buffer, colors, drawn.look));
        },
        [this](std::pair<Shown, QImage> result) {
            shown_ = std::move(result.first);
            canvas_->setImage(std::move(result.second), {});
            showPixel();
            // The frame or the choice may have changed meanwhile.
            drawBuffer();
        });
}

void ClustersPane::refresh() {
    const ViewClusters* view = clusters();
    const Assets& assets = frame().state.assets();
    table_->changeRows([&] {
        std::map<std::uint32_t, std::vector<CutCluster>> byLevel;
        for (const CutCluster& each : view != nullptr ? std::span(view->cut.clusters) : std::span<const CutCluster>()) {
            byLevel[view->cut.clusterOf(assets, each).level].push_back(each);
        }
        levels_.clear();
        for (const auto& [level, levelClusters] : byLevel) {
            levels_.push_back({level, CutTotals::of(assets, view->cut, levelClusters)});
        }
        return levels_.size();
    });
    summary_->setText(view != nullptr ? richText(summarize(*view)) : QString());
    std::vector<LegendEntry> entries;
    if (view == nullptr) {
        drawing_.stop();
        shown_ = {};
        canvas_->setImage({}, whyNoClusters());
        showPixel();
    } else {
        if (look_->currentIndex() >= bufferLookCount) {
            entries = ClusterColors::legend(static_cast<ClusterLook>(look_->currentIndex() - bufferLookCount), assets,
                                            view->cut);
        } else {
            entries.push_back(
                {Marker::Ring, theme().dimText, legendOf(static_cast<BufferLook>(look_->currentIndex())), {}});
        }
        if (!view->occluders.empty() && look_->currentIndex() != raw(BufferLook::Depth)) {
            entries.push_back({Marker::Square, occluderPixelColor, tr("Ordinary occluder"),
                               tr("It hides clusters, but has no ids.")});
        }
        drawBuffer();
    }
    legend_->setEntries(std::move(entries));
}

} // namespace fl
