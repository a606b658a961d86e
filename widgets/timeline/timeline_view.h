// The timeline of the frames round the cursor. It follows the cursor, and keeps the user's zoom while it does.
#pragma once

#include "widgets/workspace/view.h"

class QLabel;
class QScrollBar;

namespace fl {

class Legend;
class TimelineCanvas;

class TimelineView : public WorkspaceView {
    Q_OBJECT

public:
    explicit TimelineView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void followCursor();
    void loadVisibleFrames();
    void fitScrollBar();
    void onPick();
    void showPicked();

    TimelineCanvas* canvas_;
    QScrollBar* scrollBar_;
    QLabel* details_;
    Legend* legend_;
    std::vector<RecordPtr> loaded_;
    std::optional<Nanoseconds> frameStart_; ///< Of the frame that the range was last placed by.
    bool fitsFrame_ = true;
};

} // namespace fl
