// The row of choices above the viewport's picture.
#pragma once

#include "widgets/viewport/gizmo/gizmo_button.h"
#include "widgets/viewport/picture/picture_settings.h"
#include "widgets/workspace/parts.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace fl {

enum class Cameras : std::uint8_t { Observer, Game, Both };

using ViewportControlsParts = Parts<Playhead, EditDelivery, ViewChoices, DrawFocus, GameCamera, Notices>;

class ViewportControls : public QWidget {
    Q_OBJECT

public:
    ViewportControls(const ViewportControlsParts& parts, QWidget* parent);

    [[nodiscard]] Cameras cameras() const;
    void setCameras(Cameras cameras);
    [[nodiscard]] const PictureOptions& options() const { return options_; }
    [[nodiscard]] GizmoButton& gizmo() const { return *gizmo_; }

    /// It needs a scene.
    void refresh();
    void setNote(const QString& text);

Q_SIGNALS:
    /// The game camera is to go where the observer is.
    void cameraWantedHere();
    void camerasChanged();
    void optionsChanged();
    /// Of the depth buffer's pyramid. None hides it.
    void depthLevelChosen(std::optional<std::size_t> level);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QMenu* makeShowMenu();
    void addDepthMenu(QMenu& menu);
    [[nodiscard]] QToolButton* makeButton(const char* name, const QString& text, const QString& help);
    void showFocus();
    [[nodiscard]] QToolButton* makeCameraButton();
    void endRecording();

    ViewportControlsParts parts_;
    PictureOptions options_;
    QComboBox* cameras_;
    QComboBox* coloring_;
    QComboBox* views_;
    GizmoButton* gizmo_ = new GizmoButton(this);
    QToolButton* pilot_;
    QToolButton* freeze_;
    QToolButton* showAll_;
    QLabel* note_;
    QStringList viewNames_;
};

} // namespace fl
