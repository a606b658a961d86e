// The document's steps of undo, apart from those that set properties.
#pragma once

#include "widgets/workspace/document/document.h"

#include <QUndoCommand>

namespace fl {

class Document::Step : public QUndoCommand {
public:
    Step(const QString& title, std::function<void()> onRedo, std::function<void()> onUndo)
        : QUndoCommand(title), redo_(std::move(onRedo)), undo_(std::move(onUndo)) {}

    void redo() override { redo_(); }
    void undo() override { undo_(); }

private:
    std::function<void()> redo_;
    std::function<void()> undo_;
};

/// A step that leaves the scene as it is.
class Document::Request : public Step {
public:
    using Step::Step;
};

} // namespace fl
