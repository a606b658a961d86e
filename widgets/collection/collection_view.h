// How one view's primitives became draws: a tab for each part of the way.
#pragma once

#include "widgets/workspace/view.h"

class QTabWidget;

namespace fl {

class MembersPane;

using CollectionViewParts = Parts<Playhead, Selection, ViewChoices, Jobs, DrawFocus>;

class CollectionView : public WorkspaceView<CollectionViewParts> {
    Q_OBJECT

public:
    explicit CollectionView(const CollectionViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    MembersPane* members_;
    QTabWidget* tabs_;
};

} // namespace fl
