// The 3D view with its controls and legend. Without OpenGL it says so, in the picture's place.
#pragma once

#include "widgets/workspace/view.h"

class QComboBox;
class QLabel;

namespace fl {

class DepthOverlay;
class Legend;
class SceneWindow;
class StatOverlay;

class ViewportView : public WorkspaceView {
    Q_OBJECT

public:
    /// Call it before the application is made.
    static void chooseBackend();

    explicit ViewportView(Workspace& workspace, QWidget* parent = nullptr);

    /// Null without OpenGL.
    [[nodiscard]] SceneWindow* sceneWindow() const { return window_; }
    [[nodiscard]] const StatOverlay& stats() const { return *stats_; }
    /// The picture on screen is of the state at the cursor, at its best quality.
    [[nodiscard]] bool isUpToDate() const;
    void showAllVerdicts(bool all);
    void focusOnSelection();

protected:
    void refresh() override;

private:
    QWidget* makeControls();
    void showBudget();
    void refreshLegend();

    SceneWindow* window_ = nullptr;
    StatOverlay* stats_ = nullptr;
    DepthOverlay* depth_ = nullptr;
    QComboBox* camera_;
    QComboBox* coloring_;
    QComboBox* views_;
    QLabel* note_;
    Legend* legend_;
    std::shared_ptr<const ViewResults> counted_;
    std::size_t countedView_ = 0;
    float shownLag_ = 0;
    QStringList cameras_;
};

} // namespace fl
