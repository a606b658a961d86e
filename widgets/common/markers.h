// Small drawn shapes: the markers that go with state colours, so that colour is never the only sign, and the icons.
#pragma once

#include "core/model/events/reasons.h"

#include <QIcon>
#include <QPainter>

namespace fl {

enum class Marker : std::uint8_t {
    Square,
    Circle,
    Ring,
    Triangle,
    Diamond,
    Cross,
    Hole,
    Check,
    Hatch,
    Line,
    Dots,
    Arrow
};

[[nodiscard]] Marker markerOf(Verdict verdict);
void paintMarker(QPainter& painter, Marker marker, const QColor& color, const QRectF& box);
[[nodiscard]] QIcon verdictIcon(Verdict verdict);

/// The path, with an arrowhead at its end.
void paintArrow(QPainter& painter, const QPainterPath& path, const QColor& color, double width);

enum class Glyph : std::uint8_t {
    Play,
    Pause,
    NextFrame,
    NextPhase,
    PreviousFrame,
    NextEvent,
    PreviousEvent,
    Latest,
    Resume,
    Application
};
/// In the theme's text colour of the moment.
[[nodiscard]] QIcon glyphIcon(Glyph glyph);

} // namespace fl
