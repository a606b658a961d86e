#include "widgets/workspace/view.h"

#include "widgets/common/words.h"

#include <QEvent>
#include <QLabel>

namespace fl {

RefreshedView::RefreshedView(const Parts<Playhead, Selection>& parts, QWidget* parent, int millisecondsWhilePlaying)
    : LazyView(parent, millisecondsWhilePlaying), playhead_(parts.playhead()), selection_(parts.selection()) {

    connect(&playhead_, &Playhead::changed, this, &RefreshedView::invalidate);
    connect(&selection_, &Selection::changed, this, &RefreshedView::invalidateNow);
}

bool RefreshedView::isReady() const {
    return playhead_.hasScene();
}

bool RefreshedView::isPlaying() const {
    return playhead_.isPlaying();
}

QLabel* RefreshedView::makeLinkLabel() {
    QLabel* label = richLabel(this);
    connect(label, &QLabel::linkActivated, this,
            [this](const QString& link) { selection_.selectComponent(linkTarget(link, LinkKind::Component)); });
    return label;
}

} // namespace fl
