// What one primitive gave the collector: its batches, their elements, and what each pass made of each.
#pragma once

#include "widgets/collection/collection_pane.h"
#include "widgets/workspace/draw_focus.h"

#include <QTreeWidget>

namespace fl {

class BatchTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit BatchTree(QWidget* parent);

    /// With noIndex, or a primitive that was not collected, it shows `note`.
    void setPrimitive(const CollectionFrame& frame, std::uint32_t primitive, const QString& note);

Q_SIGNALS:
    /// The user has opened a command. The step ends with its draw.
    void drawRequested(fl::DrawStep step);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString note_;
    std::pair<Drawing, std::size_t> shownView_;
    std::uint32_t shownPrimitive_ = noIndex;
};

} // namespace fl
