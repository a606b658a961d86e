// The timeline's mouse and keys.
#include "widgets/common/menus.h"
#include "widgets/timeline/timeline_canvas.h"
#include "widgets/timeline/timeline_menus.h"

#include <QMenu>
#include <QMouseEvent>

namespace fl {
namespace {

constexpr double timelineZoomPerNotch = 0.8;
constexpr double timelineZoomPerKey = 1.5;
/// As a fraction of the view's length.
constexpr double timelinePanPerKey = 0.15;
constexpr int timelineDragStartPixels = 4;

} // namespace

void TimelineCanvas::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < axis().left || event->modifiers().testFlag(Qt::ShiftModifier)) {
        Q_EMIT scrollRequested(layout_.scroll - event->angleDelta().y() / 3);
        return;
    }
    const double notches = static_cast<double>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep};
    layout_.axis.zoom(std::pow(timelineZoomPerNotch, notches), event->position().x(), shortestView,
                      std::max(longestView_, axis().length));
    layout_.axis.start -= event->angleDelta().x() / axis().width * axis().length;
    // Lanes gain and lose rows with the zoom, and the one under the pointer stays there.
    const Track* under = layout_.trackAt(static_cast<int>(event->position().y()));
    const std::string key = under != nullptr ? under->key : "";
    const double top = under != nullptr ? layout_.boxOf(*under).top() : 0;
    userMovedView();
    if (const auto moved = std::ranges::find(layout_.tracks(), key, &Track::key); moved != layout_.tracks().end()) {
        Q_EMIT scrollRequested(layout_.scroll + static_cast<int>(layout_.boxOf(*moved).top() - top));
    }
}

void TimelineCanvas::mousePressEvent(QMouseEvent* event) {
    lastMouse_ = event->pos();
    if (event->button() == Qt::LeftButton) {
        drag_ = Drag::Click;
    } else if (event->button() == Qt::MiddleButton) {
        drag_ = Drag::Pan;
    }
}

void TimelineCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPoint delta = event->pos() - lastMouse_;
    if (drag_ == Drag::Click && delta.manhattanLength() >= timelineDragStartPixels) {
        if (lastMouse_.y() < layout_.headerHeight()) {
            drag_ = Drag::Range;
        } else {
            drag_ = lastMouse_.x() < axis().left ? Drag::Reorder : Drag::Pan;
        }
    }
    if (drag_ == Drag::Range) {
        const auto [left, right] = std::minmax({lastMouse_.x(), event->pos().x()});
        session_.setRange(TimeRange{axis().timeAt(std::max<double>(left, axis().left)),
                                    axis().timeAt(std::clamp<double>(right, axis().left + 1, axis().right()))});
    } else if (drag_ == Drag::Pan) {
        lastMouse_ = event->pos();
        layout_.axis.start -= delta.x() / axis().width * axis().length;
        Q_EMIT scrollRequested(layout_.scroll - delta.y());
        userMovedView();
    } else if (drag_ == Drag::Reorder) {
        dropAt_ = event->pos().y();
        update();
    }
}

void TimelineCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const Drag drag = std::exchange(drag_, Drag::None);
    if (drag == Drag::Range) {
        // F then frames the range.
        session_.selectSpan(std::nullopt);
    }
    if (drag == Drag::Reorder) {
        dropLane(lastMouse_.y(), event->pos().y());
    }
    if (drag != Drag::Click) {
        return;
    }
    if (event->pos().x() < axis().left) {
        if (const Track* track = layout_.trackAt(event->pos().y())) {
            toggleFold(session_, *track);
        }
        return;
    }
    const std::optional<SpanRef> span = spanAt(event->pos());
    if (event->pos().y() < layout_.headerHeight()) {
        session_.setRange(std::nullopt);
    } else {
        session_.selectSpan(span);
    }
    if (span) {
        Q_EMIT spanClicked(*span);
    } else {
        session_.setMarker(axis().timeAt(event->pos().x()));
    }
}

void TimelineCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->pos().x() < axis().left) {
        mousePressEvent(event);
    } else {
        frameSelection();
    }
}

void TimelineCanvas::dropLane(int from, int to) {
    const Track* moved = layout_.trackAt(from);
    const Track* target = layout_.trackAt(to);
    if (moved != nullptr && target != nullptr) {
        session_.changeLanes([&](LaneChoices& lanes) {
            moveTrack(lanes, layout_.tracks(), *moved, *target, to > layout_.boxOf(*target).center().y());
        });
    }
    update();
}

