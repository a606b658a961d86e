// A clip's ruler and lanes. A drag on the ruler or an empty place scrubs, and one on a point moves it.
#pragma once

#include "widgets/anim/clips/clip_editor.h"
#include "widgets/common/canvas.h"

namespace fl {

class ClipTimeline : public Canvas {
    Q_OBJECT

public:
    explicit ClipTimeline(QWidget* parent);

    /// A choice that no longer exists is dropped.
    void setLanes(std::vector<LaneContents> lanes, float duration);
    [[nodiscard]] const ClipChoice& choice() const { return choice_; }
    void choose(const ClipChoice& choice);
    [[nodiscard]] float time() const { return time_; }
    void setTime(float seconds);

    /// The middle of a lane, or with none of the ruler, at that time.
    [[nodiscard]] QPoint pixelOf(std::optional<std::size_t> lane, float seconds) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    void scrubbed();
    void choiceChanged();
    void addAsked(fl::ClipLane lane, float time);
    void moveAsked(float time);
    void removeAsked();
    /// `at` is on the screen. The time has been set to where the click was.
    void menuAsked(QPoint at);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] double titleWidth() const;
    [[nodiscard]] double xOf(float seconds) const;
    /// To the millisecond.
    [[nodiscard]] float timeAt(double x) const;
    [[nodiscard]] QRectF rectOf(std::size_t lane) const;
    [[nodiscard]] std::optional<ClipChoice> choiceAt(QPointF pixel) const;
    void scrubTo(float seconds);
    void paintRuler(QPainter& painter) const;
    void paintLane(QPainter& painter, std::size_t index) const;

    std::vector<LaneContents> lanes_;
    float duration_ = 1;
    float time_ = 0;
    ClipChoice choice_;
    QPointF pressedAt_;
    bool isOnPoint_ = false; ///< The press was.
    bool movesPoint_ = false;
};

} // namespace fl
