// The tree of actors and components, with a filter. Dragging a row onto another attaches it.
#pragma once

#include "widgets/workspace/view.h"

class QLineEdit;
class QTreeView;

namespace fl {

class EditActions;
class OutlinerModel;

using OutlinerViewParts = Parts<Playhead, Selection, Document, ViewChoices, Notices>;

class OutlinerView : public WorkspaceView<OutlinerViewParts> {
    Q_OBJECT

public:
    OutlinerView(const OutlinerViewParts& parts, EditActions& edits, QWidget* parent = nullptr);

    void renameSelection();

Q_SIGNALS:
    void focusRequested();

protected:
    void refresh() override;

private:
    void selectFromTree();
    void restoreRows();
    void selectTyped();
    void showSelectionInTree();

    OutlinerModel* model_;
    QLineEdit* search_;
    QTreeView* tree_;
    bool isSyncingSelection_ = false;
    std::set<ObjectId> expanded_;
    int scrollPosition_ = 0;
};

} // namespace fl
