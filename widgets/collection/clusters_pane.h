// The virtualised path: its visibility buffer, and what its cut came to.
#pragma once

#include "core/raster/visibility_buffer.h"
#include "widgets/collection/collection_pane.h"
#include "widgets/workspace/draw_focus.h"

class QComboBox;

namespace fl {

class BufferCanvas;
class Legend;

class ClustersPane : public CollectionPane {
    Q_OBJECT

public:
    explicit ClustersPane(const CollectionPaneParts& parts);

protected:
    void refresh() override;

private:
    struct Level {
        std::uint32_t level = 0;
        CutTotals totals;
    };
    /// What the picture is of, which during play is a little behind the frame.
    struct Shown {
        std::shared_ptr<const CollectionFrame> frame;
        const ViewClusters* clusters = nullptr;
        std::shared_ptr<const DepthBuffer> buffer;
        int look = 0;
        std::optional<ClusterPick> pick;
    };

    [[nodiscard]] const ViewClusters* clusters() const { return frame().drawn ? frame().drawn->clusters : nullptr; }
    [[nodiscard]] std::vector<TableColumn> makeColumns() const;
    [[nodiscard]] QString whyNoClusters() const;
    [[nodiscard]] Message summarize(const ViewClusters& view) const;
    [[nodiscard]] std::optional<ClusterPick> pickAt(QPoint pixel) const;
    [[nodiscard]] Message describePixel(QPoint pixel) const;
    void drawBuffer();
    void showPixel();

    std::vector<Level> levels_;
    Shown shown_;
    QComboBox* look_;
    Legend* legend_;
    BufferCanvas* canvas_;
    QLabel* pixel_;
    QLabel* summary_;
    Table* table_;
    JobSlot drawing_;
};

} // namespace fl
