// What can be done to the selection, and the menu that adds actors and components. Each is one step of undo.
#pragma once

#include "core/base/ids.h"
#include "core/base/math.h"
#include "core/model/scene/properties.h"
#include "core/model/scene/scene.h"
#include "widgets/workspace/parts.h"

#include <QMenu>

namespace fl {

using EditActionsParts = Parts<Playhead, Selection, Document, Transport, Notices, Jobs>;

class EditActions : public QObject {
    Q_OBJECT

public:
    /// `placeForNew` gives the point in the world that the user is looking at.
    EditActions(const EditActionsParts& parts, std::function<Vec3()> placeForNew, QWidget* parent);

    /// Their keys apply in the widgets that they are added to, since other views use the same ones.
    [[nodiscard]] const QList<QAction*>& actions() const { return actions_; }
    [[nodiscard]] QMenu& addMenu() const { return *addMenu_; }
    /// For the viewport, which is no widget.
    void triggerByKey(QKeyCombination key);

    void rename(ObjectId object, const QString& name);
    /// Each stays where it is in the world, except that on a bone it goes to the bone.
    void attachSelection(std::optional<ObjectId> parent, const QString& bone);

    /// `at` is on the screen. What is added from the menu goes to `place`, if there is one.
    void showContextMenu(QPoint at, std::optional<Vec3> place);

Q_SIGNALS:
    /// The selection has a path, and the user wants to click its points.
    void pathDrawingStarted();
    /// The user wants to type a new name for the selection.
    void renameStarted();

private:
    using Edit = std::function<Result<std::vector<ObjectId>>(Scene&)>;

    /// Selects what the edit gives, or says why it was refused.
    void run(const QString& title, const Edit& edit);
    [[nodiscard]] QString titleForSelection(const QString& pattern) const;
    void addPlacingActions();
    QAction* addAction(const char* id, const QString& text, const QKeySequence& key, const std::function<void()>& act);
    void fillAddMenu(QMenu& menu, const std::function<Vec3()>& place);
    void addMeshActor(const std::string& mesh, Vec3 place);
    void addShapeActor(Shape shape, Vec3 place);
    void toggleHidden();
    void showHidden();
    void dropToFloor();
    void drawPath();
    void pickBone();
    void report(const Result<>& result) const;
    void enableActions();
    [[nodiscard]] ComponentDesc starterComponent(const TypeDesc& type) const;
    void addActorOf(const std::string& name, ComponentDesc root, Vec3 place);
    void addComponentOf(const TypeDesc& type);
    void remove();
    void copy();
    void paste();
    void scatter();
    void convert(bool toInstances);
    [[nodiscard]] Affine worldOf(std::optional<ObjectId> object) const;

    EditActionsParts parts_;
    std::function<Vec3()> placeForNew_;
    QList<QAction*> actions_;
    QMenu* addMenu_;

    QList<QAction*> needingNoSelection_;
    QWidget* window_;
};

} // namespace fl
