// The depth buffer that the view's occlusion verdicts came from, or a level of its pyramid, in the viewport's corner.
#pragma once

#include "core/analysis/picture/occlusion_replay.h"
#include "widgets/viewport/picture/picture_overlay.h"
#include "widgets/workspace/parts.h"

namespace fl {

using DepthOverlayParts = Parts<Playhead, Selection, ViewChoices>;

class DepthOverlay : public PictureOverlay {
    Q_OBJECT

public:
    DepthOverlay(const DepthOverlayParts& parts, QWidget& picture);

    /// None hides it.
    void setLevel(std::optional<std::size_t> level);
    void refresh();
    [[nodiscard]] QRect imageRect() const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void place() override;
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::optional<QPoint> pixelAt(QPoint position) const;
    void makeImage();

    DepthOverlayParts parts_;
    std::optional<std::size_t> level_;
    std::shared_ptr<const OcclusionReplay> replay_;
    QImage image_;
};

} // namespace fl
