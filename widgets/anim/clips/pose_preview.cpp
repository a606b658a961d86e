#include "widgets/anim/clips/pose_preview.h"

#include "core/assets/poses/pose_kernel.h"
#include "widgets/common/theme.h"
#include "widgets/workspace/document/document.h"

#include <QMouseEvent>
#include <QPainter>

namespace fl {

PosePreview::PosePreview(QWidget* parent) : Canvas(parent, tr("Preview")) {
    constexpr int millisecondsBetweenPictures = 25;
    setMinimumSize(90, 70);
    next_.setSingleShot(true);
    next_.setInterval(millisecondsBetweenPictures);
    connect(&next_, &QTimer::timeout, this, [this] {
        // After a time off screen it goes on where it was.
        constexpr float longestStep = 0.25F;
        Q_EMIT advanced(std::min(static_cast<float>(sinceAdvance_.restart()) / 1000, longestStep));
    });
}

void PosePreview::setCharacter(const Document& document, SkeletonId skeleton) {
    if (assets_ == document.assets() && skeleton_ == skeleton) {
        return;
    }
    assets_ = document.assets();
    skeleton_ = skeleton;
    joints_.clear();
    character_.reset();
    if (skeleton != SkeletonId::None) {
        character_ = std::make_unique<ClipPreview>(document.scene(), assets_, skeleton);
    }
    update();
}

void PosePreview::setPose(const Pose& local) {
    const Skeleton& skeleton = (*assets_)[skeleton_];
    joints_.resize(skeleton.parents.size());
    toComponentSpace(skeleton, local, joints_);
    if (skeleton.rootJoint != noIndex) {
        // It walks on the spot.
        std::vector<Affine> rest(joints_.size());
        toComponentSpace(skeleton, skeleton.rest, rest);
        const Vec3 travel = joints_[skeleton.rootJoint].position() - rest[skeleton.rootJoint].position();
        const Affine back = toAffine({skeleton.up * glm::dot(travel, skeleton.up) - travel});
        std::ranges::transform(joints_, joints_.begin(), [&back](const Affine& joint) { return back * joint; });
    }
    update();
}

void PosePreview::setPlaying(bool plays) {
    plays_ = plays;
    sinceAdvance_.start();
    next_.stop();
    update();
}

void PosePreview::paint(QPainter& painter) {
    if (!character_ || joints_.empty()) {
        paintNote(painter, tr("Nothing to preview"));
        return;
    }
    constexpr float fieldOfView = 30;
    constexpr float radiiToFit = 3.3F;
    const Box& bounds = character_->bounds();
    const float aspect = static_cast<float>(width()) / static_cast<float>(height());
    const float distance = std::max(bounds.radius(), 1e-4F) * radiiToFit / zoom_ / std::min(aspect * 1.4F, 1.0F);
    const Quat turn = fromEulerDegrees(degrees_);
    const Lens lens{toAffine({bounds.center + turn * axisZ * distance, turn}), fieldOfView, aspect, distance / 50,
                    distance * 10};
    const ShadedPicture picture =
        character_->draw(joints_, lens, {width(), height()}, lerpColor(theme().canvas, theme().raised, 0.7).rgb());
    painter.drawImage(
        0, 0, QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), width(), height(), QImage::Format_RGB32));
    if (plays_ && !next_.isActive()) {
        next_.start();
    }
}

void PosePreview::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
}

void PosePreview::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        const QPointF delta = (event->position() - std::exchange(mouse_, event->position())) / 2;
        degrees_ = {std::clamp(degrees_.x - static_cast<float>(delta.y()), -89.0F, 89.0F),
                    degrees_.y - static_cast<float>(delta.x()), 0};
        update();
    }
}

void PosePreview::wheelEvent(QWheelEvent* event) {
    const float notches = static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep};
    zoom_ = std::clamp(zoom_ * std::pow(1.15F, notches), 0.2F, 6.0F);
    update();
}

} // namespace fl
