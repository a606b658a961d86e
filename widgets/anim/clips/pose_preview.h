// A character in a pose, apart from the running scene. A drag turns it, and the wheel zooms.
#pragma once

#include "core/analysis/picture/clip_preview.h"
#include "widgets/common/canvas.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>

namespace fl {

class Document;

class PosePreview : public Canvas {
    Q_OBJECT

public:
    explicit PosePreview(QWidget* parent);

    /// With no skeleton, it says that there is nothing to show.
    void setCharacter(const Document& document, SkeletonId skeleton);
    /// Of that skeleton, in local space.
    void setPose(const Pose& local);
    /// In component space.
    [[nodiscard]] std::span<const Affine> joints() const { return joints_; }

    /// While it plays and is on screen, advanced() follows each picture.
    void setPlaying(bool plays);

Q_SIGNALS:
    void advanced(float seconds);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::shared_ptr<const Assets> assets_;
    SkeletonId skeleton_ = SkeletonId::None;
    std::unique_ptr<ClipPreview> character_;
    std::vector<Affine> joints_;
    Vec3 degrees_{-10, 25, 0};
    float zoom_ = 1;
    QPointF mouse_;
    bool plays_ = false;
    QTimer next_;
    QElapsedTimer sinceAdvance_;
};

} // namespace fl
