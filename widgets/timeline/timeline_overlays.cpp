#include "widgets/timeline/timeline_overlays.h"

#include "core/analysis/timing/flow_path.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"

#include <QPainterPath>

namespace fl {
namespace {

/// More would hide what they point at. The task inspector lists them all.
constexpr std::size_t mostArrows = 64;

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

void outlineBox(QPainter& painter, const QRectF& box, const QColor& color, double width) {
    if (box.height() <= 0) {
        return;
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box);
}

/// It leaves and arrives level, and has a dark edge so that it shows on any span.
void paintLink(QPainter& painter, const TimelineLayout& layout, QPointF from, QPointF to, const QColor& color) {
    if (std::max(from.x(), to.x()) < layout.axis.left || std::min(from.x(), to.x()) > layout.axis.right() ||
        QLineF(from, to).length() < 4) {
        return;
    }
    QPainterPath path(from);
    const QPointF level(std::clamp(std::abs(to.x() - from.x()) / 2, 16.0, 60.0), 0);
    const QPointF lift(0, std::abs(to.y() - from.y()) < 1 ? -layout.rowHeight() : 0);
    path.cubicTo(from + level + lift, to - level + lift, to);
    painter.strokePath(path, QPen(withAlpha(theme().canvas, 200), 3.6));
    paintArrow(painter, path, color, 1.6);
}

QPointF leftOf(const QRectF& box) {
    return {box.left(), box.center().y()};
}

QPointF rightOf(const QRectF& box) {
    return {box.right(), box.center().y()};
}

void paintRelatedTasks(QPainter& painter, const TimelineLayout& layout, const Trace& trace, std::uint32_t task,
                       const QRectF& own) {
    const auto paintLinksTo = [&](std::span<const std::uint32_t> tasks, Relation relation, const auto& ends) {
        for (const std::uint32_t other : tasks.first(std::min(tasks.size(), mostArrows))) {
            if (const std::optional<SpanRef> span = trace.spanOfTask(other)) {
                const QRectF box = layout.rectOf(trace, *span);
                const QLineF line = ends(box, trace.tasks[other]);
                outlineBox(painter, box, colorOf(relation), 1.6);
                paintLink(painter, layout, line.p1(), line.p2(), colorOf(relation));
            }
        }
    };
    const auto creationPoint = [&layout](const QRectF& parent, const TraceTask& child) {
        return QPointF(layout.xOf(child.created.time), parent.center().y());
    };
    // A task that put off its completion gets a line from the end of its body to then.
    const auto paintCompletion = [&](const QRectF& box, const TraceTask& done, Relation relation) {
        const double x = done.completed.happened() ? layout.xOf(done.completed.time) : box.right();
        if (x < box.right() + 2) {
            return rightOf(box);
        }
        painter.setPen(QPen(colorOf(relation), 2));
        painter.drawLine(QLineF(box.topRight(), {x, box.top()}));
        return QPointF(x, box.top());
    };
    const TraceTask& selected = trace.tasks[task];
    paintLinksTo(trace.prerequisites[task], Relation::Prerequisite, [&](const QRectF& box, const TraceTask& other) {
        return QLineF(paintCompletion(box, other, Relation::Prerequisite), leftOf(own));
    });
    paintLinksTo(trace.subsequents[task], Relation::Subsequent, [&](const QRectF& box, const TraceTask&) {
        return QLineF(paintCompletion(own, selected, Relation::Subsequent), leftOf(box));
    });
    paintLinksTo(
        {&selected.parent, selected.parent != noIndex ? 1U : 0U}, Relation::Parent,
        [&](const QRectF& box, const TraceTask&) { return QLineF(creationPoint(box, selected), leftOf(own)); });
    paintLinksTo(trace.children[task], Relation::Nested, [&](const QRectF& box, const TraceTask& child) {
        return QLineF(creationPoint(own, child), leftOf(box));
    });
}

/// Dotted while it was held or had prerequisites, and solid while it was queued.
void paintTimeBeforeStart(QPainter& painter, const TimelineLayout& layout, const TraceTask& task, const QRectF& own) {
    const double y = own.bottom();
    const double created = layout.xOf(task.created.time);
    const double scheduled = layout.xOf(task.scheduled.time);
    painter.setPen(QPen(theme().selection, 1.4, Qt::DotLine));
    painter.drawLine(QLineF(created, y, scheduled, y));
    painter.setPen(QPen(theme().selection, 1.4));
    painter.drawLine(QLineF(scheduled, y, own.left(), y));
    painter.drawLine(QLineF(created, y - 4, created, y + 2));
}

void paintLoopParts(QPainter& painter, const TimelineLayout& layout, const Trace& trace, std::uint32_t loop) {
    const TraceLoop& own = trace.loops[loop];
    const Nanoseconds from = std::max(own.start, layout.axis.timeAt(layout.axis.left));
    const Nanoseconds to = std::min(own.end, layout.axis.timeAt(layout.axis.right()));
    for (std::size_t thread = 0; from <= to && thread < trace.threads.size(); ++thread) {
        for (std::size_t depth = 0; depth < trace.threads[thread].rows.size(); ++depth) {
            const auto outline = [&](const TraceSpan& span) {
                if (span.loop() == loop) {
                    outlineBox(painter, layout.rectOf(thread, depth, {span.start, span.end}), theme().accent, 1.4);
                }
            };
            trace.threads[thread].rows[depth].visit(
                from, to, static_cast<Nanoseconds>(2 * layout.axis.length / layout.axis.width), outline,
                [](const SpanGroup&) {});
        }
    }
}

QRectF rectOfStep(const TimelineLayout& layout, const Trace& trace, const PathStep& step) {
    const std::optional<SpanRef> span = spanOfStep(trace, step);
    return layout.rectOf(step.thread, span ? span->depth : 0, {step.start, step.end});
}

} // namespace

void paintLoopBands(QPainter& painter, const TimelineLayout& layout, const TraceSession& session) {
    const Trace& trace = session.trace();
    const TimeAxis& axis = layout.axis;
    const auto narrowest = static_cast<Nanoseconds>(12 * axis.length / axis.width);
    const auto paintBand = [&](const TraceSpan& span) {
        if (span.role != SpanRole::Loop || span.duration() < narrowest || trace.loops[span.link].blocks.empty()) {
            return;
        }
        const TraceLoop& loop = trace.loops[span.link];
        double top = layout.rowRect(loop.caller, 0).top();
        double bottom = layout.rowRect(loop.caller, TraceLimits::depth).bottom();
        for (const LoopBlock& block : loop.blocks) {
            if (layout.trackOfThread(block.thread) != nullptr) {
                top = std::min(top, layout.rowRect(block.thread, 0).top());
                bottom = std::max(bottom, layout.rowRect(block.thread, TraceLimits::depth).bottom());
            }
        }
        painter.fillRect(QRectF(QPointF(layout.xOf(loop.start), top), QPointF(layout.xOf(loop.end), bottom)),
                         withAlpha(session.loop() == span.link ? theme().accent : colorOfName(trace.names[loop.name]),
                                   session.loop() == span.link ? 60 : 30));
    };
    for (std::size_t thread = 0; !trace.loops.empty() && thread < trace.threads.size(); ++thread) {
        for (const SpanRow& row : trace.threads[thread].rows) {
            row.visit(axis.timeAt(axis.left), axis.timeAt(axis.right()), narrowest, paintBand, [](const SpanGroup&) {});
        }
    }
}

void paintPathRoute(QPainter& painter, const TimelineLayout& layout, const TraceSession& session) {
    std::optional<QPointF> last;
    for (const PathStep& step : session.path()) {
        const QRectF box = rectOfStep(layout, session.trace(), step);
        if (last && box.left() >= layout.axis.left && last->x() <= layout.axis.right()) {
            // Across to the step's thread at once, and then along it for as long as the step waited there.
            const QPointF corner(last->x(), box.bottom() + 1);
            painter.setPen(QPen(theme().criticalPath, 1));
            painter.drawLine(QLineF(*last, corner));
            painter.setPen(QPen(theme().criticalPath, 2, Qt::DotLine));
            painter.drawLine(QLineF(corner, {box.left(), corner.y()}));
        }
        last = box.bottomRight();
    }
}

void paintPathSteps(QPainter& painter, const TimelineLayout& layout, const TraceSession& session) {
    for (const PathStep& step : session.path()) {
        const QRectF box = rectOfStep(layout, session.trace(), step);
        if (box.width() > 6) {
            outlineBox(painter, box.adjusted(1, 1, -2, -2), theme().canvas, 1);
        }
        outlineBox(painter, box, theme().criticalPath, 2);
    }
}

void paintFlows(QPainter& painter, const TimelineLayout& layout, const TraceSession& session) {
    constexpr std::ptrdiff_t mostFaintFlows = 150;
    const Trace& trace = session.trace();
    const auto pointOf = [&layout](Moment at, std::optional<SpanRef> span) {
        return QPointF(layout.xOf(at.time), layout.rowRect(at.thread, span ? span->depth : 0).center().y());
    };
    const auto arrival = [](const TraceFlow& flow) { return flow.to.time; };
    const auto first = std::ranges::lower_bound(trace.flows, layout.axis.timeAt(layout.axis.left), {}, arrival);
    const auto last = std::ranges::upper_bound(trace.flows, layout.axis.timeAt(layout.axis.right()), {}, arrival);
    const bool areFewEnough = last - first <= mostFaintFlows;
    for (const TraceFlow& flow : std::span(first, areFewEnough ? last : first)) {
        QPainterPath line(pointOf(flow.from, flow.source));
        line.lineTo(pointOf(flow.to, flow.target));
        constexpr double leastLengthForHead = 8;
        if (line.length() > leastLengthForHead) {
            paintArrow(painter, line, withAlpha(theme().dimText, 150), 1);
        }
    }
    if (!session.span()) {
        return;
    }
    for (const bool leaving : {false, true}) {
        const QColor color = colorOf(leaving ? Relation::Subsequent : Relation::Prerequisite);
        for (const TraceFlow* flow : flowsOf(trace, *session.span(), leaving, mostArrows)) {
            if (const std::optional<SpanRef>& other = leaving ? flow->target : flow->source) {
                outlineBox(painter, layout.rectOf(trace, *other), color, 1.6);
            }
            paintLink(painter, layout, pointOf(flow->from, flow->source), pointOf(flow->to, flow->target), color);
        }
    }
}

void paintSelection(QPainter& painter, const TimelineLayout& layout, const TraceSession& session) {
    if (!session.span()) {
        return;
    }
    const Trace& trace = session.trace();
    const QRectF own = layout.rectOf(trace, *session.span());
    if (session.loop() != noIndex) {
        paintLoopParts(painter, layout, trace, session.loop());
    }
    if (session.task() != noIndex) {
        paintTimeBeforeStart(painter, layout, trace.tasks[session.task()], own);
        paintRelatedTasks(painter, layout, trace, session.task(), own);
    } else if (const TraceSpan& span = trace[*session.span()]; span.role == SpanRole::TaskWait) {
        if (const std::optional<SpanRef> cause = trace.spanOfTask(span.link)) {
            const QRectF box = layout.rectOf(trace, *cause);
            outlineBox(painter, box, colorOf(Relation::Prerequisite), 1.6);
            paintLink(painter, layout, rightOf(box), rightOf(own), colorOf(Relation::Prerequisite));
        }
    }
    outlineBox(painter, own, theme().selection, 2);
}

} // namespace fl
