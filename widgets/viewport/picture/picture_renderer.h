// Draws pictures into a window with Qt3D, an entity for each instanced draw. It draws only when asked, on the GUI
// thread.
#pragma once

#include "widgets/viewport/picture/picture.h"

#include <QImage>

class QWindow;

namespace fl {

class PictureRenderer : Pinned {
public:
    /// Call it before the application is made.
    static void chooseBackend();
    [[nodiscard]] static bool hasOpenGl();

    /// Sets the window up for OpenGL. The window must outlive the renderer.
    explicit PictureRenderer(QWindow& window);
    ~PictureRenderer();

    /// Returns whether Qt3D met something new, which it may take another call or two to show.
    bool draw(const Picture& picture, const std::shared_ptr<const Assets>& assets);
    /// Draws the last picture again, and reads it back. Null if there has been none.
    [[nodiscard]] QImage grab();

private:
    class Scene3D;
    QWindow& window_;
    std::unique_ptr<Scene3D> scene_;
};

} // namespace fl
