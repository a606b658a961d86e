// What the user authored, apart from where the simulation has carried it. Every edit goes through the undo stack, and
// each do and undo gives a command for the engine.
#pragma once

#include "core/model/frame_record.h"

#include <QUndoStack>

namespace fl {

class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr) : QObject(parent) {}

    void reset(Scene scene, std::shared_ptr<const RecordContext> context);
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// Null if there is no such object.
    [[nodiscard]] const TypeDesc* typeOf(ObjectId object) const;
    /// The authored value, or the default.
    [[nodiscard]] Value value(ObjectId object, const PropertyDesc& property) const;

    /// Edits of one property that share a gesture, such as the steps of a drag, are undone as one. 0 is no gesture.
    [[nodiscard]] Result<> edit(ObjectId object, const std::string& property, const Value& value, int gesture = 0);
    /// All of them as one step, or none if one is refused.
    [[nodiscard]] Result<> edit(const QString& title, const std::vector<SetProperty>& changes, int gesture = 0);
    /// As it was authored, with any problems. Null if the scene has none of that name.
    [[nodiscard]] std::shared_ptr<const GraphInfo> graph(std::string_view name) const;
    /// Replaces the graph of the same name. While that has problems, the engine keeps the last that had none.
    void editGraph(const QString& title, GraphDesc graph);
    /// Asks something of the running game, which the scene does not store. Undoing it sends `opposite`.
    void request(const QString& title, Command command, Command opposite);
    [[nodiscard]] int newGesture() { return ++lastGesture_; }

Q_SIGNALS:
    void edited(const fl::SetProperty& change);
    void graphEdited();
    void commanded(const fl::Command& command);

private:
    class Edit;
    class Step;

    /// Checks them all, and sends each that is sound and not what the engine has, starting with `first`.
    void analyseGraphs(std::size_t first);

    Scene scene_;
    std::vector<std::shared_ptr<const GraphInfo>> graphs_;
    std::vector<GraphDesc> runningGraphs_;
    std::shared_ptr<const RecordContext> context_;
    QUndoStack undoStack_;
    int lastGesture_ = 0;
};

} // namespace fl
