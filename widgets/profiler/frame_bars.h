// A bar for each frame, on a linear scale, or where they do not fit, for the longest of several. Below them is the
// chosen timer's time in each, and along the bottom a band that stands for all frames.
#pragma once

#include "widgets/common/canvas.h"
#include "widgets/profiler/timer_plot.h"

namespace fl {

class FrameBars : public Canvas {
    Q_OBJECT

public:
    FrameBars(ProfiledSource& source, const TimerPlot& plot, QWidget* parent);

    /// Scrolls as far as is needed to show the current frame, if that has changed.
    void followSource();

    /// The middle of its bar.
    [[nodiscard]] int xOf(std::uint32_t frame) const;
    /// The milliseconds at the top of the scale.
    [[nodiscard]] double top() const;
    [[nodiscard]] double yOf(double ms, double top) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Frames that share a bar.
    struct Column {
        double left = 0;
        double width = 0;
        FrameRange frames;
    };

    [[nodiscard]] bool hasFrames() const { return source_.isReady() && !source_.series().bars.empty(); }
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] QRectF barArea() const;
    [[nodiscard]] QRectF band() const;
    /// Pixels for each frame.
    [[nodiscard]] double pitch() const;
    [[nodiscard]] double framesThatFit() const { return plotArea().width() / pitch(); }
    [[nodiscard]] double leftOf(double frame) const { return plotArea().left() + (frame - firstFrame_) * pitch(); }
    [[nodiscard]] double bandXOf(double frame) const;
    [[nodiscard]] FrameRange framesIn(double left, double right) const;
    [[nodiscard]] std::uint32_t longestOf(FrameRange frames) const;
    [[nodiscard]] std::uint32_t frameUnder(QPoint position, bool inBand) const;
    [[nodiscard]] std::vector<Column> columns() const;
    void scrollTo(double first);
    void showFrame(std::uint32_t frame);
    void moveTo(std::uint32_t frame, bool extends);

    // frame_bars_painting.cpp
    void paintChoices(QPainter& painter) const;
    void paintBar(QPainter& painter, const Column& column, double top) const;
    void paintScale(QPainter& painter, double top) const;
    void paintTimer(QPainter& painter, std::span<const Column> columns) const;
    void paintFrameNumbers(QPainter& painter) const;
    void paintBand(QPainter& painter) const;

    ProfiledSource& source_;
    const TimerPlot& plot_;
    double scaleWidth_;                 ///< Measured once, since every bar's place depends on it.
    double firstFrame_ = 0;             ///< At the left edge.
    std::optional<double> chosenPitch_; ///< Without it the engine's bars have a fixed width, and a trace's all fit.
    std::optional<double> chosenTop_;
    std::uint32_t shownFrame_ = noIndex;
    bool dragsBand_ = false;
    std::uint32_t anchor_ = 0; ///< Where the choice of frames began.
};

/// The lengths of a frame at 120, 60 and 30 a second.
inline constexpr std::array<double, 3> frameBudgets{1000.0 / 120, 1000.0 / 60, 1000.0 / 30};

} // namespace fl
