// What a node of the graph looks like: its size, its ports and its drawing, in the graph's own coordinates.
#pragma once

#include "widgets/anim/graph/shown_graph.h"

#include <QCoreApplication>
#include <QPainter>

namespace fl {

class NodeBox {
    Q_DECLARE_TR_FUNCTIONS(NodeBox)

public:
    static constexpr double width = 176;

    /// It refers to `shown`.
    NodeBox(const ShownGraph& shown, std::uint32_t node);

    QRectF rect;

    [[nodiscard]] std::size_t inputCount() const { return inputCount_; }
    [[nodiscard]] QPointF inputPort(std::size_t input) const;
    [[nodiscard]] QPointF outputPort() const;
    /// It has pins or rules, and all are on the fast path.
    [[nodiscard]] bool hasBadge() const;
    [[nodiscard]] QString toolTip() const;
    void paint(QPainter& painter, bool isChosen) const;

private:
    struct Line {
        QString text;
        QString value;
        QColor color;
        double bar = -1; ///< How full the bar behind it is, up to 1. There is none unless this is positive.
    };

    void addInputs();
    /// What the node acts on: its clip, sync group, saved pose, bone, linked graph or slot.
    void addSubject();
    void addPins();
    [[nodiscard]] const Clip* clip() const;
    [[nodiscard]] double plotHeight() const;
    [[nodiscard]] double problemHeight() const;
    void paintTitle(QPainter& painter) const;
    void paintSamples(QPainter& painter, const QRectF& plot) const;

    const ShownGraph* shown_;
    std::uint32_t node_;
    const NodeDesc* desc_;
    const NodeInfo* info_;
    NodeRow row_;
    std::size_t inputCount_;
    double lineHeight_;
    std::vector<Line> lines_; ///< Under its two lines of title.
    QString problem_;
};

[[nodiscard]] QString percentText(float weight);

} // namespace fl