void TimelineCanvas::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = makePopupMenu(this);
    const bool isByKey = event->reason() == QContextMenuEvent::Keyboard && session_.span();
    const Track* track = isByKey ? layout_.trackOfThread(session_.span()->thread) : layout_.trackAt(event->pos().y());
    Nanoseconds time = axis().timeAt(std::max<double>(event->pos().x(), axis().left));
    if (const std::optional<SpanRef> span = isByKey ? session_.span() : spanAt(event->pos())) {
        time = std::max(trace()[*span].start, axis().timeAt(axis().left));
        addSpanActions(*menu, *span);
    }
    menu->addSeparator();
    if (event->pos().x() >= axis().left || isByKey) {
        // In their own track, a bookmark's label counts as part of it.
        constexpr int labelPixels = 120;
        const int before =
            track != nullptr && track->kind == TrackKind::Bookmarks ? labelPixels : timelineDragStartPixels;
        const double x = axis().xOf(time);
        addBookmarkActionsAt(*menu, session_, time,
                             {axis().timeAt(x - before), axis().timeAt(x + timelineDragStartPixels)});
        menu->addSeparator();
    }
    addLaneActions(*menu, session_, layout_.tracks(), track);
    // Last, since it arranges the tracks anew.
    if (const std::optional<SpanRef> span = isByKey ? std::nullopt : spanAt(event->pos())) {
        session_.selectSpan(span);
    }
    menu->popup(event->globalPos());
}

/// They act on the selection, which the span is about to be, since the trace may be replaced while the menu is open.
void TimelineCanvas::addSpanActions(QMenu& menu, SpanRef span) {
    const TimeRange times{trace()[span].start, trace()[span].end};
    menu.addAction(tr("&Zoom to it"), this, &TimelineCanvas::frameSelection);
    menu.addAction(tr("Select its time as the &range"), this, [this, times] { session_.setRange(times); });
    menu.addAction(tr("&Critical path up to it"), this, [this] { session_.setPathToSelection(); })
        ->setEnabled(!trace().isImported || !trace().flows.empty());
    Q_EMIT spanMenuRequested(&menu, span);
}

void TimelineCanvas::selectRelative(Relative kin) {
    if (session_.span()) {
        session_.selectSpan(relativeOf(trace(), *session_.span(), kin).value_or(*session_.span()));
    } else if (!trace().threads.empty() && !trace().threads.front().rows.empty()) {
        const auto first = trace().threads.front().rows.front().between(session_.frame().start + 1, never);
        session_.selectSpan(first.empty() ? std::nullopt : std::optional(trace().refOf(0, 0, first.front())));
    }
}

void TimelineCanvas::keyPressEvent(QKeyEvent* event) {
    // Windows reports AltGr, which some layouts need for [ and ], as Ctrl with Alt.
    if (event->modifiers().testFlag(Qt::ControlModifier) && !event->modifiers().testFlag(Qt::AltModifier)) {
        Canvas::keyPressEvent(event);
        return;
    }
    switch (const int key = event->key()) {
    case Qt::Key_F: frameSelection(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        layout_.axis.zoom(key == Qt::Key_Minus ? timelineZoomPerKey : 1 / timelineZoomPerKey,
                          axis().left + axis().width / 2, shortestView, std::max(longestView_, axis().length));
        userMovedView();
        break;
    case Qt::Key_A:
    case Qt::Key_D:
        layout_.axis.start += axis().length * (key == Qt::Key_A ? -timelinePanPerKey : timelinePanPerKey);
        userMovedView();
        break;
    case Qt::Key_Left: selectRelative(Relative::Previous); break;
    case Qt::Key_Right: selectRelative(Relative::Next); break;
    case Qt::Key_Up: selectRelative(Relative::Parent); break;
    case Qt::Key_Down: selectRelative(Relative::FirstChild); break;
    case Qt::Key_BracketLeft:
    case Qt::Key_BracketRight: session_.followDependency(key == Qt::Key_BracketRight); break;
    case Qt::Key_B:
        addBookmark(session_, session_.span()
                                  ? trace()[*session_.span()].start
                                  : session_.marker().value_or(axis().timeAt(axis().left + axis().width / 2)));
        break;
    case Qt::Key_C: session_.setShowsPath(!session_.showsPath()); break;
    case Qt::Key_P: session_.setPathToSelection(); break;
    case Qt::Key_Escape:
        if (session_.span()) {
            session_.selectSpan(std::nullopt);
        } else {
            session_.setRange(std::nullopt);
            session_.chooseTimer({});
        }
        break;
    default: Canvas::keyPressEvent(event);
    }
}

} // namespace fl
