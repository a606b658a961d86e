// What became of one component in each of the frames round the cursor. A click shows that frame.
#pragma once

#include "core/analysis/state/changes.h"
#include "widgets/common/canvas.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/parts.h"

namespace fl {

using HistoryStripParts = Parts<Playhead, Selection, Transport, Jobs>;

class HistoryStrip : public Canvas {
    Q_OBJECT

public:
    HistoryStrip(const HistoryStripParts& parts, QWidget* parent);

    /// Looks through the frames that it lacks, in the background.
    void refresh();
    [[nodiscard]] int xOf(std::uint32_t frame) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Summary {
        RecordPtr unfinished; ///< The record that it is of, unless that was final.
        ComponentFrame frame;
    };
    using Summaries = std::map<std::uint32_t, Summary>;

    [[nodiscard]] static QStringList rowNames();
    [[nodiscard]] int gutter() const;
    [[nodiscard]] std::optional<std::uint32_t> frameAt(int x) const;
    void paintFrame(QPainter& painter, int x, const ComponentFrame& frame) const;

    HistoryStripParts parts_;
    JobSlot job_;
    std::optional<ObjectId> object_;
    Summaries summaries_;
    std::uint32_t first_ = 0;
    std::uint32_t last_ = 0;
};

} // namespace fl
