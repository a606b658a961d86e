// The selected actor's path in the viewport: its line, a handle on each point, and drawing it by clicks.
#pragma once

#include "core/base/ids.h"
#include "widgets/viewport/picture/picture.h"
#include "widgets/workspace/parts.h"

#include <QCoreApplication>

namespace fl {

using PathToolParts = Parts<Playhead, Selection, Document>;

class PathTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    explicit PathTool(const PathToolParts& parts) : parts_(parts) {}

    /// In the world. Empty unless the selection has a path.
    [[nodiscard]] std::vector<Vec3> points() const;
    [[nodiscard]] std::optional<std::size_t> handleAt(const ScreenCamera& camera, QPointF pixel) const;
    void draw(Overlay& overlay, const ScreenCamera& camera) const;

    /// Each click then adds a point, after the chosen one or else at the end.
    [[nodiscard]] bool isDrawing() const { return isDrawing_; }
    void setDrawing(bool draws) { isDrawing_ = draws && !points().empty(); }
    void addPoint(Vec3 world);

    /// For a new selection.
    void reset();
    /// Chooses the point. The moves that follow are undone as one.
    void grab(std::size_t point);
    [[nodiscard]] bool isDragging() const { return gesture_ != 0; }
    void dragTo(Vec3 world);
    void release() { gesture_ = 0; }
    /// False if none is chosen.
    bool removeChosen();
    /// Adds a point where the pixel is on the line, and chooses it. False if it is not on the line.
    bool splitAt(const ScreenCamera& camera, QPointF pixel);

    [[nodiscard]] bool isOnLine(const ScreenCamera& camera, QPointF pixel) const {
        return placeOnLine(camera, pixel).has_value();
    }

private:
    /// The point that the side begins at, and the place on that side.
    [[nodiscard]] std::optional<std::pair<std::size_t, Vec3>> placeOnLine(const ScreenCamera& camera,
                                                                          QPointF pixel) const;
    [[nodiscard]] std::optional<ObjectId> follower() const;
    /// What the points are measured in.
    [[nodiscard]] Affine spaceOf(ObjectId path) const;
    /// `edit` gets the points, and the way to one from a place in the world.
    void change(const QString& title,
                const std::function<void(std::vector<Vec3>&, const std::function<Vec3(Vec3)>&)>& edit);

    PathToolParts parts_;
    std::optional<std::size_t> chosen_;
    bool isDrawing_ = false;
    int gesture_ = 0;
};

} // namespace fl
