// The scene's clips: a list to search, a preview that scrubs, and the chosen clip's notifies, markers, curves and
// montages.
#pragma once

#include "widgets/anim/clips/clip_editor.h"
#include "widgets/workspace/view.h"

class QLineEdit;
class QToolButton;
class QTreeWidget;

namespace fl {

class ClipTimeline;
class LiveForm;
class PosePreview;

using ClipsViewParts = Parts<Playhead, Selection, Document, Notices, Navigation>;

class ClipsView : public WorkspaceView<ClipsViewParts> {
    Q_OBJECT

public:
    explicit ClipsView(const ClipsViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    /// Null if the scene no longer has it.
    [[nodiscard]] const Clip* clip() const;
    [[nodiscard]] QWidget* makeBrowser();
    [[nodiscard]] QWidget* makeTimelinePane();
    void chooseClip(const std::string& name);
    void showAgain();
    void showList();
    void showPose();
    void showMenu(QPoint at);
    /// Does nothing with no clip. What it gives is chosen, and its name can be typed at once.
    void add(const std::function<Result<ClipChoice>(const ClipEditor&)>& make);
    void change(const std::function<Result<>(const ClipEditor&)>& make);

    std::string clip_;
    std::optional<std::uint64_t> shownRevision_;
    QStringList listed_;
    QLineEdit* search_;
    QTreeWidget* list_;
    PosePreview* preview_;
    QToolButton* play_;
    ClipTimeline* timeline_;
    LiveForm* form_;
};

} // namespace fl
